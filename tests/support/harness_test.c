/* The harness is the measure of everything else, so it is tried on programs whose ways are known.
 */
#include "support/expect.h"
#include "support/meter.h"
#include "support/servers.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Pty *shell(const char *script, PtyOptions options)
{
    return pty_start(LIST("/bin/sh", "-c", script), options);
}

TEST(cells_have_their_characters_and_colours)
{
    Pty *pty = shell("printf '\\033[38;5;201;48;5;17m\\342\\226'; sleep 0.05;"
                     "printf '\\200\\033[m日本 end'",
                     (PtyOptions){0});
    expect_clean_exit(pty, 0);
    ck_assert(pty_shows(pty, "▀日本 END\n"));
    ck_assert_int_eq(pty_pixel(pty, 0, 0), 201);
    ck_assert_int_eq(pty_pixel(pty, 0, 1), 17);
    ck_assert_int_eq(pty_cell(pty, 1, 0).fg, PTY_DEFAULT);
    ck_assert_int_eq(pty_cell(pty, 2, 0).character, 0);
    pty_close(pty);
}

TEST(the_program_gets_keys_sizes_and_only_the_chosen_environment)
{
    setenv("STRAY", "stray", true);
    Pty *pty = shell("echo \"<$A$LANG$STRAY>\"; read line; stty size; exit $line",
                     (PtyOptions){.env = LIST("A=1", "LANG")});
    expect_text(pty, "<1>");
    pty_resize(pty, 100, 30);
    pty_send(pty, "7\rleft");
    expect_exit(pty, 7);
    ck_assert(pty_shows(pty, "30 100"));
    ck_assert_int_eq(pty_unread(pty), 4);
    pty_close(pty);
}

TEST(what_is_left_behind_is_named)
{
    Pty *pty = shell("printf '\\033[?1049;1003h\\033[?25l\\033[>15u\\033[?1049l'; stty -echo",
                     (PtyOptions){.kitty = true});
    expect_exit(pty, 0);
    ck_assert_str_eq(pty_left_behind(pty),
                     "mode 1003, hidden cursor, keyboard flags, tty settings");
    pty_close(pty);
}

TEST(queries_are_answered_in_order_unless_the_terminal_is_mute)
{
    Pty *pty = shell("stty raw -echo; printf '\\033[>15u\\033[?u\\033]11;?\\007\\033[5n'; cat -v",
                     (PtyOptions){.kitty = true, .answer_ms = 50});
    expect_text(pty, "^[[?15u^[]11;rgb:0000/0000/0000^[\\^[[0n");
    pty_tap(pty, K_LEFT);
    pty_tap(pty, K_ENTER);
    expect_text(pty, "^[[D^[[1;1:3D^[[13u^[[13;1:3u");
    pty_close(pty);

    pty = shell("stty raw -echo; printf '\\033[5n<'; cat -v", (PtyOptions){.never_answers = true});
    expect_text(pty, "<");
    pty_tap(pty, 'a');
    expect_text(pty, "<a\n");
    pty_close(pty);
}

TEST(a_slow_link_delays_output_by_its_size)
{
    Pty *pty =
        shell("printf '%01000d' 0; printf end; read line", (PtyOptions){.kbit = 32, .rtt_ms = 100});
    expect_text(pty, "end");
    ck_assert_double_ge(clock_seconds() - pty_started(pty), 0.25 + 0.05);
    pty_send(pty, "abc");
    Figures figures = meter_run(pty, 1);
    ck_assert_int_eq(figures.bytes, 3);
    ck_assert_int_eq(figures.frames, 1);
    ck_assert_double_eq_tol(figures.lag_p95_ms, 0.75, 0.01);
    ck_assert_int_gt(figures.peak_kb, 0);
    pty_close(pty);
}

TEST(a_hang_up_reaches_the_program)
{
    Pty *pty = shell("echo ready; exec sleep 100", (PtyOptions){0});
    expect_text(pty, "ready");
    pty_hang_up(pty);
    expect_exit(pty, 128 + SIGHUP);
    pty_close(pty);
}

TEST(a_program_ends_when_its_owner_dies)
{
    int ends[2];
    ck_assert(pipe(ends) == 0);
    if (fork() == 0) {
        process_start(LIST("sleep", "1000"), NULL, ends[1]);
        raise(SIGKILL);
    }
    close(ends[1]);
    char byte;
    ck_assert_int_eq(read(ends[0], &byte, 1), 0);
}

TEST(a_tmux_session_can_be_attached_over_ssh)
{
    if (!sshd_can_log_in())
        return;
    Process tmux = tmux_start("", LIST("WORD=inherited")), sshd = sshd_start();
    ck_assert_int_eq(process_run(TMUX("new-session", "-d", "echo $WORD; cat"), NULL, NULL, 0), 0);
    Pty *pty = pty_start(SSH("-t", SSH_HOST, "tmux -S ~/tmux.socket attach"), (PtyOptions){0});
    expect_text(pty, "inherited");
    char environment[4096];
    process_run(TMUX("show-environment"), NULL, environment, sizeof environment);
    ck_assert(strstr(environment, "SSH_CONNECTION=127.0.0.1"));
    pty_close(pty);
    process_stop(&sshd);
    process_stop(&tmux);
}
