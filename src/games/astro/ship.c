/* The ship's movement and timers, and what a hit does to it. */
#include "games/astro/rules.h"

enum { SHIELD_INVULNERABLE_TICKS = ASTRO_MS(1200), CANNONS_LOST_WITH_A_LIFE = 2 };

void astro_ship_tick(Astro *game, Input input)
{
    AstroShip *ship = &game->ship;
    num_run_down(&ship->invulnerable);
    num_run_down(&ship->wide);
    num_run_down(&ship->rapid);
    num_run_down(&game->bomb_cooldown);

    const bool slowed = game->laser.ticks > 0;
    const double key_step = astro_per_tick(slowed ? ASTRO_LASER_SPEED : ASTRO_SHIP_SPEED);
    const double pointer_step = astro_per_tick(slowed ? ASTRO_LASER_SPEED : ASTRO_POINTER_SPEED);
    const double margin = astro_ship_margin(game);
    ship->x = num_clamp(input_steer(input, ship->x, key_step, pointer_step), margin,
                        ASTRO_WIDTH - margin);
}

bool astro_ship_exposed_to(const Astro *game, Box box)
{
    return game->ship.invulnerable == 0 && box_overlaps(box, astro_ship_box(game));
}

void astro_ship_hit(Astro *game, Events *events)
{
    AstroShip *ship = &game->ship;
    game->was_hit = true;
    astro_combo_end(game);
    if (ship->shield) {
        ship->shield = false;
        ship->invulnerable = SHIELD_INVULNERABLE_TICKS;
        astro_emit_at_ship(game, ASTRO_EVENT_SHIELD_BREAK, 0, events);
        return;
    }
    game->core.lives--;
    game->core.phase = PHASE_DYING;
    game->phase_ticks = ASTRO_DYING_TICKS;
    ship->cannons = imax(0, ship->cannons - CANNONS_LOST_WITH_A_LIFE);
    game->laser.ticks = 0;
    game->enemy_shots.count = 0;
    astro_emit_at_ship(game, ASTRO_EVENT_LIFE_LOST, 0, events);
}
