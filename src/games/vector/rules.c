/* Vector's rules: rounds, the ship, the fleet and the shots. */
#include "games/vector/barrier.h"

#include "sim/lives.h"

enum {
    START_LIVES = 3,
    MAX_COLUMNS = 15,
    COOLDOWN_TICKS = VECTOR_HZ / 4,
    CLEAR_TICKS = VECTOR_HZ * 3 / 4,
};

static int round_columns(int round)
{
    return imin(MAX_COLUMNS, 6 + round);
}

static int round_rows(int round)
{
    return iclamp(round + 1, 3, 5);
}

double vector_fleet_speed(int round)
{
    return 60 + 9.0 * (round - 1);
}

static int fire_ticks(int round)
{
    return num_ticks(num_max(0.35, 1.4 - 0.1 * (round - 1)), VECTOR_HZ);
}

static void place_ship(Vector *game)
{
    game->ship_x = VECTOR_WIDTH / 2.0;
    game->invulnerable = VECTOR_INVULNERABLE_TICKS;
}

static void start_round(Vector *game)
{
    const int round = game->core.wave, columns = round_columns(round);
    const Vec origin = {(VECTOR_WIDTH - (columns - 1) * VECTOR_CELL_W) / 2.0,
                        VECTOR_FLEET_Y + VECTOR_CELL_H / 2.0};
    game->core.phase = PHASE_PLAY;
    game->fleet =
        fleet_full(columns, round_rows(round), origin, (Vec){VECTOR_CELL_W, VECTOR_CELL_H}, 1);
    game->banner = VECTOR_BANNER_TICKS;
    game->fire_timer = fire_ticks(round);
    game->cooldown = 0;
    for (int i = 0; i < VECTOR_BARRIERS; i++)
        game->barriers[i] = vector_barrier_whole();
    place_ship(game);
}

static const Tunable LIVES = LIVES_TUNABLE(START_LIVES);

static void start(void *state, const Setup *setup)
{
    Vector *game = state;
    game->core.lives = (int)setup->tunables[0];
    start_round(game);
}

static void run_ship(Vector *game, Input input, Events *events)
{
    const double step = vector_per_tick(VECTOR_SHIP_SPEED), margin = VECTOR_SHIP_W / 2.0;
    num_run_down(&game->invulnerable);
    game->ship_x =
        num_clamp(input_steer(input, game->ship_x, step, step), margin, VECTOR_WIDTH - margin);
    if (num_run_down(&game->cooldown) && input_held(input, BUTTON_FIRE)) {
        game->cooldown = COOLDOWN_TICKS;
        shots_add(&game->shots,
                  (Shot){vector_muzzle(game), {0, vector_per_tick(-VECTOR_SHOT_SPEED)}});
        events_emit(events, (Event){VECTOR_EVENT_SHOT, vector_muzzle(game)});
    }
}

double vector_room(const Fleet *fleet, int heading)
{
    const FleetEdges edges = fleet_edges(fleet);
    const double x = fleet_centre(fleet, (Slot){heading > 0 ? edges.right : edges.left}).x;
    return (heading > 0 ? VECTOR_WIDTH - x : x) - VECTOR_CELL_W / 2.0;
}

static Vec foot(const Fleet *fleet, Slot slot)
{
    const Box box = vector_alien_box(fleet, slot);
    return (Vec){box_centre(box).x, box.y + box.h};
}

static void run_fleet(Vector *game)
{
    Fleet *fleet = &game->fleet;
    const double step = vector_per_tick(vector_fleet_speed(game->core.wave));
    const double room = vector_room(fleet, fleet->heading);
    fleet->origin.x += fleet->heading * num_min(step, room);
    if (step >= room) {
        fleet->origin.y += VECTOR_DESCENT;
        fleet->heading = -fleet->heading;
    }
    vector_barriers_erode(game);

    if (num_run_down(&game->fire_timer)) {
        const Slot shooter = fleet_pick_any(fleet, &game->core.rng);
        game->fire_timer = fire_ticks(game->core.wave);
        shots_add(&game->enemy_shots,
                  (Shot){foot(fleet, shooter), {0, vector_per_tick(VECTOR_ENEMY_SHOT_SPEED)}});
    }
}

double vector_height(const Fleet *fleet)
{
    return VECTOR_LANDING_Y - foot(fleet, (Slot){0, fleet_edges(fleet).bottom}).y;
}

static bool hits_barrier(Vector *game, const Shot *shot, Events *events)
{
    if (!vector_barriers_stop(game, shot))
        return false;
    events_emit(events, (Event){VECTOR_EVENT_BARRIER_HIT, shot->at});
    return true;
}

