/* Arena's autopilot: it tries each of its nine moves against the enemies' paths, and leads its
 * shots. */
#include "games/arena/state.h"

enum {
    LOOKS = 6, /* moments at which a move is judged */
    TICKS_PER_LOOK = 4,
    LOOKS_HELD = 3,   /* after these the tank coasts */
    COMFORT = 130,    /* between centres; anything nearer counts against a move */
    WATCHED = 400,    /* nothing further off can matter within the last look */
    THREAT_TICKS = 15 /* a target is chosen by where it will be after this long */
};

/* Against a cost of 1 for an enemy at the tank's very centre. */
static const double COST_OF_MOVING = 0.004, COST_AT_THE_CORNERS = 0.12;

static const uint8_t MOVES[] = {
    0,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT | BUTTON_UP,
    BUTTON_LEFT | BUTTON_DOWN,
    BUTTON_RIGHT | BUTTON_UP,
    BUTTON_RIGHT | BUTTON_DOWN,
};

static Vec foresee(const ArenaBody *enemy, double ticks)
{
    return arena_place_ahead(enemy->at, enemy->velocity, ticks, ARENA_ENEMY_RADIUS);
}

static double square_distance(Vec a, Vec b)
{
    const Vec line = vec_sub(a, b);
    return vec_dot(line, line);
}

static void try_move(ArenaBody tank, Input move, Vec path[LOOKS])
{
    for (int look = 0; look < LOOKS; look++) {
        const Input input = look < LOOKS_HELD ? move : (Input){0};
        for (int tick = 0; tick < TICKS_PER_LOOK; tick++)
            arena_drive(&tank, input);
        path[look] = tank.at;
    }
}

/* Fills in where each move takes the tank, and its cost before any enemy is counted. */
static void try_moves(ArenaBody tank, Vec paths[][LOOKS], double costs[])
{
    /* Neither axis affects the other, so three tries give all nine paths. */
    Vec tries[3][LOOKS];
    try_move(tank, (Input){BUTTON_LEFT | BUTTON_UP}, tries[0]);
    try_move(tank, (Input){0}, tries[1]);
    try_move(tank, (Input){BUTTON_RIGHT | BUTTON_DOWN}, tries[2]);
    for (int move = 0; move < COUNT(MOVES); move++) {
        const Input input = {MOVES[move]};
        const Vec *across = tries[1 + input_axis(input, BUTTON_LEFT, BUTTON_RIGHT)],
                  *down = tries[1 + input_axis(input, BUTTON_UP, BUTTON_DOWN)];
        for (int look = 0; look < LOOKS; look++)
            paths[move][look] = (Vec){across[look].x, down[look].y};
        /* Enemies come from the walls, so the middle gives the most warning. */
        const Vec end = paths[move][LOOKS - 1];
        const Vec off = {end.x / ARENA_WIDTH - 0.5, end.y / ARENA_HEIGHT - 0.5};
        costs[move] =
            (MOVES[move] ? COST_OF_MOVING : 0) + 2 * COST_AT_THE_CORNERS * vec_dot(off, off);
    }
}

static uint8_t best_move(const Arena *game)
{
    Vec paths[COUNT(MOVES)][LOOKS];
    double costs[COUNT(MOVES)];
    try_moves(game->tank, paths, costs);

    for (int i = 0; i < game->enemy_count; i++) {
        const ArenaBody *enemy = &game->enemies[i].body;
        if (square_distance(enemy->at, game->tank.at) > WATCHED * WATCHED)
            continue;
        for (int look = 0; look < LOOKS; look++) {
            const Vec at = foresee(enemy, (look + 1) * TICKS_PER_LOOK);
            const double urgency = 1 - (double)look / (LOOKS + 1);
            for (int move = 0; move < COUNT(MOVES); move++) {
                const double square = square_distance(at, paths[move][look]);
                if (square >= COMFORT * COMFORT)
                    continue;
                const double near = 1 - square / (COMFORT * COMFORT);
                costs[move] += urgency * near * near * near * near;
            }
        }
    }

    int best = 0;
    for (int move = 1; move < COUNT(MOVES); move++)
        if (costs[move] < costs[best])
            best = move;
    return MOVES[best];
}

/* Where a bullet fired now meets the most pressing enemy. */
static Vec best_target(const Arena *game)
{
    const Vec tank = game->tank.at;
    const ArenaBody *target = &game->enemies[0].body;
    double least = DBL_MAX;
    for (int i = 0; i < game->enemy_count; i++) {
        const double distance =
            square_distance(foresee(&game->enemies[i].body, THREAT_TICKS), tank);
        if (distance < least) {
            least = distance;
            target = &game->enemies[i].body;
        }
    }
    Vec meeting = target->at;
    for (int pass = 0; pass < 2; pass++)
        meeting = foresee(target, vec_length(vec_sub(meeting, tank)) / ARENA_BULLET_SPEED);
    return meeting;
}

Input arena_pilot(const void *state)
{
    const Arena *game = state;
    Input input = {best_move(game)};
    if (game->enemy_count == 0)
        return input;
    input.buttons |= BUTTON_FIRE;
    /* The barrel turns only to fire, or it would twitch between targets. */
    if (game->reload <= 1) {
        const Vec target = best_target(game);
        input.pointing = true;
        input.x = (int16_t)num_round(num_clamp(target.x, 0, ARENA_WIDTH));
        input.y = (int16_t)num_round(num_clamp(target.y, 0, ARENA_HEIGHT));
    }
    return input;
}
