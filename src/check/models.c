#include "check/diagnosis.h"

#include "solve/answer.h"

enum {
    MOST_MODELS = MISTAKE_COUNT * MISTAKE_MOST_VARIANTS,
    MOST_CANDIDATES = 3000,
    /* Maps on which a model is wrong, and the program is wrong in just that way. */
    WANTED_WITNESSES = 12,
    LEAST_WITNESSES = 6,
};

typedef struct {
    Algorithm algorithm;
    Outcome prediction; /* for the map in hand */
    int witnesses;
} Model;

/* The models that no answer has ruled out yet. */
typedef struct {
    Examiner *examiner;
    Model models[MOST_MODELS];
    int count;
    int right_answer; /* for the map in hand */
} Parade;

static void list_models(Parade *parade)
{
    for (const Mistake *mistake = mistakes; mistake < mistakes + MISTAKE_COUNT; mistake++)
        for (int i = 0; i < MISTAKE_MOST_VARIANTS && mistake->variants[i]; i++)
            if (!mistake->keeps_answers)
                parade->models[parade->count++].algorithm = mistake_algorithm(mistake, i);
}

static void predict_all(Parade *parade, const Map *map)
{
    bool has_memory = find_answer(map, &parade->right_answer);

    for (int i = 0; i < parade->count && has_memory; i++)
        has_memory = outcome_of(map, parade->models[i].algorithm, &parade->models[i].prediction);
    if (!examiner_expect(parade->examiner, has_memory))
        parade->count = 0;
}

static void keep_those_predicting(Parade *parade, int answer)
{
    int kept = 0;

    for (int i = 0; i < parade->count; i++)
        if (parade->models[i].prediction.answer == answer) {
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
        if (model->prediction.answer != parade->models[0].prediction.answer ||
            (model->prediction.answer != parade->right_answer &&
             model->witnesses < WANTED_WITNESSES))
            return true;
    return false;
}

static void question(Parade *parade, Probes *probes)
{
    Examiner *examiner = parade->examiner;
    Map map;

    while (parade->count > 0 && probes->drawn < MOST_CANDIDATES &&
           probe_draw(examiner, probes, examiner->format->problem, &map)) {
        if (probes_are_few(probes) || is_telling(parade, &map)) {
            Trial trial = examine_map(examiner, examiner->format, map);
            confront(parade, &trial);
            trial_free(&trial);
        } else {
            map_free(&map);
        }
    }
}

void match_models(Examiner *examiner, const Trial *failure, Probes probes, Diagnosis *diagnosis)
{
    Parade parade = {.examiner = examiner};
    const Mistake *named = NULL;

    list_models(&parade);
    confront(&parade, failure);
    question(&parade, &probes);
    for (const Model *model = parade.models; model < parade.models + parade.count; model++) {
        if (model->witnesses < LEAST_WITNESSES || model->algorithm.mistake == named)
            continue;
        Suspect *suspect = &diagnosis->suspects[diagnosis->count++];
        named = model->algorithm.mistake;
        *suspect = suspect_of(named, N_("On every map tried, your program answers exactly as this "
                                        "mistake does, right or wrong."));
        suspect->remark = algorithm_remark(model->algorithm);
        suspect->is_proven = true;
    }
}
