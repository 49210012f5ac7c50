/* Digits do not tell a problem, nor does a map without a runner. Such a text is read in every
 * format that has no runner, to see which fit. */
#pragma once

#include "mapfile/case_reader.h"

/* For a reader that has failed to find a runner, and has kept all of its text. Returns the one
 * format that fits, or the one that the user has chosen. Otherwise it fails with the best error
 * there is, and fills the source's `readings` if the user could choose. */
const Format *find_sole_reading(CaseReader *reader);
