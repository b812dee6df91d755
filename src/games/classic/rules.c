/* The rules of Classic. */
#include "games/classic/state.h"

/* Two hundred moves of 0.6 must come to 120, however their sum is rounded. */
static const double SLACK = 1e-6;

/* A setting that grows with the level. */
static double at_this_level(const Classic *game, ClassicSetting setting)
{
    const double k = 1 + game->settings[CLASSIC_LEVEL_DIFFICULTY_MULTIPLIER] * game->core.wave;
    return game->settings[setting] * k;
}

static void begin_level(Classic *game)
{
    const int files = (int)game->settings[CLASSIC_INVADER_FILES];
    const int ranks = (int)game->settings[CLASSIC_INVADER_RANKS];
    const Vec pitch = {(double)CLASSIC_FLEET_SPREAD / files, CLASSIC_RANK_PITCH};
    const Vec origin = {(CLASSIC_WIDTH - CLASSIC_FLEET_SPREAD) / 2.0 + pitch.x, 0};
    game->fleet = fleet_full(files, ranks, origin, pitch, -1);
    game->fleet_speed = at_this_level(game, CLASSIC_INVADER_INITIAL_VELOCITY);
    game->sinking = false;
    game->sunk = 0;
    game->ship_x = CLASSIC_WIDTH / 2.0;
    game->reload = 0;
    game->rockets.count = game->bombs.count = 0;
    game->countdown = CLASSIC_COUNTDOWN_TICKS;
    game->core.phase = PHASE_COUNTDOWN;
}

static void start(void *state, const Setup *setup)
{
    Classic *game = state;
    memcpy(game->settings, setup->tunables, sizeof game->settings);
    game->core.lives = CLASSIC_LIVES;
    begin_level(game);
}

static void count_down(Classic *game, Events *events)
{
    if (game->countdown % CLASSIC_HZ == 0)
        events_emit(events, (Event){CLASSIC_EVENT_COUNTDOWN, .value = classic_count(game)});
    if (num_run_down(&game->countdown)) {
        game->core.phase = PHASE_PLAY;
        events_emit(events, (Event){CLASSIC_EVENT_GO});
    }
}

static void move_ship(Classic *game, Input input)
{
    const double step = classic_per_tick(game, CLASSIC_SHIP_SPEED);
    game->ship_x = num_clamp(input_steer(input, game->ship_x, step, step), 0, CLASSIC_WIDTH);
}

static void fire(Classic *game, Input input, Events *events)
{
    if (!num_run_down(&game->reload) || !input_held(input, BUTTON_FIRE))
        return;
    const Vec muzzle = {game->ship_x, CLASSIC_MUZZLE_Y};
    shots_add(&game->rockets,
              (Shot){muzzle, {0, -classic_per_tick(game, CLASSIC_ROCKET_VELOCITY)}});
    /* Rockets are more than the interval apart, never exactly. */
    game->reload = num_floor(CLASSIC_HZ / game->settings[CLASSIC_ROCKET_MAX_FIRE_RATE] + SLACK) + 1;
    events_emit(events, (Event){CLASSIC_EVENT_SHOT, muzzle});
}

static void move_shots(Shots *shots)
{
    for (int i = 0; i < shots->count; i++)
        shot_move(&shots->at[i]);
}

static void remove_strays(Shots *shots)
{
    for (int i = 0; i < shots->count; i++) {
        const double y = shots->at[i].at.y;
        if (y < -CLASSIC_SHOT_MARGIN || y > CLASSIC_HEIGHT + CLASSIC_SHOT_MARGIN)
            shots_remove(shots, i--);
    }
}

static double lowest_centre(const Fleet *fleet)
{
    return fleet_centre(fleet, (Slot){0, fleet_edges(fleet).bottom}).y;
}

