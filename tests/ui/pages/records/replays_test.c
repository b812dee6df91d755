/* Watching replays. */
#include "support/files.h"
#include "support/player.h"

/* Opens 100 seconds of the autopilot's play, paused at the start. */
static Pty *start_watching(void)
{
    ck_assert_int_eq(
        process_run(ARCADE("--simulate", "6000", "--seed", "1", "--record", "game"), NULL, NULL, 0),
        0);
    Pty *pty = start_at(ARCADE("--replay", "game"), " / 1:40");
    pty_send(pty, "p0");
    expect_line(pty, "PAUSED", "0:00 / 1:40");
    return pty;
}

TEST(a_replay_can_be_sought_both_ways)
{
    static const char *const STEPS[][2] = {
        {"\033[C", "0:05"}, {"\033[6~", "1:05"}, {"\033[D", "1:00"}, {"\033[5~\033[D", "0:00"},
        {"5", "0:50"},      {"\033[H", "0:00"},  {"\033[F", "1:40"}};
    Pty *pty = start_watching();
    expect_sleep(pty);
    for (int i = 0; i < COUNT(STEPS); i++) {
        pty_send(pty, STEPS[i][0]);
        expect_line(pty, STEPS[i][1], " / 1:40");
    }
    ck_assert_int_eq(shown_score(pty), end_of("game").score);
    click(pty, "━━━━━━━━━━━━━━━━━━━━━━━━");
    expect_text(pty, "0:00 / 1:40");
    pty_tap(pty, K_ESCAPE);
    expect_clean_exit(pty, 0);
    pty_close(pty);
}

TEST(a_replay_can_be_stepped_a_tick_at_a_time)
{
    Pty *pty = start_watching();
    pty_send(pty, "1,");
    expect_text(pty, "0:09 / 1:40");
    pty_send(pty, ".");
    expect_text(pty, "0:10 / 1:40");
    quit(pty);
}

TEST(a_replay_runs_at_up_to_sixteen_times_and_stops_at_its_end)
{
    Pty *pty = start_watching();
    pty_send(pty, "7++++++p");
    expect_text(pty, "×16");
    expect_line(pty, "PAUSED", "1:40 / 1:40");
    ck_assert_int_eq(shown_score(pty), end_of("game").score);
    quit(pty);
}

TEST(a_replay_that_ends_elsewhere_than_it_claims_says_so)
{
    test_write("game", "astro-defender replay 1\ngame astro\nrules 1\nseed 1\nplay\n9 F\nend 9 500 "
                       "0000000000000000\n");
    quit(start_at(ARCADE("--replay", "game"), "game:"));
}

TEST(the_last_game_and_each_score_can_be_watched)
{
    save_game("astro", AT_GAME_OVER, 0);
    Pty *pty = start_game(LIST(GAME), (PtyOptions){0});
    expect_text(pty, "Your name");
    look(pty);
    pty_send(pty, "Bea\r");
    choose(pty, "Scores");
    click(pty, "Bea");
    expect_text(pty, "seek");
    pty_send(pty, "\033[F");
    expect_line(pty, "PAUSED", " / ");
    ck_assert_int_eq(shown_score(pty), end_of(newest_score().text).score);
    quit(pty);

    pty = start_at(LIST(GAME), ON_TITLE);
    click(pty, "Replays");
    expect_line(pty, "Astro Defender", "Bea");
    click(pty, "(last game)");
    expect_text(pty, "seek");
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, "(last game)");
    quit(pty);
}
