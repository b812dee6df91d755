/* When the formation fires, and what enemy shots hit. */
#include "games/astro/rules.h"

enum { AIM_MAX_VX = 110, AIM_MIN_DROP = 60, VOLLEY_SHOTS = 3, VOLLEY_VX = 70 };

bool astro_enemy_has_room(const Astro *game, int shots)
{
    const double cap = astro_enemy_shot_cap(game->core.wave) * astro_crew(game)->shot_cap *
                       game->rule[ASTRO_RULE_MAX_ENEMY_SHOTS] /
                       astro_tunables[ASTRO_RULE_MAX_ENEMY_SHOTS].standard;
    return game->enemy_shots.count + shots <= ceil(cap);
}

int astro_enemy_wait(const Astro *game, double seconds)
{
    return astro_ticks(seconds /
                       (game->rule[ASTRO_RULE_ENEMY_FIRE_RATE] * astro_crew(game)->fire_rate));
}

static int waves_since(const Astro *game, AstroRule first_wave)
{
    return game->core.wave - (int)game->rule[first_wave];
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
    const double across = astro_nearest_ship(game, muzzle.x)->x - muzzle.x;
    const double vx = num_clamp(across * vy / drop, -AIM_MAX_VX, AIM_MAX_VX);
    astro_enemy_shoot(game, muzzle, (Vec){vx, vy}, ASTRO_SHOT_AIMED);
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
    game->fire_timer = astro_enemy_wait(game, astro_fire_seconds(wave) * jitter * thinning);
    if (game->fleet.count == 0 || !astro_enemy_has_room(game, 1))
        return;
    const Vec muzzle = draw_muzzle(game);
    if (rng_chance(&game->core.rng, astro_aimed_share(waves_since(game, ASTRO_RULE_AIMED_WAVE))))
        astro_enemy_shoot_aimed(game, muzzle);
    else
        astro_enemy_shoot(game, muzzle, (Vec){0, draw_speed(game)}, ASTRO_SHOT_PLAIN);
}

static void fire_volley(Astro *game)
{
    const double jitter = rng_range(&game->core.rng, 0.8, 1.2);
    const double seconds = astro_volley_seconds(waves_since(game, ASTRO_RULE_VOLLEY_WAVE));
    game->volley_timer = astro_enemy_wait(game, seconds * jitter);
    if (game->fleet.count == 0 || !astro_enemy_has_room(game, VOLLEY_SHOTS))
        return;
    const Vec muzzle = draw_muzzle(game);
    double vy = 0;
    for (int side = -1; side <= 1; side++) {
        if (side == -1 || game->revision > 1)
            vy = draw_speed(game);
        astro_enemy_shoot(game, muzzle, (Vec){side * VOLLEY_VX, vy}, ASTRO_SHOT_PLAIN);
    }
}

void astro_enemy_fire_tick(Astro *game)
{
    /* The first run of the fire timer outlasts the banner, so it needs no holding. */
    if (num_run_down(&game->fire_timer))
        fire_single(game);
    if (waves_since(game, ASTRO_RULE_VOLLEY_WAVE) >= 0 && game->banner == 0 &&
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
        Shot *shot = &shots->at[i];
        shot->at = vec_add(shot->at, astro_enemy_shot_step(game, shot));
        const Box box = astro_enemy_shot_box(shot);
        const AstroCause cause =
            shot->kind == ASTRO_SHOT_AIMED ? ASTRO_BY_AIMED_SHOT : ASTRO_BY_SHOT;
        AstroShip *ship = astro_ship_exposed_to(game, box);
        if (meets_scenery(game, box, events)) {
            shots_remove(shots, i);
        } else if (ship) {
            shots_remove(shots, i);
            astro_ship_hit(game, ship, cause, events);
        } else {
            i++;
        }
    }
}