/* True if the move would take it past the bottom of the area. */
static bool move_fleet(Classic *game)
{
    Fleet *fleet = &game->fleet;
    const double move = game->fleet_speed / CLASSIC_HZ;
    if (!game->sinking) {
        game->sinking = move > classic_room(fleet, fleet->heading) + SLACK;
        if (!game->sinking)
            fleet->origin.x += fleet->heading * move;
        return false;
    }
    if (lowest_centre(fleet) + move > CLASSIC_HEIGHT + SLACK)
        return true;
    fleet->origin.y += move;
    game->sunk += move;
    if (game->sunk + SLACK >= game->settings[CLASSIC_INVADER_DROP_DISTANCE]) {
        game->sinking = false;
        game->sunk = 0;
        fleet->heading = -fleet->heading;
        game->fleet_speed += game->settings[CLASSIC_INVADER_ACCELERATION];
    }
    return false;
}

/* With more than eleven files the boxes overlap, and the nearest invader is the one that is hit. */
static bool find_invader(const Fleet *fleet, Vec point, Slot *found)
{
    Slot slot = {0, num_round((point.y - fleet->origin.y) / fleet->pitch.y)};
    if (slot.row < 0 || slot.row >= fleet->rows)
        return false;
    double nearest = DBL_MAX;
    for (; slot.column < fleet->columns; slot.column++) {
        const double distance = fabs(fleet_centre(fleet, slot).x - point.x);
        if (fleet_has(fleet, slot) && distance < nearest &&
            box_holds(classic_invader_box(fleet, slot), point)) {
            nearest = distance;
            *found = slot;
        }
    }
    return nearest < DBL_MAX;
}

static void kill_invaders(Classic *game, Events *events)
{
    const int points = (int)game->settings[CLASSIC_POINTS_PER_INVADER];
    for (int i = 0; i < game->rockets.count; i++) {
        Slot slot = {0, 0};
        if (!find_invader(&game->fleet, game->rockets.at[i].at, &slot))
            continue;
        shots_remove(&game->rockets, i--);
        fleet_set(&game->fleet, slot, false);
        game->core.score += points;
        events_emit(events, (Event){CLASSIC_EVENT_KILL, fleet_centre(&game->fleet, slot), points,
                                    slot.row});
    }
}

static void drop_bombs(Classic *game)
{
    const double chance = at_this_level(game, CLASSIC_BOMB_RATE) / CLASSIC_HZ;
    for (int file = 0; file < game->fleet.columns; file++) {
        if (!game->fleet.present[file] || !rng_chance(&game->core.rng, chance))
            continue;
        Vec foot = fleet_centre(&game->fleet, (Slot){file, fleet_lowest(&game->fleet, file)});
        foot.y += CLASSIC_INVADER_H / 2.0;
        const double speed =
            rng_range(&game->core.rng, at_this_level(game, CLASSIC_BOMB_MIN_VELOCITY),
                      at_this_level(game, CLASSIC_BOMB_MAX_VELOCITY));
        shots_add(&game->bombs, (Shot){foot, {0, speed / CLASSIC_HZ}});
    }
}

/* A bomb so fast that it crosses the whole ship within a tick hits it as well. */
static bool bomb_hits(const Shot *bomb, Box ship)
{
    Vec at = bomb->at;
    if (at.y > ship.y + ship.h && at.y - bomb->velocity.y < ship.y)
        at.y = ship.y;
    return box_holds(ship, at);
}

static void take_hits(Classic *game, Events *events)
{
    for (int i = 0; i < game->bombs.count; i++) {
        if (!bomb_hits(&game->bombs.at[i], classic_ship_box(game)))
            continue;
        shots_remove(&game->bombs, i--);
        num_run_down(&game->core.lives);
        events_emit(events, (Event){CLASSIC_EVENT_HIT, classic_ship_centre(game)});
    }
}

