/* Memory that grows, and that stays as it was when it cannot. */
#include "base/buffer.h"
#include "support/test.h"

TEST(a_buffer_is_always_a_string)
{
    Buffer buffer = {0};

    assert_string_equal(buffer_string(&buffer), "");
    require(buffer_append(&buffer, NULL, 0));
    assert_string_equal(buffer.bytes, "");
    require(buffer_append(&buffer, "floodgate", 5) && buffer_append(&buffer, "step", 4));
    assert_string_equal(buffer_string(&buffer), "floodstep");
    assert_int_equal(buffer.length, 9);
    buffer_free(&buffer);
    assert_string_equal(buffer_string(&buffer), "");
    assert_int_equal(buffer.length, 0);
}

TEST(growth_is_geometric_and_keeps_the_bytes)
{
    enum { BYTES = 100000 };
    Buffer buffer = {0};
    int growths = 0;

    for (int i = 0; i < BYTES; i++) {
        const size_t capacity = buffer.capacity;
        require(buffer_append(&buffer, &(char){(char)(i % 100)}, 1));
        growths += buffer.capacity != capacity;
    }
    assert_in_range(growths, 1, 30);
    for (int i = 0; i < BYTES; i++)
        assert_int_equal(buffer.bytes[i], i % 100);
    buffer_free(&buffer);
}

TEST(a_size_that_would_overflow_is_refused)
{
    Buffer buffer = {0};
    size_t capacity = 0;

    assert_null(grow(NULL, &capacity, SIZE_MAX / 8 + 2, 8));
    assert_int_equal(capacity, 0);
    require(buffer_append(&buffer, "kept", 4));
    assert_false(buffer_reserve(&buffer, SIZE_MAX / 2));
    assert_false(buffer_reserve(&buffer, SIZE_MAX));
    assert_string_equal(buffer_string(&buffer), "kept");
    buffer_free(&buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_is_always_a_string),
        cmocka_unit_test(growth_is_geometric_and_keeps_the_bytes),
        cmocka_unit_test(a_size_that_would_overflow_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
