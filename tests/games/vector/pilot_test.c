#include "games/vector/fixture.h"

enum { SEEDS = 20, REACTION_TICKS = 12 };

TEST(the_pilots_median_is_past_round_20)
{
    int past = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        begin(1, seed);
        while (!core_ended(&game.core) && game.core.wave <= 20)
            trial_fly(&trial, vector_pilot, 100);
        past += game.core.wave > 20;
    }
    ck_assert_int_ge(past, 3);
}

/* It holds fire, leads the nearest low alien with no thought of the walls, and runs from shots. */
static Input simple_bot(const Vector *seen, double x)
{
    const double speed = seen->fleet.heading * vector_fleet_speed(seen->core.wave);
    double goal = x, least = DBL_MAX;
    for (Slot slot = FLEET_START; fleet_next(&seen->fleet, &slot);) {
        const Vec at = fleet_centre(&seen->fleet, slot);
        const double ahead = at.x + speed * ((714 - at.y) / VECTOR_SHOT_SPEED + 0.2);
        if (fabs(ahead - x) - at.y < least) {
            least = fabs(ahead - x) - at.y;
            goal = ahead;
        }
    }
    for (int i = 0; i < seen->enemy_shots.count; i++) {
        const Vec at = seen->enemy_shots.at[i].at;
        if (at.y > 480 && at.y < 700 && fabs(at.x - x) < 50)
            goal = (x < at.x && at.x > 90) || at.x > 934 ? 0 : VECTOR_WIDTH;
    }
    const int steer = goal < x ? BUTTON_LEFT : BUTTON_RIGHT;
    return (Input){(uint8_t)(BUTTON_FIRE | (fabs(goal - x) > 7 ? steer : 0))};
}

TEST(a_simple_bot_with_a_200_ms_reaction_reaches_about_round_13)
{
    static Vector past[REACTION_TICKS];
    int below = 0, above = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        begin(1, seed);
        for (int i = 0; i < REACTION_TICKS; i++)
            past[i] = game;
        while (!core_ended(&game.core)) {
            Vector *seen = &past[game.core.ticks % REACTION_TICKS];
            const Input input = simple_bot(seen, game.ship_x);
            *seen = game;
            trial_play(&trial, input, 1);
        }
        below += game.core.wave < 12;
        above += game.core.wave > 14;
    }
    ck_assert(below < SEEDS / 2 && above < SEEDS / 2);
}
