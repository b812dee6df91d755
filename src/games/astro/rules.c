/* The phases of a game, the start and end of a wave, and the order of a tick. */
#include "games/astro/rules.h"

enum {
    START_LIVES = 3,
    START_BOMBS = 2,
    WAVE_INVULNERABLE_TICKS = ASTRO_MS(1500),
    RESPAWN_INVULNERABLE_TICKS = ASTRO_MS(2000),
    FIRST_FIRE_TICKS = ASTRO_MS(1500),
    FIRST_FLIGHT_TICKS = ASTRO_MS(6000),
    FIRST_VOLLEY_TICKS = ASTRO_MS(4000),
    PERFECT_POINTS = 500,
    PERFECT_POINTS_PER_WAVE = 100,
};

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
    game->ship.invulnerable = WAVE_INVULNERABLE_TICKS;
    game->ship.cooldown = 0;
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
    (void)setup;
    game->core.lives = START_LIVES;
    game->bombs = START_BOMBS;
    game->ship = (AstroShip){.x = ASTRO_WIDTH / 2.0, .since_shot = ASTRO_HZ};
    astro_score_start(game);
    start_wave(game);
}

void astro_end_game(Astro *game, Events *events)
{
    game->core.phase = PHASE_OVER;
    game->laser.ticks = 0;
    astro_emit_at_ship(game, ASTRO_EVENT_GAME_OVER, 0, events);
}

static void clear_wave(Astro *game, Events *events)
{
    game->core.phase = PHASE_CLEAR;
    game->phase_ticks = ASTRO_CLEAR_TICKS;
    game->shots.count = game->enemy_shots.count = game->capsule_count = 0;
    game->laser.ticks = 0;
    if (game->was_hit) {
        astro_emit_at_ship(game, ASTRO_EVENT_CLEAR, 0, events);
        return;
    }
    game->perfect_bonus = PERFECT_POINTS + PERFECT_POINTS_PER_WAVE * game->core.wave;
    astro_emit_at_ship(game, ASTRO_EVENT_PERFECT, game->perfect_bonus, events);
    astro_score_add(game, game->perfect_bonus, events);
}

/* Everything that a hit-stop holds up. It ends as soon as the phase changes. */
static void run_field(Astro *game, Input input, Events *events)
{
    num_run_down(&game->banner);
    astro_ship_tick(game, input);
    astro_gun_tick(game, input, events);
    astro_laser_tick(game, events);
    astro_boss_tick(game, events);
    if (!playing(game))
        return;
    astro_flights_tick(game, events);
    if (!playing(game))
        return;
    astro_formation_tick(game, events);
    astro_erosion_tick(game);
    astro_invasion_tick(game, events);
    if (!playing(game))
        return;
    astro_enemy_fire_tick(game);
    astro_saucer_tick(game);
    astro_capsules_tick(game, events);
    astro_shots_tick(game, events);
    astro_enemy_shots_tick(game, events);
    if (playing(game) && astro_alive(game) == 0 && !game->boss.present)
        clear_wave(game, events);
}

static void end_interlude(Astro *game, Events *events)
{
    if (game->core.phase == PHASE_CLEAR) {
        game->core.wave++;
        start_wave(game);
        astro_emit_at_ship(game, ASTRO_EVENT_WAVE, game->core.wave, events);
    } else if (game->core.lives > 0) {
        game->core.phase = PHASE_PLAY;
        game->ship.invulnerable = RESPAWN_INVULNERABLE_TICKS;
    } else {
        astro_end_game(game, events);
    }
}

static void tick(void *state, Input input, Events *events)
{
    Astro *game = state;
    const unsigned pressed = input.buttons & ~game->held;
    game->held = input.buttons;
    game->ship.since_shot = imin(game->ship.since_shot + 1, ASTRO_HZ);

    if (playing(game) && game->banner == 0) {
        if (pressed & BUTTON_LASER)
            astro_laser_press(game, events);
        if (pressed & BUTTON_BOMB)
            astro_bomb_press(game, events);
    }
    astro_combo_tick(game);

    if (!playing(game)) {
        if (num_run_down(&game->phase_ticks))
            end_interlude(game, events);
    } else if (game->hit_stop > 0) {
        game->hit_stop--;
    } else {
        run_field(game, input, events);
    }
}

const Rules astro_rules = {
    .id = "astro",
    .revision = 1,
    .hz = ASTRO_HZ,
    .last_wave = 999,
    .state_size = sizeof(Astro),
    .start = start,
    .tick = tick,
    .hash = astro_hash,
    .trace = astro_trace,
    .audit = astro_audit,
};
