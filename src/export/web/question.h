/* A lesson's questions, with all that it takes to mark them. */
#pragma once

#include "export/web/track.h"

/* Those that the stepper would pose in this run. */
json_t *questions_record(Recorder *recorder, const Lesson *lesson);
