/* The stack of pages, what a launch asks for, and the chase after the next score. */
#include "support/test.h"
#include "ui/app.h"
#include "ui/chase.h"

#include <stdlib.h>

TEST(a_page_beyond_the_bound_closes_again_with_a_notice)
{
    static const PageKind KIND;
    App app = {0};
    for (int i = 0; i < 3 * MOST_PAGES; i++)
        ck_assert(((Page *)app_push(&app, &KIND, sizeof(Page)))->closed == (i >= MOST_PAGES));
    Messages notices = notices_take(&app.notices);
    ck_assert_int_eq(notices.count, 1);
    messages_free(&notices);
    for (int i = 0; i < app.depth; i++)
        free(app.pages[i]);
    free(app.pages);
}

TEST(the_daily_challenge_that_starts_is_that_of_the_day_shown)
{
    enum { LONG_AGO = 20000 };
    Settings settings;
    Label label;
    settings_reset(&settings);
    const Setup setup =
        launch_setup(&(Launch){.daily = true, .day = LONG_AGO}, &settings, rulebook_at(0), &label);
    ck_assert_int_eq(label.daily, LONG_AGO);
    ck_assert_uint_eq(setup.seed, daily_seed(LONG_AGO));
}

TEST(the_panel_names_the_next_rival_and_marks_the_moment_when_they_fall)
{
    static const struct {
        int score, ticks;
        bool playing;
        const char *label, *value;
    } STEPS[] = {
        {0, 0, false, "NEXT", "third 400"},
        {400, 10, true, "NEXT", "third 400"},
        {600, 20, true, "PASSED", "second 500"},
        {600, 600, true, "NEXT", "a_very_lo 9,000"},
        {9001, 700, true, "PASSED", "a_very_lo 9,000"},
        {450, 650, false, "NEXT", "second 500"},
        {9001, 900, false, "", ""},
    };
    Rival rivals[] = {{9000, "a_very_long_login", 1}, {500, "second", 2}, {400, "third", 3}};
    Chase chase = {{rivals, COUNT(rivals), .from_board = true}};
    const Setup setup = rules_setup(rulebook_at(0), 1);
    Match *match = match_new(rulebook_at(0), &setup, (Tape){0});
    for (int i = 0; i < COUNT(STEPS); i++) {
        Hud hud = {.items[0].label = ""};
        *(Core *)match->state = (Core){.score = STEPS[i].score, .ticks = STEPS[i].ticks};
        chase_follow(&chase, match, STEPS[i].playing);
        chase_add_reading(&chase, match, &hud);
        ck_assert_str_eq(hud.items[0].label, STEPS[i].label);
        ck_assert_str_eq(hud.items[0].value, STEPS[i].value);
    }
    match_free(match);
}
