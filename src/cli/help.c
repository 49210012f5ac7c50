#include "base/utf8.h"
#include "cli/command.h"

enum { HELP_WIDTH = 80, HELP_MARGIN = 24 };

static void print_wrapped(const char *text, int margin)
{
    for (const char *line = text, *rest = text; *line; line = rest)
        printf("%*s%.*s\n", line == text ? 0 : margin, "",
               (int)utf8_take_line(&rest, HELP_WIDTH - margin), line);
}

static void print_entry(const char *term, const char *meaning)
{
    printf("  %-*s", HELP_MARGIN - 2, term);
    print_wrapped(meaning, HELP_MARGIN);
}

static void print_option(const Option *option, Language language)
{
    Text term = text_new(language);
    Text meaning = text_new(language);

    if (option->letter)
        text_add(&term, "-%c, ", option->letter);
    text_add(&term, "--%s %s", option->name, option->argument ? option->argument : "");
    text_tell(&meaning, option->help);
    if (option->choices) {
        text_add(&meaning, ": ");
        choices_list(option->choices, ", ", &meaning);
    }
    print_entry(term.bytes, meaning.bytes);
}

static Text invocation(const Command *command)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    text_add(&text, *command->name ? "floodstep %s" : "floodstep", command->name);
    return text;
}

void print_help(const Options *options)
{
    const Command *command = commands[options->command];
    const Language language = options->language;

    printf("%s %s %s\n\n", translate(language, "Usage:"), invocation(command).bytes,
           command->operands);
    print_wrapped(translate(language, command->summary), 0);
    putchar('\n');
    print_wrapped(translate(language, command->details), 0);
    printf("\n%s\n", translate(language, "Options:"));
    for (int i = 0; i < option_count; i++)
        if (option_is_for(&option_table[i], options->command))
            print_option(&option_table[i], language);
    if (options->command != COMMAND_STEP)
        return;
    printf("\n%s\n", translate(language, "Other commands, each with its own --help:"));
    for (int i = COMMAND_STEP + 1; i < COMMAND_COUNT; i++)
        print_entry(invocation(commands[i]).bytes, translate(language, commands[i]->summary));
}

Status fail_usage(const Options *options, Text *error)
{
    const Text cause = *error;

    text_clear(error);
    text_add(error, "floodstep: %s\n", cause.bytes);
    text_say(error, "Try '%s --help'.", invocation(commands[options->command]).bytes);
    return STATUS_FAILED;
}
