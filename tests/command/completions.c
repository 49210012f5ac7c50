/* Each script is tried in its own shell. A shell that is not installed is skipped. */
#include "support/tmux.h"

/* A line up to the cursor, something that must be offered there, and something that must not. */
static const char *const rows[][3] = {
    {"floodstep ex", "export", "solve"},
    {"floodstep po", "pond.txt", "solve"},
    {"floodstep pond.txt so", "some.txt", "solve"},
    {"floodstep --m", "--mistake", "--minutes"},
    {"floodstep --mistake ti", "tie-allowed", "mark-on-pop"},
    {"floodstep solve --", "--json", "--seed"},
    {"floodstep solve --format=boj", "boj5427", "cses1194"},
    {"floodstep generate r", "rubble", "river.txt"},
    {"floodstep generate --seed ", "", "pond.txt"},
    {"floodstep export --to ", "worksheet", "pond.txt"},
    {"floodstep export -o ", "pond.txt", "worksheet"},
    {"floodstep export --theme light ", "pond.txt", "mono"},
    {"floodstep check --format boj3055 po", "pond.txt", "--seed"},
    {"floodstep check --format boj3055 -- mkdi", "mkdir", "pond.txt"},
    {"floodstep check --format boj3055 -- cat po", "pond.txt", "--seed"},
};

/* `driver` is a script that prints what the shell offers for the line in its first argument. */
static void check_shell(const char *name, const char *driver)
{
    if (shell("command -v %s", name)->status != 0)
        skip();
    put_file("driver", driver);
    require(shell("mkdir scripts; touch pond.txt river.txt some.txt; "
                  "floodstep --completions %s > scripts/_floodstep",
                  name)
                ->status == 0);
    for (int i = 0; i < COUNT(rows); i++) {
        const Result *result = shell("%s driver '%s'", name, rows[i][0]);
        assert_contains(result->out, rows[i][1]);
        assert_lacks(result->out, rows[i][2]);
        assert_string_equal(result->err, "");
    }
}

/* As bash does, this makes a word of an equals sign. */
TEST(bash_completes)
{
    check_shell("bash", ". scripts/_floodstep\n"
                        "read -ra COMP_WORDS <<< \"${1/=/ = }\"\n"
                        "[[ $1 == *' ' ]] && COMP_WORDS+=('')\n"
                        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                        "_floodstep floodstep \"${COMP_WORDS[COMP_CWORD]}\" "
                        "\"${COMP_WORDS[COMP_CWORD - 1]}\"\n"
                        "echo \"${COMPREPLY[@]}\"\n");
}

/* Readline adds the slash, the space and the quoting, so this needs a terminal. */
TEST(bash_ends_only_a_folder_with_a_slash)
{
    static const char *const lines[][2] = {
        {"floodstep generate maz", "floodstep generate maze !"},
        {"floodstep export --to sv", "floodstep export --to svg !"},
        {"floodstep expo", "floodstep export !"},
        {"floodstep solve maz", "floodstep solve maze/!"},
        {"floodstep my", "floodstep my\\ maps/!"},
    };

    require(shell("mkdir maze svg export 'my maps'; floodstep --completions bash > rc; "
                  "echo 'PS1=ready:' >> rc")
                ->status == 0);
    start("INPUTRC=/dev/null bash --noprofile --rcfile rc");
    expect("ready:");
    for (int i = 0; i < COUNT(lines); i++) {
        type(lines[i][0]);
        press("Tab !");
        expect(lines[i][1]);
        press("C-u");
    }
    type("unset HISTFILE; exit 0");
    press("Enter");
    expect("ended 0");
}

/* zsh completes only on a terminal. This types the line and a tab, and then leaves with Ctrl-T.
 * Every match passes through compadd. */
TEST(zsh_completes)
{
    put_file(".zshrc", "fpath=(~/scripts $fpath); autoload compinit; compinit -u\n"
                       "compadd() {\n"
                       "    local -a offers_\n"
                       "    (( ${@[(I)-[ADO]]} )) || builtin compadd -O offers_ \"$@\"\n"
                       "    print -l -- $offers_ >> .offers\n"
                       "    builtin compadd \"$@\"\n"
                       "}\n"
                       "leave() { exit }; zle -N leave; bindkey ^T leave\n"
                       "zle-line-init() { print ready }; zle -N zle-line-init\n");
    check_shell("zsh", "zmodload zsh/zpty; : > .offers\n"
                       "TERM=xterm ZDOTDIR=~ zpty typist zsh -d -i\n"
                       "zpty -r typist screen '*ready*'\n"
                       "zpty -w -n typist \"$1\"$'\\t\\C-t'\n"
                       "while zpty -r typist screen; do :; done\n"
                       "cat .offers\n");
}

TEST(fish_completes)
{
    check_shell("fish", "source scripts/_floodstep\n"
                        "complete -C $argv[1] | cut -f 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(bash_completes),
        screen_test(bash_ends_only_a_folder_with_a_slash),
        scratch_test(zsh_completes),
        scratch_test(fish_completes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
