/* In a local tmux or GNU screen, and in mosh. */
#include "support/files.h"
#include "support/meter.h"
#include "support/player.h"
#include "support/servers.h"
#include "term/link/multiplexer.h"
#include "term/link/panes.h"

#include <stdlib.h>
#include <unistd.h>

static Pty *start_in(const Panes *panes, const char *arguments)
{
    return start(LIST("sh", "-c", panes_game(panes, arguments)), (PtyOptions){.cols = 100});
}

/* tmux takes keys that come together for a paste, and ignores a prefix among them. */
static void type_pair(Pty *pty, const char *keys, double gap)
{
    pty_run(pty, 0.05);
    pty_send_bytes(pty, keys, 1);
    pty_run(pty, gap);
    pty_send(pty, keys + 1);
}

TEST_EACH(another_window_pauses_the_game_no_later_than_it_was_last_seen, COUNT(PANES))
{
    const Panes *panes = &PANES[_i];
    if (!panes_can_run(panes))
        return;
    configure("[controls]\nidle_pause = 0");
    Process server = panes_serve(panes);
    Pty *pty = start_in(panes, "astro");
    expect_text(pty, ON_GAME_PAGE);
    const double began = clock_seconds();
    enter_game(pty);
    play_until_saved(pty, "a", BUTTON_LEFT);
    type_pair(pty, panes->new_window, 0.7); /* the game's questions must not undo the prefix */
    expect_gone(pty, IN_GAME);
    const double seen = clock_seconds() - began;
    expect_in_pane(pty, panes, IN_PAUSE);
    ck_assert_uint_le(end_of(newest_save().text).ticks, (unsigned)(seen * 60));

    pty_send(pty, "echo $((6 * 7))\r");
    expect_text(pty, "\n42\n"); /* no reply has joined the shell's line */
    type_pair(pty, panes->last_window, 0.05);
    resume(pty);
    play_until_saved(pty, "d", BUTTON_RIGHT);
    type_pair(pty, panes->detach, 0.05);
    expect_exit(pty, 0);
    expect_in_pane(pty, panes, IN_PAUSE);
    pty_close(pty);
    process_stop(&server);
}

static const char *const AWAY_IN_TMUX[] = {"\002[", "\002\"", "\002w"};

TEST_EACH(copy_mode_another_pane_and_the_window_list_pause_too, COUNT(AWAY_IN_TMUX))
{
    configure("[controls]\nidle_pause = 0");
    Process server = panes_serve(&PANES[0]);
    Pty *pty = start(LIST("sh", "-c", panes_game(&PANES[0], "astro")), (PtyOptions){.rows = 50});
    enter_game(pty);
    play_for(pty, 0.1);
    type_pair(pty, AWAY_IN_TMUX[_i], 0.05);
    expect_in_pane(pty, &(Panes){.capture = "tmux -S tmux.socket capture-pane -p -t %0"}, IN_PAUSE);
    pty_close(pty);
    process_stop(&server);
}

TEST(screens_copy_mode_pauses_too)
{
    if (!panes_can_run(&PANES[1]))
        return;
    configure("[controls]\nidle_pause = 0");
    Process server = panes_serve(&PANES[1]);
    Pty *pty = start_in(&PANES[1], "astro");
    enter_game(pty);
    play_for(pty, 0.1);
    type_pair(pty, "\001[", 0.05);
    pty_run(pty, 1.5);
    pty_send(pty, "q"); /* until then screen does not read the window */
    expect_text(pty, IN_PAUSE);
    pty_close(pty);
    process_stop(&server);
}

static void show_options(char *options, size_t size)
{
    ck_assert_int_eq(process_run(TMUX("show", "-s", ";", "show", "-g", ";", "show", "-gw", ";",
                                      "show", ";", "show", "-w", ";", "show-hooks", "-g"),
                                 NULL, options, size),
                     0);
}

static bool game_sleeps(Pty *pty, const void *game)
{
    const long wakeups = process_usage(game).wakeups;
    pty_run(pty, 1.6); /* longer than between any two looks */
    return process_usage(game).wakeups == wakeups;
}

TEST(a_pause_in_tmux_sleeps_and_no_option_has_changed)
{
    char before[32768], after[sizeof before], pid[32];
    Process server = panes_serve(&PANES[0]);
    ck_assert_int_eq(process_run(TMUX("new-session", "-d", "cat"), NULL, NULL, 0), 0);
    show_options(before, sizeof before);
    Pty *pty = start_in(&PANES[0], "astro");
    enter_game(pty);
    play_for(pty, 0.4);
    pause_game(pty);
    process_run(TMUX("display", "-p", "#{pane_pid}"), NULL, pid, sizeof pid);
    const Process game = {(pid_t)strtol(pid, NULL, 10)};
    ck_assert_int_gt(process_usage(&game).wakeups, 0);
    expect_that(pty, game_sleeps, &game);
    show_options(after, sizeof after);
    ck_assert_str_eq(before, after);
    pty_close(pty);
    process_stop(&server);
}

TEST(a_bandwidth_holds_for_what_tmux_sends_on)
{
    Process server = panes_serve(&PANES[0]);
    Pty *pty =
        start(LIST("sh", "-c", panes_game(&PANES[0], "astro --demo --wave=17 --bandwidth=64")),
              (PtyOptions){0});
    expect_text(pty, "SCORE");
    pty_run(pty, 1);
    const Figures figures = meter_run(pty, 2);
    ck_assert_double_gt(figures.kb_per_second, 0);
    ck_assert_double_le(figures.kb_per_second, 64 / 8.0);
    pty_close(pty);
    process_stop(&server);
}

