#include "cli/completion.h"

#include "cli/command.h"
#include "generate/terrain.h"

/* What a shell is to offer for an option's value, or for a command's operands. A program is a
 * file, or a command after two dashes. */
typedef enum { OFFER_NOTHING, OFFER_WORDS, OFFER_FILES, OFFER_PROGRAM } OfferKind;

typedef struct {
    OfferKind kind;
    Choices *choices;
} Offer;

static const Offer operand_offers[COMMAND_COUNT] = {
    [COMMAND_STEP] = {OFFER_FILES, NULL},
    [COMMAND_SOLVE] = {OFFER_FILES, NULL},
    [COMMAND_GENERATE] = {OFFER_WORDS, terrain_name},
    [COMMAND_EXPORT] = {OFFER_FILES, NULL},
    [COMMAND_CHECK] = {OFFER_PROGRAM, NULL},
    [COMMAND_TRACE] = {OFFER_FILES, NULL},
};

static Offer offer_for(const Option *option)
{
    if (option->choices)
        return (Offer){OFFER_WORDS, option->choices};
    const bool is_path = option->argument && (strcmp(option->argument, "FILE") == 0 ||
                                              strcmp(option->argument, "FOLDER") == 0 ||
                                              strcmp(option->argument, "OUT") == 0);
    return (Offer){is_path ? OFFER_FILES : OFFER_NOTHING, NULL};
}

/* NULL past the last. The stepper has no name, so it is left out. */
static const char *command_name(int index)
{
    return index + 1 < COMMAND_COUNT ? commands[index + 1]->name : NULL;
}

static const char *name_or(CommandId id, const char *for_the_stepper)
{
    return id == COMMAND_STEP ? for_the_stepper : commands[id]->name;
}

static Text words(Choices *choices)
{
    Text list = text_new(LANGUAGE_ENGLISH);

    choices_list(choices, " ", &list);
    return list;
}

/* For use between single quotes. Each of `special` gets a backslash. */
static Text quoted(Language language, const char *english, const char *special)
{
    Text text = text_new(language);

    for (const char *c = translate(language, english); *c; c++)
        if (*c == '\'')
            text_add(&text, "'\\''");
        else
            text_add(&text, strchr(special, *c) ? "\\%c" : "%c", *c);
    return text;
}

static void print_bash_offer(Offer offer)
{
    static const char *const flags[] = {"-W ''", "", "-f", "-f"};

    if (offer.kind == OFFER_WORDS)
        printf("offer=(-W '%s')", words(offer.choices).bytes);
    else
        printf("offer=(%s)", flags[offer.kind]);
}

static void print_bash_command(CommandId id)
{
    printf("    %s) ", name_or(id, "*"));
    print_bash_offer(operand_offers[id]);
    printf(" options='");
    for (int i = 0; i < option_count; i++)
        if (option_is_for(&option_table[i], id))
            printf(" --%s", option_table[i].name);
    puts("' ;;");
}

static void print_bash_option(const Option *option)
{
    printf("    --%s", option->name);
    if (option->letter)
        printf(" | -%c", option->letter);
    printf(") ");
    print_bash_offer(offer_for(option));
    puts(" ;;");
}

static void print_bash(Language language)
{
    (void)language;
    puts("_floodstep() {\n"
         "    local word=$2 previous=$3 offer options match has_file=\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    case ${COMP_WORDS[1]} in");
    for (int id = COMMAND_COUNT - 1; id >= 0; id--)
        print_bash_command((CommandId)id);
    puts("    esac\n"
         "    if [[ \" ${COMP_WORDS[*]:0:COMP_CWORD} \" == *' -- '* ]]; then\n"
         "        offer=(-f)\n"
         "        [[ $previous == -- && $options == *--timeout* ]] && offer=(-c)\n"
         "        previous=\n"
         "    elif [[ $word == -* ]]; then\n"
         "        offer=(-W \"$options\")\n"
         "    fi\n"
         "    case $previous in");
    for (int i = 0; i < option_count; i++)
        if (option_table[i].argument)
            print_bash_option(&option_table[i]);
    printf("    esac\n"
           "    ((COMP_CWORD == 1)) && [[ $word != -* ]] && offer+=(-W '%s')\n"
           "    COMPREPLY=()\n"
           "    while IFS= read -r match; do\n"
           "        COMPREPLY+=(\"$match\")\n"
           "        [[ \" ${offer[*]} \" == *\" $match \"* ]] || has_file=yes\n"
           "    done < <(compgen \"${offer[@]}\" -- \"$word\")\n"
           "    # A word gets no slash from a folder of that name. Bash 3 has no compopt.\n"
           "    [[ $has_file ]] || compopt +o filenames 2>/dev/null || true\n"
           "}\n"
           "complete -o filenames -F _floodstep floodstep\n",
           words(command_name).bytes);
}

