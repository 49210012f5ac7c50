#include "check/probes.h"

#include "check/sample.h"
#include "check/traps.h"

enum { PROBE_SIDE = 8, LEAST_RANDOM_PROBES = 40 };

bool probe_draw(Examiner *examiner, Probes *probes, const Problem *problem, Map *map)
{
    const int index = probes->drawn++;

    return !examiner->failed &&
           examiner_expect(examiner, index < trap_count
                                         ? trap_draw(map, index, problem)
                                         : sample_draw(map, problem, PROBE_SIDE, &probes->random));
}

bool probes_are_few(const Probes *probes)
{
    return probes->drawn < trap_count + LEAST_RANDOM_PROBES;
}
