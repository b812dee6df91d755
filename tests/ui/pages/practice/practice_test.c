/* Putting a practice game together. */
#include "games/rulebook.h"
#include "store/field.h"
#include "support/test.h"
#include "ui/pages/practice/practice.h"

static Practice practice_of(const Game *game)
{
    Practice practice = {game, rules_setup(game->rules, 0)};
    memcpy(practice.configured, practice.setup.tunables, sizeof practice.configured);
    return practice;
}

/* Steps to one end of a range. Returns whether it stopped at the standard value on the way. */
static bool walk(Practice *practice, int index, int direction)
{
    const Tunable *tunable = &practice->game->rules->tunables[index];
    const double *value = &practice->setup.tunables[index];
    bool standard = *value == tunable->standard;
    for (int steps = 0; *value != (direction > 0 ? tunable->max : tunable->min); steps++) {
        practice_step_tunable(practice, index, direction);
        const Field text = field_of_real(*value);
        double read;
        Error error;
        if (steps > 202 || !field_to_tunable(text.text, tunable, &read, &error) ||
            (strlen(text.text) > 7 && *value != tunable->standard) || !strcmp(text.text, "-0"))
            ck_abort_msg("%s is %s after %d steps", tunable->name, text.text, steps);
        standard |= *value == tunable->standard;
    }
    return standard;
}

TEST_EACH(steps_cross_every_range_by_short_valid_numbers_and_the_standard_one, rulebook_count())
{
    Practice practice = practice_of(game_at(_i));
    for (int i = 0; i < practice.game->rules->tunable_count; i++) {
        walk(&practice, i, -1);
        ck_assert(walk(&practice, i, 1));
        ck_assert(walk(&practice, i, -1));
    }
}

TEST_EACH(stepping_visits_each_preset_and_returns_to_the_standard_rules, rulebook_count())
{
    Practice practice = practice_of(game_at(_i));
    const int presets = practice.game->rules->preset_count;
    ck_assert_int_gt(presets, 0);
    for (int set = 0; set <= presets; set++) {
        practice_step_rule_set(&practice, 1);
        ck_assert_int_eq(practice_rule_set(&practice), set < presets ? set : RULE_SET_STANDARD);
    }
    practice_step_rule_set(&practice, -1);
    ck_assert_int_eq(practice_rule_set(&practice), presets - 1);
}

TEST(only_bosses_that_were_met_are_offered_wherever_the_rules_put_them)
{
    Practice practice = practice_of(game_at(rulebook_find("astro")));
    practice_meet_bosses(&practice, 4);
    practice_step_boss(&practice, 1);
    ck_assert_int_eq(practice.setup.wave, 1);

    practice_meet_bosses(&practice, 14);
    static const int WAVES[] = {5, 10, 1};
    for (int i = 0; i < COUNT(WAVES); i++) {
        practice_step_boss(&practice, 1);
        ck_assert_int_eq(practice.setup.wave, WAVES[i]);
    }
    practice.setup.tunables[field_find_tunable(practice.game->rules, "boss_every")] = 3;
    practice_step_boss(&practice, -1);
    ck_assert_int_eq(practice.setup.wave, 6);
    ck_assert_int_eq(practice_boss(&practice), 2);
}
