#include "mapfile/packed.h"

#include "base/common.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* Which of 64 bytes are that symbol. */
typedef Bits Matcher(const char *bytes, char symbol);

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

/* Fills the map's words one at a time. Those at the row's ends are shared with other rows. */
static ALWAYS_INLINE bool read_row(Matcher *match, const Format *format, const char *bytes,
                                   Map *map, int row)
{
    const char floor = format->symbols[TILE_OPEN];
    const char wall = format->symbols[TILE_WALL];
    const char source = format->symbols[TILE_SOURCE];
    const Cell end = map_cell(map, row + 1, 0);
    char padded[64] = {0};

    for (Cell cell = map_cell(map, row, 0), count; cell < end; cell += count, bytes += count) {
        const unsigned word = (unsigned)cell / 64;
        const int skipped = (int)((unsigned)cell % 64);
        const char *text = bytes;
        Bits mine = ~(Bits)0;
        count = min_int(64 - skipped, end - cell);
        if (count < 64) {
            memcpy(padded + skipped, bytes, (size_t)count);
            text = padded;
            mine = mine >> (64 - count) << skipped;
        }
        const Bits walls = match(text, wall) & mine;
        const Bits sources = match(text, source) & mine;
        if (mine & ~(walls | sources | match(text, floor)))
            return false;
        map->walls[word] = (map->walls[word] & ~mine) | walls;
        map->sources[word] = (map->sources[word] & ~mine) | sources;
    }
    return true;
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
#else
#define match_with_avx2 match_portably
#endif

AVX2_CODE static bool read_row_with_avx2(const Format *format, const char *bytes, Map *map, int row)
{
    return read_row(match_with_avx2, format, bytes, map, row);
}

bool read_packed_row_with(Instructions instructions, const Format *format, const char *bytes,
                          Map *map, int row)
{
    return uses_avx2(instructions) ? read_row_with_avx2(format, bytes, map, row)
                                   : read_row(match_portably, format, bytes, map, row);
}

bool read_spaced_row(const Format *format, const char *bytes, size_t length, Map *map, int row)
{
    const char floor = format->symbols[TILE_OPEN];
    const char wall = format->symbols[TILE_WALL];
    const char source = format->symbols[TILE_SOURCE];
    const Cell end = map_cell(map, row + 1, 0);
    size_t at = 0;

    for (Cell cell = map_cell(map, row, 0); cell < end;) {
        const unsigned word = (unsigned)cell / 64;
        Bits mine = 0;
        Bits walls = 0;
        Bits sources = 0;
        for (Bits bit = (Bits)1 << (unsigned)cell % 64; bit && cell < end; bit <<= 1, cell++) {
            if (at >= length)
                return false;
            const char symbol = bytes[at];
            const bool is_minus_one = (symbol == '-') & (bytes[at + 1] == '1');
            at += 2 + is_minus_one;
            if (!((symbol == floor) | (symbol == wall) | (symbol == source)) ||
                (symbol == '-') != is_minus_one || (at <= length && bytes[at - 1] != ' '))
                return false;
            mine |= bit;
            walls |= symbol == wall ? bit : 0;
            sources |= symbol == source ? bit : 0;
        }
        map->walls[word] = (map->walls[word] & ~mine) | walls;
        map->sources[word] = (map->sources[word] & ~mine) | sources;
    }
    return at >= length;
}
