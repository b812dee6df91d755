/* Racing the ghost of a replay. */
#include "support/files.h"
#include "support/player.h"

static void record_ghost(void)
{
    ck_assert_int_eq(process_run(ARCADE("march", "--simulate", "3000", "--seed", "77", "--record",
                                        "ghost.replay"),
                                 NULL, NULL, 0),
                     0);
}

TEST(a_ghost_sets_the_game_and_seed_and_the_race_is_ranked)
{
    record_ghost();
    configure("[controls]\nauto_fire = off");
    Pty *pty = start_game(ARCADE("--ghost", "ghost.replay"), (PtyOptions){.cols = 120});
    expect_line(pty, "GHOST", "+0");
    play_until_saved(pty, "a", BUTTON_LEFT);
    expect_line(pty, "GHOST", " -");
    play_until_under_way(pty);
    quit(pty);
    const Replay race = summary_of(newest_save().text);
    ck_assert_str_eq(race.rules->id, "march");
    ck_assert_uint_eq(race.setup.seed, 77);
    ck_assert_int_eq(race.label.ranking, RANKED);
}

TEST(a_ghost_that_cannot_be_raced_is_refused_before_the_game_starts)
{
    char out[512];
    record_ghost();
    ck_assert_int_eq(process_run(ARCADE("arena", "--ghost", "ghost.replay"), NULL, out, sizeof out),
                     1);
    ck_assert_ptr_nonnull(strstr(out, "a replay of march, not of arena"));
    ck_assert_int_eq(
        process_run(ARCADE("--ghost", "ghost.replay", "--seed", "1"), NULL, out, sizeof out), 2);
    test_write("wrong.replay", "astro-defender replay 1\ngame march\nrules 1\nseed 1\nplay\n"
                               "60 F\nend 60 5 0000000000000000\n");
    ck_assert_int_eq(process_run(ARCADE("--ghost", "wrong.replay"), NULL, out, sizeof out), 1);
    ck_assert_ptr_nonnull(strstr(out, "wrong.replay"));
}

TEST(the_best_game_is_raced_from_the_games_page)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    end_game(pty);
    expect_text(pty, "Your name");
    pty_tap(pty, K_ENTER);
    choose(pty, "Back");
    choose(pty, "Race your best");
    expect_text(pty, "GHOST");
    expect_text(pty, "Racing ");
    play_until_scoring(pty);
    play_until_under_way(pty);
    quit(pty);
    ck_assert_uint_eq(summary_of(newest_save().text).setup.seed,
                      summary_of(newest_score().text).setup.seed);
}