static void print_zsh_offer(Offer offer)
{
    static const char *const actions[] = {" ", "", "_files", "{$operand}"};

    if (offer.kind == OFFER_WORDS)
        printf("(%s)'", words(offer.choices).bytes);
    else
        printf("%s'", actions[offer.kind]);
}

static void print_zsh_option(const Option *option, Language language)
{
    const bool has_value = option->argument != NULL;

    if (option->letter)
        printf("            {-%c%s,--%s%s}'", option->letter, has_value ? "+" : "", option->name,
               has_value ? "=" : "");
    else
        printf("            '--%s%s", option->name, has_value ? "=" : "");
    printf("[%s]", quoted(language, option->help, "\\[]:").bytes);
    if (has_value) {
        printf(":%s:", option->argument);
        print_zsh_offer(offer_for(option));
    }
    puts(has_value ? " \\" : "' \\");
}

static void print_zsh_command(CommandId id, Language language)
{
    printf("    %s)\n", name_or(id, "*"));
    if (id != COMMAND_STEP)
        puts("        shift words; (( CURRENT-- ))");
    puts("        _arguments -S \\");
    for (int i = 0; i < option_count; i++)
        if (option_is_for(&option_table[i], id))
            print_zsh_option(&option_table[i], language);
    printf("            '*%s :", operand_offers[id].kind == OFFER_PROGRAM ? ":::" : ":");
    print_zsh_offer(operand_offers[id]);
    puts(" ;;");
}

static void print_zsh(Language language)
{
    puts("#compdef floodstep\n"
         "local name=$words[2] operand=_files\n"
         "(( ${words[(i)--]} < CURRENT )) && operand=_normal\n"
         "local -a subcommands=(");
    for (CommandId id = COMMAND_STEP + 1; id < COMMAND_COUNT; id++)
        printf("    '%s:%s'\n", commands[id]->name,
               quoted(language, commands[id]->summary, "\\").bytes);
    puts(")\n"
         "if (( CURRENT == 2 )); then\n"
         "    name=\n"
         "    _describe command subcommands\n"
         "fi\n"
         "case $name in");
    for (int id = COMMAND_COUNT - 1; id >= 0; id--)
        print_zsh_command((CommandId)id, language);
    puts("esac");
}

static void print_fish_offer(Offer offer)
{
    static const char *const flags[] = {" -f", "", " -F", " -f -a '(__floodstep_program)'"};

    if (offer.kind == OFFER_WORDS)
        printf(" -f -a '%s'\n", words(offer.choices).bytes);
    else
        puts(flags[offer.kind]);
}

static void print_fish_option(const Option *option, Language language)
{
    printf("complete -c floodstep -n '__floodstep_in");
    for (CommandId id = 0; id < COMMAND_COUNT; id++)
        if (option_is_for(option, id))
            printf(" %s", name_or(id, "stepper"));
    printf("' -l %s -d '%s'", option->name, quoted(language, option->help, "\\").bytes);
    if (option->letter)
        printf(" -s %c", option->letter);
    printf(option->argument ? " -r" : "\n");
    if (option->argument)
        print_fish_offer(offer_for(option));
}

static void print_fish(Language language)
{
    printf("function __floodstep_in\n"
           "    set -l name (commandline -opc)[2]\n"
           "    contains -- \"$name\" %s; or set name stepper\n"
           "    contains -- $name $argv\n"
           "end\n"
           "function __floodstep_program\n"
           "    set -l words (commandline -opc)\n"
           "    set -l dashes (contains -i -- -- $words)\n"
           "    or begin; __fish_complete_path (commandline -ct); return; end\n"
           "    set -e words[1..$dashes]\n"
           "    complete -C (string join -- ' ' (string escape -- $words) (commandline -ct))\n"
           "end\n",
           words(command_name).bytes);
    for (CommandId id = 0; id < COMMAND_COUNT; id++) {
        if (id != COMMAND_STEP)
            printf("complete -c floodstep -n 'test (count (commandline -opc)) = 1' -a %s -d '%s'\n",
                   commands[id]->name, quoted(language, commands[id]->summary, "\\").bytes);
        printf("complete -c floodstep -n '__floodstep_in %s'", name_or(id, "stepper"));
        print_fish_offer(operand_offers[id]);
    }
    for (int i = 0; i < option_count; i++)
        print_fish_option(&option_table[i], language);
}

void print_completions(const char *shell, Language language)
{
    static void (*const printers[SHELL_COUNT])(Language) = {
        [SHELL_BASH] = print_bash, [SHELL_ZSH] = print_zsh, [SHELL_FISH] = print_fish};

    printers[choice_index(shell_name, shell)](language);
}
