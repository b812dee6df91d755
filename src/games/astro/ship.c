/* A ship's movement and timers, what a hit does to it, and its return. */
#include "games/astro/rules.h"

enum {
    SHIELD_INVULNERABLE_TICKS = ASTRO_MS(1200),
    RETURN_INVULNERABLE_TICKS = ASTRO_MS(2000),
    POINTER_SPEEDUP = 2,
};

void astro_ship_tick(Astro *game, AstroShip *ship, Input input)
{
    num_run_down(&ship->invulnerable);
    num_run_down(&ship->wide);
    num_run_down(&ship->rapid);

    const double key_step = astro_ship_step(game, ship);
    const double pointer_step = ship->laser.ticks > 0 ? key_step : POINTER_SPEEDUP * key_step;
    const double margin = astro_ship_margin(ship);
    ship->x = num_clamp(input_steer(input, ship->x, key_step, pointer_step), margin,
                        ASTRO_WIDTH - margin);
}

const AstroShip *astro_nearest_ship(const Astro *game, double x)
{
    const AstroShip *first = &game->ships[0], *second = &game->ships[1];
    if (!astro_is_duo(game) || second->gone)
        return first;
    return first->gone || fabs(second->x - x) < fabs(first->x - x) ? second : first;
}

AstroShip *astro_ship_exposed_to(Astro *game, Box box)
{
    const int nearest = astro_nearest_ship(game, box_centre(box).x)->player;
    for (int i = 0; i < game->core.players; i++) {
        AstroShip *ship = &game->ships[(nearest + i) % PLAYERS_MAX];
        if (!ship->gone && ship->invulnerable == 0 && box_overlaps(box, astro_ship_box(ship)))
            return ship;
    }
    return NULL;
}

void astro_ship_hit(Astro *game, AstroShip *ship, AstroCause cause, Events *events)
{
    game->was_hit = true;
    astro_combo_end(game);
    if (ship->shield) {
        ship->shield = false;
        ship->invulnerable = SHIELD_INVULNERABLE_TICKS;
        astro_emit_at_ship(ship, (Event){ASTRO_EVENT_SHIELD_BREAK, .kind = (int)cause}, events);
        return;
    }
    game->core.lives = imax(0, game->core.lives - 1);
    ship->gone = true;
    ship->cannons = imax(0, ship->cannons - (int)game->rule[ASTRO_RULE_CANNONS_LOST]);
    ship->laser.ticks = 0;
    astro_emit_at_ship(ship, (Event){ASTRO_EVENT_LIFE_LOST, .kind = (int)cause}, events);
    if (astro_is_duo(game)) {
        ship->away = ASTRO_DYING_TICKS;
        return;
    }
    game->core.phase = PHASE_DYING;
    game->phase_ticks = ASTRO_DYING_TICKS;
    game->enemy_shots.count = 0;
}

void astro_ships_sweep(Astro *game, Box box, AstroCause cause, Events *events)
{
    for (AstroShip *ship; (ship = astro_ship_exposed_to(game, box));)
        astro_ship_hit(game, ship, cause, events);
}

void astro_ship_return(AstroShip *ship, Events *events)
{
    ship->gone = false;
    ship->invulnerable = RETURN_INVULNERABLE_TICKS;
    astro_emit_at_ship(ship, (Event){ASTRO_EVENT_SHIP_RETURNS}, events);
}

void astro_returns_tick(Astro *game, Events *events)
{
    int stranded = 0;
    for (int player = 0; player < game->core.players; player++) {
        AstroShip *ship = &game->ships[player];
        if (!ship->gone || !num_run_down(&ship->away))
            continue;
        if (game->core.lives > 0)
            astro_ship_return(ship, events);
        else
            stranded++;
    }
    if (stranded == game->core.players)
        astro_end_game(game, events);
}