static bool hits_alien(Vector *game, const Shot *shot, Events *events)
{
    Slot slot;
    if (!fleet_slot_at(&game->fleet, shot->at, &slot))
        return false;
    const VectorKind kind = vector_kind(slot.row);
    const VectorSpecies *species = &vector_species[kind];
    const Vec centre = fleet_centre(&game->fleet, slot);
    if (!polygon_holds(&species->outline, vec_sub(shot->at, centre)))
        return false;
    fleet_set(&game->fleet, slot, false);
    game->core.score += species->points;
    events_emit(events, (Event){VECTOR_EVENT_KILL, centre, species->points, (int)kind});
    return true;
}

static bool hits_ship(Vector *game, const Shot *shot, Events *events)
{
    if (game->invulnerable > 0 || !box_overlaps(vector_shot_box(shot), vector_ship_box(game)))
        return false;
    events_emit(events, (Event){VECTOR_EVENT_DEATH, box_centre(vector_ship_box(game))});
    if (--game->core.lives == 0)
        game->core.phase = PHASE_OVER;
    place_ship(game);
    return true;
}

static void run_shots(Vector *game, Shots *shots,
                      bool (*hits_target)(Vector *, const Shot *, Events *), Events *events)
{
    for (int i = 0; i < shots->count;) {
        Shot *shot = &shots->at[i];
        shot_move(shot);
        if (shot->at.y < 0 || shot->at.y > VECTOR_HEIGHT || hits_barrier(game, shot, events) ||
            hits_target(game, shot, events))
            shots_remove(shots, i);
        else
            i++;
    }
}

static void play(Vector *game, Input input, Events *events)
{
    const Vec middle = {VECTOR_WIDTH / 2.0, VECTOR_HEIGHT / 2.0};
    if (game->banner == VECTOR_BANNER_TICKS)
        events_emit(events, (Event){VECTOR_EVENT_ROUND, middle, game->core.wave});
    num_run_down(&game->banner);
    run_ship(game, input, events);
    run_fleet(game);
    if (vector_height(&game->fleet) < 0) {
        game->core.phase = PHASE_OVER;
        events_emit(events, (Event){VECTOR_EVENT_LANDED, box_centre(vector_ship_box(game))});
        return;
    }
    run_shots(game, &game->shots, hits_alien, events);
    if (game->fleet.count > 0) {
        run_shots(game, &game->enemy_shots, hits_ship, events);
        return;
    }
    game->core.phase = PHASE_CLEAR;
    game->clear_ticks = CLEAR_TICKS;
    game->shots.count = game->enemy_shots.count = 0;
    events_emit(events, (Event){VECTOR_EVENT_CLEAR, middle});
}

static void tick(void *state, Input input, Events *events)
{
    Vector *game = state;
    if (game->core.phase == PHASE_PLAY) {
        play(game, input, events);
    } else if (num_run_down(&game->clear_ticks)) {
        game->core.wave++;
        start_round(game);
    }
}

static void hash(const void *state, Hash *digest)
{
    const Vector *game = state;
    hash_int(digest, game->banner);
    hash_int(digest, game->clear_ticks);
    hash_real(digest, game->ship_x);
    hash_int(digest, game->invulnerable);
    hash_int(digest, game->cooldown);
    hash_int(digest, game->fire_timer);
    fleet_hash(&game->fleet, digest);
    for (int i = 0; i < VECTOR_BARRIERS; i++)
        for (int post = 0; post < VECTOR_POSTS; post++)
            hash_vec(digest, (Vec){game->barriers[i].top[post], game->barriers[i].bottom[post]});
    shots_hash(&game->shots, digest);
    shots_hash(&game->enemy_shots, digest);
}

static void trace(const void *state, Trace *lists)
{
    const Vector *game = state;
    lists->ship = box_centre(vector_ship_box(game));
    fleet_trace(&game->fleet, &lists->enemies);
    shots_trace(&game->shots, &lists->shots);
    shots_trace(&game->enemy_shots, &lists->enemy_shots);
}

static const char *audit(const void *state)
{
    const Vector *game = state;
    const Box ship = vector_ship_box(game);
    if (ship.x < 0 || ship.x + ship.w > VECTOR_WIDTH)
        return "the ship is off the field";
    if (game->core.lives < !core_ended(&game->core) || game->core.lives > MOST_LIVES)
        return "the lives are out of range";
    if ((game->fleet.count == 0) != (game->core.phase == PHASE_CLEAR))
        return "the fleet and the phase disagree";
    if (game->fleet.count > 0 &&
        num_min(vector_room(&game->fleet, -1), vector_room(&game->fleet, 1)) < -1e-6)
        return "the fleet is off the field";
    for (int i = 0; i < VECTOR_BARRIERS; i++)
        for (int post = 0; post < VECTOR_POSTS; post++)
            if (game->barriers[i].top[post] > game->barriers[i].bottom[post])
                return "a barrier is inside out";
    return NULL;
}

const Rules vector_rules = {
    .id = "vector",
    .revision = 1,
    .hz = VECTOR_HZ,
    .last_wave = 999,
    .state_size = sizeof(Vector),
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
