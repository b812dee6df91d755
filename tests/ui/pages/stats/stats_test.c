/* The Statistics page and --stats, on the sample history that every release must read. */
#include "support/files.h"
#include "support/player.h"

#define SAMPLE SOURCE_DIR "/tests/store/history/samples/history.log"

static const char *run(const char *const argv[])
{
    static char output[32768];
    ck_assert_int_eq(process_run(argv, NULL, output, sizeof output), 0);
    return output;
}

#define assert_has(text, part) ck_assert_msg(strstr(text, part), "no %s in %.2000s", part, text)

static Pty *start_at_statistics(PtyOptions options)
{
    Pty *pty = start(LIST(GAME), options);
    expect_text(pty, ON_TITLE);
    choose(pty, "Statistics");
    expect_text(pty, "DAILY STREAK");
    return pty;
}

TEST(the_json_has_the_samples_totals_streak_and_medals)
{
    test_write(DATA "/history.log", test_read(SAMPLE));
    const char *json = run(ARCADE("--stats", "--json"));
    assert_has(json, "\"longest_streak\":6,\"played\":12,\"ranked\":12,\"seconds\":513,");
    assert_has(json, "{\"game\":\"astro\",\"best\":42640,\"average\":18255,\"furthest_wave\":8,");
    assert_has(json, "turrets first\",\"won\":\"2026-12-30T05:15:00Z\"}");
    assert_has(json, "\"won\":null");
    ck_assert(!strstr(run(ARCADE("march", "--stats", "--json")), "\"game\":\"astro\""));
    ck_assert_str_eq(test_read(DATA "/history.log"), test_read(SAMPLE));
}

TEST(the_text_has_the_same_and_names_a_damaged_line)
{
    test_write(DATA "/history.log", test_read(SAMPLE));
    const char *text = run(ARCADE("astro", "--stats"));
    assert_has(text, "BEST           42,640\n");
    assert_has(text, "  * Untouched");
    assert_has(text, "  - Big bang");
    test_write(DATA "/history.log", "oops\n");
    assert_has(run(ARCADE("--stats")), "history.log:1: this line is damaged");
}

TEST(with_no_history_nothing_is_written)
{
    assert_has(run(ARCADE("--stats")), "GAMES          0\n");
    Pty *pty = start_at_statistics((PtyOptions){0});
    expect_text(pty, "No ranked games yet");
    quit(pty);
    ck_assert(file_is_missing(DATA "/history.log"));
}

TEST_EACH(the_page_shows_each_game_and_its_medals_at_any_size, 3)
{
    static const PtyOptions SIZES[] = {{50, 18}, {80, 23}, {200, 50}};
    test_write(DATA "/history.log", test_read(SAMPLE));
    Pty *pty = start_at_statistics(SIZES[_i]);
    expect_line(pty, "GAMES", " 12 ");
    expect_text(pty, "USUAL END");
    pty_tap(pty, K_RIGHT);
    expect_line(pty, "BEST", "42,640");
    expect_text(pty, "USUAL END");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Clear a wave unhit, for a bonus");
    expect_text(pty, "Won on 2026-12-28");
    pty_tap(pty, K_UP);
    expect_text(pty, "Reach wave 16, where the volleys begin");
    expect_text(pty, "Still to be won");
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, "DAILY STREAK");
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, ON_TITLE);
    quit(pty);
}

TEST(the_page_counts_old_scores_and_then_sleeps)
{
    test_write(DATA "/scores/astro/old.replay",
               test_read(SOURCE_DIR "/tests/samples/data/scores/astro/"
                                    "2027-01-02-26494000000000-1234-0.replay"));
    Pty *pty = start_at_statistics((PtyOptions){0});
    expect_line(pty, "GAMES", " 1 ");
    expect_sleep(pty);
    quit(pty);
}
