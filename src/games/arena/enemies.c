#include "games/arena/enemies.h"

enum {
    SCORE_PER_DIFFICULTY = 700,
    FEWEST = 3, /* with no more than this, a side wall always spawns */
    SPAWN_GAP = ARENA_TANK_RADIUS + ARENA_ENEMY_RADIUS + 20,
    SPEED_DIVISOR = 1100,
};

static const double BASE_CHANCE = 0.02;

static double difficulty(const Arena *game)
{
    return (double)game->core.score / SCORE_PER_DIFFICULTY;
}

/* The most on either axis. The score never falls, so it holds for the older enemies too. */
static double fastest(const Arena *game)
{
    return (difficulty(game) + 10) * 0.5 * ARENA_WIDTH / SPEED_DIVISOR;
}

static int ticks_to_recolour(Rng *rng)
{
    return num_ticks(rng_range(rng, 1, 11), ARENA_HZ);
}

static ArenaColour pick_colour(Rng *rng)
{
    const double roll = rng_range(rng, 0, 1);
    return roll < 0.5 ? ARENA_RED : roll < 0.9 ? ARENA_YELLOW : ARENA_PURPLE;
}

/* Anywhere from `low` to `high`, evenly, except near the tank. */
static double pick_along_wall(Rng *rng, double low, double high, double tank)
{
    const double gap_low = num_max(low, tank - SPAWN_GAP);
    const double gap = num_min(high, tank + SPAWN_GAP) - gap_low;
    const double place = rng_range(rng, low, high - gap);
    return place < gap_low ? place : place + gap;
}

static Vec pick_place(Arena *game, bool side_wall)
{
    Rng *rng = &game->core.rng;
    const Box room = arena_room(ARENA_ENEMY_RADIUS);
    const int far_wall = rng_below(rng, 2);
    if (side_wall)
        return (Vec){room.x + far_wall * room.w,
                     pick_along_wall(rng, room.y, room.y + room.h, game->tank.at.y)};
    return (Vec){pick_along_wall(rng, room.x, room.x + room.w, game->tank.at.x),
                 room.y + far_wall * room.h};
}

static bool spawn_is_due(Arena *game, bool side_wall)
{
    Rng *rng = &game->core.rng;
    const int count = game->enemy_count;
    if (count == 0)
        return true;
    const double chance = BASE_CHANCE / count + difficulty(game);
    if (side_wall)
        return rng_range(rng, 0, 3) < chance || count <= FEWEST;
    return rng_range(rng, 0, 1) < chance || count < 100 * difficulty(game);
}

void arena_spawn(Arena *game)
{
    if (game->enemy_count == ARENA_ENEMIES_MAX)
        return;
    Rng *rng = &game->core.rng;
    const bool side_wall = rng_chance(rng, 0.5);
    if (!spawn_is_due(game, side_wall))
        return;

    ArenaEnemy enemy = {.body.at = pick_place(game, side_wall), .colour = ARENA_RED};
    enemy.body.velocity.x = fastest(game) * rng_range(rng, -1, 1);
    enemy.body.velocity.y = fastest(game) * rng_range(rng, -1, 1);
    enemy.recolour = ticks_to_recolour(rng);
    game->enemies[game->enemy_count++] = enemy;
}

static void fly(double *place, double *speed, double low, double high)
{
    *place += *speed;
    if (*place >= low && *place <= high)
        return;
    const double wall = *place < low ? low : high;
    /* The clamp holds one that is fast enough to cross the whole field in a tick. */
    *place = num_clamp(2 * wall - *place, low, high);
    *speed = -*speed;
}

void arena_move_enemies(Arena *game)
{
    const Box room = arena_room(ARENA_ENEMY_RADIUS);
    for (int i = 0; i < game->enemy_count; i++) {
        ArenaEnemy *enemy = &game->enemies[i];
        ArenaBody *body = &enemy->body;
        body->from = body->at;
        fly(&body->at.x, &body->velocity.x, room.x, room.x + room.w);
        fly(&body->at.y, &body->velocity.y, room.y, room.y + room.h);
        if (num_run_down(&enemy->recolour)) {
            enemy->colour = pick_colour(&game->core.rng);
            enemy->recolour = ticks_to_recolour(&game->core.rng);
        }
    }
}

void arena_kill(Arena *game, int index, Events *events)
{
    const ArenaEnemy *enemy = &game->enemies[index];
    const int points = arena_points(enemy->colour);
    game->core.score += points;
    events_emit(events, (Event){ARENA_EVENT_KILL, enemy->body.at, points, (int)enemy->colour});
    game->enemies[index] = game->enemies[--game->enemy_count];
}

/* How far along a line (0 to 1) it first comes within `reach` of the origin; over 1 if never. */
static double first_contact(Vec from, Vec to, double reach)
{
    const double outside = vec_dot(from, from) - reach * reach;
    if (outside <= 0)
        return 0;
    const Vec line = vec_sub(to, from);
    const double closing = -vec_dot(from, line);
    const double square = closing * closing - vec_dot(line, line) * outside;
    return closing > 0 && square >= 0 ? outside / (closing + sqrt(square)) : DBL_MAX;
}

static Vec place_at(const ArenaBody *body, double moment)
{
    return vec_add(body->from, vec_scale(vec_sub(body->at, body->from), moment));
}

int arena_first_touched(const Arena *game, double radius, Vec from, Vec to, double begin,
                        double end)
{
    const double reach = radius + ARENA_ENEMY_RADIUS;
    /* Most are too far off to need the exact test. */
    const double near = reach + vec_length(vec_sub(to, from)) + 2 * fastest(game);
    int first = -1;
    double soonest = 1;
    for (int i = 0; i < game->enemy_count; i++) {
        const ArenaBody *body = &game->enemies[i].body;
        const Vec apart = vec_sub(body->at, to);
        if (vec_dot(apart, apart) > near * near)
            continue;
        const double contact = first_contact(vec_sub(from, place_at(body, begin)),
                                             vec_sub(to, place_at(body, end)), reach);
        if (contact <= soonest) {
            soonest = contact;
            first = i;
        }
    }
    return first;
}
