/* What smart steering may know: the autopilot's dangers, less those that a player cannot see. */
#include "games/astro/threat.h"

#include "games/astro/rules.h"

static bool ends_on_a_barrier(const Astro *game, Shot shot)
{
    const Vec step = astro_enemy_shot_step(game, &shot);
    AstroCell cell;
    for (int tick = 0; tick < DODGE_TICKS && shot.at.y < ASTRO_SHIP_Y; tick++) {
        shot.at = vec_add(shot.at, step);
        if (astro_barrier_touched(game, astro_enemy_shot_box(&shot), &cell))
            return true;
    }
    return false;
}

/* Until then, its course is in the state but not on the screen. */
static bool shows_its_course(const AstroFlyer *flyer)
{
    return flyer->flown > 0 && !flyer->leaving && flyer->at.x >= 0 && flyer->at.x < ASTRO_WIDTH;
}

void astro_foresee(const void *state, int player, Input move, Outlook *outlook)
{
    const Astro *game = state;
    const AstroShip *ship = &game->ships[player];
    if (ship->gone)
        return;
    Astro seen = *game;
    seen.flyer_count = seen.enemy_shots.count = 0;
    for (int i = 0; i < game->flyer_count; i++)
        if (shows_its_course(&game->flyers[i]))
            seen.flyers[seen.flyer_count++] = game->flyers[i];
    for (int i = 0; i < game->enemy_shots.count; i++)
        if (!ends_on_a_barrier(game, game->enemy_shots.at[i]))
            shots_add(&seen.enemy_shots, game->enemy_shots.at[i]);
    Dodge dodge;
    astro_mark_dangers(&seen, ship, astro_ship_step(game, ship), &dodge);
    dodge_outlook(&dodge, move, outlook);
}
