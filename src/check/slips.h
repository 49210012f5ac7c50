/* Names a mistake in reading or printing. These have no model of their answers, which depend on the
 * language, so each has an experiment that only a program with that slip passes. */
#pragma once

#include "check/diagnosis.h"
#include "check/probes.h"

/* Adds every slip that is borne out. */
void match_slips(Examiner *examiner, const Trial *failure, Probes probes, Diagnosis *diagnosis);

/* Finds out whether the program is for another judge, or never gets as far as an answer. */
void question_the_command(Examiner *examiner, const Trial *failure, Probes probes,
                          Diagnosis *diagnosis);
