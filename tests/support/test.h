/* cmocka, with the headers that it needs first, and a shorter way to write a test. */
#pragma once

// clang-format off
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <cmocka.h>
// clang-format on

#include <stdlib.h>
#include <string.h>

#include "base/common.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* For what the rest of a test rests on. Unlike cmocka's asserts, it is known not to return. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s", #condition);                                                            \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *const whole_ = (text);                                                         \
        if (!strstr(whole_, part))                                                                 \
            fail_msg("expected \"%s\" in:\n%s", part, whole_);                                     \
    } while (0)

#define assert_lacks(text, part)                                                                   \
    do {                                                                                           \
        const char *const whole_ = (text);                                                         \
        if (strstr(whole_, part))                                                                  \
            fail_msg("did not expect \"%s\" in:\n%s", part, whole_);                               \
    } while (0)
