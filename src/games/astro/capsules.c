/* Capsules: how they drop and fall, and what each gives. */
#include "games/astro/rules.h"

void astro_capsule_maybe_drop(Astro *game, Vec at)
{
    if (game->capsule_count == ASTRO_MAX_CAPSULES ||
        !rng_chance(&game->core.rng, game->rule[ASTRO_RULE_CAPSULE_CHANCE]))
        return;
    const int kinds =
        game->rule[ASTRO_RULE_SLOW_CAPSULE] != 0 ? ASTRO_POWER_COUNT : ASTRO_POWER_SLOW;
    const AstroPower power = (AstroPower)rng_below(&game->core.rng, kinds);
    game->capsules[game->capsule_count++] = (AstroCapsule){at, power};
}

/* False if the ship has no room for it. */
static bool equip(Astro *game, AstroShip *ship, AstroPower power)
{
    if (power == ASTRO_POWER_WIDE)
        ship->wide = ASTRO_POWER_TICKS;
    else if (power == ASTRO_POWER_RAPID)
        ship->rapid = ASTRO_POWER_TICKS;
    else if (power == ASTRO_POWER_SLOW)
        game->slow = ASTRO_SLOW_TICKS;
    else if (power == ASTRO_POWER_SHIELD && !ship->shield)
        ship->shield = true;
    else if (power == ASTRO_POWER_CANNON && ship->cannons < ASTRO_MAX_CANNONS)
        ship->cannons++;
    else
        return false;
    return true;
}

void astro_capsules_tick(Astro *game, Events *events)
{
    int kept = 0;
    for (int i = 0; i < game->capsule_count; i++) {
        AstroCapsule capsule = game->capsules[i];
        capsule.at.y += astro_per_tick(ASTRO_CAPSULE_SPEED);
        AstroShip *ship = &game->ships[astro_nearest_ship(game, capsule.at.x)->player];
        if (!ship->gone && box_overlaps(astro_capsule_box(&capsule), astro_catch_box(ship))) {
            const int points =
                equip(game, ship, capsule.power) ? 0 : (int)game->rule[ASTRO_RULE_SPARE_BONUS];
            events_emit(events, (Event){ASTRO_EVENT_CAPSULE, capsule.at, points, (int)capsule.power,
                                        ship->player});
            astro_score_add(game, points, events);
        } else if (capsule.at.y <= ASTRO_GROUND) {
            game->capsules[kept++] = capsule;
        }
    }
    game->capsule_count = kept;
}
