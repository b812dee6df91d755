/* When the formation fires, and what enemy shots hit. */
#include "games/astro/rules.h"

enum { AIM_MAX_VX = 110, AIM_MIN_DROP = 60, VOLLEY_SHOTS = 3, VOLLEY_VX = 70 };

bool astro_enemy_has_room(const Astro *game, int shots)
{
    return game->enemy_shots.count + shots <= astro_enemy_shot_cap(game->core.wave);
}

void astro_enemy_shoot(Astro *game, Vec muzzle, Vec velocity, int kind)
{
    Shot shot = {muzzle, {astro_per_tick(velocity.x), astro_per_tick(velocity.y)}, kind};
    shot.at.y += astro_enemy_shot_box(&shot).h / 2;
    shots_add(&game->enemy_shots, shot);
}

static double draw_speed(Astro *game)
{
    return astro_enemy_shot_speed(game->core.wave) * rng_range(&game->core.rng, 0.9, 1.1);
}

void astro_enemy_shoot_aimed(Astro *game, Vec muzzle)
{
    const double vy = draw_speed(game);
    const double drop = num_max(AIM_MIN_DROP, ASTRO_SHIP_Y - muzzle.y);
    const double vx = num_clamp((game->ship.x - muzzle.x) * vy / drop, -AIM_MAX_VX, AIM_MAX_VX);
    astro_enemy_shoot(game, muzzle, (Vec){vx, vy}, ASTRO_SHOT_AIMED);
}

void astro_enemy_shoot_fan(Astro *game, Vec muzzle, double spread, double vy)
{
    for (int side = -1; side <= 1; side++)
        astro_enemy_shoot(game, muzzle, (Vec){side * spread, vy}, ASTRO_SHOT_PLAIN);
}

static Vec draw_muzzle(Astro *game)
{
    return astro_foot(astro_alien_box(game, fleet_pick_lowest(&game->fleet, &game->core.rng)));
}

static void fire_single(Astro *game)
{
    const int wave = game->core.wave;
    const double jitter = rng_range(&game->core.rng, 0.5, 1.5);
    const double thinning = 0.55 + 0.45 * astro_alive(game) / ASTRO_ALIENS;
    game->fire_timer = astro_ticks(astro_fire_seconds(wave) * jitter * thinning);
    if (game->fleet.count == 0 || !astro_enemy_has_room(game, 1))
        return;
    const Vec muzzle = draw_muzzle(game);
    if (rng_chance(&game->core.rng, astro_aimed_share(wave)))
        astro_enemy_shoot_aimed(game, muzzle);
    else
        astro_enemy_shoot(game, muzzle, (Vec){0, draw_speed(game)}, ASTRO_SHOT_PLAIN);
}

static void fire_volley(Astro *game)
{
    const double jitter = rng_range(&game->core.rng, 0.8, 1.2);
    game->volley_timer = astro_ticks(astro_volley_seconds(game->core.wave) * jitter);
    if (game->fleet.count == 0 || !astro_enemy_has_room(game, VOLLEY_SHOTS))
        return;
    const Vec muzzle = draw_muzzle(game);
    astro_enemy_shoot_fan(game, muzzle, VOLLEY_VX, draw_speed(game));
}

void astro_enemy_fire_tick(Astro *game)
{
    /* The first run of the fire timer outlasts the banner, so it needs no holding. */
    if (num_run_down(&game->fire_timer))
        fire_single(game);
    if (game->core.wave >= ASTRO_VOLLEY_WAVE && game->banner == 0 &&
        num_run_down(&game->volley_timer))
        fire_volley(game);
}

/* True if the shot ends on the ground, past a side or on a barrier. */
static bool meets_scenery(Astro *game, Box box, Events *events)
{
    const Vec foot = astro_foot(box);
    AstroCell cell;
    if (foot.y >= ASTRO_GROUND) {
        events_emit(events, (Event){ASTRO_EVENT_GROUND_HIT, {foot.x, ASTRO_GROUND}});
        return true;
    }
    if (astro_barrier_touched(game, box, &cell)) {
        astro_barrier_blast(game, cell);
        events_emit(events, (Event){ASTRO_EVENT_BARRIER_HIT, foot});
        return true;
    }
    return astro_past_a_side(box);
}

void astro_enemy_shots_tick(Astro *game, Events *events)
{
    Shots *shots = &game->enemy_shots;
    for (int i = 0; i < shots->count;) {
        shot_move(&shots->at[i]);
        const Box box = astro_enemy_shot_box(&shots->at[i]);
        if (meets_scenery(game, box, events)) {
            shots_remove(shots, i);
        } else if (astro_ship_exposed_to(game, box)) {
            shots_remove(shots, i);
            astro_ship_hit(game, events);
        } else {
            i++;
        }
    }
}
