#include "scene/listing.h"

#include "scene/narration.h"

/* The parts that a line can play. One line may play several. */
enum {
    TABLE = 1 << 0,
    SEED = 1 << 1,
    START_TEST = 1 << 2,
    HAZARD_LOOP = 1 << 3,
    HAZARD_POP = 1 << 4,
    HAZARD_TEST = 1 << 5,
    HAZARD_PUSH = 1 << 6,
    RUNNER_LOOP = 1 << 7,
    RUNNER_POP = 1 << 8,
    STEP_OFF_TEST = 1 << 9,
    RUNNER_TEST = 1 << 10,
    RACE_TEST = 1 << 11,
    GOAL_TEST = 1 << 12,
    RUNNER_PUSH = 1 << 13,
    GIVE_UP = 1 << 14,
};

/* In the code, $ and a letter stands for one of the names below. */
typedef struct {
    int depth;
    const char *code;
    unsigned parts;
} Template;

static const Template lockstep[] = {
    {0, "$q = sources; runQ = [start]", SEED},
    {0, "if start on border: return 0", START_TEST},
    {0, "while runQ: t = t + 1", 0},
    {1, "repeat len($q) times:", HAZARD_LOOP},
    {2, "cell = $q.pop()", HAZARD_POP},
    {2, "for next in neighbours(cell):", 0},
    {3, "if outside/wall/$d$m: continue", HAZARD_TEST},
    {3, "mark $m; $q.push(next)", HAZARD_PUSH},
    {1, "repeat len(runQ) times:", RUNNER_LOOP},
    {2, "cell = runQ.pop()", RUNNER_POP},
    {2, "for next in neighbours(cell):", 0},
    {3, "if outside: return t", STEP_OFF_TEST},
    {3, "if $owall/$m/seen: continue", RUNNER_TEST | RACE_TEST},
    {3, "mark seen; runQ.push(next)", RUNNER_PUSH},
    {3, "if next $g: return t", GOAL_TEST},
    {0, "return $n", GIVE_UP},
    {0, NULL, 0},
};

static const Template two_pass[] = {
    {0, "$t = infinity; 0 at sources", TABLE},
    {0, "$q = sources; $r = [start]", SEED},
    {0, "while $q:", HAZARD_LOOP},
    {1, "cell = $q.pop(); t = cell.t + 1", HAZARD_POP},
    {1, "for next in neighbours(cell):", 0},
    {2, "if outside/wall/$dfilled: continue", HAZARD_TEST},
    {2, "$t[next] = t; push(next)", HAZARD_PUSH},
    {0, "if start on border: return 0", START_TEST},
    {0, "while $r:", RUNNER_LOOP},
    {1, "cell = $r.pop(); t = cell.t + 1", RUNNER_POP},
    {1, "for next in neighbours(cell):", 0},
    {2, "if outside: return t", STEP_OFF_TEST},
    {2, "if $owall/seen: continue", RUNNER_TEST},
    {2, "if t < $t[next]: mark; push", RACE_TEST | RUNNER_PUSH},
    {2, "if pushed next $g: return t", GOAL_TEST},
    {0, "return $n", GIVE_UP},
    {0, NULL, 0},
};

static const Template one_queue[] = {
    {0, "queue = sources, and then start", SEED},
    {0, "if start on border: return 0", START_TEST},
    {0, "while queue:", HAZARD_LOOP | RUNNER_LOOP},
    {1, "cell = queue.pop(); t = cell.t + 1", HAZARD_POP | RUNNER_POP},
    {1, "for next in neighbours(cell):", 0},
    {2, "if cell is $h:", 0},
    {3, "if outside/wall/$d$m: continue", HAZARD_TEST},
    {3, "mark $m; push(next) as $h", HAZARD_PUSH},
    {2, "else:", 0},
    {3, "if outside: return t", STEP_OFF_TEST},
    {3, "if $owall/$m/seen: continue", RUNNER_TEST | RACE_TEST},
    {3, "mark seen; push(next) as runner", RUNNER_PUSH},
    {3, "if next $g: return t", GOAL_TEST},
    {0, "return $n", GIVE_UP},
    {0, NULL, 0},
};

