/* Runs the real program, or any other, from a test. */
#pragma once

#include <stddef.h>

enum { CAPTURE_SIZE = 1 << 16 };

typedef struct {
    int status; /* the exit status, or 128 + the signal */
    char out[CAPTURE_SIZE], err[CAPTURE_SIZE];
} Result;

/* Runs a line of sh, where `floodstep` is the program under test. The result lasts until the next
 * call. */
const Result *shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* cmocka fixtures: the test runs in an empty folder of its own, which is also HOME. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);
#define scratch_test(name)                                                                         \
    cmocka_unit_test_setup_teardown(name, enter_scratch_folder, leave_scratch_folder)

void put_file(const char *path, const char *text);

/* Lasts until the next call. */
const char *file_text(const char *path);
