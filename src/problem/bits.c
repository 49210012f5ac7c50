#include "problem/bits.h"

#include <stdlib.h>
#include <string.h>

#include "base/common.h"

Bits *bits_new(int count)
{
    return calloc(bits_words(count), sizeof(Bits));
}

Bits *bits_copy(const Bits *bits, int count)
{
    Bits *copy = bits_new(count);

    return copy ? memcpy(copy, bits, bits_words(count) * sizeof(Bits)) : NULL;
}

int bits_count(const Bits *bits, int from, int end)
{
    int count = 0;

    while (from < end) {
        const int taken = min_int(64 - from % 64, end - from);
        count += __builtin_popcountll(bits[from / 64] >> from % 64 << (64 - taken));
        from += taken;
    }
    return count;
}

static int next(const Bits *bits, Bits flip, int from, int end)
{
    for (; from < end; from += 64 - from % 64) {
        const Bits rest = (bits[from / 64] ^ flip) >> from % 64;
        if (rest)
            return min_int(from + __builtin_ctzll(rest), end);
    }
    return end;
}

int bits_next_set(const Bits *bits, int from, int end)
{
    return next(bits, 0, from, end);
}

int bits_next_clear(const Bits *bits, int from, int end)
{
    return next(bits, ~(Bits)0, from, end);
}
