/* The title, left alone. This takes half a minute, so it is a program of its own. */
#include "support/files.h"
#include "support/player.h"

TEST(left_alone_the_title_shows_a_demo_and_then_goes_quiet)
{
    Pty *alone = start_at(LIST(GAME), ON_TITLE), *touched = start_at(LIST(GAME), ON_TITLE);
    while (!pty_shows(touched, "Press any key") &&
           clock_seconds() - pty_started(touched) < 2 * PATIENCE) {
        pty_run(alone, 0.05);
        pty_run(touched, 0.05);
    }
    expect_text(touched, "Demo: unranked");
    pty_tap(touched, K_ENTER);
    expect_text(touched, ON_TITLE);
    quit(touched);

    expect_text(alone, "Press any key");
    expect_text(alone, ON_TITLE);
    expect_sleep(alone);
    ck_assert(file_is_missing(DATA));
    enter_game(alone);
    quit(alone);
}
