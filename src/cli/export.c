#include "export/export.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "mapfile/document.h"
#include "player/lesson.h"

typedef struct {
    const Options *options;
    Source source;
    const char *path; /* NULL for standard output */
    const Exporter *exporter;
    Overlays overlays;
    Strip strip;
} Request;

static void print_warning(void *context, const Text *warning)
{
    (void)context;
    fprintf(stderr, "%s\n", warning->bytes);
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

static const Exporter *choose_exporter(const Request *request, Text *error)
{
    if (request->options->to)
        return exporter_named(request->options->to);
    return request->path ? exporter_for_path(request->path, error) : &exporters[EXPORT_TXT];
}

static bool spares_map(const Request *request, Text *error)
{
    struct stat map;
    const int failed = source_is_standard_input(&request->source)
                           ? fstat(STDIN_FILENO, &map)
                           : stat(request->source.name, &map);

    return !request->path || failed || export_spares_map(request->path, &map, error);
}

static bool read_request(Request *request, Text *error)
{
    const Options *options = request->options;
    const bool is_piped = options->operand_count == 0 && !isatty(STDIN_FILENO);

    if (options->output && strcmp(options->output, "-") != 0)
        request->path = options->output;
    request->exporter = choose_exporter(request, error);
    if (!request->exporter)
        return false;
    if (options->operand_count != 1 && !is_piped)
        return text_fail(error, "expected one map file, or - for standard input");
    request->source = (Source){is_piped ? "-" : options->operands[0], .format = options->format,
                               .encoding = options->encoding, .listener.warn = print_warning};
    if (!spares_map(request, error))
        return false;
    if (options->minutes && (!request->exporter->draws_strips || options->minute != NOT_GIVEN))
        return text_fail(error, "--minutes is for svg only, and takes the place of --minute");
    return (!options->minutes || read_strip(options->minutes, &request->strip, error)) &&
           (!options->show || overlays_from_text(options->show, &request->overlays, error));
}

/* What the stepper would open with, as far as the options leave that to the notes. */
static Setup setup_for(const Request *request, const Case *entry)
{
    const Options *options = request->options;
    Text warnings = text_new(options->language);
    Setup setup = request->exporter->shows_scenes ? lesson_read(&entry->notes, &warnings).setup
                                                  : setup_plain();

    if (warnings.length > 0)
        print_warning(NULL, &warnings);
    if (options->method || options->mistake)
        setup.lineup = (Lineup){.method = options->method, .mistake = options->mistake};
    if (options->show)
        setup.overlays = request->overlays;
    return setup;
}

static bool export_run(const Request *request, const Case *entry, const Scene *outcome, Text *error)
{
    const Options *options = request->options;
    Exhibit exhibit = {
        .scene = *outcome,
        .notes = &entry->notes,
        .name = source_is_standard_input(&request->source) ? NULL : request->source.name,
        .case_number = options->case_number,
        .theme = options->theme ? theme_named(options->theme) : NULL,
        .language = options->language,
        .ascii = options->ascii,
        .strip = request->strip,
    };

    if (options->minute != NOT_GIVEN)
        exhibit.scene = exhibit_at_minute(&exhibit, options->minute);
    return request->path ? export_to_file(request->exporter, &exhibit, request->path, error)
                         : export_to_stream(request->exporter, &exhibit, stdout, error);
}

static bool export_case(const Request *request, const Document *document, Text *error)
{
    const int number = request->options->case_number;
    Run run;

    if (number > document->count)
        return text_fail(error, "%s: there is no case %d; the last is case %d",
                         text_foreign(source_label(&request->source)).bytes, number,
                         document->count);
    const Case *entry = &document->cases[number - 1];
    const Setup setup = setup_for(request, entry);
    /* A mistake's run is the second of its pair. */
    const Algorithm algorithm = lineup_algorithm(setup.lineup, setup.lineup.mistake ? 1 : 0);
    bool exported = run_init(&run, &entry->map, algorithm) && run_finish(&run);
    if (exported) {
        Scene outcome =
            scene_at(&run, document->format, position_of_outcome(run.trace), GRAIN_MINUTE);
        outcome.overlays = setup.overlays;
        exported = export_run(request, entry, &outcome, error);
    } else {
        text_fail_memory(error);
    }
    run_free(&run);
    return exported;
}

static Status run_export(const Options *options, Text *error)
{
    Request request = {.options = options};
    Document document;

    if (!read_request(&request, error))
        return fail_usage(options, error);
    const bool exported =
        document_read(&document, &request.source, error) && export_case(&request, &document, error);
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
