#include "mapfile/packed.h"

#include "base/common.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Which of 64 bytes are that symbol. */
typedef Bits Matcher(const char *bytes, char symbol);

/* The bits at those places, moved together to the low end. */
typedef Bits Gatherer(Bits bits, Bits places);

/* The first byte lowest, whatever the processor's order. */
static ALWAYS_INLINE uint64_t eight_bytes(const char *text)
{
    uint64_t word;

    memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

static inline Bits match_portably(const char *bytes, char symbol)
{
    const uint64_t ones = 0x0101010101010101;
    const uint64_t low_bits = 0x7F * ones;
    const uint64_t gather_top_bits = 0x0002040810204081;
    Bits matches = 0;

    for (int i = 0; i < 64; i += 8) {
        const uint64_t difference = eight_bytes(bytes + i) ^ (unsigned char)symbol * ones;
        /* The sum carries into the top bit of a byte if any of its low bits is set. */
        const uint64_t equal = ~(((difference & low_bits) + low_bits) | difference | low_bits);
        matches |= equal * gather_top_bits >> 56 << i;
    }
    return matches;
}

static inline Bits gather_portably(Bits bits, Bits places)
{
    Bits gathered = 0;

    for (Bits next = 1; places; places &= places - 1, next <<= 1)
        gathered |= bits & places & -places ? next : 0;
    return gathered;
}

#ifdef __x86_64__
AVX2_CODE static inline Bits match_with_avx2(const char *bytes, char symbol)
{
    Bits matches = 0;

    for (int i = 0; i < 64; i += 32) {
        const __m256i text = _mm256_loadu_si256((const void *)(bytes + i));
        const __m256i equal = _mm256_cmpeq_epi8(text, _mm256_set1_epi8(symbol));
        matches |= (Bits)(uint32_t)_mm256_movemask_epi8(equal) << i;
    }
    return matches;
}

AVX2_CODE static inline Bits gather_with_avx2(Bits bits, Bits places)
{
    return _pext_u64(bits, places);
}
#else
#define match_with_avx2 match_portably
#define gather_with_avx2 gather_portably
#endif

/* The 64 bytes from there. Near the text's end they are a copy in `spare`, padded with newlines. */
static ALWAYS_INLINE const char *window_at(CleanText text, size_t at, char spare[64])
{
    if (text.length - at >= 64)
        return text.bytes + at;
    return memcpy(memset(spare, '\n', 64), text.bytes + at, text.length - at);
}

static ALWAYS_INLINE Bits lowest(int count)
{
    return ~(Bits)0 >> (64 - count);
}

/* For 1 to 64 cells. `values` has no other bits. */
static ALWAYS_INLINE void put_bits(Bits *bits, Cell first, int count, Bits values)
{
    Bits *words = bits + (unsigned)first / 64;
    const unsigned shift = (unsigned)first % 64;

    words[0] = (words[0] & ~(lowest(count) << shift)) | values << shift;
    words[1] = (words[1] & ~(lowest(count) >> 1 >> (63 - shift))) | values >> 1 >> (63 - shift);
}

static ALWAYS_INLINE bool put_marker(const Format *format, char symbol, Map *map, Cell cell)
{
    Cell *marker = symbol == format->symbols[TILE_RUNNER] ? &map->runner
                   : symbol == format->symbols[TILE_GOAL] ? &map->goal
                                                          : NULL;

    if (!symbol || !marker || *marker != NO_CELL)
        return false;
    *marker = cell;
    return true;
}

typedef struct {
    char floor, wall, source;
    Bits has_sources; /* all ones, or zero */
} Symbols;

static ALWAYS_INLINE Symbols symbols_of(const Format *format)
{
    const char *symbols = format->symbols;

    return (Symbols){symbols[TILE_OPEN], symbols[TILE_WALL], symbols[TILE_SOURCE],
                     symbols[TILE_SOURCE] ? ~(Bits)0 : 0};
}

static ALWAYS_INLINE size_t read_packed(Matcher *match, CleanText text, Map *map, Cell first)
{
    const Symbols symbols = symbols_of(text.format);
    const int columns = map->columns;
    char spare[64];

    /* A minus sign is only half of a cell. */
    if (text.length < (size_t)columns || symbols.wall == '-')
        return 0;
    for (int column = 0; column < columns; column += 64) {
        const char *bytes = window_at(text, (size_t)column, spare);
        const int count = min_int(64, columns - column);
        const Bits walls = match(bytes, symbols.wall) & lowest(count);
        const Bits sources = match(bytes, symbols.source) & symbols.has_sources & lowest(count);
        Bits others = lowest(count) & ~(walls | sources | match(bytes, symbols.floor));
        for (; others; others &= others - 1) {
            const int at = __builtin_ctzll(others);
            if (!put_marker(text.format, bytes[at], map, first + column + at))
                return 0;
        }
        put_bits(map->walls, first + column, count, walls);
        /* Sources are few, and a new map has none. */
        if (sources || bits_from(map->sources, first + column))
            put_bits(map->sources, first + column, count, sources);
    }
    return (size_t)columns;
}

/* A cell is known by its last byte, which for a -1 is the 1. */
static ALWAYS_INLINE size_t read_spaced(Matcher *match, Gatherer *gather, CleanText text, Map *map,
                                        Cell cell)
{
    const Symbols symbols = symbols_of(text.format);
    const Cell end = cell + map->columns;
    char spare[64];

    for (size_t at = 0;;) {
        const char *bytes = window_at(text, at, spare);
        const Bits spaces = match(bytes, ' ');
        const Bits signs = symbols.wall == '-' ? match(bytes, '-') : 0;
        const Bits walls = signs ? signs << 1 & match(bytes, '1') : match(bytes, symbols.wall);
        const Bits sources = match(bytes, symbols.source) & symbols.has_sources & ~walls;
        const Bits known = walls | sources | match(bytes, symbols.floor);
        /* Up to the first other byte, and with room to see what follows the last cell. */
        const Bits clean = known | spaces | signs;
        const Bits cells = known & (clean ^ (clean + 1)) & lowest(63);
        if (!cells)
            return 0;
        const int length = 64 - __builtin_clzll(cells);
        const int count = __builtin_popcountll(cells);
        const bool has_space = spaces >> length & 1;
        if (((spaces ^ cells << 1) | (signs & ~(walls >> 1))) & lowest(length) ||
            count > end - cell)
            return 0;
        put_bits(map->walls, cell, count, gather(walls, cells));
        put_bits(map->sources, cell, count, gather(sources, cells));
        at += (size_t)length + has_space;
        if ((cell += count) == end || !has_space)
            return cell == end ? at : 0;
    }
}

AVX2_CODE static size_t read_with_avx2(const CleanText *text, Map *map, Cell first)
{
    return text->is_spaced ? read_spaced(match_with_avx2, gather_with_avx2, *text, map, first)
                           : read_packed(match_with_avx2, *text, map, first);
}

static size_t read_portably(const CleanText *text, Map *map, Cell first)
{
    return text->is_spaced ? read_spaced(match_portably, gather_portably, *text, map, first)
                           : read_packed(match_portably, *text, map, first);
}

size_t read_clean_row(Instructions instructions, const CleanText *text, Map *map, int row)
{
    return (uses_avx2(instructions) ? read_with_avx2 : read_portably)(text, map,
                                                                      map_cell(map, row, 0));
}
