/* The rules of March. */
#include "games/march/state.h"

#include "sim/lives.h"

enum {
    MIN_LEFT_EDGE = 16,
    MAX_LEFT_EDGE = 396,
    MIN_WAIT = 4,
    STEP_PITCHES = 4,
    RELOAD_TICKS = 12,
};

int march_wait(const March *game)
{
    const int for_the_living = num_round(38.0 * game->fleet.count / (MARCH_COLUMNS * MARCH_ROWS));
    return imax(MIN_WAIT, for_the_living + 4 - 2 * game->core.wave);
}

static double bomb_chance(int wave)
{
    return 0.014 + 0.006 * wave;
}

static double bomb_speed(int wave)
{
    return 3 + 0.4 * (wave - 1);
}

static void begin_wave(March *game)
{
    const Vec pitch = {MARCH_COLUMN_PITCH, MARCH_ROW_PITCH};
    game->fleet = fleet_full(MARCH_COLUMNS, MARCH_ROWS, march_home(), pitch, 1);
    game->waited = 0;
    game->blocked = false;
    game->bullets.count = game->bombs.count = 0;
}

static const Tunable LIVES = LIVES_TUNABLE(MARCH_LIVES);

static void start(void *state, const Setup *setup)
{
    March *game = state;
    game->core.lives = (int)setup->tunables[0];
    game->ship_x = MARCH_WIDTH / 2.0;
    begin_wave(game);
}

static void move_ship(March *game, Input input)
{
    const double x = input_steer(input, game->ship_x, MARCH_SHIP_SPEED, MARCH_SHIP_SPEED);
    game->ship_x = num_clamp(x, MARCH_SHIP_MIN_X, MARCH_SHIP_MAX_X);
}

static void fire(March *game, Input input, Events *events)
{
    if (!num_run_down(&game->reload) || !input_held(input, BUTTON_FIRE) ||
        game->bullets.count >= MARCH_BULLETS_MAX)
        return;
    const Vec centre = {game->ship_x, MARCH_SHIP_TOP + MARCH_BULLET_H / 2.0};
    shots_add(&game->bullets, (Shot){centre, {0, -MARCH_BULLET_SPEED}});
    game->reload = RELOAD_TICKS;
    events_emit(events, (Event){MARCH_EVENT_SHOT, {game->ship_x, MARCH_SHIP_TOP}});
}

static bool fits_between_the_edges(const Fleet *fleet, double shift)
{
    const FleetEdges edges = fleet_edges(fleet);
    return march_alien_box(fleet, (Slot){edges.left, 0}).x + shift >= MIN_LEFT_EDGE &&
           march_alien_box(fleet, (Slot){edges.right, 0}).x + shift <= MAX_LEFT_EDGE;
}

MarchStep march_step(Fleet *fleet, bool blocked)
{
    if (blocked) {
        fleet->origin.y += MARCH_DROP;
        fleet->heading = -fleet->heading;
        return MARCH_STEP_DOWN;
    }
    if (!fits_between_the_edges(fleet, fleet->heading * MARCH_STRIDE))
        return MARCH_STEP_BLOCKED;
    fleet->origin.x += fleet->heading * MARCH_STRIDE;
    return MARCH_STEP_SIDEWAYS;
}

static void move_fleet(March *game, Events *events)
{
    if (++game->waited < march_wait(game))
        return;
    game->waited = 0;
    const MarchStep step = march_step(&game->fleet, game->blocked);
    game->blocked = step == MARCH_STEP_BLOCKED;
    if (!game->blocked)
        events_emit(events, (Event){MARCH_EVENT_STEP, game->fleet.origin,
                                    (int)(game->core.ticks % STEP_PITCHES), (int)step});
}

static void drop_bomb(March *game, Events *events)
{
    if (!rng_chance(&game->core.rng, bomb_chance(game->core.wave)))
        return;
    Vec foot = fleet_centre(&game->fleet, fleet_pick_lowest(&game->fleet, &game->core.rng));
    foot.y += MARCH_ALIEN_H / 2.0;
    if (shots_add(&game->bombs, (Shot){foot, {0, bomb_speed(game->core.wave)}}))
        events_emit(events, (Event){MARCH_EVENT_BOMB, foot});
}

