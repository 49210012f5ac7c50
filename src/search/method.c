#include "search/method.h"

#include "base/choices.h"

const Method methods[METHOD_COUNT] = {
    [METHOD_LOCKSTEP] = {"lockstep", N_("Two queues take turns, one level a minute."),
                         .hazard_first = false},
    [METHOD_TWO_PASS] = {"two-pass", N_("One search fills a table; a second one races it."),
                         .hazard_first = true},
    [METHOD_ONE_QUEUE] = {"one-queue", N_("The sources, then the runner, in a single queue."),
                          .shares_queue = true},
    [METHOD_DEPTH_FIRST] = {"depth-first", N_("A stack: it finds some route, or none."),
                            .hazard_first = true, .uses_stack = true},
};

const char *method_name(int index)
{
    return index < METHOD_COUNT ? methods[index].name : NULL;
}

const Method *method_named(const char *name)
{
    const int index = choice_index(method_name, name);

    return index == NO_CHOICE ? NULL : &methods[index];
}
