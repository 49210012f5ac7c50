#include "base/atomic.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

enum { NOBODY = 65534 };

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

static mode_t mode_of(const char *path)
{
    struct stat status;

    require(stat(path, &status) == 0);
    return status.st_mode & 07777;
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

TEST(a_writer_that_fails_leaves_the_old_file)
{
    put_file("map", "old");
    assert_string_equal(save_with(give_up_half_way, "map").bytes, "out of memory");
    assert_only_the_old_file_is_there();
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

TEST(a_read_only_file_or_folder_is_left_alone)
{
    put_file("map", "old");
    require(chmod("map", 0444) == 0 && chmod(".", 0777) == 0);
    assert_string_equal(save_without_privilege("map").bytes, "map: permission denied");
    require(chmod("map", 0666) == 0 && chmod(".", 0555) == 0);
    assert_string_equal(save_without_privilege("map").bytes, "map: permission denied");
    assert_only_the_old_file_is_there();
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
        scratch_test(a_writer_that_fails_leaves_the_old_file),
        scratch_test(a_write_that_fails_leaves_the_old_file),
        scratch_test(a_read_only_file_or_folder_is_left_alone),
        scratch_test(a_path_that_cannot_be_a_file_is_named),
        scratch_test(a_pipe_is_written_in_place),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
