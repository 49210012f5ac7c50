/* Names a mistake in the search, by comparing a program's answers with those of each mistake's
 * model. One answer that differs rules a model out. */
#pragma once

#include "check/diagnosis.h"
#include "check/probes.h"

/* Adds every mistake that is left. */
void match_models(Examiner *examiner, const Trial *failure, Probes probes, Diagnosis *diagnosis);
