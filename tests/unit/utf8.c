/* Decoding, measuring and wrapping UTF-8. */
#include "base/utf8.h"
#include "support/test.h"

TEST(every_character_survives_encoding)
{
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        char bytes[UTF8_MAX];
        const char *cursor = bytes;
        const size_t length = utf8_put(character, bytes);
        const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;

        assert_int_equal(utf8_next(&cursor, bytes + length),
                         is_surrogate ? UTF8_INVALID : character);
        assert_int_equal(cursor - bytes, is_surrogate ? 1 : length);
        assert_int_equal(utf8_is_valid(bytes, length), !is_surrogate);
    }
}

TEST(encodings_are_the_standard_ones)
{
    const char *const spelt[] = {"A", "é", "물", "🦔"};
    const uint32_t characters[] = {0x41, 0xE9, 0xBB3C, 0x1F994};

    for (int i = 0; i < COUNT(spelt); i++) {
        char bytes[UTF8_MAX + 1] = {0};
        assert_int_equal(utf8_put(characters[i], bytes), i + 1);
        assert_string_equal(bytes, spelt[i]);
    }
}

TEST(a_malformed_sequence_gives_up_one_byte)
{
    const char *const malformed[] = {
        "\x80",     "\xC0\xAF",  "\xE0\x80\xAF",     "\xF0\x80\x80\xAF", "\xF4\x90\x80\x80",
        "\xEB\xAC", "\xEB\xACx", "\xF8\x88\x80\x80", "\xFF\xBF\xBF\xBF",
    };

    for (int i = 0; i < COUNT(malformed); i++) {
        const char *cursor = malformed[i];
        assert_int_equal(utf8_next(&cursor, cursor + strlen(cursor)), UTF8_INVALID);
        assert_ptr_equal(cursor, malformed[i] + 1);
        assert_false(utf8_is_valid(malformed[i], strlen(malformed[i])));
    }
}

TEST(hangul_is_two_columns_wide_even_in_the_c_locale)
{
    assert_int_equal(utf8_width(""), 0);
    assert_int_equal(utf8_width("den"), 3);
    assert_int_equal(utf8_width("비버의 굴 D"), 11);
}

TEST(lines_break_at_the_last_space_that_fits)
{
    const struct {
        const char *text;
        int width;
        const char *first_line;
    } wraps[] = {
        {"one two three", 13, "one two three"},
        {"one two three", 12, "one two"},
        {"one two three", 7, "one two"},
        {"one two three", 6, "one"},
        {"one\ntwo", 80, "one"},
        {"at (2, 3)", 7, "at"},
        {"at (0, -1)", 7, "at"},
        {"at (1, 2, 3)", 7, "at"},
        {"of 1, 3 and 4", 6, "of 1,"},
        {"hedgehog", 5, "hedge"},
        {" hedgehog", 5, " hedg"},
        {"비버의 굴", 8, "비버의"},
        {"고슴도치", 5, "고슴"},
        {"물", 1, "물"}, /* or a caller would never get past it */
    };

    for (int i = 0; i < COUNT(wraps); i++)
        assert_int_equal(utf8_wrap(wraps[i].text, wraps[i].width), strlen(wraps[i].first_line));
}

TEST(taking_a_line_passes_the_one_space_or_newline_that_ends_it)
{
    const char *rest = "ab cd\n\n efgh";

    assert_int_equal(utf8_take_line(&rest, 3), 2);
    assert_string_equal(rest, "cd\n\n efgh");
    assert_int_equal(utf8_take_line(&rest, 3), 2);
    assert_int_equal(utf8_take_line(&rest, 3), 0);
    assert_string_equal(rest, " efgh");
    assert_int_equal(utf8_take_line(&rest, 3), 3);
    assert_string_equal(rest, "gh");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_survives_encoding),
        cmocka_unit_test(encodings_are_the_standard_ones),
        cmocka_unit_test(a_malformed_sequence_gives_up_one_byte),
        cmocka_unit_test(hangul_is_two_columns_wide_even_in_the_c_locale),
        cmocka_unit_test(lines_break_at_the_last_space_that_fits),
        cmocka_unit_test(taking_a_line_passes_the_one_space_or_newline_that_ends_it),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
