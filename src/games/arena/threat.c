#include "games/arena/threat.h"

#include "games/arena/state.h"

enum {
    LOOKS = 8, /* moments at which a move is judged; later, the gun has changed too much */
    TICKS_PER_LOOK = 4,
    TOUCHING = ARENA_TANK_RADIUS + ARENA_ENEMY_RADIUS,
    COMFORT = 130,      /* between centres; nothing further off is a risk */
    WALL_COMFORT = 250, /* the same for a wall */
};

static const double RISK_AT_A_WALL = 0.4;

/* Where the enemies will be at each look. */
typedef struct {
    int count;
    Vec at[LOOKS][ARENA_ENEMIES_MAX];
} Swarm;

static void foresee_swarm(const Arena *game, Swarm *swarm)
{
    swarm->count = game->enemy_count;
    for (int look = 0; look < LOOKS; look++)
        for (int i = 0; i < swarm->count; i++) {
            const ArenaBody *enemy = &game->enemies[i].body;
            swarm->at[look][i] = arena_place_ahead(enemy->at, enemy->velocity,
                                                   (look + 1) * TICKS_PER_LOOK, ARENA_ENEMY_RADIUS);
        }
}

/* 0 from `clear` outward, and 1 at `touching`. */
static double nearness(double distance, double touching, double clear)
{
    const double share = num_max(0, (clear - distance) / (clear - touching));
    return share * share;
}

static double risk_from_enemies(const Swarm *swarm, int look, Vec tank)
{
    double risk = 0;
    for (int i = 0; i < swarm->count; i++) {
        const Vec line = vec_sub(swarm->at[look][i], tank);
        if (vec_dot(line, line) < COMFORT * COMFORT)
            risk += nearness(vec_length(line), TOUCHING, COMFORT);
    }
    return risk;
}

/* Enemies come out of the walls without warning. */
static double risk_from_walls(Vec tank)
{
    const double side = num_min(tank.x, ARENA_WIDTH - tank.x);
    const double end = num_min(tank.y, ARENA_HEIGHT - tank.y);
    return RISK_AT_A_WALL * (nearness(side, ARENA_TANK_RADIUS, WALL_COMFORT) +
                             nearness(end, ARENA_TANK_RADIUS, WALL_COMFORT));
}

static double risk_of_run(const Swarm *swarm, ArenaBody tank, Input move, int ticks)
{
    double risk = 0;
    for (int look = 0; look < LOOKS; look++) {
        for (int tick = 0; tick < TICKS_PER_LOOK; tick++)
            arena_drive(&tank, ticks-- > 0 ? move : (Input){0});
        risk += risk_from_enemies(swarm, look, tank.at) * (LOOKS - look) / LOOKS;
    }
    return risk + risk_from_walls(tank.at);
}

void arena_foresee(const void *state, int player, Input move, Outlook *outlook)
{
    const Arena *game = state;
    (void)player;
    Swarm swarm;
    foresee_swarm(game, &swarm);
    ArenaBody ahead = game->tank;
    do {
        outlook->risk[outlook->count] = risk_of_run(&swarm, game->tank, move, outlook->count);
    } while (++outlook->count < OUTLOOK_TICKS && !arena_drive(&ahead, move));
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
