#include "base/atomic.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include "support/process.h"
#include "support/test.h"

enum { NOBODY = 65534 };

/* This program's own fsync, to see what is synced, and to go wrong while a file is put in place. */
static struct {
    int error, signal;
    bool saw_folder_with_new_text;
} syncing;

int fsync(int fd)
{
    struct stat status;

    if (fstat(fd, &status) == 0 && S_ISDIR(status.st_mode) && access("synced", R_OK) == 0)
        syncing.saw_folder_with_new_text = strcmp(file_text("synced"), "new text") == 0;
    if (syncing.signal)
        raise(syncing.signal);
    errno = syncing.error;
    return syncing.error ? -1 : 0;
}

static bool write_string(FILE *out, const void *string, Text *error)
{
    (void)error;
    fputs(string, out);
    return true;
}

/* Returns the error, which is empty on success. */
static Text save_with(Writer *writer, const char *path)
{
    Text error = text_new(LANGUAGE_ENGLISH);
    const bool saved = write_atomically(path, writer, "new text", &error);

    assert_int_equal(saved, error.length == 0);
    return error;
}

static Text save(const char *path)
{
    return save_with(write_string, path);
}

static struct stat status_of(const char *path)
{
    struct stat status;

    require(stat(path, &status) == 0);
    return status;
}

static mode_t mode_of(const char *path)
{
    return status_of(path).st_mode & 07777;
}

static void assert_only_the_old_file_is_there(void)
{
    assert_string_equal(file_text("map"), "old");
    assert_string_equal(shell("ls -A")->out, "map\n");
}

TEST(a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode)
{
    const mode_t mask = umask(027);

    assert_string_equal(save("map").bytes, "");
    umask(mask);
    assert_int_equal(mode_of("map"), 0640);
    put_file("map", "old, and longer than the new");
    require(chmod("map", 0706) == 0);
    assert_string_equal(save("map").bytes, "");
    assert_int_equal(mode_of("map"), 0706);
    assert_string_equal(file_text("map"), "new text");
    assert_string_equal(shell("ls -A")->out, "map\n");
}

TEST(links_are_followed_and_stay_links)
{
    require(shell("mkdir sub; echo old > sub/map; ln -s map sub/near; ln -s sub/near far; "
                  "ln -s sub/fresh dangling; ln -s loop loop")
                ->status == 0);
    assert_string_equal(save("far").bytes, "");
    assert_string_equal(file_text("sub/map"), "new text");
    assert_string_equal(save("dangling").bytes, "");
    assert_string_equal(file_text("sub/fresh"), "new text");
    assert_string_equal(save("loop").bytes, "loop: too many symbolic links");
    assert_int_equal(shell("test -L far && test -L sub/near && test -L dangling")->status, 0);
}

static bool give_up_half_way(FILE *out, const void *string, Text *error)
{
    fputs(string, out);
    fflush(out);
    assert_string_equal(file_text("map"), "old");
    return text_fail_memory(error);
}

