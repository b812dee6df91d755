/* What the keys and the mouse do to the recorded input. */
#include "support/files.h"
#include "support/player.h"

#include "base/text.h"

TEST(a_plain_terminal_moves_and_fires_at_once)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    expect_text(pty, "auto-fire");
    play_until_saved(pty, "\033[D", BUTTON_LEFT | BUTTON_FIRE);
    play_until_saved(pty, "dx", BUTTON_BOMB | BUTTON_FIRE);
    ck_assert_uint_gt(ticks_holding(newest_save().text, BUTTON_RIGHT | BUTTON_FIRE), 0);
    quit(pty);
}

TEST(with_key_releases_only_what_is_held_counts)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){.kitty = true});
    expect_text(pty, "Space fire");
    play_until_saved(pty, "\033[97u\033[32u", BUTTON_LEFT | BUTTON_FIRE);
    pty_release(pty, 'a');
    pty_release(pty, ' ');
    play_until_saved(pty, "\033[C", BUTTON_RIGHT);
    ck_assert_uint_eq(ticks_holding(newest_save().text, BUTTON_RIGHT | BUTTON_FIRE), 0);
    ck_assert_uint_eq(ticks_holding(newest_save().text, BUTTON_RIGHT | BUTTON_LEFT), 0);
    pty_send(pty, "\033[99;5u");
    expect_clean_exit(pty, 0);
    pty_close(pty);
}

TEST(the_gun_waits_for_the_starting_key_to_be_let_go)
{
    Pty *pty = start(ARCADE("astro"), (PtyOptions){.kitty = true});
    expect_text(pty, "Space fire");
    pty_press(pty, K_ENTER);
    expect_text(pty, IN_GAME);
    pty_release(pty, K_ENTER);
    play_until_saved(pty, "\033[D", BUTTON_LEFT);
    ck_assert_uint_eq(ticks_holding(newest_save().text, BUTTON_FIRE), 0);
    quit(pty);
}

TEST(a_terminal_that_claims_releases_and_sends_none_is_steered_by_taps)
{
    Pty *pty = start(ARCADE("astro"), (PtyOptions){.kitty = true});
    expect_text(pty, "Space fire");
    pty_press(pty, K_ENTER);
    expect_text(pty, IN_GAME);
    play_until_text(pty, "auto-fire");
    pty_press(pty, K_LEFT);
    play_until_saved(pty, "\033[C", BUTTON_RIGHT | BUTTON_FIRE);
    ck_assert_uint_lt(ticks_holding(newest_save().text, BUTTON_LEFT), 10);
    quit(pty);
}

static bool tracks_motion(Pty *pty, const void *wanted)
{
    return pty_mode(pty, 1003) == *(const bool *)wanted;
}

TEST(mouse_motion_is_tracked_only_while_it_steers)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    ck_assert(!pty_mode(pty, 1003));
    play_until_saved(pty, "\033[<0;10;12M\033[<2;10;12M", BUTTON_LASER);
    ck_assert(strchr(test_read(newest_save().text), '@'));
    pause_game(pty);
    expect_that(pty, tracks_motion, &(bool){false});
    resume(pty);
    expect_that(pty, tracks_motion, &(bool){true});
    play_until_saved(pty, "d", BUTTON_RIGHT);
    expect_that(pty, tracks_motion, &(bool){false});
    quit(pty);
}

TEST(a_live_game_verifies_to_the_score_that_was_shown)
{
    Pty *pty = start_game(ARCADE("astro", "--seed", "3", "--record", "game"), (PtyOptions){0});
    play_until_saved(pty, "a", BUTTON_LEFT);
    play_until_scoring(pty);
    pause_game(pty);
    end_game(pty);
    expect_text(pty, "Your name");
    char summary[256], wanted[64];
    text_format(wanted, sizeof wanted, "\"score\":%ld,", shown_score(pty));
    quit(pty);
    ck_assert_int_eq(process_run(ARCADE("--verify", "game"), NULL, summary, sizeof summary), 0);
    ck_assert_msg(strstr(summary, wanted), "%s lacks %s", summary, wanted);
}

TEST(pasted_text_presses_no_key)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_saved(pty, "\033[200~quit; mute; pause; bomb x\r\003\032\033\033[D\033[201~d",
                     BUTTON_RIGHT);
    ck_assert_uint_eq(ticks_holding(newest_save().text, BUTTON_BOMB), 0);
    ck_assert_uint_eq(ticks_holding(newest_save().text, BUTTON_LEFT), 0);
    quit(pty);
}

static bool ends_at_ctrl_c(Pty *pty, const void *unused)
{
    (void)unused;
    pty_send(pty, "\003");
    pty_run(pty, 0.2);
    return process_status(pty_process(pty)) >= 0;
}

TEST(a_paste_that_never_ends_does_not_lock_the_keys)
{
    Pty *pty = start_at(ARCADE("--demo"), IN_GAME);
    pty_send(pty, "\033[200~text");
    expect_that(pty, ends_at_ctrl_c, NULL);
    expect_clean_exit(pty, 0);
    pty_close(pty);
}

/* Without Enter, which could choose anything, and keys that end or stop the game, as й does. */
TEST(garbage_does_no_harm)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    Rng rng = {1};
    for (int burst = 0; burst < 50; burst++) {
        char bytes[1000];
        for (int i = 0; i < COUNT(bytes); i++) {
            bytes[i] = (char)(rng_chance(&rng, 0.5) ? rng_below(&rng, 256)
                                                    : "\033\033[[O;:<?019u~"[rng_below(&rng, 14)]);
            bytes[i] = strchr("qQM\r\n\003\032\034\xd0\xd8", bytes[i]) ? '\0' : bytes[i];
        }
        pty_send_bytes(pty, bytes, sizeof bytes);
        pty_run(pty, 0.02);
    }
    ck_assert_int_eq(process_status(pty_process(pty)), -1);
    expect_that(pty, ends_at_ctrl_c, NULL);
    expect_clean_exit(pty, 0);
    pty_close(pty);
    ck_assert_uint_gt(end_of(DATA "/last.replay").ticks, 0);
}
