/* SplitMix64: the same seed gives the same numbers on every machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t z = random->state += 0x9e3779b97f4a7c15;

    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return z ^ z >> 31;
}

/* From 0 to bound - 1. */
static inline int random_below(Random *random, int bound)
{
    return (int)(random_next(random) % (uint64_t)bound);
}

static inline bool random_chance(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

/* Picks exactly `wanted` of `left` things, or all if there are fewer, by asking about each. */
typedef struct {
    int wanted, left;
} Draw;

static inline bool random_draws(Random *random, Draw *draw)
{
    const bool drawn = random_below(random, draw->left--) < draw->wanted;

    draw->wanted -= drawn;
    return drawn;
}
