/* March's autopilot, and the dangers that it shares with smart steering. */
#include "games/march/state.h"
#include "sim/dodge.h"
#include "sim/gunner.h"

static Vec drift(const void *state, int ticks)
{
    const March *game = state;
    Fleet fleet = game->fleet;
    bool blocked = game->blocked;
    for (int steps = (game->waited + ticks) / march_wait(game); steps > 0; steps--)
        blocked = march_step(&fleet, blocked) == MARCH_STEP_BLOCKED;
    return vec_sub(fleet.origin, game->fleet.origin);
}

static void mark_dangers(const March *game, Dodge *dodge)
{
    dodge_start(dodge, march_hit_box(game), MARCH_SHIP_SPEED, MARCH_SHIP_MIN_X, MARCH_SHIP_MAX_X);
    for (int i = 0; i < game->bombs.count; i++) {
        const Shot *bomb = &game->bombs.at[i];
        dodge_mover(dodge, box_around(bomb->at, MARCH_BOMB_W, MARCH_BOMB_W), bomb->velocity);
    }
}

void march_foresee(const void *state, int player, Input move, Outlook *outlook)
{
    (void)player;
    Dodge dodge;
    mark_dangers(state, &dodge);
    dodge_outlook(&dodge, move, outlook);
}

Input march_pilot(const void *state)
{
    const March *game = state;
    if (core_ended(&game->core))
        return (Input){0};

    Gunner gunner = {
        game->fleet, {MARCH_ALIEN_W, MARCH_ALIEN_H}, MARCH_BULLET_SPEED, MARCH_SHIP_SPEED, game,
        drift};
    for (int i = 0; i < game->bullets.count; i++)
        gunner_claim(&gunner, march_bullet_tip(&game->bullets.at[i]));

    Dodge dodge;
    mark_dangers(game, &dodge);

    Vec muzzle = {game->ship_x, MARCH_SHIP_TOP};
    Input input = {dodge_toward(&dodge, gunner_goal(&gunner, muzzle))};
    muzzle.x = input_steer(input, muzzle.x, MARCH_SHIP_SPEED, 0);
    if (gunner_claim(&gunner, muzzle))
        input.buttons |= BUTTON_FIRE;
    return input;
}
