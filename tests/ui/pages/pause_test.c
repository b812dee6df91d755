/* Nobody dies unseen: the game stops whenever the player may not be watching it. */
#include "base/text.h"
#include "support/files.h"
#include "support/player.h"

#include <signal.h>

#define FOCUS_IN "\033[I"
#define FOCUS_OUT "\033[O"
#define COUNTDOWN_SECONDS 1.2

TEST(a_paused_game_sends_nothing_and_never_wakes)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_scoring(pty);
    pause_by(pty, "\033", "PAUSED");
    expect_sleep(pty);
    quit(pty);
}

TEST(no_tick_passes_during_the_countdown)
{
    const Core saved = save_game("astro", AT_FIRST_DEATH, 1);
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    expect_text(pty, IN_PAUSE);
    const double began = clock_seconds();
    resume(pty);
    pty_run(pty, COUNTDOWN_SECONDS / 2);
    quit(pty);
    const double past = num_max(0, clock_seconds() - began - COUNTDOWN_SECONDS);
    ck_assert_double_le(end_of(newest_save().text).ticks - saved.ticks, ceil(past * 60));
}

TEST(losing_the_focus_pauses_and_getting_it_back_resumes)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    ck_assert(pty_mode(pty, 1004));
    pause_by(pty, FOCUS_OUT, "lost the focus");
    pty_send(pty, FOCUS_IN);
    expect_gone(pty, "lost the focus");
    play_until_scoring(pty);
    quit(pty);
}

TEST_EACH(the_focus_does_not_resume_a_pause_that_the_player_chose_or_used, 2)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pause_by(pty, _i ? "p" : FOCUS_OUT, "PAUSED");
    pty_send(pty, _i ? FOCUS_OUT FOCUS_IN "ss" : "s" FOCUS_IN "s");
    expect_text(pty, "▸ Settings");
    quit(pty);
}

TEST(a_spell_without_input_pauses)
{
    configure("[controls]\nidle_pause = 1");
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_text(pty, "No key was pressed");
    quit(pty);
}

TEST(a_window_that_is_too_small_pauses_and_says_what_it_needs)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pty_resize(pty, 49, 18);
    expect_text(pty, "is 49x18");
    expect_text(pty, "50x18");
    expect_sleep(pty);
    pty_resize(pty, 50, 18);
    expect_text(pty, IN_PAUSE);
    resume(pty);
    play_until_saved(pty, "a", BUTTON_LEFT);
    quit(pty);
}

TEST(a_process_that_was_held_up_pauses_and_does_not_catch_up)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pty_signal(pty, SIGSTOP);
    const double played = clock_seconds() - pty_started(pty);
    pty_run(pty, 1);
    pty_signal(pty, SIGCONT);
    expect_text(pty, "held up");
    quit(pty);
    ck_assert_double_le(end_of(DATA "/last.replay").ticks, (played + 0.5) * 60);
}

static const struct {
    const char *game;
    Moment moment;
} DEATHS[] = {{"astro", AT_FIRST_DEATH}, {"classic", AT_GAME_OVER}};

/* Continues a game half a second from a death, and cuts the link before that can have been shown.
 */
static Pty *lose_link_before(int death, Core *saved)
{
    configure("[controls]\nauto_fire = off");
    *saved = save_game(DEATHS[death].game, DEATHS[death].moment, 0.5);
    Pty *pty = start_game(ARCADE(DEATHS[death].game), (PtyOptions){0});
    expect_text(pty, IN_PAUSE);
    const double cut = clock_seconds() + COUNTDOWN_SECONDS + 0.1;
    pty_send(pty, "p");
    pty_run(pty, cut - clock_seconds());
    pty_options(pty)->stops_reading = true;
    return pty;
}

static void expect_alive(const Core *saved)
{
    const Core now = end_of(newest_save().text);
    ck_assert_int_eq(now.lives, saved->lives);
    ck_assert_int_eq(now.phase, PHASE_PLAY);
    ck_assert_uint_ge(now.ticks, saved->ticks);
    ck_assert_int_eq(count_scores(), 0);
}

TEST_EACH(a_stall_undoes_a_death_that_was_never_shown, COUNT(DEATHS))
{
    Core saved;
    Pty *pty = lose_link_before(_i, &saved);
    expect_sleep(pty);
    pty_options(pty)->stops_reading = false;
    expect_text(pty, IN_PAUSE);
    quit(pty);
    expect_alive(&saved);
}

TEST_EACH(a_hang_up_undoes_a_death_that_was_never_shown, COUNT(DEATHS))
{
    Core saved;
    Pty *pty = lose_link_before(_i, &saved);
    pty_run(pty, 0.6);
    pty_hang_up(pty);
    expect_exit(pty, 0);
    pty_close(pty);
    expect_alive(&saved);
}

TEST(keys_pressed_at_a_frozen_screen_do_not_resume)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_scoring(pty);
    pty_options(pty)->stops_reading = true;
    expect_sleep(pty);
    pty_send(pty, "pa");
    pty_options(pty)->stops_reading = false;
    expect_sleep(pty);
    expect_text(pty, IN_PAUSE);
    resume(pty);
    play_until_saved(pty, "d", BUTTON_RIGHT);
    quit(pty);
}

TEST(a_terminal_that_stops_answering_is_told_so_and_plays_on)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    play_until_scoring(pty);
    pty_options(pty)->never_answers = true;
    expect_text(pty, IN_PAUSE);
    resume(pty);
    play_until_saved(pty, "d", BUTTON_RIGHT);
    quit(pty);
}

static void click_at_once(Pty *pty, const char *before)
{
    char events[64];
    const TextPlace at = place_of(pty, "New game");
    ck_assert_int_ge(at.row, 0);
    text_format(events, sizeof events, "\033[<0;%d;%dM\033[<0;%d;%dm", at.column + 1, at.row + 1,
                at.column + 1, at.row + 1);
    pty_send(pty, before);
    pty_send(pty, events);
}

TEST_EACH(the_click_that_brings_the_window_back_does_nothing_else, 2)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pause_game(pty);
    move_to(pty, "New game");
    look(pty);
    click_at_once(pty, _i ? FOCUS_OUT FOCUS_IN : FOCUS_OUT);
    pty_tap(pty, K_DOWN);
    expect_text(pty, "▸ End this game");
    quit(pty);
}

TEST(where_the_focus_is_not_reported_a_click_first_selects)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pause_game(pty);
    click(pty, "New game");
    expect_text(pty, "▸ New game");
    click(pty, "New game");
    expect_gone(pty, IN_PAUSE);
    quit(pty);
}

TEST(keys_meant_for_the_game_do_not_act_on_a_pause_that_came_by_itself)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pause_by(pty, FOCUS_OUT "sssss\rp", "lost the focus");
    expect_text(pty, "▸ Resume");
    quit(pty);
}

TEST(ending_a_game_asks_first)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    choose(pty, "End this game");
    expect_text(pty, "▸ No, keep it");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "▸ Continue");
    ck_assert_int_eq(count_scores(), 0);
    end_game(pty);
    expect_text(pty, "Your name");
    ck_assert_int_eq(count_scores(), 1);
    quit(pty);
}
