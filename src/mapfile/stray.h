/* Lines around a map are passed over as titles or pasted answers, unless they could be rows that
 * were mistyped or miscounted. Both checks look ahead, and leave the scanner where it was. */
#pragma once

#include "mapfile/survey.h"

/* From `start`, which must be held, to the scanner's place. */
bool check_lines_above(Scanner *scanner, const Shape *shape, Place start);

/* From the scanner's place, which must be held, to the next size line. */
bool check_lines_below(Scanner *scanner, const Shape *shape);