/* A limit on the size of files stands in for a full disk. */
TEST(a_write_that_fails_leaves_the_old_file)
{
    struct rlimit usual;

    put_file("map", "old");
    signal(SIGXFSZ, SIG_IGN);
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    require(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
    const Text error = save("map");
    require(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_string_equal(error.bytes, "map: the file would be larger than is allowed");
    assert_only_the_old_file_is_there();
}

/* Modes do not bind root. */
static Text save_without_privilege(const char *path)
{
    const bool is_root = geteuid() == 0;

    require(!is_root || seteuid(NOBODY) == 0);
    const Text error = save(path);
    require(!is_root || seteuid(0) == 0);
    return error;
}

TEST(a_read_only_file_is_left_alone)
{
    put_file("map", "old");
    require(chmod("map", 0444) == 0 && chmod(".", 0777) == 0);
    assert_string_equal(save_without_privilege("map").bytes, "map: permission denied");
    assert_only_the_old_file_is_there();
}

TEST(a_read_only_folder_allows_a_writable_file_but_no_new_one)
{
    put_file("map", "old");
    require(chmod("map", 0666) == 0 && chmod(".", 0555) == 0);
    assert_string_equal(save_without_privilege("new").bytes, "new: permission denied");
    assert_only_the_old_file_is_there();
    assert_string_equal(save_without_privilege("map").bytes, "");
    assert_string_equal(file_text("map"), "new text");
}

TEST(the_owner_stays_whoever_saves)
{
    if (geteuid() != 0)
        skip();
    require(shell("echo old | tee theirs > ours; chown %d:%d theirs; chmod 666 ours; chmod 777 .",
                  NOBODY, NOBODY)
                ->status == 0);
    assert_string_equal(save("theirs").bytes, "");
    assert_int_equal(status_of("theirs").st_uid, NOBODY);
    assert_int_equal(status_of("theirs").st_gid, NOBODY);
    assert_string_equal(save_without_privilege("ours").bytes, "");
    assert_int_equal(status_of("ours").st_uid, 0);
    assert_string_equal(shell("ls -A; cat ours theirs")->out, "ours\ntheirs\nnew textnew text");
}

TEST(hard_links_get_the_new_text_whether_longer_or_shorter)
{
    static const char *const olds[] = {"", "old", "old text", "old, and longer than the new"};

    require(shell("touch map; ln map twin")->status == 0);
    for (int i = 0; i < COUNT(olds); i++) {
        put_file("map", olds[i]);
        assert_string_equal(save("map").bytes, "");
        assert_string_equal(shell("ls -A; cat twin")->out, "map\ntwin\nnew text");
    }
}

static bool write_numbers(FILE *out, const void *context, Text *error)
{
    (void)context;
    (void)error;
    for (int number = 1; number <= 50000; number++)
        fprintf(out, "%d\n", number);
    return true;
}

TEST(a_long_file_arrives_whole)
{
    require(shell("seq 7 20000 > map; ln map twin")->status == 0);
    assert_string_equal(save_with(write_numbers, "map").bytes, "");
    assert_string_equal(save_with(write_numbers, "new").bytes, "");
    assert_int_equal(shell("seq 50000 | cmp - twin && cmp twin new")->status, 0);
}

TEST(extended_attributes_stay)
{
#ifdef __linux__
    char value[8] = "";

    put_file("map", "old");
    if (setxattr("map", "user.tag", "red", 3, 0) != 0)
        skip();
    assert_string_equal(save("map").bytes, "");
    assert_string_equal(file_text("map"), "new text");
    assert_int_equal(getxattr("map", "user.tag", value, sizeof value), 3);
#else
    skip();
#endif
}

TEST(a_file_is_replaced_all_at_once_and_then_its_folder_is_synced)
{
    put_file("synced", "old");
    const ino_t before = status_of("synced").st_ino;
    assert_string_equal(save("synced").bytes, "");
    assert_int_not_equal(status_of("synced").st_ino, before);
    assert_true(syncing.saw_folder_with_new_text);
}

static void fail_to_save_both_ways(Writer *writer, int sync_error, const char *expected)
{
    put_file("map", "old");
    for (int links = 1; links <= 2; links++) {
        require(links == 1 || link("map", "twin") == 0);
        syncing.error = sync_error;
        const Text error = save_with(writer, "map");
        syncing.error = 0;
        assert_string_equal(error.bytes, expected);
        require(links == 1 || unlink("twin") == 0);
        assert_only_the_old_file_is_there();
    }
}

TEST(a_writer_that_fails_leaves_the_old_file)
{
    fail_to_save_both_ways(give_up_half_way, 0, "out of memory");
}

TEST(a_disk_that_fills_at_the_last_step_leaves_the_old_file)
{
    fail_to_save_both_ways(write_string, ENOSPC, "map: the disk is full");
}

static bool raise_half_way(FILE *out, const void *number, Text *error)
{
    (void)error;
    return fputs("new", out) >= 0 && fflush(out) == 0 && raise(*(const int *)number) == 0 &&
           fputs(" text", out) >= 0;
}

/* Saves in a child process. Returns the signal that ended it, or 0 if it saved. */
static int save_under_signal(int number, void (*handling)(int), bool comes_late)
{
    const pid_t child = fork();
    int status;

    if (child == 0) {
        Text error = text_new(LANGUAGE_ENGLISH);
        signal(number, handling);
        syncing.signal = comes_late ? number : 0;
        _exit(comes_late ? !write_atomically("map", write_string, "new text", &error)
                         : !write_atomically("map", raise_half_way, &number, &error));
    }
    require(child > 0 && waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) ? WTERMSIG(status) : -WEXITSTATUS(status);
}

TEST(a_signal_leaves_the_old_file_or_the_new_and_no_other)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGKILL};

    put_file("map", "old");
    for (int i = 0; i < COUNT(numbers); i++) {
        assert_int_equal(save_under_signal(numbers[i], SIG_DFL, false), numbers[i]);
        assert_only_the_old_file_is_there();
    }
    assert_int_equal(save_under_signal(SIGINT, SIG_DFL, true), SIGINT);
    assert_string_equal(shell("ls -A; cat map")->out, "map\nnew text");
}

TEST(an_ignored_signal_stays_ignored)
{
    assert_int_equal(save_under_signal(SIGINT, SIG_IGN, false), 0);
    assert_string_equal(file_text("map"), "new text");
}

TEST(a_path_that_cannot_be_a_file_is_named)
{
    put_file("map", "old");
    assert_string_equal(save("missing/map").bytes, "missing/map: no such file or folder");
    assert_string_equal(save("map/map").bytes, "map/map: a part of the path is not a folder");
    assert_string_equal(save(".").bytes, ".: this is a folder, not a file");
    assert_only_the_old_file_is_there();
}

TEST(a_pipe_is_written_in_place)
{
    char bytes[16] = "";

    require(mkfifo("pipe", 0600) == 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    require(reader >= 0);
    assert_string_equal(save("pipe").bytes, "");
    assert_int_equal(read(reader, bytes, sizeof bytes - 1), strlen("new text"));
    assert_string_equal(bytes, "new text");
    assert_int_equal(close(reader), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode),
        scratch_test(links_are_followed_and_stay_links),
        scratch_test(a_write_that_fails_leaves_the_old_file),
        scratch_test(a_read_only_file_is_left_alone),
        scratch_test(a_read_only_folder_allows_a_writable_file_but_no_new_one),
        scratch_test(the_owner_stays_whoever_saves),
        scratch_test(hard_links_get_the_new_text_whether_longer_or_shorter),
        scratch_test(a_long_file_arrives_whole),
        scratch_test(extended_attributes_stay),
        scratch_test(a_file_is_replaced_all_at_once_and_then_its_folder_is_synced),
        scratch_test(a_writer_that_fails_leaves_the_old_file),
        scratch_test(a_disk_that_fills_at_the_last_step_leaves_the_old_file),
        scratch_test(a_signal_leaves_the_old_file_or_the_new_and_no_other),
        scratch_test(an_ignored_signal_stays_ignored),
        scratch_test(a_path_that_cannot_be_a_file_is_named),
        scratch_test(a_pipe_is_written_in_place),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
