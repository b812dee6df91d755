/* Through real tmux, GNU screen and sshd. */
#include "support/files.h"
#include "support/player.h"

#include "support/servers.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

static bool pane_shows(Pty *pty, const void *text)
{
    (void)pty;
    char pane[16384];
    return process_run(TMUX("capture-pane", "-p"), NULL, pane, sizeof pane) == 0 &&
           strstr(pane, text);
}

TEST(in_tmux_it_moves_and_fires_at_once_and_a_detach_pauses)
{
    configure("[controls]\nidle_pause = 0");
    Process tmux = tmux_start("set -g status on", NULL);
    Pty *pty = start_game(TMUX("new-session", GAME, "astro"), (PtyOptions){0});
    expect_text(pty, "▀");
    play_until_saved(pty, "\033[D", BUTTON_LEFT | BUTTON_FIRE);
    pty_send(pty, "\002d");
    expect_exit(pty, 0);
    expect_that(pty, pane_shows, IN_PAUSE);
    pty_close(pty);

    pty = start(TMUX("attach"), (PtyOptions){0});
    expect_text(pty, IN_GAME);
    if (!pty_wait(pty, NULL, NULL, 0.5) && pty_shows(pty, IN_PAUSE))
        resume(pty);
    play_until_saved(pty, "\033[C", BUTTON_RIGHT | BUTTON_FIRE);
    quit(pty);
    process_stop(&tmux);
}

TEST(in_gnu_screen_it_moves_and_fires_at_once)
{
    ck_assert(mkdir("sockets", 0700) == 0);
    test_write("screenrc", "autodetach off\n"); /* so that it ends with a test that fails */
    Pty *pty = start_game(LIST("screen", "-U", "-c", "screenrc", GAME, "astro"),
                          (PtyOptions){.env = LIST("SCREENDIR=sockets")});
    expect_text(pty, "▀");
    /* Screen passes no arrows on for an account called nobody. */
    play_until_saved(pty, "\033ODa", BUTTON_LEFT | BUTTON_FIRE);
    quit(pty);
}

static bool has_kept_last_game(Pty *pty, const void *unused)
{
    (void)pty, (void)unused;
    return access(DATA "/last.replay", F_OK) == 0;
}

TEST(over_ssh_a_dropped_connection_saves_and_the_next_one_continues)
{
    if (!sshd_can_log_in())
        return;
    Process sshd = sshd_start();
    Pty *pty = start_game(SSH("-t", SSH_HOST, "env", "-u", "LANG", GAME, "astro"),
                          (PtyOptions){.kitty = true});
    expect_text(pty, "▀");
    play_until_saved(pty, "\033[D\033[32u", BUTTON_LEFT | BUTTON_FIRE);
    play_until_under_way(pty);
    pty_signal(pty, SIGKILL);
    expect_that(pty, has_kept_last_game, NULL);
    pty_close(pty);
    const Core saved = end_of(newest_save().text);

    pty = start_game(SSH("-t", SSH_HOST, GAME, "astro"), (PtyOptions){.kitty = true, .rtt_ms = 80});
    expect_text(pty, "Your saved game");
    ck_assert_int_eq(shown_score(pty), saved.score);
    resume(pty);
    play_until_saved(pty, "\033[C", BUTTON_RIGHT);
    pty_send(pty, "q");
    expect_clean_exit(pty, 0);
    ck_assert_int_eq(pty_unread(pty), 0);
    pty_close(pty);
    process_stop(&sshd);
}