static bool has_copied(Pty *pty, const void *unused)
{
    (void)unused;
    return strstr(pty_output(pty)->bytes, "\033]52;");
}

TEST_EACH(a_result_is_copied_through_either_with_its_defaults, COUNT(PANES))
{
    if (!panes_can_run(&PANES[_i]))
        return;
    save_game("astro", AT_GAME_OVER, 0);
    Process server = panes_serve(&PANES[_i]);
    Pty *pty = start_in(&PANES[_i], "astro");
    expect_text(pty, "Continue");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Your name");
    look(pty);
    pty_tap(pty, K_ENTER);
    expect_text(pty, IN_RESULTS);
    pty_tap(pty, 'c');
    expect_that(pty, has_copied, NULL);
    pty_close(pty);
    process_stop(&server);
}

static bool has_moved_left(Pty *pty, const void *unused)
{
    (void)unused;
    char pane[16384];
    process_run(TMUX("capture-pane", "-p"), NULL, pane, sizeof pane);
    const char *key = strstr(pane, ON_GAME_PAGE) ? "Enter" : strstr(pane, "held up") ? "p" : "a";
    process_run(TMUX("send-keys", key), NULL, NULL, 0);
    pty_run(pty, 0.1);
    return count_saves() && ticks_holding(newest_save().text, BUTTON_LEFT) > 0;
}

TEST(a_script_can_play_in_a_session_that_nobody_has_attached)
{
    configure("");
    Process server = panes_serve(&PANES[0]);
    Pty *pty = start(TMUX("new-session", "-d", GAME, "astro"), (PtyOptions){0});
    expect_in_pane(pty, &PANES[0], ON_GAME_PAGE);
    expect_that(pty, has_moved_left, NULL);
    pty_close(pty);
    process_stop(&server);
}

TEST_EACH(check_terminal_sees_a_local_player_through_either, COUNT(PANES))
{
    if (!panes_can_run(&PANES[_i]))
        return;
    Process server = panes_serve(&PANES[_i]);
    test_write("check", "read line; " BUILD_DIR "/astro-defender --check-terminal; read line");
    char command[1024];
    snprintf(command, sizeof command, PANES[_i].start, "sh check");
    Pty *pty = start(LIST("sh", "-c", command), (PtyOptions){.cols = 100});
    pty_send(pty, "ready");
    expect_in_pane(pty, &PANES[_i], "ready");
    pty_send(pty, "\r");
    expect_line(pty, "Output", "compact");
    expect_line(pty, "Route", _i ? "local, through screen" : "local, through tmux");
    expect_line(pty, "Dead link", "seen: the game pauses");
    expect_line(pty, "Hidden pane", "seen: the game pauses");
    pty_close(pty);
    process_stop(&server);
}

TEST(mosh_is_known_and_hides_the_link)
{
    if (process_run(LIST("mosh-server", "--version"), NULL, NULL, 0) != 0) {
        test_skip("mosh is not installed");
        return;
    }
    /* The last line ends its server, which leaves the test's process group. */
    test_write("check",
               BUILD_DIR "/astro-defender --check-terminal; timeout --foreground 30 head -1");
    Pty *pty = start(LIST("mosh", "--local", "--bind-server=127.0.0.1", "127.0.0.1", "sh", "check"),
                     (PtyOptions){.cols = 100, .env = LIST("SSH_CONNECTION=::1 1 ::1 22")});
    expect_line(pty, "Route", "mosh");
    expect_line(pty, "Round trip", "only as far as mosh");
    expect_line(pty, "Dead link", "not seen");
    pty_send(pty, "\r");
    expect_exit(pty, 0);
    pty_close(pty);
}

static const struct {
    const char *answer;
    PaneState state;
    pid_t client;
} ANSWERS[] = {
    {"$1 %5 0\n$1 %5 100 71 foot\n", PANE_IN_FRONT, 71},
    {"$1 %5 0\n$1 %5 300 71 foot\n$2 %5 200 72 foot\n$3 %9 400 73 foot\n", PANE_IN_FRONT, 71},
    {"$1 %5 0\n$1 %5 100 71 foot\n$1 %5 200 72 foot\n", PANE_IN_FRONT, 72},
    {"$1 %5 0\n$2 %5 100 71 foot\n$1 %6 200 72 foot\n", PANE_IN_FRONT, 71},
    {"$1 %5 0\n$1 %55 100 71 foot\n", PANE_ASIDE, 71},
    {"$1 %5 1\n$1 %5 100 71 foot\n", PANE_ASIDE, 71},
    {"$1 %5 0\n$2 %6 100 71 foot\n", PANE_DETACHED},
    {"$1 %5 0\n", PANE_DETACHED},
    {"", PANE_UNKNOWN},
    {"protocol version mismatch (client 8, server 7)\n", PANE_UNKNOWN},
};

TEST_EACH(the_player_is_the_client_last_used_of_those_nearest_the_pane, COUNT(ANSWERS))
{
    const Sighting seen = multiplexer_read(MULTIPLEXER_TMUX, ANSWERS[_i].answer, &(Sighting){0}, 0);
    ck_assert_int_eq(seen.state, ANSWERS[_i].state);
    ck_assert_int_eq(seen.client, ANSWERS[_i].client);
    ck_assert_str_eq(seen.terminal, seen.client ? "foot" : "");
}
