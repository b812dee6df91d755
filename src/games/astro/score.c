/* What kills earn: points, the combo, extra lives and the laser's gauge. */
#include "games/astro/rules.h"

enum {
    FIRST_EXTRA_LIFE = 10000,
    EXTRA_LIFE_EVERY = 20000,
    GAUGE_PER_ALIEN = 6,
    HIT_STOP_TICKS = ASTRO_MS(25),
};

/* The kills at which the multiplier becomes 2, 3 and so on. */
static const int MULTIPLIER_KILLS[ASTRO_MAX_MULTIPLIER - 1] = {3, 7, 12, 18, 25, 33, 42};

void astro_score_start(Astro *game)
{
    game->next_extra_life = FIRST_EXTRA_LIFE;
    game->combo.best_multiplier = 1;
}

void astro_score_add(Astro *game, int points, Events *events)
{
    game->core.score += points;
    for (; game->core.score >= game->next_extra_life; game->next_extra_life += EXTRA_LIFE_EVERY) {
        if (game->core.lives < ASTRO_MAX_LIVES) {
            game->core.lives++;
            astro_emit_at_ship(game, ASTRO_EVENT_EXTRA_LIFE, 0, events);
        }
    }
}

int astro_score_kill(Astro *game, int points, Vec at, Events *events)
{
    AstroCombo *combo = &game->combo;
    combo->kills++;
    combo->ticks = ASTRO_COMBO_TICKS;
    if (combo->multiplier < ASTRO_MAX_MULTIPLIER &&
        combo->kills >= MULTIPLIER_KILLS[combo->multiplier - 1]) {
        combo->multiplier++;
        combo->best_multiplier = imax(combo->best_multiplier, combo->multiplier);
        events_emit(events, (Event){ASTRO_EVENT_MULTIPLIER, at, combo->multiplier});
    }
    astro_score_add(game, points * combo->multiplier, events);
    return points * combo->multiplier;
}

void astro_score_alien(Astro *game, AstroAlien kind, Vec at, Events *events)
{
    astro_gauge_add(game, GAUGE_PER_ALIEN, events);
    const int paid = astro_score_kill(game, astro_alien_points(kind), at, events);
    events_emit(events, (Event){ASTRO_EVENT_KILL, at, paid, (int)kind});
    if (game->combo.multiplier > 1)
        events_emit(events, (Event){ASTRO_EVENT_POINTS, at, paid, (int)kind});
    astro_capsule_maybe_drop(game, at);
    game->hit_stop = HIT_STOP_TICKS;
}

void astro_gauge_add(Astro *game, double charge, Events *events)
{
    AstroLaser *laser = &game->laser;
    if (laser->ticks > 0 || laser->gauge == ASTRO_FULL_GAUGE)
        return;
    laser->gauge = num_min(laser->gauge + charge, ASTRO_FULL_GAUGE);
    if (laser->gauge == ASTRO_FULL_GAUGE)
        astro_emit_at_ship(game, ASTRO_EVENT_LASER_READY, 0, events);
}

void astro_combo_end(Astro *game)
{
    game->combo = (AstroCombo){.multiplier = 1, .best_multiplier = game->combo.best_multiplier};
}

void astro_combo_tick(Astro *game)
{
    if (num_run_down(&game->combo.ticks))
        astro_combo_end(game);
}
