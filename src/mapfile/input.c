#include "mapfile/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "base/utf8.h"

enum {
    CHUNK = 1 << 16,
    PULSE_MILLISECONDS = 50,
    CTRL_Z = 0x1A,
    LONGEST_LINE_END = 3,
    /* Room for the largest map with every cell quoted, full-width and separated. */
    MOST_HELD_BYTES = 8 * MAP_MOST_CELLS,
};
#define NOTHING_HELD SIZE_MAX

bool source_is_standard_input(const Source *source)
{
    return !source->bytes && strcmp(source->name, "-") == 0;
}

const char *source_label(const Source *source)
{
    return source_is_standard_input(source) ? "<stdin>" : source->name;
}

void input_locate(const Input *input, Text *message, long long line, size_t column)
{
    text_clear(message);
    text_add(message, "%s", text_foreign(source_label(&input->source)).bytes);
    if (line > 0)
        text_add(message, ":%lld", line);
    if (column > 0)
        text_add(message, ":%zu", column);
    text_add(message, ": ");
}

Text *input_fail(Input *input, long long line, size_t column)
{
    input->failed = true;
    input_locate(input, input->error, line, column);
    return input->error;
}

bool input_fail_too_large(Input *input, long long line)
{
    text_say(input_fail(input, line, 0), "this map is too large; the limit is %s cells",
             grouped(MAP_MOST_CELLS).digits);
    return false;
}

static bool fail_system(Input *input, int error_number)
{
    input->failed = true;
    return text_fail_system(input->error, source_label(&input->source), error_number);
}

bool input_fail_memory(Input *input)
{
    return fail_system(input, ENOMEM);
}

