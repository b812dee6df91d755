#include "cli/tables.h"
#include "store/support.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define SCORE_FILES "data/scores/astro/*.replay"

enum { DAY = 20820 };

static const char *printed(const Store *store, TablesFormat format)
{
    FILE *out = fopen("out", "w");
    ck_assert(tables_print(out, store, rules_of("astro"), DAY, format, NULL));
    fclose(out);
    return test_read("out");
}

TEST(the_best_ten_stay_in_order_and_the_earlier_wins_a_tie)
{
    const Store store = test_store();
    for (int i = 1; i <= TOP_TEN; i++)
        ck_assert_int_eq(finish_with(&store, 10 * i, "old", 0).rank, 1);
    ck_assert_int_eq(finish_with(&store, 10, "tie", 0).rank, 0);
    ck_assert_int_eq(finish_with(&store, 80, "tie", 0).rank, 4);

    Entries scores = scores_list(&store, rules_of("astro"), NULL);
    ck_assert_int_eq(scores.count, TOP_TEN);
    ck_assert(scores.at[0].outcome.score == 100 && scores.at[9].outcome.score == 20);
    ck_assert_str_eq(scores.at[3].label.name, "tie");
    ck_assert_int_eq(count_files(SCORE_FILES), TOP_TEN);
    entries_free(&scores);
}

TEST(equal_scores_go_by_lives_left_and_then_by_time)
{
    const Store store = test_store();
    Match *best = play_march(0, 0);
    Match *wins[] = {play_march(1, 0), play_march(0, match_core(best)->ticks), best,
                     play_march(2, 0)};
    static const int RANKS[] = {1, 1, 1, 4};
    for (int i = 0; i < COUNT(wins); i++)
        ck_assert_int_eq(scores_finish(&store, NULL, wins[i], &(Label){0}, NULL).rank, RANKS[i]);

    FILE *out = fopen("out", "w");
    tables_print(out, &store, rules_of("march"), DAY, TABLES_TEXT, NULL);
    fclose(out);
    const uint32_t seconds = match_core(best)->ticks / 60;
    Field row;
    text_format(row.text, sizeof row.text, " %u:%02u  lives left: 3\n   2 ", seconds / 60,
                seconds % 60);
    ASSERT_HAS(test_read("out"), row.text);
    for (int i = 0; i < COUNT(wins); i++)
        match_free(wins[i]);
}

TEST(a_score_under_earlier_rules_keeps_its_place_and_is_marked)
{
    const Store store = test_store();
    test_write("data/scores/astro/old.replay",
               HEAD "name Old\nresult 5 50 1\nplay\n5 F\nend 5 50 0123456789abcdef\n");
    ck_assert_int_eq(finish_with(&store, 40, "New", 0).rank, 2);
    ASSERT_HAS(printed(&store, TABLES_TEXT), "0:00  * revision 1 of the rules\n   2  New");
    ASSERT_HAS(printed(&store, TABLES_TEXT), "0:01\n");
    ck_assert_str_eq(printed(&store, TABLES_BRIEF), "astro    1. Old 50*  2. New 40\n");
}

TEST(the_brief_form_fits_a_terminal_and_leaves_out_empty_tables)
{
    const Store store = test_store();
    ck_assert_str_eq(printed(&store, TABLES_BRIEF), "");
    for (int i = 0; i < 4; i++)
        finish_with(&store, 1000000 + i, "a name that fills", 0);
    ck_assert_str_eq(printed(&store, TABLES_BRIEF),
                     "astro    1. a name that fill 1000003  2. a name that fill 1000002\n");
}

static void assert_unreadable(const char *folder, const char *reason)
{
    Store store;
    store_init(&store, folder, false);
    Messages messages = {0};
    FILE *out = fopen("out", "w");
    ck_assert(!tables_print(out, &store, NULL, DAY, TABLES_TEXT, &messages));
    fclose(out);
    ck_assert(file_size("out") == 0 && messages.count == 1);
    ck_assert_str_eq(messages.lines[0], reason);
    messages_free(&messages);
}

