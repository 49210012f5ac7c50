#include "support/process.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

extern char **environ;

static void drain(FILE *file, char *into)
{
    rewind(file);
    into[fread(into, 1, CAPTURE_SIZE - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
}

const Result *shell(const char *format, ...)
{
    static Result result;
    char line[8192] = "PATH=\"$FLOODSTEP_FOLDER:$PATH\"; exec </dev/null; ";
    char program[] = "sh";
    char flag[] = "-c";
    const size_t used = strlen(line);
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    posix_spawn_file_actions_t actions;
    va_list arguments;
    pid_t child;
    int status;

    va_start(arguments, format);
    const int length = vsnprintf(line + used, sizeof line - used, format, arguments);
    va_end(arguments);
    require(length > 0 && (size_t)length < sizeof line - used);
    require(out && err && posix_spawn_file_actions_init(&actions) == 0);
    require(posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO) == 0);
    require(posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO) == 0);
    require(!posix_spawnp(&child, "sh", &actions, NULL, (char *[]){program, flag, line, NULL},
                          environ));
    require(waitpid(child, &status, 0) == child);
    posix_spawn_file_actions_destroy(&actions);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    drain(out, result.out);
    drain(err, result.err);
    return &result;
}

int enter_scratch_folder(void **state)
{
    static const char *const inherited[] = {"XDG_STATE_HOME", "NO_COLOR", "COLORFGBG", "LANGUAGE",
                                            "TMUX",           "LINES",    "COLUMNS"};
    char folder[] = "/tmp/floodstep-test-XXXXXX";

    require(mkdtemp(folder) && chdir(folder) == 0);
    for (int i = 0; i < COUNT(inherited); i++)
        unsetenv(inherited[i]);
    *state = strdup(folder);
    return !*state || setenv("HOME", folder, 1) || setenv("LC_ALL", "C.UTF-8", 1);
}

int leave_scratch_folder(void **state)
{
    const char *folder = *state;
    const int failed = chdir("/") || shell("chmod -R u+w %s; rm -r %s", folder, folder)->status;

    free(*state);
    return failed;
}

void put_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");

    require(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

const char *file_text(const char *path)
{
    static char text[CAPTURE_SIZE];
    FILE *file = fopen(path, "rb");

    require(file);
    drain(file, text);
    return text;
}
