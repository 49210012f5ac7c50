#include "search/algorithm.h"

#include "base/choices.h"
#include "search/flaws.h"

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

/* Programs differ in what a source that was not queued still blocks. */
#define WITH_ANY_IDLE_SOURCES(flaws)                                                               \
    (flaws), (flaws) | FLAW_IDLE_SOURCES_ARE_OPEN, (flaws) | FLAW_IDLE_SOURCES_CONDUCT
#define WITH_EITHER_BORDER_TEST(flaws) (flaws), (flaws) | FLAW_OTHER_BORDER_TEST

const Mistake mistakes[MISTAKE_COUNT] = {
    [MISTAKE_NEVER_IS_ZERO] =
        {"never-is-zero",
         METHOD_TWO_PASS,
         {FLAW_NEVER_IS_ZERO, FLAW_NEVER_IS_ZERO | FLAW_HAZARD_SPARES_START},
         N_("Cells that the hazard never reaches read as minute 0, so they look taken."),
         N_("Fill the hazard's table with infinity before the first pass.")},
    [MISTAKE_TIE_ALLOWED] =
        {"tie-allowed",
         METHOD_TWO_PASS,
         {FLAW_TIE_ALLOWED},
         N_("The runner wins ties: <= stands for <, or the runner moves before the hazard."),
         N_("Move the hazard first, or let the runner in only if it is strictly earlier.")},
    [MISTAKE_FIRST_SOURCE_ONLY] =
        {"first-source-only",
         METHOD_LOCKSTEP,
         {WITH_ANY_IDLE_SOURCES(FLAW_FIRST_SOURCE_ONLY),
          WITH_ANY_IDLE_SOURCES(FLAW_FIRST_SOURCE_ONLY | FLAW_LAST_SOURCE_INSTEAD),
          WITH_ANY_IDLE_SOURCES(FLAW_FIRST_SOURCE_ONLY | FLAW_FIRST_OF_EACH_ROW)},
         N_("Only the first source is queued, so the others never spread."),
         N_("Push every source before the search starts.")},
    [MISTAKE_MARK_ON_POP] =
        {"mark-on-pop",
         METHOD_LOCKSTEP,
         {FLAW_MARK_ON_POP},
         N_("Cells are marked when popped, so each is queued once for every shortest route."),
         N_("Mark a cell at the moment it is pushed."),
         .keeps_answers = true},
    [MISTAKE_NO_LEVEL_BOUNDARY] =
        {"no-level-boundary",
         METHOD_LOCKSTEP,
         {FLAW_NO_LEVEL_BOUNDARY, FLAW_NO_LEVEL_BOUNDARY | FLAW_HAZARD_SPARES_START},
         N_("The hazard's queue is popped until empty, so it runs to its end in one minute."),
         N_("Take the queue's size first, and pop exactly that many.")},
    [MISTAKE_CAUGHT_WHILE_LEAVING] =
        {"caught-while-leaving",
         METHOD_LOCKSTEP,
         {WITH_EITHER_BORDER_TEST(FLAW_CAUGHT_WHILE_LEAVING),
          WITH_EITHER_BORDER_TEST(FLAW_CAUGHT_WHILE_LEAVING | FLAW_HAZARD_SPARES_START)},
         N_("The runner is dropped when the hazard takes the cell that it is leaving."),
         N_("Test only the cell that it moves into.")},
    [MISTAKE_BORDER_START_MISSED] =
        {"border-start-missed",
         METHOD_LOCKSTEP,
         {FLAW_BORDER_START_MISSED},
         N_("Only cells moved into are tested for the border, so a start on it is missed."),
         N_("Test a cell when it is popped, or test the start as well.")},
    [MISTAKE_EXIT_NOT_COUNTED] =
        {"exit-not-counted",
         METHOD_LOCKSTEP,
         {FLAW_EXIT_NOT_COUNTED},
         N_("The step off the map is not counted, so every answer is one too small."),
         N_("Add a minute for leaving the border cell.")},
    [MISTAKE_WALLS_IGNORED] =
        {"walls-ignored",
         METHOD_LOCKSTEP,
         {FLAW_HAZARD_CROSSES_WALLS | FLAW_RUNNER_CROSSES_WALLS, FLAW_HAZARD_CROSSES_WALLS,
          FLAW_RUNNER_CROSSES_WALLS},
         N_("A test for walls is missing, so the search goes straight through them."),
         N_("Refuse walls for the hazard and for the runner alike.")},
    [MISTAKE_WATER_CROSSES_DEN] = {"water-crosses-den",
                                   METHOD_LOCKSTEP,
                                   {FLAW_HAZARD_ENTERS_GOAL,
                                    FLAW_HAZARD_ENTERS_GOAL | FLAW_FLOODED_GOAL_IS_SHUT,
                                    FLAW_HAZARD_ENTERS_GOAL | FLAW_FLOODED_GOAL_IS_SHUT |
                                        FLAW_GOAL_READ_ON_POP},
                                   N_("The water flows into the den, and on through it."),
                                   N_("For the water, treat the den as a wall.")},
};

const char *mistake_name(int index)
{
    return index < MISTAKE_COUNT ? mistakes[index].name : NULL;
}

const Mistake *mistake_named(const char *name)
{
    const int index = choice_index(mistake_name, name);

    return index == NO_CHOICE ? NULL : &mistakes[index];
}

const char *algorithm_remark(Algorithm algorithm)
{
    static const struct {
        Flaw flaw;
        const char *remark;
    } remarks[] = {
        {FLAW_LAST_SOURCE_INSTEAD, N_("In your program, the one that is queued is the last.")},
        {FLAW_FIRST_OF_EACH_ROW, N_("Your program queues the first one of each row.")},
    };

    for (int i = 0; i < COUNT(remarks); i++)
        if (algorithm.flaws & remarks[i].flaw)
            return remarks[i].remark;
    return NULL;
}
