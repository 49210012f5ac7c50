#include <signal.h>

#include "base/utf8.h"
#include "cli/command.h"
#include "cli/completion.h"
#include "cli/streams.h"

const Command *const commands[COMMAND_COUNT] = {
    [COMMAND_STEP] = &step_command,         [COMMAND_SOLVE] = &solve_command,
    [COMMAND_GENERATE] = &generate_command, [COMMAND_EXPORT] = &export_command,
    [COMMAND_CHECK] = &check_command,       [COMMAND_TRACE] = &trace_command,
};

static CommandId command_named(const char *word)
{
    for (CommandId id = COMMAND_STEP + 1; word && id < COMMAND_COUNT; id++)
        if (strcmp(word, commands[id]->name) == 0)
            return id;
    return COMMAND_STEP;
}

static Status run(int argc, char **argv, Text *error)
{
    const CommandId id = command_named(argc > 1 ? argv[1] : NULL);
    const int name_words = id != COMMAND_STEP;
    Options options;

    if (!options_parse(&options, id, argc - name_words, argv + name_words, error))
        return fail_usage(&options, error);
    if (options.help)
        print_help(&options);
    else if (options.completions)
        print_completions(options.completions, options.language);
    else if (options.version)
        puts("floodstep " FLOODSTEP_VERSION);
    else
        return commands[id]->run(&options, error);
    return STATUS_DONE;
}

int main(int argc, char **argv)
{
    Text error = text_new(language_of_environment());

    hold_closed_streams();
    utf8_adopt_locale();
    /* A write past a file size limit is then an error to report, and not the end. */
    signal(SIGXFSZ, SIG_IGN);
    Status status = run(argc, argv, &error);
    Text output_error = text_new(error.language);
    if (!close_output(&output_error) && status != STATUS_FAILED) {
        error = output_error;
        status = STATUS_FAILED;
    }
    if (status == STATUS_FAILED)
        fprintf(stderr, "%s\n", error.bytes);
    return (int)status;
}
