#include "check/models.h"

#include "solve/answer.h"

enum {
    MOST_MODELS = 2 * MISTAKE_COUNT * MISTAKE_MOST_VARIANTS,
    MOST_CANDIDATES = 3000,
    /* Maps on which a model is wrong, and the program is wrong in just that way. */
    WANTED_WITNESSES = 12,
    LEAST_WITNESSES = 6,
};

/* Ways of testing for the goal that are all right by themselves, but give a flaw other answers. */
typedef enum {
    HABIT_NONE,
    HABIT_OTHER_GOAL, /* a stop on the border for a step off the map, or the reverse */
    HABIT_DEN_ON_POP, /* the den's symbol is read a minute after it is entered */
} Habit;

typedef struct {
    const Mistake *mistake;
    Algorithm algorithm;
    Habit habit;
    int prediction; /* for the map in hand */
    int witnesses;
} Model;

/* The models that no answer has ruled out yet. */
typedef struct {
    Examiner *examiner;
    Model models[MOST_MODELS];
    int count;
    int right_answer; /* for the map in hand */
} Parade;

static Habit habit_that_matters(Algorithm algorithm, Goal goal)
{
    if (goal == GOAL_DEN)
        return algorithm.flaws & FLAW_FLOODED_DEN_IS_SHUT ? HABIT_DEN_ON_POP : HABIT_NONE;
    return algorithm.flaws & FLAW_CAUGHT_WHILE_LEAVING ? HABIT_OTHER_GOAL : HABIT_NONE;
}

static void line_up(Parade *parade)
{
    for (const Mistake *mistake = mistakes; mistake < mistakes + MISTAKE_COUNT; mistake++)
        for (int i = 0; i < MISTAKE_MOST_VARIANTS && mistake->variants[i]; i++) {
            Model model = {.mistake = mistake, .algorithm = mistake_algorithm(mistake, i)};
            /* Its answers are right, and slow to come. */
            if (model.algorithm.flaws & FLAW_MARK_ON_POP)
                continue;
            parade->models[parade->count++] = model;
            model.habit = habit_that_matters(model.algorithm, parade->examiner->format->goal);
            if (model.habit)
                parade->models[parade->count++] = model;
        }
}

static int answer_with_habit(const Record *record, Habit habit)
{
    const Map *map = record->map;
    const int answer = record->outcome.answer;

    if (answer == NO_ESCAPE || habit == HABIT_NONE)
        return answer;
    if (habit == HABIT_OTHER_GOAL)
        return answer + (map->goal == GOAL_BORDER ? 1 : -1);
    return worklist_arrival(&record->lists[HAZARD], map->den) > answer + 1 ? answer : NO_ESCAPE;
}

static bool predict(Model *model, const Map *map)
{
    Map seen = *map;

    if (model->habit == HABIT_OTHER_GOAL)
        seen.goal = map->goal == GOAL_BORDER ? GOAL_OFF_MAP : GOAL_BORDER;
    Record *record = record_new(&seen, model->algorithm);
    if (!record)
        return false;
    record_to_end(record);
    model->prediction = answer_with_habit(record, model->habit);
    record_free(record);
    return true;
}

static void predict_all(Parade *parade, const Map *map)
{
    bool has_memory = find_answer(map, &parade->right_answer);

    for (int i = 0; i < parade->count && has_memory; i++)
        has_memory = predict(&parade->models[i], map);
    if (!examiner_expect(parade->examiner, has_memory))
        parade->count = 0;
}

static void keep_those_predicting(Parade *parade, int answer)
{
    int kept = 0;

    for (int i = 0; i < parade->count; i++)
        if (parade->models[i].prediction == answer) {
            parade->models[i].witnesses += answer != parade->right_answer;
            parade->models[kept++] = parade->models[i];
        }
    parade->count = kept;
}

static void confront(Parade *parade, const Trial *trial)
{
    Tokens output = tokens_in(&trial->run.output);
    bool is_readable = trial->run.fault <= FAULT_WRONG_ANSWER;

    for (int i = 0; i < trial->input.count && is_readable; i++) {
        Claim claim;
        is_readable = claim_take(&output, trial->input.format, &claim);
        predict_all(parade, &trial->input.cases[i].map);
        keep_those_predicting(parade, claim.answer);
    }
    if (!is_readable || tokens_remain(output))
        parade->count = 0;
}

/* A map is worth a run if it must rule some model out, or may bear one out. */
static bool is_telling(Parade *parade, const Map *map)
{
    predict_all(parade, map);
    for (const Model *model = parade->models; model < parade->models + parade->count; model++)
        if (model->prediction != parade->models[0].prediction ||
            (model->prediction != parade->right_answer && model->witnesses < WANTED_WITNESSES))
            return true;
    return false;
}

static void question(Parade *parade, Probes *probes)
{
    Examiner *examiner = parade->examiner;
    Map map;

    while (parade->count > 0 && probes->drawn < MOST_CANDIDATES &&
           probe_draw(examiner, probes, examiner->format->goal, &map)) {
        if (probes_are_few(probes) || is_telling(parade, &map)) {
            Trial trial = examine_map(examiner, examiner->format, map);
            confront(parade, &trial);
            trial_free(&trial);
        } else {
            map_free(&map);
        }
    }
}

static const char *remark_on(Algorithm algorithm)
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

void match_models(Examiner *examiner, const Trial *failure, Probes probes, Diagnosis *diagnosis)
{
    Parade parade = {.examiner = examiner};
    const Mistake *named = NULL;

    line_up(&parade);
    confront(&parade, failure);
    question(&parade, &probes);
    for (const Model *model = parade.models; model < parade.models + parade.count; model++) {
        if (model->witnesses < LEAST_WITNESSES || model->mistake == named)
            continue;
        Suspect *suspect = &diagnosis->suspects[diagnosis->count++];
        named = model->mistake;
        *suspect = suspect_of(named, N_("On every map tried, your program answers exactly as this "
                                        "mistake does, right or wrong."));
        suspect->remark = remark_on(model->algorithm);
        suspect->is_proven = true;
    }
}
