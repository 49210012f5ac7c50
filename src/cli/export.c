#include "export/export.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/progress.h"
#include "mapfile/document.h"
#include "player/lesson.h"

typedef struct {
    const Options *options;
    Source source;
    const char *path; /* NULL for standard output */
    const Exporter *exporter;
    Overlays overlays;
    Strip strip;
    ProgressLine progress;
} Job;

static void print_warning(void *context, const Text *warning)
{
    (void)context;
    fprintf(stderr, "%s\n", warning->bytes);
}

static bool show_progress(void *context, int percent)
{
    Job *job = context;

    if (progress_is_due(&job->progress)) {
        Text text = text_new(job->options->language);
        text_add(&text, "%d%%", percent);
        progress_show(&job->progress, &text);
    }
    return true;
}

static bool read_strip(const char *list, Strip *strip, Text *error)
{
    for (const char *rest = list; strip->count < STRIP_MOST_MINUTES;) {
        char *end;
        const long long minute = strtoll(rest, &end, 10);
        if (end == rest || minute < 0 || minute > INT_MAX || (*end && *end != ','))
            break;
        strip->minutes[strip->count++] = (int)minute;
        if (!*end)
            return true;
        rest = end + 1;
    }
    return text_fail(error, "--minutes: expected up to %d minutes, such as 0,3,6, not '%s'",
                     STRIP_MOST_MINUTES, text_foreign(list).bytes);
}

static const Exporter *choose_exporter(const Job *job, Text *error)
{
    if (job->options->to)
        return exporter_named(job->options->to);
    return job->path ? exporter_for_path(job->path, error) : &exporters[EXPORT_TXT];
}

static bool spares_map(const Job *job, Text *error)
{
    struct stat map;
    const int failed = source_is_standard_input(&job->source) ? fstat(STDIN_FILENO, &map)
                                                              : stat(job->source.name, &map);

    return !job->path || failed || export_spares_map(job->path, &map, error);
}

static bool read_job(Job *job, Text *error)
{
    const Options *options = job->options;
    const bool is_piped = options->operand_count == 0 && !isatty(STDIN_FILENO);

    if (options->output && strcmp(options->output, "-") != 0)
        job->path = options->output;
    job->exporter = choose_exporter(job, error);
    if (!job->exporter)
        return false;
    if (options->operand_count != 1 && !is_piped)
        return text_fail(error, "expected one map file, or - for standard input");
    job->source = (Source){is_piped ? "-" : options->operands[0], .format = options->format,
                           .encoding = options->encoding, .listener.warn = print_warning};
    if (!spares_map(job, error))
        return false;
    if (options->minutes && (!job->exporter->draws_strips || options->minute != NOT_GIVEN))
        return text_fail(error, "--minutes is for svg only, and takes the place of --minute");
    return (!options->minutes || read_strip(options->minutes, &job->strip, error)) &&
           (!options->show || overlays_from_text(options->show, &job->overlays, error));
}

/* What the stepper would open with, as far as the options leave that to the notes. */
static Setup setup_for(const Job *job, const Case *entry)
{
    const Options *options = job->options;
    Text warnings = text_new(options->language);
    Setup setup =
        job->exporter->shows_scenes ? lesson_read(&entry->notes, &warnings).setup : setup_plain();

    if (warnings.length > 0)
        print_warning(NULL, &warnings);
    if (options->method || options->mistake)
        setup.lineup = (Lineup){.method = options->method, .mistake = options->mistake};
    if (options->show)
        setup.overlays = job->overlays;
    return setup;
}

static bool export_run(Job *job, const Case *entry, const Scene *outcome, Text *error)
{
    const Options *options = job->options;
    ExportRequest request = {
        .scene = *outcome,
        .notes = &entry->notes,
        .name = source_is_standard_input(&job->source) ? NULL : job->source.name,
        .case_number = options->case_number,
        .theme = options->theme ? theme_named(options->theme) : NULL,
        .language = options->language,
        .ascii = options->ascii,
        .strip = job->strip,
        .progress = {job->path ? show_progress : NULL, job},
    };

    if (options->minute != NOT_GIVEN)
        request.scene = request_at_minute(&request, options->minute);
    return job->path ? export_to_file(job->exporter, &request, job->path, error)
                     : export_to_stream(job->exporter, &request, stdout, error);
}

static bool export_case(Job *job, const Document *document, Text *error)
{
    const int number = job->options->case_number;
    Run run;

    if (number > document->count)
        return text_fail(error, "%s: there is no case %d; the last is case %d",
                         text_foreign(source_label(&job->source)).bytes, number, document->count);
    const Case *entry = &document->cases[number - 1];
    const Setup setup = setup_for(job, entry);
    /* A mistake's run is the second of its pair. */
    const Algorithm algorithm = lineup_algorithm(setup.lineup, setup.lineup.mistake ? 1 : 0);
    bool exported = run_init(&run, &entry->map, algorithm) && run_finish(&run);
    if (exported) {
        Scene outcome =
            scene_at(&run, document->format, position_of_outcome(run.trace), STEP_MINUTE);
        outcome.overlays = setup.overlays;
        exported = export_run(job, entry, &outcome, error);
    } else {
        text_fail_memory(error);
    }
    run_free(&run);
    return exported;
}

static Status run_export(const Options *options, Text *error)
{
    Job job = {.options = options, .progress = progress_new()};
    Document document;

    if (!read_job(&job, error))
        return fail_usage(options, error);
    const bool exported =
        document_read(&document, &job.source, error) && export_case(&job, &document, error);
    progress_clear(&job.progress);
    document_free(&document);
    return exported ? STATUS_DONE : STATUS_FAILED;
}

const Command export_command = {
    "export",
    "[--to KIND] [-o OUT] [OPTION...] FILE",
    N_("Make a slide, an animation, a worksheet or a table from a map."),
    N_("txt and svg show one minute: the outcome, unless --minute names another. gif plays the "
       "whole run, json has both arrival tables, and worksheet is an HTML page to print, with its "
       "key. With neither --to nor -o, it prints txt."),
    run_export,
};
