#include "base/error.h"
#include "base/key.h"
#include "base/text.h"
#include "support/test.h"

TEST(escape_codes_and_broken_bytes_become_question_marks)
{
    Error error;
    error_set(&error, "%s", "a\033[2J\xC2\x9B\xFF宇\n");
    ck_assert_str_eq(error.text, "a?[2J??宇?");
}

TEST(text_is_cut_between_characters)
{
    char out[6];
    text_clean(out, sizeof out, "宇宙");
    ck_assert_str_eq(out, "宇");
    ck_assert_str_eq(text_format(out, sizeof out, "a%s", "宇宙"), "a宇");
    ck_assert_int_eq(text_width("a宇宙"), 5);
}

TEST(a_number_is_digits_within_its_limit)
{
    uint64_t value;
    ck_assert(text_number("18446744073709551615", UINT64_MAX, &value) && value == UINT64_MAX);
    static const char *const BAD[] = {"", "-1", " 1", "1x", "11", "18446744073709551616"};
    for (int i = 0; i < COUNT(BAD); i++)
        ck_assert(!text_number(BAD[i], 10, &value));
}

TEST(every_key_is_found_by_its_name)
{
    for (Key key = K_LEFT; key <= K_F12; key++)
        ck_assert_uint_eq(key_from_name(key_word(key).text), key);
    ck_assert_uint_eq(key_from_name("Ф"), 0x444);
    ck_assert_uint_eq(key_from_name("SPACE"), ' ');
    ck_assert_uint_eq(key_from_name("ab"), K_NONE);
    ck_assert_uint_eq(key_from_name("\033"), K_NONE);
}
