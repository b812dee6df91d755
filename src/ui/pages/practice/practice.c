#include "ui/pages/practice/practice.h"

enum { FEWEST_STEPS = 20 }; /* from one end of a tunable's range to the other */

static int bosses_up_to(const Game *game, const Setup *setup, int last)
{
    int bosses = 0;
    for (int wave = 1; game->is_boss_wave && wave <= last; wave++)
        bosses += game->is_boss_wave(setup, wave);
    return bosses;
}

void practice_meet_bosses(Practice *practice, int furthest_wave)
{
    const Rules *rules = practice->game->rules;
    const Setup standard = rules_setup(rules, 0);
    practice->bosses_met =
        bosses_up_to(practice->game, &standard, imin(furthest_wave, rules->last_wave));
}

int practice_boss(const Practice *practice)
{
    const Game *game = practice->game;
    const Setup *setup = &practice->setup;
    const bool has_boss = game->is_boss_wave && game->is_boss_wave(setup, setup->wave);
    return has_boss ? bosses_up_to(game, setup, setup->wave) : 0;
}

void practice_step_wave(Practice *practice, int direction)
{
    practice->setup.wave =
        iclamp(practice->setup.wave + direction, 1, practice->game->rules->last_wave);
}

void practice_step_boss(Practice *practice, int direction)
{
    const Game *game = practice->game;
    const int met = practice->bosses_met, now = practice_boss(practice);
    int wanted = iwrap((now > met ? 0 : now) + direction, met + 1);
    practice->setup.wave = 1;
    for (int wave = 1; wanted > 0 && wave <= game->rules->last_wave; wave++)
        if (game->is_boss_wave(&practice->setup, wave)) {
            practice->setup.wave = wave;
            wanted--;
        }
}

static Setup with_rule_set(const Practice *practice, int set)
{
    const Rules *rules = practice->game->rules;
    Setup setup = rules_setup(rules, 0);
    setup.wave = practice->setup.wave;
    if (set == RULE_SET_CONFIGURED)
        memcpy(setup.tunables, practice->configured, sizeof setup.tunables);
    else if (set != RULE_SET_STANDARD)
        rules_apply_preset(rules, &rules->presets[set], setup.tunables);
    return setup;
}

static bool has_rule_set(const Practice *practice, int set)
{
    const Setup setup = with_rule_set(practice, set);
    for (int i = 0; i < practice->game->rules->tunable_count; i++)
        if (setup.tunables[i] != practice->setup.tunables[i])
            return false;
    return true;
}

int practice_rule_set(const Practice *practice)
{
    for (int set = practice->game->rules->preset_count - 1; set > RULE_SET_EDITED; set--)
        if (has_rule_set(practice, set))
            return set;
    return RULE_SET_EDITED;
}

void practice_step_rule_set(Practice *practice, int direction)
{
    const int count = practice->game->rules->preset_count - RULE_SET_CONFIGURED;
    int set = practice_rule_set(practice);
    if (set == RULE_SET_EDITED) {
        practice->setup = with_rule_set(practice, RULE_SET_STANDARD);
        return;
    }
    /* The configured rules are passed over unless they are a set of their own. */
    Practice next = *practice;
    do {
        set = RULE_SET_CONFIGURED + iwrap(set + direction - RULE_SET_CONFIGURED, count);
        next.setup = with_rule_set(practice, set);
    } while (set == RULE_SET_CONFIGURED && practice_rule_set(&next) != set);
    *practice = next;
}

/* The next multiple of a power of ten. It divides, so that tenths come out as they are typed. */
static double next_round_value(const Tunable *tunable, double value, int direction)
{
    const int least = tunable->whole ? 0 : -6;
    const int power = imax(least, num_floor(log10((tunable->max - tunable->min) / FEWEST_STEPS)));
    const double up = pow(10, imax(power, 0)), down = pow(10, imax(-power, 0));
    const double steps = direction * (floor(direction * value * down / up + 1e-6) + 1);
    /* Adding 0 turns a negative zero into a plain one. */
    return num_clamp(steps * up / down + 0.0, tunable->min, tunable->max);
}

void practice_step_tunable(Practice *practice, int index, int direction)
{
    const Tunable *tunable = &practice->game->rules->tunables[index];
    double *value = &practice->setup.tunables[index];
    const double next = next_round_value(tunable, *value, direction);
    const bool passes_standard = (*value - tunable->standard) * (next - tunable->standard) < 0;
    *value = passes_standard ? tunable->standard : next;
}
