#include "base/error.h"
#include "base/key.h"
#include "base/text.h"
#include "support/test.h"

#include <wchar.h>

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

TEST(marks_stay_with_their_letter_and_what_could_change_its_width_does_not)
{
    const char *text = "e\u0323\u0302\u2764\uFE0F\u200Da\u0300\u0301\u0302\u0303\u0304\u0305b";
    const uint32_t cluster = text_next_cluster(&text);
    ck_assert(wcscmp(text_spell(cluster).at, L"e\u0323\u0302") == 0);
    ck_assert_int_eq(text_char_width(cluster), 1);
    ck_assert_uint_eq(text_next_cluster(&text), 0x2764);
    ck_assert_uint_eq(wcslen(text_spell(text_next_cluster(&text)).at), 1 + TEXT_MOST_MARKS);
    ck_assert_str_eq(text, "b");
    ck_assert_uint_eq(text_next_cluster(&(const char *){"e\u0323\u0302"}), cluster);
    /* Bytes that spell a cluster's number are not that cluster. */
    ck_assert_uint_eq(text_next_cluster(&(const char *){"\xF4\x90\x80\x80"}), '?');
}

TEST(endless_new_clusters_lose_only_their_marks)
{
    uint32_t letter = 0, cluster = 0;
    for (int i = 0; i < 5000; i++) {
        char text[16] = "";
        text_append(text, sizeof text, letter = U'一' + (uint32_t)i);
        text_append(text, sizeof text, 0x301);
        cluster = text_next_cluster(&(const char *){text});
        if (text_spell(cluster).at[0] != (wchar_t)letter)
            ck_abort_msg("cluster %d has the wrong letter", i);
    }
    ck_assert_uint_eq(cluster, letter);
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
