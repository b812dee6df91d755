/* The phases of a game, the start and end of a wave, and the order of a tick. */
#include "games/astro/rules.h"

enum {
    WAVE_INVULNERABLE_TICKS = ASTRO_MS(1500),
    FIRST_FIRE_TICKS = ASTRO_MS(1500),
    FIRST_FLIGHT_TICKS = ASTRO_MS(6000),
    FIRST_VOLLEY_TICKS = ASTRO_MS(4000),
    PERFECT_POINTS = 500,
    PERFECT_POINTS_PER_WAVE = 100,
};

const AstroCrew *astro_crew(const Astro *game)
{
    static const AstroCrew SOLO = {{240},          .bombs = 2,    .max_bombs = 3,
                                   .fire_rate = 1, .shot_cap = 1, .boss_health = 1};
    static const AstroCrew DUO = {{160, 320},        .more_lives = 2,  .bombs = 3,
                                  .max_bombs = 4,    .fire_rate = 1.4, .shot_cap = 1.5,
                                  .boss_health = 1.6};
    return astro_is_duo(game) ? &DUO : &SOLO;
}

static bool playing(const Astro *game)
{
    return game->core.phase == PHASE_PLAY;
}

static void start_wave(Astro *game)
{
    game->core.phase = PHASE_PLAY;
    game->banner = ASTRO_BANNER_TICKS;
    game->hit_stop = 0;
    game->was_hit = false;
    game->perfect_bonus = 0;
    for (int player = 0; player < game->core.players; player++) {
        AstroShip *ship = &game->ships[player];
        ship->gone = false;
        ship->away = ship->cooldown = 0;
        ship->invulnerable = WAVE_INVULNERABLE_TICKS;
    }
    game->bomb_cooldown = 0;
    game->fire_timer = FIRST_FIRE_TICKS;
    game->flight_timer = FIRST_FLIGHT_TICKS;
    game->volley_timer = FIRST_VOLLEY_TICKS;
    game->next_flight = ASTRO_DIVE;
    astro_combo_end(game);
    astro_formation_start(game);
    astro_boss_start(game);
    astro_barriers_start(game);
    astro_saucer_start(game);
}

static void start(void *state, const Setup *setup)
{
    Astro *game = state;
    const AstroCrew *crew = astro_crew(game);
    game->revision = setup->revision;
    memcpy(game->rule, setup->tunables, sizeof game->rule);
    game->core.lives = (int)game->rule[ASTRO_RULE_LIVES] + crew->more_lives;
    game->bombs = crew->bombs;
    for (int player = 0; player < game->core.players; player++)
        game->ships[player] = (AstroShip){player, crew->start_x[player], .since_shot = ASTRO_HZ};
    astro_score_start(game);
    start_wave(game);
}

static void announce(const Astro *game, AstroEvent type, int value, Events *events)
{
    astro_emit_at_ship(&game->ships[0], (Event){(int)type, .value = value}, events);
}

void astro_end_game(Astro *game, Events *events)
{
    game->core.phase = PHASE_OVER;
    for (int player = 0; player < game->core.players; player++)
        game->ships[player].laser.ticks = 0;
    announce(game, ASTRO_EVENT_GAME_OVER, 0, events);
}

static void clear_wave(Astro *game, Events *events)
{
    game->core.phase = PHASE_CLEAR;
    game->phase_ticks = ASTRO_CLEAR_TICKS;
    game->enemy_shots.count = game->capsule_count = 0;
    for (int player = 0; player < game->core.players; player++)
        game->ships[player].shots.count = game->ships[player].laser.ticks = 0;
    if (game->was_hit) {
        announce(game, ASTRO_EVENT_CLEAR, 0, events);
        return;
    }
    game->perfect_bonus = PERFECT_POINTS + PERFECT_POINTS_PER_WAVE * game->core.wave;
    announce(game, ASTRO_EVENT_PERFECT, game->perfect_bonus, events);
    astro_score_add(game, game->perfect_bonus, events);
}

