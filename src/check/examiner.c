#include "check/examiner.h"

#include <errno.h>
#include <unistd.h>

/* Far more than a judge gives, as a slow language on a busy laptop is not a fault. */
static const double SECONDS_A_RUN = 10;
enum { CELLS_A_SECOND = 25000 };

bool examiner_expect(Examiner *examiner, bool has_memory)
{
    if (!has_memory && !examiner->failed) {
        text_fail_memory(examiner->error);
        examiner->failed = true;
    }
    return has_memory;
}

bool add_copies(Document *input, const Case *cases, int count)
{
    for (int i = 0; i < count; i++) {
        Case copy = {0};
        if (!map_copy(&copy.map, &cases[i].map) || !document_add(input, &copy))
            return false;
    }
    return true;
}

int cells_in(const Document *input)
{
    int cells = 0;

    for (int i = 0; i < input->count; i++)
        cells += map_cells(&input->cases[i].map);
    return cells;
}

/* A file and not a pipe, as at the judges: fast readers ask for its size, or read only once. */
static bool run_on_file(const Program *program, Trial *trial, Text *error)
{
    FILE *file = tmpfile();
    bool ran = file && document_write(file, &trial->input, error) && fflush(file) == 0 &&
               !ferror(file) && lseek(fileno(file), 0, SEEK_SET) == 0;

    if (ran)
        ran = program_run(program, fileno(file), &trial->run, error);
    else
        text_fail_system(error, P_tmpdir, errno);
    if (file)
        fclose(file);
    return ran;
}

Trial examine(Examiner *examiner, Document input)
{
    const int extra_seconds = cells_in(&input) / CELLS_A_SECOND;
    Trial trial = {.input = input};
    Program program = examiner->program;

    if (examiner->failed)
        return trial;
    trial.timeout = examiner->timeout > 0 ? examiner->timeout : SECONDS_A_RUN + extra_seconds;
    program.most_seconds = trial.timeout;
    program.most_memory = (long long)CHECK_MOST_MEBIBYTES << 20;
    program.most_output = (size_t)CHECK_MOST_OUTPUT_MEBIBYTES << 20;
    examiner->runs++;
    examiner->failed = !run_on_file(&program, &trial, examiner->error);
    if (!examiner->failed && !trial.run.fault)
        examiner_expect(examiner, grade_output(&input, tokens_in(&trial.run.output), &trial.grade));
    if (examiner->failed)
        trial.run.fault = FAULT_NONE;
    else if (trial.grade.objection)
        trial.run.fault = FAULT_WRONG_ANSWER;
    return trial;
}

Trial examine_map(Examiner *examiner, const Format *format, Map map)
{
    Document input = {.format = format};

    examiner_expect(examiner, document_add(&input, &(Case){.map = map}));
    return examine(examiner, input);
}

Trial examine_cases(Examiner *examiner, const Format *format, const Case *cases, int count)
{
    Document input = {.format = format};

    examiner_expect(examiner, add_copies(&input, cases, count));
    return examine(examiner, input);
}

void trial_free(Trial *trial)
{
    document_free(&trial->input);
    execution_free(&trial->run);
}

Fault fault_of(Trial trial)
{
    trial_free(&trial);
    return trial.run.fault;
}
