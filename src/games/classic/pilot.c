/* Classic's autopilot, and the dangers that it shares with smart steering. */
#include "games/classic/state.h"
#include "sim/dodge.h"
#include "sim/gunner.h"

/* A shot that arrives after more turns than this is a guess anyway. */
enum { TURNS_FORESEEN = 3 };

static Vec drift(const void *state, int ticks)
{
    const Classic *game = state;
    const double drop = game->settings[CLASSIC_INVADER_DROP_DISTANCE];
    double path = ticks * game->fleet_speed / CLASSIC_HZ;
    int heading = game->fleet.heading;
    Vec moved = {0, 0};
    for (int turn = 0; turn < TURNS_FORESEEN && path > 0; turn++, heading = -heading) {
        const bool under_way = turn == 0 && game->sinking;
        const double room = under_way ? 0 : classic_room(&game->fleet, heading) - heading * moved.x;
        const double glide = num_min(path, room);
        const double sink = num_min(path - glide, under_way ? drop - game->sunk : drop);
        moved = vec_add(moved, (Vec){heading * glide, sink});
        path -= glide + sink;
    }
    return moved;
}

static void mark_dangers(const Classic *game, Dodge *dodge)
{
    const double step = classic_per_tick(game, CLASSIC_SHIP_SPEED);
    dodge_start(dodge, classic_ship_box(game), step, 0, CLASSIC_WIDTH);
    for (int i = 0; i < game->bombs.count; i++) {
        const Shot *bomb = &game->bombs.at[i];
        dodge_mover(dodge, box_around(bomb->at, CLASSIC_BOMB_SIZE, CLASSIC_BOMB_SIZE),
                    bomb->velocity);
    }
}

void classic_foresee(const void *state, int player, Input move, Outlook *outlook)
{
    (void)player;
    Dodge dodge;
    mark_dangers(state, &dodge);
    dodge_outlook(&dodge, move, outlook);
}

Input classic_pilot(const void *state)
{
    const Classic *game = state;
    if (game->core.phase != PHASE_PLAY)
        return (Input){0};

    const double step = classic_per_tick(game, CLASSIC_SHIP_SPEED);
    const double climb = classic_per_tick(game, CLASSIC_ROCKET_VELOCITY);
    /* It aims at the middle of an invader, since the turns are foreseen only roughly. */
    Gunner gunner = {game->fleet, {CLASSIC_INVADER_W * 0.75, CLASSIC_INVADER_H}, climb, step, game,
                     drift};
    for (int i = 0; i < game->rockets.count; i++)
        gunner_claim(&gunner, game->rockets.at[i].at);

    Dodge dodge;
    mark_dangers(game, &dodge);

    Vec muzzle = {game->ship_x, CLASSIC_MUZZLE_Y};
    Input input = {dodge_toward(&dodge, gunner_goal(&gunner, muzzle))};
    muzzle.x = input_steer(input, muzzle.x, step, 0);
    if (gunner_claim(&gunner, muzzle))
        input.buttons |= BUTTON_FIRE;
    return input;
}