static void print_from_bad_folders(void *unused)
{
    (void)unused;
    assert_unreadable("dta", "dta: No such file or directory");
    test_write("data/scores/march/x", "");
    assert_unreadable("out", "out: Not a directory");
    chmod("data/scores/march", 0300);
    assert_unreadable("data", "data/scores/march: Permission denied");
    chmod("data/scores/march", 0700);
    chmod("data", 0600);
    assert_unreadable("data", "data: Permission denied");
    chmod("data", 0700);

    Store fresh;
    store_init(&fresh, NULL, false);
    ck_assert_str_eq(printed(&fresh, TABLES_TEXT), "astro: no scores yet\n");
}

TEST(a_mistyped_or_unreadable_folder_is_an_error_and_a_fresh_home_is_not)
{
    run_unprivileged(print_from_bad_folders);
}

TEST_EACH(an_unranked_game_is_only_kept_as_the_last, RANKING_COUNT)
{
    const Store store = test_store();
    Match *match = play_astro(1, 600);
    const Label label = {.ranking = (Ranking)_i};
    ck_assert_int_eq(scores_finish(&store, NULL, match, &label, NULL).rank, _i == RANKED);
    bool has_last;
    Entries replays = scores_replays(&store, &has_last, NULL);
    ck_assert(has_last && replays.count == 1 + (_i == RANKED));
    ck_assert_int_eq(replays.at[0].label.ranking, _i);
    ck_assert_uint_eq(replays.at[0].outcome.hash, match_hash(match));
    entries_free(&replays);
    match_free(match);
}

TEST(a_game_without_points_makes_no_table)
{
    const Store store = test_store();
    ck_assert_int_eq(finish_with(&store, 0, "Ann", 0).rank, 0);
}

TEST(a_days_best_outlives_the_top_ten_for_seven_challenges)
{
    const Store store = test_store();
    for (int i = 0; i < TOP_TEN; i++)
        finish_with(&store, 1000, "top", 0);
    const Placing first = finish_with(&store, 5, "a", DAY);
    ck_assert(first.rank == 0 && first.days_best);
    ck_assert(!finish_with(&store, 5, "b", DAY).days_best);
    ck_assert(finish_with(&store, 6, "c", DAY).days_best);
    for (int later = 1; later <= DAILY_BESTS_KEPT; later++) {
        Entries scores = scores_list(&store, rules_of("astro"), NULL);
        ck_assert_str_eq(scores_days_best(&scores, DAY)->label.name, "c");
        entries_free(&scores);
        finish_with(&store, 1, "d", DAY + later);
    }
    ck_assert_int_eq(count_files(SCORE_FILES), TOP_TEN + DAILY_BESTS_KEPT);
}

TEST(the_daily_seed_follows_the_utc_date)
{
    setenv("TZ", "JST-9", 1);
    tzset();
    const int64_t midnight = (int64_t)DAY * SECONDS_PER_DAY;
    ck_assert_uint_eq(daily_seed(day_of(midnight - 1)), 20270101);
    ck_assert_uint_eq(daily_seed(day_of(midnight)), 20270102);
}

TEST(a_renamed_score_is_the_same_game)
{
    const Store store = test_store();
    Match *match = play_astro(1, 600), *again;
    Placing placing = scores_finish(&store, NULL, match, &(Label){.name = "login"}, NULL);
    Error error;
    Replay replay;
    Entry last;
    ck_assert(scores_rename(&store, &placing.entry, " さくら\n", &error));
    ck_assert(replay_read(placing.entry.path.text, &replay, &error));
    ck_assert(replay_play(&replay, "", &again, &error) && scores_last(&store, &last, NULL));
    ck_assert_str_eq(replay.label.name, "さくら?");
    ck_assert_str_eq(last.label.name, "さくら?");
    ck_assert_int_eq(count_files(SCORE_FILES), 1);
    match_free(match);
    match_free(again);
}

