/* Terminals that cannot be played on, and --check-terminal. */
#include "support/player.h"

static const struct {
    const char *script, *advice;
} UNFIT[] = {
    {"unset TERM; exec \"$0\"", "TERM is not set"},
    {"TERM= exec \"$0\"", "TERM is not set"},
    {"TERM=dumb exec \"$0\"", "TERM=dumb cannot move the cursor"},
    {"exec \"$0\" </dev/null", "must be a terminal"},
    {"exec \"$0\" >/dev/null", "must be a terminal"},
};

TEST_EACH(an_unfit_terminal_gets_one_helpful_line, COUNT(UNFIT))
{
    Pty *pty = start(LIST("/bin/sh", "-c", UNFIT[_i].script, GAME), (PtyOptions){.cols = 120});
    expect_clean_exit(pty, 1);
    const char *output = pty_output(pty)->bytes;
    ck_assert_msg(strstr(output, UNFIT[_i].advice), "%s", output);
    ck_assert_str_eq(strpbrk(output, "\033\n"), "\n");
    pty_close(pty);
}

static Pty *check(PtyOptions options)
{
    options.cols = 120;
    Pty *pty = start(ARCADE("--check-terminal"), options);
    expect_clean_exit(pty, 0);
    ck_assert_int_eq(pty_unread(pty), 0);
    return pty;
}

TEST(a_good_terminal_is_reported_as_it_is)
{
    Pty *pty = check((PtyOptions){.kitty = true, .env = LIST("TERM=xterm-unheard-of", "LANG")});
    expect_line(pty, "Terminal", "xterm-unheard-of (used as screen-256color), 120x24");
    expect_line(pty, "Colours", "256");
    expect_line(pty, "Cells", "half blocks");
    expect_line(pty, "Key releases", "yes");
    expect_line(pty, "Round trip", " ms");
    expect_text(pty, "\nSound ");
    expect_line(pty, "Route", "local");
    expect_line(pty, "Dead link", "seen: the game pauses");
    pty_close(pty);
}

TEST(a_poor_terminal_is_told_what_would_improve_it)
{
    Pty *pty = check((PtyOptions){.never_answers = true, .env = LIST("TERM=xterm", "LANG")});
    expect_line(pty, "Colours", "8");
    expect_line(pty, "Cells", "ASCII");
    expect_line(pty, "Key releases", "no");
    expect_line(pty, "Round trip", "unknown");
    expect_text(pty, "LANG=C.UTF-8");
    expect_text(pty, "TERM=xterm-256color");
    pty_close(pty);
}

TEST(beyond_ssh_a_multiplexer_is_known_by_its_name)
{
    Pty *pty = check((PtyOptions){.env = LIST("TERM=tmux-256color")});
    expect_line(pty, "Round trip", "only as far as tmux");
    expect_text(pty, "--bandwidth");
    pty_close(pty);
}

static const struct {
    const char *variable, *option;
    double rtt_ms;
    const char *writer;
} WRITERS[] = {
    {"SSH_CONNECTION=192.0.2.2 50000 192.0.2.1 22", NULL, 0, "compact"},
    {"TERM=screen-256color", NULL, 0, "compact"},
    {NULL, "--bandwidth=256", 0, "compact"},
    {NULL, NULL, 80, "compact"},
    {NULL, "--output=compact", 0, "compact"},
    {"SSH_TTY=/dev/pts/9", "--output=curses", 0, "curses"},
    {"TERM=vt52", "--output=compact", 0, "curses"},
};

TEST_EACH(bytes_that_cross_a_network_get_the_compact_writer, COUNT(WRITERS))
{
    Pty *pty = start(ARCADE("--check-terminal", WRITERS[_i].option),
                     (PtyOptions){.env = LIST(WRITERS[_i].variable), .rtt_ms = WRITERS[_i].rtt_ms});
    expect_exit(pty, 0);
    expect_line(pty, "Output", WRITERS[_i].writer);
    pty_close(pty);
}

TEST(a_mute_terminal_beyond_ssh_cannot_show_a_dead_link)
{
    Pty *pty = check((PtyOptions){.never_answers = true, .env = LIST("SSH_TTY=/dev/pts/9")});
    expect_line(pty, "Route", "SSH");
    expect_line(pty, "Dead link", "not seen");
    pty_close(pty);
}
