/* Vector's autopilot, and the dangers that it shares with smart steering. */
#include "games/vector/barrier.h"
#include "sim/dodge.h"
#include "sim/gunner.h"

/* The part of any alien that a shot is sure to hit, whatever limbs it slips between. */
static const Vec TRUNK = {26, 20};

/* It foresees one turn: a shot that arrives after two is a guess anyway. */
static Vec drift(const void *state, int ticks)
{
    const Vector *game = state;
    const Fleet *fleet = &game->fleet;
    const double path = ticks * vector_per_tick(vector_fleet_speed(game->core.wave));
    const double room = vector_room(fleet, fleet->heading);
    return (Vec){fleet->heading * (room - fabs(room - path)), path >= room ? VECTOR_DESCENT : 0};
}

/* True if a barrier still stands across that column of the field. */
static bool roofed(const Vector *game, double x)
{
    for (int i = 0; i < VECTOR_BARRIERS; i++) {
        const int post = num_round((x - vector_barrier_box(i).x) / VECTOR_POST_GAP);
        if (post >= 0 && post < VECTOR_POSTS)
            return vector_barrier_solid(&game->barriers[i], post);
    }
    return false;
}

static void mark_dangers(const Vector *game, Dodge *dodge)
{
    const double step = vector_per_tick(VECTOR_SHIP_SPEED), margin = VECTOR_SHIP_W / 2.0;
    dodge_start(dodge, vector_ship_box(game), step, margin, VECTOR_WIDTH - margin);
    for (int i = 0; i < game->enemy_shots.count; i++)
        dodge_mover(dodge, vector_shot_box(&game->enemy_shots.at[i]),
                    game->enemy_shots.at[i].velocity);
}

void vector_foresee(const void *state, int player, Input move, Outlook *outlook)
{
    (void)player;
    Vector seen = *(const Vector *)state;
    Shots *shots = &seen.enemy_shots;
    for (int i = shots->count - 1; i >= 0; i--)
        if (shots->at[i].at.y < VECTOR_BARRIER_Y && roofed(&seen, shots->at[i].at.x))
            shots_remove(shots, i);
    Dodge dodge;
    mark_dangers(&seen, &dodge);
    dodge_outlook(&dodge, move, outlook);
}

Input vector_pilot(const void *state)
{
    const Vector *game = state;
    if (game->core.phase != PHASE_PLAY)
        return (Input){0};

    const double step = vector_per_tick(VECTOR_SHIP_SPEED);
    Gunner gunner = {game->fleet, TRUNK, vector_per_tick(VECTOR_SHOT_SPEED), step, game, drift};
    for (const Shot *shot = game->shots.at; shot < game->shots.at + game->shots.count; shot++)
        if (shot->at.y < VECTOR_BARRIER_Y || !roofed(game, shot->at.x))
            gunner_claim(&gunner, shot->at);

    Dodge dodge;
    mark_dangers(game, &dodge);

    Vec muzzle = vector_muzzle(game);
    Input input = {dodge_toward(&dodge, gunner_goal(&gunner, muzzle))};
    muzzle.x = input_steer(input, muzzle.x, step, 0);
    if (gunner_claim(&gunner, muzzle))
        input.buttons |= BUTTON_FIRE;
    return input;
}