static const char *const DAMAGE[][2] = {
    {"", "the file is empty"},
    {HEAD "result 9 9 1\nplay\n5 F\n", "cut off"},
    {"\x01\x02 garbage", "not a replay"},
    {"astro-defender replay 2\n", "newer"},
    {"astro-defender replay 1\ngame astro\nrules 99\n", "revision 99"},
};

TEST_EACH(a_damaged_file_is_named_and_kept_and_harms_no_other, COUNT(DAMAGE))
{
    static const char *const PATHS[] = {"data/scores/astro/x.replay", "data/saves/astro/x.replay",
                                        "data/last.replay"};
    const Store store = test_store();
    for (int i = 0; i < COUNT(PATHS); i++)
        test_write(PATHS[i], DAMAGE[_i][0]);
    Messages messages = {0};
    Match *match = play_astro(1, 600);
    scores_list(&store, rules_of("astro"), &messages);
    saves_list(&store, rules_of("astro"), &messages);
    scores_finish(&store, NULL, match, &(Label){0}, &messages);
    ck_assert_int_eq(messages.count, COUNT(PATHS));
    for (int i = 0; i < COUNT(PATHS); i++) {
        ASSERT_HAS(messages.lines[i], PATHS[i]);
        ASSERT_HAS(messages.lines[i], DAMAGE[_i][1]);
    }

    for (int i = 0; i <= TOP_TEN; i++)
        finish_with(&store, 1000000 + i, "Ann", 0);
    ck_assert_int_eq(count_files(SCORE_FILES), TOP_TEN + 1);
    const Path aside = path_format("data/%s", strrchr(messages.lines[2], ' ') + 1);
    ck_assert_str_eq(test_read(PATHS[0]), DAMAGE[_i][0]);
    ck_assert_str_eq(test_read(PATHS[1]), DAMAGE[_i][0]);
    ck_assert_str_eq(test_read(aside.text), DAMAGE[_i][0]);
    messages_free(&messages);
    match_free(match);
}

TEST(what_is_no_score_is_reported_and_not_listed)
{
    const Store store = test_store();
    test_write("data/scores/astro/a.replay",
               HEAD "result 5 999 1\nplay\n5 F\nend 5 0 0123456789abcdef\n");
    test_write("data/scores/astro/b.replay",
               HEAD "wave 2\nresult 5 9 2\nplay\n5 F\nend 5 9 0123456789abcdef\n");
    ck_assert_int_eq(mkfifo("data/scores/astro/c.replay", 0600), 0);
    Messages messages = {0};
    ck_assert_int_eq(scores_list(&store, rules_of("astro"), &messages).count, 0);
    ck_assert_int_eq(messages.count, 3);
    messages_free(&messages);
}

TEST(a_long_score_is_listed_by_its_ends_and_pruned_only_if_sound)
{
    const char *path = "data/scores/astro/long.replay";
    const Store store = test_store();
    write_long_score(path, 50000);
    const int fd = open(path, O_WRONLY);
    ck_assert(pwrite(fd, "junk", 4, 200000) == 4 && close(fd) == 0);
    Entries scores = scores_list(&store, rules_of("astro"), NULL);
    ck_assert(scores.count == 1 && scores.at[0].outcome.ticks == 50000);
    entries_free(&scores);
    for (int i = 0; i < TOP_TEN; i++)
        finish_with(&store, 100, "Ann", 0);

    ck_assert_int_eq(truncate(path, file_size(path) - 30), 0);
    Messages messages = {0};
    scores = scores_list(&store, rules_of("astro"), &messages);
    ck_assert_int_eq(messages.count, 1);
    entries_free(&scores);
    messages_free(&messages);
}

static void finish_one(void *score)
{
    const Store store = test_store();
    finish_with(&store, *(int *)score, "Ann", 0);
}

TEST(twenty_copies_finishing_at_once_lose_no_score)
{
    pid_t copies[20];
    for (int i = 0; i < COUNT(copies); i++)
        copies[i] = start_job(finish_one, &(int){1 + i * 7 % 20});
    for (int i = 0; i < COUNT(copies); i++)
        await_job(copies[i]);
    const Store store = test_store();
    Entries scores = scores_list(&store, rules_of("astro"), NULL);
    ck_assert_int_eq(scores.count, TOP_TEN);
    for (int i = 0; i < TOP_TEN; i++)
        ck_assert_int_eq(scores.at[i].outcome.score, 20 - i);
    ck_assert_int_eq(count_files("data/last*"), 1);
    entries_free(&scores);
}

