/* Messages: building them, translating them, and keeping foreign bytes harmless. */
#include <errno.h>
#include <limits.h>

#include "base/text.h"
#include "base/utf8.h"
#include "support/test.h"

static const Plural cells = {"%d cell", "%d cells"};

TEST(sentences_are_joined_by_one_space)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    text_space(&text);
    text_add(&text, "One.");
    text_space(&text);
    text_space(&text);
    text_say(&text, "Minute %d.\n", 2);
    text_space(&text);
    text_tell(&text, "100%");
    assert_string_equal(text.bytes, "One. Minute 2.\n100%");
    assert_int_equal(text.length, 19);
}

TEST(only_one_is_singular)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    for (int count = 0; count <= 2; count++) {
        text_space(&text);
        text_say_plural(&text, cells, count, count);
    }
    assert_string_equal(text.bytes, "0 cells 1 cell 2 cells");
}

TEST(overflow_is_cut_between_characters)
{
    for (int indent = 0; indent < 3; indent++) {
        Text added = text_new(LANGUAGE_ENGLISH);
        text_add(&added, "%*s", indent, "");
        Text foreign = added;
        for (int i = 0; i < TEXT_CAPACITY / 3 + 1; i++) {
            text_add(&added, "물");
            text_add_foreign(&foreign, "물", strlen("물"));
        }
        const Text *const both[] = {&added, &foreign};
        for (int i = 0; i < COUNT(both); i++) {
            assert_in_range(both[i]->length, TEXT_CAPACITY - UTF8_MAX - 1, TEXT_CAPACITY - 1);
            assert_int_equal(strlen(both[i]->bytes), both[i]->length);
            assert_true(utf8_is_valid(both[i]->bytes, both[i]->length));
        }
    }
}

TEST(foreign_bytes_cannot_drive_a_terminal)
{
    const char *const pairs[][2] = {
        {"지도.txt", "지도.txt"},
        {"\033[2J", "?[2J"},
        {"a\tb\r\n", "a b??"},
        {"\xC2\x9B[", "?["},
        {"\xB9\xB0 x", "?? x"},
        {"\xE2\x80\xA8x", "?x"},
        {"\x7F", "?"},
        {"cut \xEB\xAC", "cut ??"},
    };
    Text text = text_new(LANGUAGE_ENGLISH);

    for (int i = 0; i < COUNT(pairs); i++)
        assert_string_equal(text_foreign(pairs[i][0]).bytes, pairs[i][1]);
    text_add_foreign(&text, "a\0b", 3);
    assert_string_equal(text.bytes, "a?b");
}

TEST(failures_replace_the_text_in_its_language)
{
    Text english = text_new(LANGUAGE_ENGLISH);
    Text korean = text_new(LANGUAGE_KOREAN);

    assert_false(text_fail(&english, "row %d", 3));
    assert_string_equal(english.bytes, "row 3");
    assert_false(text_fail_system(&english, "a\033b", EISDIR));
    assert_string_equal(english.bytes, "a?b: this is a folder, not a file");
    assert_false(text_fail_memory(&korean));
    assert_string_equal(korean.bytes, "메모리가 부족합니다");
    assert_false(text_fail_system(&korean, "map", ENOMEM));
    assert_string_equal(korean.bytes, "map: 메모리가 부족합니다");
    assert_false(text_fail_system(&english, "map", EDOM));
    assert_string_equal(english.bytes + strlen("map: "), strerror(EDOM));
}

TEST(digits_are_grouped_in_threes)
{
    assert_string_equal(grouped(0).digits, "0");
    assert_string_equal(grouped(999).digits, "999");
    assert_string_equal(grouped(1000).digits, "1,000");
    assert_string_equal(grouped(25000000).digits, "25,000,000");
    assert_string_equal(grouped(-123).digits, "-123");
    assert_string_equal(grouped(LLONG_MIN).digits, "-9,223,372,036,854,775,808");
}

TEST(unknown_text_stays_english)
{
    assert_string_equal(translate(LANGUAGE_ENGLISH, "out of memory"), "out of memory");
    assert_string_equal(translate(LANGUAGE_KOREAN, "out of mem"), "out of mem");
    assert_string_equal(translate(LANGUAGE_KOREAN, "~ last of all"), "~ last of all");
    assert_string_equal(translate(LANGUAGE_KOREAN, ""), "");
    assert_string_equal(translate_plural(LANGUAGE_KOREAN, (Plural){"ox", "oxen"}, 2), "oxen");
}

TEST(languages_go_by_their_exact_codes)
{
    Language language = LANGUAGE_ENGLISH;

    assert_true(language_named("ko", &language));
    assert_false(language_named("kok", &language));
    assert_false(language_named("", &language));
    assert_string_equal(language_code(language), "ko");
}

TEST(the_environment_picks_the_language_as_for_gettext)
{
    const char *const names[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    const struct {
        const char *values[COUNT(names)];
        Language language;
    } environments[] = {
        {{"", "", "", ""}, LANGUAGE_ENGLISH},
        {{"", "", "", "ko_KR.UTF-8"}, LANGUAGE_KOREAN},
        {{"", "", "", "kok_IN"}, LANGUAGE_ENGLISH},
        {{"", "", "ko", "en_US"}, LANGUAGE_KOREAN},
        {{"", "C", "ko", "ko"}, LANGUAGE_ENGLISH},
        {{"ko:en", "C.UTF-8", "", ""}, LANGUAGE_KOREAN},
        {{"ja:ko", "", "", "en_US"}, LANGUAGE_KOREAN},
        {{":ja::ko_KR:", "", "", "en_US"}, LANGUAGE_KOREAN},
        {{"en_GB:ko", "", "", "ko_KR"}, LANGUAGE_ENGLISH},
        {{"C:ko", "", "", "ko_KR"}, LANGUAGE_ENGLISH},
        {{"ja", "", "", "ko_KR"}, LANGUAGE_ENGLISH},
        {{"ko", "C", "", "ko_KR"}, LANGUAGE_ENGLISH},
        {{"ko", "", "POSIX", "ko_KR"}, LANGUAGE_ENGLISH},
        {{"ko", "", "", ""}, LANGUAGE_ENGLISH},
    };

    for (int i = 0; i < COUNT(environments); i++) {
        for (int name = 0; name < COUNT(names); name++)
            require(setenv(names[name], environments[i].values[name], 1) == 0);
        assert_int_equal(language_of_environment(), environments[i].language);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sentences_are_joined_by_one_space),
        cmocka_unit_test(only_one_is_singular),
        cmocka_unit_test(overflow_is_cut_between_characters),
        cmocka_unit_test(foreign_bytes_cannot_drive_a_terminal),
        cmocka_unit_test(failures_replace_the_text_in_its_language),
        cmocka_unit_test(digits_are_grouped_in_threes),
        cmocka_unit_test(unknown_text_stays_english),
        cmocka_unit_test(languages_go_by_their_exact_codes),
        cmocka_unit_test(the_environment_picks_the_language_as_for_gettext),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
