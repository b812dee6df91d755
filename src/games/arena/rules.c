/* The rules of Arena: the tank, its bullets, and the end. */
#include "games/arena/enemies.h"

#include "base/i18n.h"

enum {
    RELOAD_TICKS = 10,
    KONAMI_RELOAD_TICKS = 8,
    SCORE_PER_HEALTH = 50,
    SCORE_FOR_FULL_HEALTH = 200,
    FULL_BULLET_HEALTH = 6,
};

_Static_assert(3 * (FULL_BULLET_HEALTH * ARENA_WIDTH / ARENA_BULLET_SPEED / KONAMI_RELOAD_TICKS +
                    1) <=
                   SHOTS_MAX,
               "the pool must hold every bullet of the overpowered game");

static const double FRICTION = 0.9, THRUST = 1.2, TOP_SPEED = 10, WALL_PUSH = 10;

/* The cosine and sine of the angle between the overpowered tank's three bullets. */
static const Vec FAN = {40.0 / 41, 9.0 / 41};

enum { KONAMI, HEALTH, START_SCORE };

static const Tunable TUNABLES[] = {
    [KONAMI] = {"konami", 0, 0, 1, .whole = true, .secret = true},
    [HEALTH] = {"health", ARENA_HEALTH, 1, 99, .whole = true, .about = N_("Health at the start")},
    [START_SCORE] = {"start_score", 0, 0, 5000, .whole = true,
                     .about = N_("The score at the start, which sets the size of the swarm")},
};

static const PresetValue EASY[] = {{HEALTH, 15}};
static const PresetValue SWARM[] = {{HEALTH, 10}, {START_SCORE, 700}};
static const Preset PRESETS[] = {
    {N_("First evening"), N_("Three times the health"), EASY, COUNT(EASY)},
    {N_("Swarm"), N_("A full field and full power from the start"), SWARM, COUNT(SWARM)},
};

static void start(void *state, const Setup *setup)
{
    Arena *game = state;
    game->konami = setup->tunables[KONAMI] != 0;
    game->core.lives = game->konami ? ARENA_KONAMI_HEALTH : (int)setup->tunables[HEALTH];
    game->core.score = (int64_t)setup->tunables[START_SCORE];
    game->tank.at = (Vec){ARENA_WIDTH / 2.0, ARENA_HEIGHT / 2.0};
    game->aim = (Vec){0, -1};
}

static bool drive_along(double *place, double *speed, int held, double low, double high)
{
    *place += *speed;
    *speed *= FRICTION;
    /* A key never brakes a tank that something has knocked past its top speed. */
    *speed += held * num_clamp(TOP_SPEED - held * *speed, 0, THRUST);
    if (*place >= low && *place <= high)
        return false;
    *speed += *place < low ? WALL_PUSH : -WALL_PUSH;
    *place = num_clamp(*place, low, high);
    return true;
}

bool arena_drive(ArenaBody *tank, Input input)
{
    const Box room = arena_room(ARENA_TANK_RADIUS);
    tank->from = tank->at;
    const bool side =
        drive_along(&tank->at.x, &tank->velocity.x, input_axis(input, BUTTON_LEFT, BUTTON_RIGHT),
                    room.x, room.x + room.w);
    const bool end =
        drive_along(&tank->at.y, &tank->velocity.y, input_axis(input, BUTTON_UP, BUTTON_DOWN),
                    room.y, room.y + room.h);
    return side || end;
}

int arena_bullet_health(const Arena *game)
{
    if (game->konami || game->core.score > SCORE_FOR_FULL_HEALTH)
        return FULL_BULLET_HEALTH;
    return 1 + (int)game->core.score / SCORE_PER_HEALTH;
}

/* The turn is a cosine and a sine. */
static void add_bullet(Arena *game, Vec velocity, Vec turn)
{
    const Vec turned = {velocity.x * turn.x - velocity.y * turn.y,
                        velocity.x * turn.y + velocity.y * turn.x};
    shots_add(&game->bullets, (Shot){game->tank.at, turned, arena_bullet_health(game)});
}

static void fire(Arena *game, Input input, Events *events)
{
    ArenaBody *tank = &game->tank;
    game->aim = input_aim(input, tank->at, game->aim);
    if (!num_run_down(&game->reload) || !input_held(input, BUTTON_FIRE))
        return;
    const Vec velocity = vec_scale(game->aim, ARENA_BULLET_SPEED);
    add_bullet(game, velocity, (Vec){1, 0});
    if (game->konami) {
        add_bullet(game, velocity, FAN);
        add_bullet(game, velocity, (Vec){FAN.x, -FAN.y});
        game->reload = KONAMI_RELOAD_TICKS;
    } else {
        tank->velocity = vec_sub(tank->velocity, vec_scale(velocity, 2.0 / ARENA_TANK_RADIUS));
        game->reload = RELOAD_TICKS;
    }
    const Vec muzzle = vec_add(tank->at, vec_scale(game->aim, 2 * ARENA_TANK_RADIUS));
    events_emit(events, (Event){ARENA_EVENT_SHOT, muzzle});
}

static double ticks_to_wall(double place, double speed, double low, double high)
{
    return speed == 0 ? DBL_MAX : ((speed < 0 ? low : high) - place) / speed;
}