TEST(old_drafts_are_cleared_away)
{
    const Store store = test_store();
    test_write("data/scores/astro/.astro-defender-draft-1-0", "");
    test_write("data/scores/astro/.astro-defender-draft-2-0", "");
    const struct timespec long_ago[2] = {{1000}, {1000}};
    utimensat(AT_FDCWD, "data/scores/astro/.astro-defender-draft-1-0", long_ago, 0);
    scores_list(&store, rules_of("astro"), NULL);
    ck_assert_int_eq(count_files("data/scores/astro/.astro*-1-0"), 0);
    ck_assert_int_eq(count_files("data/scores/astro/.astro*-2-0"), 1);
}

TEST(a_kiosk_keeps_scores_and_nothing_else)
{
    Store store;
    store_init(&store, NULL, true);
    Match *match = play_astro(1, 600);
    Save *save;
    Error error;
    ck_assert(save_create(&store, match, &(Label){0}, &save, &error) && !save);
    ck_assert(save_upto(save, match, 600, &error));
    ck_assert_int_eq(scores_finish(&store, save, match, &(Label){0}, NULL).rank, 1);
    ck_assert_int_eq(count_files(".local/share/astro-defender/kiosk/*"), 1);
    ck_assert_int_eq(count_files(".local/share/astro-defender/kiosk/scores/astro/*"), 1);
    match_free(match);
}

TEST(the_folder_follows_xdg_unless_that_is_relative)
{
    Store store;
    setenv("HOME", "/home/a", 1);
    setenv("XDG_DATA_HOME", "/x", 1);
    store_init(&store, NULL, false);
    ck_assert_str_eq(store.folder.text, "/x/astro-defender");
    setenv("XDG_DATA_HOME", "x", 1);
    store_init(&store, NULL, false);
    ck_assert_str_eq(store.folder.text, "/home/a/.local/share/astro-defender");
}

TEST(tables_line_up_by_display_width)
{
    const Store store = test_store();
    ck_assert_str_eq(printed(&store, TABLES_TEXT), "astro: no scores yet\n");
    finish_with(&store, 12000, "さくら", 0);
    finish_with(&store, 50, "Ann", DAY);
    const char *text = printed(&store, TABLES_TEXT);
    ASSERT_HAS(text, "   #  Name                  Score      Wave  Date            Time\n");
    ASSERT_HAS(text, "   1  さくら                12000         1  2");
    ASSERT_HAS(text, "   2  Ann                      50         1  2");
    ASSERT_HAS(text, "astro: today's challenge\n");
    ck_assert(!strstr(text, "machine"));
}

TEST(no_name_or_file_name_reaches_the_terminal_or_breaks_the_json)
{
    const Store store = test_store();
    test_write("data/scores/astro/\x1b\"\xff.replay",
               HEAD "date 2027-01-02\nname \x1b[2J\"\\\t\xc2\x9b\xfe\nresult 5 9 1\nplay\n5 F\n"
                    "end 5 9 0123456789abcdef\n");
    ASSERT_HAS(printed(&store, TABLES_TEXT), "?[2J\"\\???");
    ck_assert_str_eq(
        printed(&store, TABLES_JSON),
        "{\"today\":\"2027-01-02\",\"games\":[{\"game\":\"astro\",\"scores\":["
        "{\"rank\":1,\"name\":\"?[2J\\\"\\\\???\",\"score\":9,\"wave\":1,"
        "\"date\":\"2027-01-02T00:00:00Z\",\"revision\":1,\"outdated\":true,\"ticks\":5,"
        "\"replay\":\"data/scores/astro/?\\\"?.replay\"}],"
        "\"daily\":[],\"machine\":[],\"machine_daily\":[],\"pairs\":[],\"machine_pairs\":[]}]}\n");
}
