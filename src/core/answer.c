#include "core/answer.h"

bool find_answer(const Map *map, int *answer)
{
    Record *record = record_new(map, algorithm_of(METHOD_LOCKSTEP));

    if (!record)
        return false;
    record_to_outcome(record);
    *answer = record->outcome.answer;
    record_free(record);
    return true;
}