static bool kill_alien_at(March *game, Vec tip, Events *events)
{
    Slot slot;
    if (!fleet_slot_at(&game->fleet, tip, &slot) ||
        !box_overlaps(march_alien_box(&game->fleet, slot), box_around(tip, 0, 0)))
        return false;
    fleet_set(&game->fleet, slot, false);
    game->core.score += march_points(slot.row);
    events_emit(events, (Event){MARCH_EVENT_KILL, fleet_centre(&game->fleet, slot),
                                march_points(slot.row), slot.row});
    return true;
}

static void move_bullets(March *game, Events *events)
{
    for (int i = 0; i < game->bullets.count; i++) {
        shot_move(&game->bullets.at[i]);
        const Vec tip = march_bullet_tip(&game->bullets.at[i]);
        if (kill_alien_at(game, tip, events) || tip.y < 0)
            shots_remove(&game->bullets, i--);
    }
}

static void move_bombs(March *game, Events *events)
{
    for (int i = 0; i < game->bombs.count; i++) {
        Shot *bomb = &game->bombs.at[i];
        shot_move(bomb);
        const bool hit = box_holds(march_hit_box(game), bomb->at);
        if (hit) {
            num_run_down(&game->core.lives);
            events_emit(events, (Event){MARCH_EVENT_HIT, march_ship_centre(game)});
        }
        if (hit || bomb->at.y > MARCH_HEIGHT)
            shots_remove(&game->bombs, i--);
    }
}

static bool has_landed(const Fleet *fleet)
{
    return fleet->count > 0 && march_altitude(fleet) <= 0;
}

static void settle(March *game, Events *events)
{
    Core *core = &game->core;
    if (core->lives == 0 || has_landed(&game->fleet)) {
        core->lives = 0;
        core->phase = PHASE_OVER;
        events_emit(events, (Event){MARCH_EVENT_LOST, march_ship_centre(game)});
    } else if (game->fleet.count == 0 && core->wave == MARCH_WAVES) {
        core->phase = PHASE_WON;
        events_emit(events, (Event){MARCH_EVENT_WON, march_ship_centre(game)});
    } else if (game->fleet.count == 0) {
        core->wave++;
        begin_wave(game);
        events_emit(events, (Event){MARCH_EVENT_WAVE, game->fleet.origin, core->wave});
    }
}

static void tick(void *state, Input input, Events *events)
{
    March *game = state;
    move_ship(game, input);
    fire(game, input, events);
    move_fleet(game, events);
    drop_bomb(game, events);
    move_bullets(game, events);
    move_bombs(game, events);
    settle(game, events);
}

static void hash(const void *state, Hash *digest)
{
    const March *game = state;
    fleet_hash(&game->fleet, digest);
    hash_int(digest, game->waited);
    hash_int(digest, game->blocked);
    hash_real(digest, game->ship_x);
    hash_int(digest, game->reload);
    shots_hash(&game->bullets, digest);
    shots_hash(&game->bombs, digest);
}

static void trace(const void *state, Trace *out)
{
    const March *game = state;
    out->ship = march_ship_centre(game);
    fleet_trace(&game->fleet, &out->enemies);
    shots_trace(&game->bullets, &out->shots);
    shots_trace(&game->bombs, &out->enemy_shots);
}

static const char *audit(const void *state)
{
    const March *game = state;
    const Core *core = &game->core;
    if (core->lives < 0 || core->lives > MOST_LIVES ||
        (core->lives == 0) != (core->phase == PHASE_OVER))
        return "the lives do not match the phase";
    if (game->ship_x < MARCH_SHIP_MIN_X || game->ship_x > MARCH_SHIP_MAX_X)
        return "the ship is off the field";
    if (game->bullets.count > MARCH_BULLETS_MAX)
        return "there are too many bullets";
    if (game->fleet.count == 0)
        return core_ended(core) ? NULL : "the fleet is empty in play";
    return fits_between_the_edges(&game->fleet, 0) ? NULL : "the fleet is past an edge";
}

const Rules march_rules = {
    .id = "march",
    .revision = 1,
    .hz = MARCH_HZ,
    .last_wave = MARCH_WAVES,
    .state_size = sizeof(March),
    .tunables = &LIVES,
    .tunable_count = 1,
    .presets = &NINE_LIVES,
    .preset_count = 1,
    .start = start,
    .tick = tick,
    .hash = hash,
    .trace = trace,
    .audit = audit,
};
