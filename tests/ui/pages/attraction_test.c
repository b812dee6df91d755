/* The title, left alone. This takes half a minute. */
#include "support/files.h"
#include "support/player.h"

#include "base/text.h"
#include "ui/widgets/logo.h"

static void expect_live_game_until_a_key(Pty *kiosk, Pty *guest)
{
    char name[32];
    expect_text(kiosk, text_format(name, sizeof name, "guest:%d", pty_process(guest)->pid));
    expect_text(kiosk, " LIVE ");
    play_until_text(guest, "Watching: guest:");
    pty_tap(kiosk, K_ENTER);
    expect_text(kiosk, ON_TITLE);
    quit(kiosk);
    quit(guest);
}

static void expect_to_hear_of_a_table(Pty *title)
{
    Pty *host = start_at(ARCADE("march", "--race"), "Waiting for an opponent");
    expect_text(title, "wants a race at March");
    quit(host);
}

/* One wait serves all three titles. */
TEST(left_alone_the_title_shows_a_demo_or_a_kiosks_live_game_and_then_goes_quiet)
{
    Pty *kiosk = start_at(ARCADE("--kiosk"), ON_TITLE), *guest = NULL;
    Pty *alone = start_at(LIST(GAME), ON_TITLE), *touched = start_at(LIST(GAME), ON_TITLE);
    while (!pty_shows(touched, "Press any key") &&
           clock_seconds() - pty_started(touched) < 2 * PATIENCE) {
        /* Late enough that the game is still going, with nobody at its keys. */
        if (!guest && clock_seconds() - pty_started(kiosk) > LOGO_LIVELY_SECONDS - 6)
            guest = start_game(ARCADE("--kiosk", "--seed", "1"), (PtyOptions){0});
        if (guest)
            play_for(guest, 0.05);
        pty_run(kiosk, 0.02);
        pty_run(alone, 0.02);
        pty_run(touched, 0.02);
    }
    expect_live_game_until_a_key(kiosk, guest);
    expect_text(touched, "Demo: unranked");
    pty_tap(touched, K_ENTER);
    expect_text(touched, ON_TITLE);
    quit(touched);

    expect_text(alone, "Press any key");
    expect_text(alone, ON_TITLE);
    expect_sleep(alone);
    ck_assert(file_is_missing(DATA));
    expect_to_hear_of_a_table(alone);
    enter_game(alone);
    quit(alone);
}
