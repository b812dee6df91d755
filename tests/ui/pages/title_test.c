/* The title, and the ways from it into a game. */
#include "support/files.h"
#include "support/player.h"

#include "games/game.h"
#include "games/rulebook.h"

#include <time.h>

TEST(a_newcomer_sees_the_controls_and_is_playing_after_one_key)
{
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    for (const char *const *text = LIST("← → move", "auto-fire", "P pause", "Q quit",
                                        "Daily challenge", "Scores", "Replays", "Settings", "Help");
         *text; text++)
        expect_text(pty, *text);
    for (int i = 0; i < rulebook_count(); i++)
        expect_text(pty, game_at(i)->title);
    enter_game(pty);
    expect_text(pty, "← → move");
    play_until_scoring(pty);
    play_until_under_way(pty);
    pty_send(pty, "Q");
    expect_clean_exit(pty, 0);
    pty_close(pty);
    ck_assert_str_eq(summary_of(newest_save().text).rules->id, "astro");
}

TEST_EACH(every_game_can_be_chosen_with_keys, rulebook_count())
{
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    choose(pty, game_at(_i)->title);
    expect_text(pty, IN_GAME);
    pause_game(pty);
    choose(pty, "How to play");
    expect_text(pty, game_at(_i)->blurb);
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, IN_PAUSE);
    choose(pty, "Save and go back");
    expect_text(pty, ON_TITLE);
    quit(pty);
    ck_assert_ptr_eq(summary_of(DATA "/last.replay").rules, rulebook_at(_i));
}

static bool reports_clicks_only(Pty *pty, const void *context)
{
    (void)context;
    return pty_mode(pty, 1000) && !pty_mode(pty, 1003);
}

TEST(the_mouse_alone_reaches_every_page_and_comes_back)
{
    static const char *const PAGES[][2] = {{"Daily challenge", "one seed"},
                                           {"Scores", "No scores yet"},
                                           {"Replays", "Play a game"},
                                           {"Settings", "Cell shape"},
                                           {"Help", "Click in the field"}};
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    expect_that(pty, reports_clicks_only, NULL);
    for (int i = 0; i < COUNT(PAGES); i++) {
        click(pty, PAGES[i][0]);
        expect_text(pty, PAGES[i][1]);
        click(pty, "Esc back");
        expect_text(pty, ON_TITLE);
    }
    click(pty, "Quit");
    expect_clean_exit(pty, 0);
    pty_close(pty);
}

TEST(a_game_named_on_the_command_line_opens_at_its_own_page)
{
    Pty *pty = start_at(ARCADE("Classic"), ON_GAME_PAGE);
    expect_text(pty, game_at(rulebook_find("classic"))->blurb);
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, "▸ Classic");
    quit(pty);
}

TEST(the_daily_challenge_has_the_days_seed_and_shows_the_days_best)
{
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    click(pty, "Daily challenge");
    expect_text(pty, "(UTC)");
    pty_tap(pty, K_ENTER);
    play_until_scoring(pty);
    pause_game(pty);
    end_game(pty);
    expect_text(pty, "Your name");
    pty_send(pty, "Dee\r");
    choose(pty, "Back");
    const Replay score = summary_of(newest_score().text);
    ck_assert_uint_eq(score.setup.seed, daily_seed(score.label.daily));
    ck_assert_int_le(day_of(time(NULL)) - score.label.daily, 1);
    expect_text(pty, "(UTC)");
    if (pty_shows(pty, field_of_day(score.label.daily).text))
        expect_line(pty, "Astro Defender", "Dee");
    quit(pty);
}

TEST(a_demo_plays_at_once_and_keeps_nothing_but_what_it_is_asked_to_record)
{
    Pty *pty = start_at(ARCADE("--demo", "--seed", "5", "--record", "demo"), "Demo: unranked");
    play_until_scoring(pty);
    pty_send(pty, "p");
    expect_text(pty, "PAUSED");
    expect_sleep(pty);
    quit(pty);
    ck_assert(file_is_missing(DATA));
    ck_assert_int_gt(end_of("demo").score, 0);
    ck_assert_int_eq(summary_of("demo").label.ranking, UNRANKED_AUTOPILOT);
}