static void run_ships(Astro *game, const Input *inputs, Events *events)
{
    num_run_down(&game->bomb_cooldown);
    num_run_down(&game->slow);
    if (astro_is_duo(game))
        astro_returns_tick(game, events);
    for (int player = 0; player < game->core.players; player++) {
        AstroShip *ship = &game->ships[player];
        if (ship->gone)
            continue;
        astro_ship_tick(game, ship, inputs[player]);
        astro_gun_tick(game, ship, inputs[player], events);
    }
}

/* Everything that a hit-stop holds up. It ends as soon as the phase changes. */
static void run_field(Astro *game, const Input *inputs, Events *events)
{
    num_run_down(&game->banner);
    run_ships(game, inputs, events);
    if (game->revision == 1)
        astro_lasers_tick(game, events);
    /* A wave has flights or a boss, never both, so their order is the same in every revision. */
    if (playing(game))
        astro_flights_tick(game, events);
    if (playing(game))
        astro_boss_tick(game, events);
    if (!playing(game))
        return;
    const double dropped = astro_formation_tick(game, events);
    astro_erosion_tick(game);
    astro_invasion_tick(game, events);
    if (!playing(game))
        return;
    astro_enemy_fire_tick(game);
    astro_saucer_tick(game);
    astro_capsules_tick(game, events);
    if (game->revision > 1)
        astro_lasers_tick(game, events);
    for (int player = 0; player < game->core.players; player++)
        astro_shots_tick(game, &game->ships[player], dropped, events);
    astro_enemy_shots_tick(game, events);
    if (playing(game) && astro_alive(game) == 0 && !game->boss.present)
        clear_wave(game, events);
}

static void end_interlude(Astro *game, Events *events)
{
    if (game->core.phase == PHASE_CLEAR) {
        game->core.wave++;
        start_wave(game);
        announce(game, ASTRO_EVENT_WAVE, game->core.wave, events);
    } else if (game->core.lives > 0) {
        game->core.phase = PHASE_PLAY;
        astro_ship_return(&game->ships[0], events);
    } else {
        astro_end_game(game, events);
    }
}

static void take_presses(Astro *game, AstroShip *ship, Input input, Events *events)
{
    const unsigned pressed = input.buttons & ~ship->held;
    ship->held = input.buttons;
    ship->since_shot = imin(ship->since_shot + 1, ASTRO_HZ);
    if (!playing(game) || game->banner > 0 || ship->gone)
        return;
    if (pressed & BUTTON_LASER)
        astro_laser_press(ship, events);
    if (pressed & BUTTON_BOMB)
        astro_bomb_press(game, ship, events);
}

static void tick_players(void *state, const Input inputs[PLAYERS_MAX], Events *events)
{
    Astro *game = state;
    for (int player = 0; player < game->core.players; player++)
        take_presses(game, &game->ships[player], inputs[player], events);
    astro_combo_tick(game);

    if (!playing(game)) {
        if (num_run_down(&game->phase_ticks))
            end_interlude(game, events);
    } else if (game->hit_stop > 0) {
        game->hit_stop--;
    } else {
        run_field(game, inputs, events);
    }
}

static void tick(void *state, Input input, Events *events)
{
    tick_players(state, (const Input[PLAYERS_MAX]){input}, events);
}

const Rules astro_rules = {
    .id = "astro",
    .revision = 2,
    .hz = ASTRO_HZ,
    .last_wave = 999,
    .state_size = sizeof(Astro),
    .tunables = astro_tunables,
    .tunable_count = ASTRO_RULE_COUNT,
    .presets = astro_presets,
    .preset_count = ASTRO_PRESETS,
    .duo_revision = 2,
    .start = start,
    .tick = tick,
    .tick_duo = tick_players,
    .hash = astro_hash,
    .trace = astro_trace,
    .audit = astro_audit,
};
