/* Building file names, and the folders that they need. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "base/path.h"
#include "support/test.h"

TEST(names_are_joined)
{
    const struct {
        const char *start, *name, *below, *beside;
    } joins[] = {
        {"maps", "a.txt", "maps/a.txt", "a.txt"},
        {"maps/", "a.txt", "maps/a.txt", "maps/a.txt"},
        {"maps/old", "a.txt", "maps/old/a.txt", "maps/a.txt"},
        {"", "a.txt", "a.txt", "a.txt"},
        {"/", "a.txt", "/a.txt", "/a.txt"},
        {"maps/old", "/a.txt", "/a.txt", "/a.txt"},
    };
    Path path;

    for (int i = 0; i < COUNT(joins); i++) {
        require(path_set(&path, joins[i].start) && path_descend(&path, joins[i].name));
        assert_string_equal(path.bytes, joins[i].below);
        assert_string_equal(path_last_part(path.bytes), "a.txt");
        require(path_set(&path, joins[i].start) && path_set_sibling(&path, joins[i].name));
        assert_string_equal(path.bytes, joins[i].beside);
    }
}

TEST(only_a_leading_tilde_and_slash_mean_home)
{
    const char *const pairs[][2] = {{"~/a", "/home/a"}, {"~a", "~a"}, {"a/~/b", "a/~/b"}};
    Path path;

    require(setenv("HOME", "/home", 1) == 0);
    for (int i = 0; i < COUNT(pairs); i++) {
        require(path_set_typed(&path, pairs[i][0]));
        assert_string_equal(path.bytes, pairs[i][1]);
    }
    require(unsetenv("HOME") == 0 && path_set_typed(&path, "~/a"));
    assert_string_equal(path.bytes, "~/a");
}

TEST(a_name_that_is_too_long_is_refused_not_cut)
{
    char name[PATH_CAPACITY + 1] = {0};
    Path path;

    memset(name, 'a', PATH_CAPACITY);
    errno = 0;
    assert_false(path_set(&path, name));
    assert_int_equal(errno, ENAMETOOLONG);
    assert_true(path_set(&path, name + 1));
    assert_false(path_descend(&path, "b"));
    assert_string_equal(path.bytes, name + 1);
}

TEST(folders_are_made_all_the_way_down)
{
    char top[] = "folders-XXXXXX";
    Path deep;
    Path file;

    require(mkdtemp(top) && path_set(&deep, top) && path_descend(&deep, "a/b"));
    assert_false(path_is_folder(deep.bytes));
    assert_true(path_make_folders(&deep));
    assert_true(path_is_folder(deep.bytes));
    assert_true(path_make_folders(&deep));

    file = deep;
    require(path_descend(&file, "file"));
    FILE *stream = fopen(file.bytes, "w");
    require(stream && fclose(stream) == 0);
    assert_false(path_is_folder(file.bytes));
    assert_false(path_make_folders(&file));
    assert_int_equal(errno, ENOTDIR);

    for (char *slash; (slash = strrchr(file.bytes, '/')); *slash = '\0')
        assert_int_equal(remove(file.bytes), 0);
    assert_int_equal(rmdir(top), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_joined),
        cmocka_unit_test(only_a_leading_tilde_and_slash_mean_home),
        cmocka_unit_test(a_name_that_is_too_long_is_refused_not_cut),
        cmocka_unit_test(folders_are_made_all_the_way_down),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
