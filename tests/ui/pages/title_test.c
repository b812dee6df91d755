/* The title, and the ways from it into a game. */
#include "support/files.h"
#include "support/player.h"

#include "games/game.h"
#include "games/rulebook.h"
#include "ui/widgets/widgets.h"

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

TEST(the_games_that_are_passed_on_the_way_to_scores_do_not_choose_its_table)
{
    Pty *pty = start_at(ARCADE("classic"), ON_GAME_PAGE);
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, ON_TITLE);
    choose(pty, "Scores");
    expect_line(pty, "◂", "Classic");
    quit(pty);
}

TEST(the_score_beside_continue_is_that_of_the_saved_game)
{
    save_game("astro", AT_FIRST_DEATH, 1);
    const int64_t score = summary_of(newest_save().text).outcome.score;
    ck_assert_int_gt(score, 0);
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    expect_line(pty, "Continue", format_score(score).text);
    quit(pty);
}

TEST(the_title_leads_to_a_table_for_two)
{
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    choose(pty, "Two players");
    expect_text(pty, "▸ Duo");
    ck_assert(!pty_shows(pty, "Enter"));
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Waiting for a partner");
    quit(pty);
}

TEST(help_says_where_practice_ghosts_and_other_players_are)
{
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    choose(pty, "Help");
    expect_text(pty, "▸ Practice, ghosts");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Start at any wave");
    move_to(pty, "Ghosts");
    expect_text(pty, "Press G");
    move_to(pty, "Duo");
    expect_text(pty, "Two players");
    quit(pty);
}

/* For longer than the title would wait between two looks for tables. */
static bool rests_past_a_scan(Pty *pty, const void *unused)
{
    (void)unused;
    pty_run(pty, 0.3);
    const long wakeups = process_usage(pty_process(pty)).wakeups;
    pty_run(pty, 2.5);
    return process_usage(pty_process(pty)).wakeups == wakeups;
}

TEST(the_title_does_not_wake_a_game_that_is_paused_over_it)
{
    Pty *pty = start_game(LIST(GAME), (PtyOptions){0});
    pause_game(pty);
    expect_that(pty, rests_past_a_scan, NULL);
    quit(pty);
}

TEST(a_heading_too_long_for_large_letters_is_not_written_twice)
{
    Pty *pty = start(LIST(GAME), (PtyOptions){.cols = 50, .rows = 18});
    choose(pty, "Daily challenge");
    expect_text(pty, "Esc back");
    const char *heading = strstr(pty_text(pty), "Daily challenge");
    ck_assert(heading && !strstr(heading + 1, "Daily challenge"));
    quit(pty);
}

TEST(a_narrow_window_still_says_that_a_game_is_unranked)
{
    Pty *pty = start(ARCADE("--demo"), (PtyOptions){.cols = 50, .rows = 18});
    expect_text(pty, "Demo: unranked");
    quit(pty);
}

TEST(a_game_named_on_the_command_line_opens_at_its_own_page)
{
    Pty *pty = start_at(ARCADE("Classic"), ON_GAME_PAGE);
    expect_text(pty, game_at(rulebook_find("classic"))->blurb);
    pty_tap(pty, K_ESCAPE);
    expect_text(pty, "▸ Classic");
    quit(pty);
}

TEST(the_daily_challenge_has_the_days_seed_is_continued_and_shows_the_days_best)
{
    Pty *pty = start_at(LIST(GAME), ON_TITLE);
    click(pty, "Daily challenge");
    expect_text(pty, "(UTC)");
    expect_text(pty, "Enter play");
    pty_tap(pty, K_ENTER);
    play_until_scoring(pty);
    play_until_under_way(pty);
    pause_game(pty);
    choose(pty, "Save and go back");
    expect_text(pty, "Enter continue");
    pty_tap(pty, K_ENTER);
    expect_text(pty, "Your saved game");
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