static bool touches_ship(const Classic *game)
{
    const Fleet *fleet = &game->fleet;
    const Box ship = classic_ship_box(game);
    if (fleet->count == 0 || lowest_centre(fleet) + CLASSIC_INVADER_H < ship.y)
        return false;
    for (Slot slot = FLEET_START; fleet_next(fleet, &slot);)
        if (box_overlaps(classic_invader_box(fleet, slot), ship))
            return true;
    return false;
}

static void settle(Classic *game, bool landed, Events *events)
{
    Core *core = &game->core;
    if (landed || core->lives == 0 || touches_ship(game)) {
        core->lives = 0;
        core->phase = PHASE_OVER;
        events_emit(events, (Event){CLASSIC_EVENT_LOST, classic_ship_centre(game)});
    } else if (game->fleet.count == 0) {
        const int bonus = CLASSIC_LEVEL_BONUS * core->wave;
        core->score += bonus;
        events_emit(events, (Event){CLASSIC_EVENT_CLEAR, classic_ship_centre(game), bonus});
        core->wave++;
        begin_level(game);
    }
}

static void tick(void *state, Input input, Events *events)
{
    Classic *game = state;
    if (game->core.phase == PHASE_COUNTDOWN) {
        count_down(game, events);
        return;
    }
    move_ship(game, input);
    fire(game, input, events);
    move_shots(&game->bombs);
    move_shots(&game->rockets);
    const bool landed = move_fleet(game);
    kill_invaders(game, events);
    drop_bombs(game);
    take_hits(game, events);
    remove_strays(&game->bombs);
    remove_strays(&game->rockets);
    settle(game, landed, events);
}

static void hash(const void *state, Hash *digest)
{
    const Classic *game = state;
    for (int i = 0; i < CLASSIC_SETTING_COUNT; i++)
        hash_real(digest, game->settings[i]);
    hash_int(digest, game->countdown);
    fleet_hash(&game->fleet, digest);
    hash_real(digest, game->fleet_speed);
    hash_int(digest, game->sinking);
    hash_real(digest, game->sunk);
    hash_real(digest, game->ship_x);
    hash_int(digest, game->reload);
    shots_hash(&game->rockets, digest);
    shots_hash(&game->bombs, digest);
}

static void trace(const void *state, Trace *out)
{
    const Classic *game = state;
    out->ship = classic_ship_centre(game);
    fleet_trace(&game->fleet, &out->enemies);
    shots_trace(&game->rockets, &out->shots);
    shots_trace(&game->bombs, &out->enemy_shots);
}

static const char *audit(const void *state)
{
    const Classic *game = state;
    const Core *core = &game->core;
    const Fleet *fleet = &game->fleet;
    if (core->lives < 0 || core->lives > CLASSIC_LIVES || (core->lives == 0) != core_ended(core))
        return "the lives do not match the phase";
    if ((game->countdown > 0) != (core->phase == PHASE_COUNTDOWN))
        return "the countdown does not match the phase";
    if (game->ship_x < 0 || game->ship_x > CLASSIC_WIDTH)
        return "the ship is outside the area";
    if (game->rockets.count == SHOTS_MAX)
        return "the pool of rockets is full";
    if (fleet->count == 0)
        return core_ended(core) ? NULL : "the fleet is empty in play";
    const double room = num_min(classic_room(fleet, -1), classic_room(fleet, 1));
    if (num_min(room, CLASSIC_HEIGHT - lowest_centre(fleet)) < -2 * SLACK)
        return "the fleet is outside the area";
    return NULL;
}

const Rules classic_rules = {
    .id = "classic",
    .revision = 1,
    .hz = CLASSIC_HZ,
    .last_wave = 999,
    .state_size = sizeof(Classic),
    .tunables = classic_tunables,
    .tunable_count = CLASSIC_SETTING_COUNT,
    .presets = classic_presets,
    .preset_count = CLASSIC_PRESETS,
    .start = start,
    .tick = tick,
    .hash = hash,
    .trace = trace,
    .audit = audit,
};