/* Takes a bullet through the tick, a straight leg at a time, until its health runs out. */
static void fly_bullet(Arena *game, Shot *bullet, Events *events)
{
    const Box room = arena_room(ARENA_BULLET_RADIUS);
    const int index = (int)(bullet - game->bullets.at);
    int *health = &bullet->kind;
    for (double now = 0; *health > 0;) {
        const Vec from = bullet->at;
        const double side = ticks_to_wall(from.x, bullet->velocity.x, room.x, room.x + room.w);
        const double end = ticks_to_wall(from.y, bullet->velocity.y, room.y, room.y + room.h);
        const double wall = num_min(side, end), leg = num_min(wall, 1 - now);
        bullet->at.x = num_clamp(from.x + bullet->velocity.x * leg, room.x, room.x + room.w);
        bullet->at.y = num_clamp(from.y + bullet->velocity.y * leg, room.y, room.y + room.h);

        for (int enemy; (enemy = arena_first_touched(game, ARENA_BULLET_RADIUS, from, bullet->at,
                                                     now, now + leg)) >= 0;) {
            arena_kill(game, enemy, events);
            events_emit(events, (Event){ARENA_EVENT_STRIKE, bullet->at, .kind = index});
            if (num_run_down(health))
                return;
        }
        if (wall > leg)
            return;
        double *reflected = side <= end ? &bullet->velocity.x : &bullet->velocity.y;
        *reflected = -*reflected;
        if (!num_run_down(health))
            events_emit(events, (Event){ARENA_EVENT_RICOCHET, bullet->at, .kind = index});
        now += leg;
    }
}

static void fly_bullets(Arena *game, Events *events)
{
    for (int i = 0; i < game->bullets.count; i++) {
        Shot *bullet = &game->bullets.at[i];
        fly_bullet(game, bullet, events);
        if (bullet->kind == 0) {
            events_emit(events, (Event){ARENA_EVENT_BULLET_END, bullet->at, .kind = i});
            shots_remove(&game->bullets, i--);
        }
    }
}

static void take_hits(Arena *game, Events *events)
{
    ArenaBody *tank = &game->tank;
    for (int enemy;
         (enemy = arena_first_touched(game, ARENA_TANK_RADIUS, tank->from, tank->at, 0, 1)) >= 0;) {
        tank->velocity = game->enemies[enemy].body.velocity;
        arena_kill(game, enemy, events);
        num_run_down(&game->core.lives);
        events_emit(events, (Event){ARENA_EVENT_HIT, tank->at});
    }
}

static void explode(Arena *game, Events *events)
{
    game->core.lives = 0;
    game->core.phase = PHASE_OVER;
    events_emit(events, (Event){ARENA_EVENT_LOST, game->tank.at});
    while (game->enemy_count > 0)
        arena_kill(game, 0, events);
    for (int i = 0; i < game->bullets.count; i++)
        events_emit(events, (Event){ARENA_EVENT_BULLET_END, game->bullets.at[i].at});
    game->bullets.count = 0;
}

static void tick(void *state, Input input, Events *events)
{
    Arena *game = state;
    arena_spawn(game);
    if (arena_drive(&game->tank, input))
        events_emit(events, (Event){ARENA_EVENT_BUMP, game->tank.at});
    fire(game, input, events);
    /* Bullets hit what they meet as they fly, so the enemies' paths must be known first. */
    arena_move_enemies(game);
    fly_bullets(game, events);
    take_hits(game, events);
    if (game->core.lives == 0 || input_held(input, BUTTON_GIVE_UP))
        explode(game, events);
}

static void hash_body(const ArenaBody *body, Hash *digest)
{
    hash_vec(digest, body->at);
    hash_vec(digest, body->velocity);
}

static void hash(const void *state, Hash *digest)
{
    const Arena *game = state;
    hash_int(digest, game->konami);
    hash_body(&game->tank, digest);
    hash_vec(digest, game->aim);
    hash_int(digest, game->reload);
    shots_hash(&game->bullets, digest);
    hash_int(digest, game->enemy_count);
    for (int i = 0; i < game->enemy_count; i++) {
        hash_body(&game->enemies[i].body, digest);
        hash_int(digest, game->enemies[i].colour);
        hash_int(digest, game->enemies[i].recolour);
    }
}

static void trace(const void *state, Trace *out)
{
    const Arena *game = state;
    out->ship = game->tank.at;
    for (int i = 0; i < game->enemy_count; i++)
        trace_add(&out->enemies, game->enemies[i].body.at);
    shots_trace(&game->bullets, &out->shots);
}

static const char *audit(const void *state)
{
    const Arena *game = state;
    const Core *core = &game->core;
    if (core->lives < 0 || (core->lives == 0) != core_ended(core))
        return "the health does not match the phase";
    if (!box_holds(arena_room(ARENA_TANK_RADIUS), game->tank.at))
        return "the tank is outside the walls";
    if (!(fabs(vec_length(game->aim) - 1) < 1e-9))
        return "the aim is not a direction";
    for (int i = 0; i < game->enemy_count; i++)
        if (!box_holds(arena_room(ARENA_ENEMY_RADIUS), game->enemies[i].body.at))
            return "an enemy is outside the walls";
    for (int i = 0; i < game->bullets.count; i++) {
        const Shot *bullet = &game->bullets.at[i];
        if (!box_holds(arena_room(ARENA_BULLET_RADIUS), bullet->at) || bullet->kind < 1)
            return "a bullet is spent or outside the walls";
    }
    return NULL;
}

const Rules arena_rules = {
    .id = "arena",
    .revision = 1,
    .hz = ARENA_HZ,
    .last_wave = 1,
    .state_size = sizeof(Arena),
    .tunables = TUNABLES,
    .tunable_count = COUNT(TUNABLES),
    .presets = PRESETS,
    .preset_count = COUNT(PRESETS),
    .start = start,
    .tick = tick,
    .hash = hash,
    .trace = trace,
    .audit = audit,
};
