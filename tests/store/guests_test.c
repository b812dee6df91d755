/* A kiosk's names, its log, and the removal of scores. */
#include "cli/admin.h"
#include "store/guests.h"
#include "store/support.h"

#include <fcntl.h>
#include <stdlib.h>
#include <syslog.h>
#include <unistd.h>

static Store kiosk(bool initials, const char *refused)
{
    Store store;
    Error error;
    store_init(&store, "data", true);
    setlogmask(LOG_MASK(LOG_EMERG));
    test_write("refused", refused);
    ck_assert_msg(admin_restrict_names(&store, initials, "refused", &error), "%s", error.text);
    return store;
}

/* The name that a score ends up with, after its guest has typed that. */
static const char *signed_as(const Store *store, const char *typed)
{
    static int64_t score;
    static Entry stored;
    Placing placing = finish_with(store, ++score, "guest", 0);
    Error error;
    const bool taken = scores_rename(store, &placing.entry, typed, &error);
    Entries scores = scores_list(store, rules_of("astro"), NULL);
    stored = scores.at[0];
    entries_free(&scores);
    ck_assert_str_eq(stored.label.name, placing.entry.label.name);
    const bool as_offered =
        strcmp(stored.label.name, "guest") == 0 || strcmp(stored.label.name, "---") == 0;
    ck_assert(taken != as_offered);
    return stored.label.name;
}

#define ASSERT_SIGNS(store, typed, name)                                                           \
    ck_assert_msg(strcmp(signed_as(store, typed), name) == 0, "%s is not %s", typed, name)

TEST(initials_are_up_to_three_capitals_or_digits)
{
    static const char *const CASES[][2] = {{"abc", "ABC"},  {"j. r.", "JR"}, {"ａ１", "A1"},
                                           {"abcd", "---"}, {"a!", "---"},   {"山田", "---"},
                                           {"bad", "---"},  {"...", "---"}};
    const Store store = kiosk(true, "bad\n");
    for (int i = 0; i < COUNT(CASES); i++)
        ASSERT_SIGNS(&store, CASES[i][0], CASES[i][1]);
}

TEST(a_refused_word_is_refused_however_it_is_dressed)
{
    static const char *const REFUSED[] = {"fool",       "You FOOL!", "f.o.o.l", "F00L",  "ｆｏｏｌ",
                                          "fo\u200Bol", "Ass",       "a 5 5",   "バカ者"};
    static const char *const ALLOWED[] = {"Ann", "Cassie", "comment", "はか"};
    const Store store = kiosk(false, BOM "Fool \r\n\r\n# comment\r\n =ass\r\nばか");
    for (int i = 0; i < COUNT(REFUSED); i++)
        ASSERT_SIGNS(&store, REFUSED[i], "guest");
    for (int i = 0; i < COUNT(ALLOWED); i++)
        ASSERT_SIGNS(&store, ALLOWED[i], ALLOWED[i]);
    const Placing offered = finish_with(&store, 1000, "fool", 0);
    ck_assert_str_eq(offered.entry.label.name, "---");
}

TEST(a_list_of_words_that_cannot_be_read_is_an_error)
{
    Store store = test_store();
    Error error;
    ck_assert(!admin_restrict_names(&store, false, "mistyped", &error));
    ck_assert_str_eq(error.text, "mistyped: No such file or directory");
}

static bool remove_scores(const Store *store, const Rules *only, const char *which)
{
    Error error;
    FILE *out = fopen("out", "w");
    const bool removed = admin_remove_scores(out, store, only, which, &error);
    fclose(out);
    return removed;
}

TEST(the_table_heals_when_scores_are_removed)
{
    const Store store = kiosk(false, "");
    const Rules *rules = rules_of("astro");
    for (int i = 1; i <= TOP_TEN + 1; i++)
        finish_with(&store, i, "honest", 0);
    for (int i = 1; i <= 2 * TOP_TEN; i++)
        finish_with(&store, 100 + i, "Rude", 0);
    ck_assert(remove_scores(&store, NULL, "rude") && remove_scores(&store, rules, "1"));
    ASSERT_HAS(test_read("out"), "astro: removed 11 by honest, of 2");
    ck_assert(!remove_scores(&store, rules, "rude") && !remove_scores(&store, rules, "11"));
    ck_assert(!remove_scores(&store, rules_of("march"), "honest"));

    Entries scores = scores_list(&store, rules, NULL);
    ck_assert_int_eq(scores.count, TOP_TEN);
    ck_assert(scores.at[0].outcome.score == TOP_TEN && scores.at[TOP_TEN - 1].outcome.score == 1);
    ck_assert_int_eq(count_files("data/scores/astro/*.removed"), 2 * TOP_TEN + 1);
    entries_free(&scores);
}

TEST(a_kiosk_keeps_a_bounded_reserve)
{
    const Store store = kiosk(false, "");
    for (int i = 1; i <= KIOSK_SCORES_KEPT + 3; i++)
        finish_with(&store, i, "Ann", 0);
    ck_assert_int_eq(count_files("data/scores/astro/*"), KIOSK_SCORES_KEPT);
}

TEST(a_guests_score_and_name_are_logged_with_the_address)
{
    const Store store = kiosk(false, ""), own = test_store();
    ck_assert_int_ge(dup2(open("log", O_WRONLY | O_CREAT, 0600), STDERR_FILENO), 0);
    setlogmask(LOG_UPTO(LOG_DEBUG));
    openlog("astro-defender-test", LOG_PERROR, LOG_USER);
    setenv("SSH_CONNECTION", "192.0.2.7 50000 192.0.2.1 22", 1);
    finish_with(&own, 10, "not a guest", 0);
    Placing placing = finish_with(&store, 70, "guest", 0);
    Error error;
    ck_assert(scores_rename(&store, &placing.entry, "%s\n\033x", &error));
    const char *log = test_read("log");
    ASSERT_HAS(log, "score stored: address=192.0.2.7 game=astro score=70 file=2");
    ASSERT_HAS(log, "score named: address=192.0.2.7 ");
    ASSERT_HAS(log, ".replay name=%s??x\n");
    ck_assert(!strstr(log, "not a guest"));
}
