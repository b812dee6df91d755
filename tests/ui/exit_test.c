/* However it ends, the terminal is as it was, and the game is kept. */
#include "support/files.h"
#include "support/player.h"

#include "base/text.h"

#include <signal.h>
#include <sys/resource.h>

static const struct {
    const char *keys;
    int signal, status;
} WAYS_OUT[] = {{"q"},
                {"\003"},
                {.signal = SIGTERM},
                {.signal = SIGHUP},
                {.signal = SIGINT},
                {.signal = SIGABRT, .status = 128 + SIGABRT}};

static void go_out(Pty *pty, int way)
{
    if (WAYS_OUT[way].keys)
        pty_send(pty, WAYS_OUT[way].keys);
    else
        pty_signal(pty, WAYS_OUT[way].signal);
    expect_clean_exit(pty, WAYS_OUT[way].status);
    ck_assert_int_eq(pty_unread(pty), 0);
}

/* Each way on a fast link, and on a slow one. */
TEST_EACH(every_way_out_leaves_the_terminal_as_it_was, 2 * COUNT(WAYS_OUT))
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    const bool slow = _i % 2;
    Pty *pty = start_game(ARCADE("astro"),
                          (PtyOptions){.kitty = true, .kbit = slow * 128, .rtt_ms = slow * 150});
    pty_send(pty, "\033[<0;10;12M");
    play_for(pty, 0.3);
    go_out(pty, _i / 2);
    ck_assert(!pty_shows(pty, IN_GAME));
    pty_close(pty);
}

/* All but the crash, and then a dropped connection. */
TEST_EACH(every_way_out_saves_and_records_the_game, COUNT(WAYS_OUT))
{
    Pty *pty = start_game(ARCADE("astro", "--record", "game"), (PtyOptions){0});
    play_until_scoring(pty);
    play_until_under_way(pty);
    play_for(pty, 0.3);
    if (WAYS_OUT[_i].status == 0) {
        go_out(pty, _i);
    } else {
        pty_hang_up(pty);
        expect_exit(pty, 0);
    }
    pty_close(pty);
    const Core saved = end_of(newest_save().text);
    ck_assert_uint_eq(end_of("game").ticks, saved.ticks);
    ck_assert_uint_eq(end_of(DATA "/last.replay").ticks, saved.ticks);

    pty = start_at(LIST(GAME), "Enter continue");
    expect_line(pty, "Astro Defender", "Continue");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Your saved game");
    ck_assert_int_eq(shown_score(pty), saved.score);
    quit(pty);
    ck_assert_uint_eq(end_of(newest_save().text).ticks, saved.ticks);
}

TEST(leaving_before_the_first_answer_leaves_no_reply_behind)
{
    Pty *pty = start(LIST(GAME), (PtyOptions){.answer_ms = 500});
    expect_text(pty, ON_TITLE);
    go_out(pty, 0);
    pty_close(pty);
}

/* A shell with job control runs the game, and goes on with `rest` once Ctrl-Z has stopped it. */
static Pty *suspend_in_shell(const char *rest)
{
    char script[256];
    text_format(script, sizeof script, "\"$0\" astro; %s", rest);
    Pty *pty =
        start_game(LIST("/bin/sh", "-mc", script, GAME), (PtyOptions){.kitty = true, .rtt_ms = 60});
    play_until_saved(pty, "\033[D", BUTTON_LEFT);
    pty_send(pty, "\033[122;5u");
    expect_text(pty, "at the prompt");
    return pty;
}

TEST(ctrl_z_gives_the_terminal_back_and_the_game_returns_paused)
{
    Pty *pty = suspend_in_shell("echo at the prompt; read line; fg");
    ck_assert_str_eq(pty_left_behind(pty), "");
    ck_assert_int_eq(pty_unread(pty), 0);
    pty_resize(pty, 100, 30);
    pty_send(pty, "\r");
    expect_text(pty, IN_PAUSE);
    ck_assert_int_eq(pty_key_flags(pty), 15);
    resume(pty);
    play_until_saved(pty, "\033[C", BUTTON_RIGHT);
    quit(pty);
}

TEST(a_game_in_the_background_does_not_adopt_the_line_editors_settings)
{
    Pty *pty =
        suspend_in_shell("stty -echo; bg; sleep 0.3; echo at the prompt; read line; stty echo; fg");
    ck_assert_str_eq(pty_left_behind(pty), "tty settings");
    pty_send(pty, "\r");
    expect_text(pty, IN_PAUSE);
    quit(pty);
}

TEST(a_stopped_game_can_be_told_to_end)
{
    Pty *pty =
        suspend_in_shell("echo at the prompt; kill %1; bg; while kill -0 %1; do sleep 0.1; done");
    expect_clean_exit(pty, 0);
    pty_close(pty);
    ck_assert_uint_gt(end_of(DATA "/last.replay").ticks, 0);
}

TEST(with_no_shell_to_return_to_ctrl_z_only_pauses)
{
    Pty *pty = start_game(ARCADE("astro"), (PtyOptions){0});
    pause_by(pty, "\032", "PAUSED");
    resume(pty);
    play_until_scoring(pty);
    go_out(pty, 0);
    pty_close(pty);
}

/* The shell that leads the session outlives its terminal, so no SIGHUP is sent to the game. */
TEST_EACH(it_ends_when_the_terminal_vanishes_with_no_sighup, 2)
{
    Pty *pty = start_game(LIST("/bin/sh", "-c", "trap '' HUP; \"$0\" astro; exit $?", GAME),
                          (PtyOptions){0});
    play_until_scoring(pty);
    if (_i)
        pause_game(pty);
    pty_hang_up(pty);
    expect_exit(pty, 0);
    pty_close(pty);
    ck_assert_int_eq(summary_of(DATA "/last.replay").ending, ENDING_END);
}
