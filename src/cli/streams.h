/* Standard input, output and error. */
#pragma once

#include "base/text.h"

/* A stream that was closed goes on failing when it is used, but no file can take its number. */
void hold_closed_streams(void);

/* Whether it leads to a terminal that can move the cursor and show colours. */
bool takes_escape_codes(int descriptor);

/* These fail if anything meant for standard output was lost. */
bool check_output(Text *error);
bool close_output(Text *error);

/* On standard error. It suits a listener, whose context it ignores. */
void print_warning(void *context, const Text *warning);