bool input_open(Input *input, const Source *source, Text *error)
{
    *input = (Input){.source = *source, .descriptor = -1, .held = NOTHING_HELD, .error = error};
    if (source->bytes)
        return true;
    /* Opening a named pipe would block, out of the pulse's reach. */
    input->descriptor = source_is_standard_input(source)
                            ? STDIN_FILENO
                            : open(source->name, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    return input->descriptor >= 0 || fail_system(input, errno);
}

void input_close(Input *input)
{
    if (input->descriptor >= 0 && !source_is_standard_input(&input->source))
        close(input->descriptor);
    buffer_free(&input->undecoded);
    buffer_free(&input->text);
}

static bool keeps_going(Input *input)
{
    const Listener *listener = &input->source.listener;

    if (!listener->pulse || listener->pulse(listener->context, input->bytes_read))
        return true;
    text_say(input_fail(input, 0, 0), "loading was cancelled");
    return false;
}

/* Returns how many bytes it put there, or -1 on failure. */
static ssize_t read_some(Input *input, char *bytes)
{
    if (input->source.bytes) {
        const size_t left = input->source.size - (size_t)input->bytes_read;
        const size_t count = left < CHUNK ? left : CHUNK;
        memcpy(bytes, input->source.bytes + input->bytes_read, count);
        return (ssize_t)count;
    }
    struct pollfd waiting = {.fd = input->descriptor, .events = POLLIN};
    while (keeps_going(input)) {
        if (poll(&waiting, 1, PULSE_MILLISECONDS) <= 0)
            continue;
        const ssize_t count = read(input->descriptor, bytes, CHUNK);
        if (count >= 0)
            return count;
        if (errno != EINTR && errno != EAGAIN) {
            fail_system(input, errno);
            break;
        }
    }
    return -1;
}

static bool read_chunk(Input *input, Buffer *into)
{
    if (!buffer_reserve(into, CHUNK))
        return input_fail_memory(input);
    const ssize_t count = read_some(input, into->bytes + into->length);
    if (count < 0)
        return false;
    input->drained = count == 0;
    input->bytes_read += count;
    into->length += (size_t)count;
    into->bytes[into->length] = '\0';
    return true;
}

static void drop_front(Buffer *buffer, size_t count)
{
    if (count == 0)
        return;
    buffer->length -= count;
    memmove(buffer->bytes, buffer->bytes + count, buffer->length + 1);
}

static uint32_t utf16_unit(const Input *input, size_t offset)
{
    const unsigned char *pair = (const unsigned char *)input->undecoded.bytes + offset;
    const int high = input->encoding == ENCODING_UTF16LE;

    return (uint32_t)pair[high] << 8 | pair[!high];
}

static bool decode_utf16(Input *input)
{
    const size_t length = input->undecoded.length;
    size_t at = 0;

    if (!buffer_reserve(&input->text, 2 * length + UTF8_MAX))
        return input_fail_memory(input);
    for (; at + (input->drained ? 2 : 4) <= length; at += 2) {
        uint32_t character = utf16_unit(input, at);
        if (character >> 10 == 0x36 && at + 4 <= length &&
            utf16_unit(input, at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (utf16_unit(input, at) & 0x3FF));
        }
        input->text.length += utf8_encode(character, input->text.bytes + input->text.length);
    }
    /* A stray last byte: copy.exe adds its Ctrl-Z like that. Anything else must be seen. */
    if (input->drained && at < length)
        input->text.bytes[input->text.length++] = input->undecoded.bytes[at++];
    input->text.bytes[input->text.length] = '\0';
    drop_front(&input->undecoded, at);
    return true;
}

static bool detect_encoding(Input *input)
{
    while (input->undecoded.length < 2 && !input->drained)
        if (!read_chunk(input, &input->undecoded))
            return false;
    /* The mark itself is left in: it reads as a zero-width space. */
    if (strncmp(input->undecoded.bytes, "\xFF\xFE", 2) == 0) {
        input->encoding = ENCODING_UTF16LE;
    } else if (strncmp(input->undecoded.bytes, "\xFE\xFF", 2) == 0) {
        input->encoding = ENCODING_UTF16BE;
    } else {
        input->encoding = ENCODING_BYTES;
        input->text = input->undecoded;
        input->undecoded = (Buffer){0};
        return true;
    }
    return decode_utf16(input);
}

static bool refill(Input *input)
{
    const size_t keep = input->held < input->next.offset ? input->held : input->next.offset;

    drop_front(&input->text, keep - input->text_offset);
    input->text_offset = keep;
    if (input->text.length > MOST_HELD_BYTES) {
        text_say(input_fail(input, input->next.lines + 1, 0),
                 "this map is too large; the limits are %s cells, and %s bytes of text",
                 grouped(MAP_MOST_CELLS).digits, grouped(MOST_HELD_BYTES).digits);
        return false;
    }
    if (input->encoding == ENCODING_UNKNOWN)
        return detect_encoding(input);
    if (input->encoding == ENCODING_BYTES)
        return read_chunk(input, &input->text);
    return read_chunk(input, &input->undecoded) && decode_utf16(input);
}

/* Counts the bytes of a line so long that it may never end, by what they could be to a cell. */
enum { BYTE_SYMBOL, BYTE_SPACE, BYTE_SEPARATOR, BYTE_QUOTE, BYTE_CONTINUATION, BYTE_KINDS };
typedef struct {
    size_t scanned, counts[BYTE_KINDS];
} LongLine;

static int byte_kind(char byte)
{
    if (byte == ',' || byte == ';' || byte == '\t')
        return BYTE_SEPARATOR;
    if (byte == ' ' || byte == '"')
        return byte == ' ' ? BYTE_SPACE : BYTE_QUOTE;
    return utf8_is_continuation(byte) ? BYTE_CONTINUATION : BYTE_SYMBOL;
}

static bool is_within_limit(LongLine *tally, const char *bytes, size_t length)
{
    const size_t most = (size_t)MAP_MOST_CELLS + MOST_SKIPPED_BYTES;

    for (; length > most && tally->scanned < length; tally->scanned++) {
        const int kind = byte_kind(bytes[tally->scanned]);
        if (++tally->counts[kind] > (kind < BYTE_QUOTE ? most : 2 * most))
            return false;
    }
    return true;
}

static bool fail_on_long_line(Input *input)
{
    text_say(input_fail(input, input->next.lines + 1, 0),
             "this line is too long; the limits are %s cells, and 1 MiB of other text, a map",
             grouped(MAP_MOST_CELLS).digits);
    return false;
}

static const char *unread(const Input *input)
{
    return buffer_string(&input->text) + (input->next.offset - input->text_offset);
}

static size_t unread_length(const Input *input)
{
    return input->text.length - (input->next.offset - input->text_offset);
}

/* Reads on until the line and its whole ending are in memory. */
static bool find_line_end(Input *input, size_t *length)
{
    LongLine tally = {0};

    for (*length = 0;;) {
        *length += strcspn(unread(input) + *length, "\r\n");
        const char *end = unread(input) + *length;
        const size_t left = unread_length(input) - *length;
        if (input->drained || *end == '\n' || left >= LONGEST_LINE_END)
            return true;
        if (!is_within_limit(&tally, unread(input), *length))
            return fail_on_long_line(input);
        if (!refill(input))
            return false;
    }
}

static size_t line_end_length(const char *end)
{
    if (*end != '\r')
        return *end == '\n';
    if (end[1] == '\n')
        return 2;
    return end[1] == '\r' && end[2] == '\n' ? 3 : 1;
}

bool input_read_line(Input *input, RawLine *line)
{
    size_t length;

    if (input->failed || !find_line_end(input, &length) || unread_length(input) == 0)
        return false;
    const size_t ending = line_end_length(unread(input) + length);
    if (ending == 0 && length < unread_length(input)) {
        text_say(input_fail(input, input->next.lines + 1, 0),
                 "this is binary data; expected a map as text (UTF-8, or UTF-16 with a BOM)");
        return false;
    }
    *line = (RawLine){unread(input), length, input->next};
    if (ending == 0 && line->bytes[length - 1] == CTRL_Z)
        line->length--;
    input->next.offset += length + ending;
    input->next.lines++;
    return true;
}

void input_hold(Input *input)
{
    input->held = input->next.offset;
}

void input_release(Input *input)
{
    input->held = NOTHING_HELD;
}

void input_rewind(Input *input, Bookmark bookmark)
{
    input->next = bookmark;
}