/* With no hazard, lockstep is breadth-first search as a textbook has it. */
static const Template plain[] = {
    {0, "queue = [start]; mark start seen", SEED},
    {0, "if start on border: return 0", START_TEST},
    {0, "while queue:", HAZARD_LOOP | RUNNER_LOOP},
    {1, "cell = queue.pop(); t = cell.t + 1", RUNNER_POP},
    {1, "for next in neighbours(cell):", 0},
    {2, "if outside: return t", STEP_OFF_TEST},
    {2, "if $owall/seen: continue", RUNNER_TEST},
    {2, "mark seen; queue.push(next)", RUNNER_PUSH},
    {2, "if next $g: return t", GOAL_TEST},
    {0, "return $n", GIVE_UP},
    {0, NULL, 0},
};

static const Template *const templates[METHOD_COUNT] = {
    [METHOD_LOCKSTEP] = lockstep,
    [METHOD_TWO_PASS] = two_pass,
    [METHOD_ONE_QUEUE] = one_queue,
    [METHOD_DEPTH_FIRST] = two_pass,
};

static const unsigned absent_parts[EXIT_COUNT] = {
    [EXIT_GOAL] = START_TEST | STEP_OFF_TEST,
    [EXIT_OFF_MAP] = START_TEST | GOAL_TEST,
    [EXIT_BORDER] = STEP_OFF_TEST,
};

static const struct {
    MistakeId mistake;
    unsigned part;
    const char *code;
} faulty_lines[] = {
    {MISTAKE_NEVER_IS_ZERO, TABLE, "$t = 0 everywhere"},
    {MISTAKE_TIE_ALLOWED, RACE_TEST, "if t <= $t[next]: mark; push"},
    {MISTAKE_FIRST_SOURCE_ONLY, SEED, "$q = [sources[0]]; runQ = [start]"},
    {MISTAKE_MARK_ON_POP, RUNNER_POP, "cell = runQ.pop(); mark seen"},
    {MISTAKE_MARK_ON_POP, RUNNER_PUSH, "runQ.push(next)"},
    {MISTAKE_NO_LEVEL_BOUNDARY, HAZARD_LOOP, "while $q:"},
    {MISTAKE_CAUGHT_WHILE_LEAVING, RUNNER_POP, "cell = runQ.pop(); skip it if $m"},
    {MISTAKE_BORDER_START_MISSED, START_TEST, "# the start is never tested"},
    {MISTAKE_BORDER_START_MISSED, STEP_OFF_TEST, "if outside and t > 1: return t"},
    {MISTAKE_EXIT_NOT_COUNTED, STEP_OFF_TEST, "if outside: return t - 1"},
    {MISTAKE_WALLS_IGNORED, HAZARD_TEST, "if outside/$d$m: continue"},
    {MISTAKE_WALLS_IGNORED, RUNNER_TEST, "if $o$m/seen: continue"},
    {MISTAKE_WATER_CROSSES_DEN, HAZARD_TEST, "if outside/wall/$m: continue"},
};

static const char *name_for(const Scene *scene, char letter)
{
    static const char of_skin[] = "hqtm";
    static const char of_exit[] = "dog";
    static const char *const exit_names[EXIT_COUNT][sizeof of_exit - 1] = {
        [EXIT_GOAL] = {"den/", "outside/", "is den"},
        [EXIT_OFF_MAP] = {"", "", ""},
        [EXIT_BORDER] = {"", "outside/", "on edge"},
    };

    if (letter == 'n')
        return scene->format->no_escape;
    if (letter == 'r')
        return trace_traits(scene->trace)->counts_pops ? "stack" : "runQ";
    if (strchr(of_skin, letter))
        return scene->skin->code_names[strchr(of_skin, letter) - of_skin];
    return exit_names[scene->map->problem->exit][strchr(of_exit, letter) - of_exit];
}

static void expand(const Scene *scene, int depth, const char *code, CodeLine *line)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    text_add(&text, "%*s", 2 * depth, "");
    for (; *code; code++)
        if (*code == '$')
            text_add(&text, "%s", name_for(scene, *++code));
        else
            text_add(&text, "%c", *code);
    memcpy(line->code, text.bytes, text.length < LISTING_WIDTH ? text.length : LISTING_WIDTH);
}

