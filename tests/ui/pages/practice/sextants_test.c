/* The one-time offer of sextants, in the real program. */
#include "support/player.h"

#define OFFER "With sextants"

static bool shows_sextants(Pty *pty, const void *unused)
{
    (void)unused;
    return strstr(pty_text(pty), "\xF0\x9F\xAC") != NULL; /* U+1FB00 and the 63 after it */
}

/* One key from the title into a game, and then back out of it. */
static Pty *play_a_game(const char *term)
{
    Pty *pty = start(LIST(GAME), (PtyOptions){.env = LIST(term)});
    expect_text(pty, ON_TITLE);
    enter_game(pty);
    pause_game(pty);
    choose(pty, "Save and go back");
    return pty;
}

TEST(they_are_offered_after_the_first_game_and_one_key_keeps_them)
{
    Pty *pty = play_a_game("TERM=foot");
    expect_text(pty, OFFER);
    expect_that(pty, shows_sextants, NULL);
    look(pty);
    pty_send(pty, "y");
    expect_text(pty, ON_TITLE);
    quit(pty);

    pty = start_at(LIST(GAME), ON_TITLE);
    expect_that(pty, shows_sextants, NULL);
    quit(pty);
}

TEST(a_declined_offer_changes_nothing_and_is_not_made_again)
{
    Pty *pty = play_a_game("TERM=foot");
    expect_text(pty, OFFER);
    look(pty);
    pty_tap(pty, K_ENTER);
    expect_text(pty, ON_TITLE);
    quit(pty);

    pty = play_a_game("TERM=foot");
    expect_text(pty, ON_TITLE);
    ck_assert(!shows_sextants(pty, NULL));
    quit(pty);
}

TEST_EACH(there_is_no_offer_on_another_terminal_or_against_a_choice, 2)
{
    configure(_i ? "[display]\ncells = half\n" : "");
    Pty *pty = play_a_game(_i ? "TERM=foot" : "TERM=xterm-256color");
    expect_text(pty, ON_TITLE);
    quit(pty);
}
