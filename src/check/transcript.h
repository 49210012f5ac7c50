/* An input, and a right output for it, as text. These fill an empty buffer, which is to be freed
 * even if they return false for lack of memory. */
#pragma once

#include "mapfile/document.h"

bool transcribe_input(Buffer *text, const Document *input);
bool transcribe_answers(Buffer *text, const Document *input);