static unsigned part_of_operation(const Scene *scene)
{
    static const unsigned runners[VERDICT_COUNT] = {
        [VERDICT_POPPED] = RUNNER_POP,
        [VERDICT_PUSHED] = RUNNER_PUSH,
        [VERDICT_PUSHED_AGAIN] = RUNNER_PUSH,
        [VERDICT_ESCAPES] = STEP_OFF_TEST | GOAL_TEST,
        [VERDICT_OFF_MAP] = RUNNER_TEST,
        [VERDICT_WALL] = RUNNER_TEST,
        [VERDICT_SEEN] = RUNNER_TEST,
        [VERDICT_TAKEN] = RACE_TEST,
        [VERDICT_TIE] = RACE_TEST,
        [VERDICT_READS_AS_ZERO] = RACE_TEST,
        [VERDICT_CAUGHT] = RUNNER_POP,
    };
    const bool whole_pop = scene->by_pops || scene->step_size != STEP_OPERATION;
    const Verdict verdict = whole_pop ? VERDICT_POPPED : scene->moment.operation.verdict;

    if (scene->moment.side == RUNNER)
        return runners[verdict];
    if (verdict == VERDICT_POPPED)
        return HAZARD_POP;
    return verdict == VERDICT_PUSHED ? HAZARD_PUSH : HAZARD_TEST;
}

static unsigned current_part(const Scene *scene)
{
    const Outcome *outcome = trace_outcome(scene->trace);

    if (scene->walking || (scene->moment.has_outcome && outcome->kind == OUTCOME_GAVE_UP))
        return 0;
    /* The picture goes on after the outcome, but the program has returned. */
    if (scene->moment.has_outcome && outcome->kind == OUTCOME_TRAPPED)
        return GIVE_UP;
    if (scene->moment.has_outcome)
        return outcome->minute == 0 ? START_TEST : STEP_OFF_TEST | GOAL_TEST;
    if (scene->moment.position.phase == 0)
        return SEED;
    if (scene_shows_operation(scene))
        return part_of_operation(scene);
    return scene->moment.side == HAZARD ? HAZARD_LOOP : RUNNER_LOOP;
}

static const Template *template_for(const Scene *scene)
{
    const Traits *traits = trace_traits(scene->trace);
    const bool is_plain = traits->method == &methods[METHOD_LOCKSTEP] && !traits->mistake &&
                          !scene_has_hazard(scene) && !scene->is_compared;

    return is_plain ? plain : templates[traits->method - methods];
}

Listing listing_of(const Scene *scene)
{
    const Traits *traits = trace_traits(scene->trace);
    const unsigned current = current_part(scene);
    Listing listing = {.count = 0};

    for (const Template *pattern = template_for(scene); pattern->code; pattern++) {
        if (pattern->parts & absent_parts[scene->map->problem->exit])
            continue;
        CodeLine *line = &listing.lines[listing.count++];
        const char *code = pattern->code;
        for (int i = 0; i < COUNT(faulty_lines); i++)
            if (traits->mistake == &mistakes[faulty_lines[i].mistake] &&
                pattern->parts & faulty_lines[i].part)
                code = faulty_lines[i].code;
        CodeLine right = {0};
        expand(scene, pattern->depth, pattern->code, &right);
        expand(scene, pattern->depth, code, line);
        line->is_faulty = strcmp(line->code, right.code) != 0;
        line->is_current = pattern->parts & current;
    }
    return listing;
}

int faulty_lines_in(const Scene *scene)
{
    const Listing listing = listing_of(scene);
    int count = 0;

    for (int i = 0; i < listing.count; i++)
        count += listing.lines[i].is_faulty;
    return count;
}

static void add_table_entry(const Scene *scene, Cell cell, Text *text)
{
    const int arrival = trace_arrival(scene->trace, HAZARD, cell);
    const int minute = arrival == NEVER ? trace_traits(scene->trace)->unreached_minute : arrival;

    text_add(text, " %s=", name_for(scene, 't'));
    if (minute == NEVER)
        text_add(text, "inf");
    else
        text_add(text, "%d", minute);
}

void listing_variables(const Scene *scene, Text *text)
{
    const Moment *moment = &scene->moment;
    const Operation *operation = &moment->operation;
    const int level = moment->level_end - moment->level_start;

    text_add(text, "t=%d", moment->minute);
    if (template_for(scene) == lockstep && level > 0)
        text_add(text, " len=%d", level);
    if (!scene_shows_operation(scene))
        return;
    text_add(text, " cell=%s", cell_name(scene->map, operation->cell).bytes);
    if (scene->step_size != STEP_OPERATION || scene->by_pops ||
        operation->verdict == VERDICT_POPPED)
        return;
    text_add(text, " next=%s",
             operation->next == NO_CELL ? "outside" : cell_name(scene->map, operation->next).bytes);
    if (scene->forecasts && part_of_operation(scene) & (RACE_TEST | RUNNER_PUSH))
        add_table_entry(scene, operation->next, text);
}
