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
} Candidates;

static void list_models(Candidates *candidates)
{
    for (const Mistake *mistake = mistakes; mistake < mistakes + MISTAKE_COUNT; mistake++)
        for (int i = 0; i < MISTAKE_MOST_VARIANTS && mistake->variants[i]; i++)
            if (!mistake->keeps_answers)
                candidates->models[candidates->count++].algorithm = mistake_algorithm(mistake, i);
}

static void predict_all(Candidates *candidates, const Map *map)
{
    bool has_memory = find_answer(map, &candidates->right_answer);

    for (int i = 0; i < candidates->count && has_memory; i++)
        has_memory =
            outcome_of(map, candidates->models[i].algorithm, &candidates->models[i].prediction);
    if (!examiner_expect(candidates->examiner, has_memory))
        candidates->count = 0;
}

static void keep_those_predicting(Candidates *candidates, int answer)
{
    int kept = 0;

    for (int i = 0; i < candidates->count; i++)
        if (candidates->models[i].prediction.answer == answer) {
            candidates->models[i].witnesses += answer != candidates->right_answer;
            candidates->models[kept++] = candidates->models[i];
        }
    candidates->count = kept;
}

static void confront(Candidates *candidates, const Trial *trial)
{
    Tokens output = tokens_in(&trial->run.output);
    bool is_readable = trial->run.fault <= FAULT_WRONG_ANSWER;

    for (int i = 0; i < trial->input.count && is_readable; i++) {
        Claim claim;
        is_readable = claim_take(&output, trial->input.format, &claim);
        predict_all(candidates, &trial->input.cases[i].map);
        keep_those_predicting(candidates, claim.answer);
    }
    if (!is_readable || tokens_remain(output))
        candidates->count = 0;
}

/* A map is worth a run if it must rule some model out, or may bear one out. */
static bool is_telling(Candidates *candidates, const Map *map)
{
    predict_all(candidates, map);
    for (const Model *model = candidates->models; model < candidates->models + candidates->count;
         model++)
        if (model->prediction.answer != candidates->models[0].prediction.answer ||
            (model->prediction.answer != candidates->right_answer &&
             model->witnesses < WANTED_WITNESSES))
            return true;
    return false;
}

static void question(Candidates *candidates, Probes *probes)
{
    Examiner *examiner = candidates->examiner;
    Map map;

    while (candidates->count > 0 && probes->drawn < MOST_CANDIDATES &&
           probe_draw(examiner, probes, examiner->format->problem, &map)) {
        if (probes_are_few(probes) || is_telling(candidates, &map)) {
            Trial trial = examine_map(examiner, examiner->format, map);
            confront(candidates, &trial);
            trial_free(&trial);
        } else {
            map_free(&map);
        }
    }
}

void match_search_mistakes(Examiner *examiner, const Trial *failure, Probes probes,
                           Diagnosis *diagnosis)
{
    Candidates candidates = {.examiner = examiner};
    const Mistake *named = NULL;

    list_models(&candidates);
    confront(&candidates, failure);
    question(&candidates, &probes);
    for (const Model *model = candidates.models; model < candidates.models + candidates.count;
         model++) {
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
