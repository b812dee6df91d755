/* What is sent besides the picture, and to which terminals. */
#include "support/files.h"
#include "support/player.h"
#include "term/tty/clipboard.h"

#include <stdlib.h>

static const char *const QUERIES[] = {"\033[5n", "\033[6n",  "\033[c",
                                      "\033[?u", "\033[>0q", "\033[?1004h"};

static bool has_sent(Pty *pty, const void *text)
{
    return pty_output(pty)->size > 0 && strstr(pty_output(pty)->bytes, text);
}

TEST(a_recording_of_a_local_demo_asks_nothing)
{
    Pty *pty = start_at(ARCADE("astro", "--demo"), "SCORE");
    play_for(pty, 0.3);
    pty_send(pty, "q");
    expect_clean_exit(pty, 0);
    for (int i = 0; i < COUNT(QUERIES); i++)
        ck_assert_msg(!has_sent(pty, QUERIES[i]), "it sent ESC %s", QUERIES[i] + 1);
    pty_close(pty);
}

TEST(the_terminal_is_probed_once_the_demo_is_left_for_the_title)
{
    Pty *pty = start(ARCADE("astro", "--demo"), (PtyOptions){.kitty = true});
    expect_text(pty, "SCORE");
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, ON_TITLE);
    ck_assert(has_sent(pty, "\033[?u"));
    ck_assert(pty_mode(pty, 1004));
    quit(pty);
}

TEST(a_demo_over_ssh_is_still_paced)
{
    Pty *pty = start(ARCADE("astro", "--demo"), (PtyOptions){.env = LIST("SSH_TTY=/dev/pts/9")});
    expect_that(pty, has_sent, "\033[5n");
    quit(pty);
}

TEST_EACH(only_a_terminal_that_claims_the_kitty_protocol_has_its_flags_changed, 2)
{
    save_game("astro", AT_GAME_OVER, 0);
    Pty *pty = start(ARCADE("astro"), (PtyOptions){.kitty = _i});
    expect_text(pty, "Continue");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Your name");
    pty_send(pty, "\003");
    expect_clean_exit(pty, 0);
    ck_assert(has_sent(pty, "\033[=") == _i);
    pty_close(pty);
}

static void answer_as(Pty *pty, const char *identity, const char *name)
{
    expect_that(pty, has_sent, "\033[c");
    pty_send(pty, identity);
    if (name) {
        expect_that(pty, has_sent, "\033[>0q\033[c");
        pty_send(pty, name);
        pty_send(pty, identity);
    }
}

static const struct {
    const char *term, *identity, *name, *cells;
} NAMED[] = {
    {"TERM=xterm-256color", "\033[?62;c", "\033P>|kitty(0.26.5)\033\\", "sextants too"},
    {"TERM=xterm-256color", "\033[?64;1c", "\033P>|XTerm(379)\033\\", "half blocks\n"},
    {"TERM=xterm-256color", "\033[?1;2c", NULL, "half blocks\n"},
    {"TERM=foot", "\033[?6c", NULL, "sextants too"},
    {"TERM=linux", "\033[?6c", NULL, "whole blocks"},
};

TEST_EACH(a_terminal_is_asked_its_name_only_if_it_is_of_a_kind_that_can_bear_it, COUNT(NAMED))
{
    Pty *pty = start(ARCADE("--check-terminal"),
                     (PtyOptions){.never_answers = true, .env = LIST(NAMED[_i].term)});
    answer_as(pty, NAMED[_i].identity, NAMED[_i].name);
    expect_text(pty, "Sound");
    expect_text(pty, NAMED[_i].cells);
    ck_assert(has_sent(pty, "\033[>0q") == (NAMED[_i].name != NULL));
    pty_close(pty);
}

static const struct {
    const char *text, *sent;
    bool through_screen;
} COPIES[] = {
    {"", "\033]52;c;\a"},
    {"a", "\033]52;c;YQ==\a"},
    {"×8", "\033]52;c;w5c4\a"},
    {"\033\\\n\a?", "\033]52;c;G1wKBz8=\a"},
    {"wave", "\033P\033]52;c;\033\\\033Pd2F2\033\\\033PZQ==\033\\\033P\a\033\\", true},
};

TEST_EACH(copied_text_reaches_the_terminal_only_as_base64, COUNT(COPIES))
{
    Bytes out = {0};
    clipboard_add(&out, COPIES[_i].text, COPIES[_i].through_screen);
    bytes_add(&out, "", 1);
    ck_assert_str_eq(out.data, COPIES[_i].sent);
    free(out.data);
}
