#include "games/arena/threat.h"

#include "games/arena/state.h"

enum {
    HORIZON = 36, /* ticks; further ahead the gun and the walls have changed too much */
    TICKS_PER_LOOK = 2,
    CLEARANCE = 8,
    TOO_NEAR = ARENA_TANK_RADIUS + ARENA_ENEMY_RADIUS + CLEARANCE,
};

static bool meets_an_enemy(const Arena *game, Vec tank, int tick)
{
    for (int i = 0; i < game->enemy_count; i++) {
        const ArenaBody *enemy = &game->enemies[i].body;
        const Vec at = arena_place_ahead(enemy->at, enemy->velocity, tick, ARENA_ENEMY_RADIUS);
        const Vec line = vec_sub(at, tank);
        if (vec_dot(line, line) < TOO_NEAR * TOO_NEAR)
            return true;
    }
    return false;
}

static bool coasts_clear(const Arena *game, ArenaBody tank, int tick)
{
    while (++tick <= HORIZON) {
        arena_drive(&tank, (Input){0});
        if (tick % TICKS_PER_LOOK == 0 && meets_an_enemy(game, tank.at, tick))
            return false;
    }
    return true;
}

void arena_foresee(const void *state, int player, Input move, Outlook *outlook)
{
    const Arena *game = state;
    (void)player;
    ArenaBody tank = game->tank;
    for (bool open = true; open && outlook->count < OUTLOOK_TICKS;) {
        outlook->safe[outlook->count] = coasts_clear(game, tank, outlook->count);
        outlook->count++;
        open = !arena_drive(&tank, move) && !meets_an_enemy(game, tank.at, outlook->count);
    }
}

/* Only as the gun is about to fire, or the barrel would twitch and the tape grow with it. */
bool arena_nearest_threat(const void *state, Vec *place)
{
    const Arena *game = state;
    double least = DBL_MAX;
    for (int i = 0; game->reload <= 1 && i < game->enemy_count; i++) {
        const double distance = vec_length(vec_sub(game->enemies[i].body.at, game->tank.at));
        if (distance < least) {
            least = distance;
            *place = game->enemies[i].body.at;
        }
    }
    return least < DBL_MAX;
}
