#include "check/grade.h"

#include "core/answer.h"

enum { MOST_DIGITS = 9 };

Words words_in(const Buffer *output)
{
    return (Words){buffer_string(output), output->length};
}

static bool is_space(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

Words words_take(Words *words)
{
    size_t start = 0;

    while (start < words->length && is_space(words->bytes[start]))
        start++;
    size_t end = start;
    while (end < words->length && !is_space(words->bytes[end]))
        end++;
    const Words word = {words->bytes + start, end - start};
    *words = (Words){words->bytes + end, words->length - end};
    return word;
}

bool words_remain(Words words)
{
    return words_take(&words).length > 0;
}

/* Judges compare text, so 07 and +7 are not 7. */
static bool read_number(Words word, int *number)
{
    if (word.length == 0 || word.length > MOST_DIGITS || (word.length > 1 && *word.bytes == '0'))
        return false;
    *number = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (word.bytes[i] < '0' || word.bytes[i] > '9')
            return false;
        *number = *number * 10 + (word.bytes[i] - '0');
    }
    return true;
}

bool reply_take(Words *words, const Format *format, Reply *reply)
{
    const Words first = words_take(words);

    *reply = (Reply){.answer = NO_ESCAPE};
    if (spells(first.bytes, first.length, format->no_escape))
        return true;
    if (!format->prints_route)
        return read_number(first, &reply->answer);
    if (!spells(first.bytes, first.length, "YES") ||
        !read_number(words_take(words), &reply->answer))
        return false;
    if (reply->answer > 0)
        reply->route = words_take(words);
    return true;
}

static Objection make_move(const Record *record, Cell *cell, char letter, int minute)
{
    const char *const letters = DIRECTION_LETTERS;
    const char *known = memchr(letters, letter, DIRECTION_COUNT);

    if (!known)
        return OBJECTION_ROUTE_LETTER;
    *cell = map_neighbour(record->map, *cell, (Direction)(known - letters));
    if (*cell == NO_CELL)
        return OBJECTION_ROUTE_OFF_MAP;
    if (map_is_wall(record->map, *cell))
        return OBJECTION_ROUTE_WALL;
    return worklist_arrival(&record->lists[HAZARD], *cell) <= minute ? OBJECTION_ROUTE_CAUGHT
                                                                     : OBJECTION_NONE;
}

static Objection replay(const Record *record, Reply reply, int *bad_move)
{
    Cell cell = record->map->runner;

    if (reply.route.length != (size_t)reply.answer)
        return OBJECTION_ROUTE_LENGTH;
    for (int move = 1; move <= reply.answer; move++) {
        const Objection objection = make_move(record, &cell, reply.route.bytes[move - 1], move);
        if (objection) {
            *bad_move = move;
            return objection;
        }
    }
    if (reply.answer > map_cells(record->map))
        return OBJECTION_ROUTE_TOO_LONG;
    return map_is_goal(record->map, cell) ? OBJECTION_NONE : OBJECTION_ROUTE_ENDS_INSIDE;
}

static bool grade_route(const Map *map, Reply reply, Grade *grade)
{
    Record *record = record_new(map, algorithm_of(METHOD_LOCKSTEP));

    if (!record)
        return false;
    record_to_end(record);
    grade->objection = replay(record, reply, &grade->move);
    record_free(record);
    return true;
}

static bool grade_case(const Format *format, const Map *map, Words *output, Grade *grade)
{
    const bool has_words = words_remain(*output);
    Reply reply;
    int answer;

    if (!reply_take(output, format, &reply)) {
        grade->objection = has_words ? OBJECTION_UNREADABLE : OBJECTION_MISSING;
        return true;
    }
    if (format->prints_route && reply.answer != NO_ESCAPE)
        return grade_route(map, reply, grade);
    if (!find_answer(map, &answer))
        return false;
    grade->objection = reply.answer == answer ? OBJECTION_NONE : OBJECTION_DIFFERENT;
    return true;
}

bool grade_output(const Document *input, Words output, Grade *grade)
{
    *grade = (Grade){0};
    while (!grade->objection && grade->case_number < input->count)
        if (!grade_case(input->format, &input->cases[grade->case_number++].map, &output, grade))
            return false;
    if (!grade->objection && words_remain(output))
        grade->objection = OBJECTION_EXTRA;
    return true;
}
