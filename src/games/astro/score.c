/* What kills earn: points, the combo, extra lives and the laser's gauge. */
#include "games/astro/rules.h"

enum {
    MAX_LIVES = 5,
    GAUGE_PER_ALIEN = 6,
    HIT_STOP_TICKS = ASTRO_MS(25),
};

static const int ALIEN_POINTS[] = {[ASTRO_PINK] = 30, [ASTRO_CYAN] = 20, [ASTRO_GREEN] = 10};

/* The kills at which the multiplier becomes 2, 3 and so on. */
static const int MULTIPLIER_KILLS[ASTRO_MAX_MULTIPLIER - 1] = {3, 7, 12, 18, 25, 33, 42};

void astro_score_start(Astro *game)
{
    game->next_extra_life = (int64_t)game->rule[ASTRO_RULE_FIRST_LIFE];
    game->combo.best_multiplier = 1;
}

int astro_max_lives(const Astro *game)
{
    return imax(MAX_LIVES, (int)game->rule[ASTRO_RULE_LIVES]) + astro_crew(game)->more_lives;
}

void astro_score_add(Astro *game, int points, Events *events)
{
    const int64_t step = (int64_t)game->rule[ASTRO_RULE_LIFE_STEP];
    game->core.score += points;
    for (; game->core.score >= game->next_extra_life; game->next_extra_life += step) {
        if (game->core.lives < astro_max_lives(game)) {
            game->core.lives++;
            astro_emit_at_ship(&game->ships[0], (Event){ASTRO_EVENT_EXTRA_LIFE}, events);
        }
    }
}

int astro_score_multiplied(Astro *game, int points, Events *events)
{
    astro_score_add(game, points * game->combo.multiplier, events);
    return points * game->combo.multiplier;
}

void astro_combo_add(Astro *game, Vec at, Events *events)
{
    AstroCombo *combo = &game->combo;
    combo->kills++;
    combo->ticks = astro_ticks(game->rule[ASTRO_RULE_COMBO_WINDOW]);
    if (combo->multiplier < ASTRO_MAX_MULTIPLIER &&
        combo->kills >= MULTIPLIER_KILLS[combo->multiplier - 1]) {
        combo->multiplier++;
        combo->best_multiplier = imax(combo->best_multiplier, combo->multiplier);
        events_emit(events, (Event){ASTRO_EVENT_MULTIPLIER, at, combo->multiplier});
    }
}

void astro_score_alien(Astro *game, AstroShip *by, AstroAlien kind, Vec at, Events *events)
{
    astro_gauge_add(by, GAUGE_PER_ALIEN, events);
    astro_combo_add(game, at, events);
    const int paid = astro_score_multiplied(game, ALIEN_POINTS[kind], events);
    events_emit(events, (Event){ASTRO_EVENT_KILL, at, paid, (int)kind, by->player});
    if (game->combo.multiplier > 1)
        events_emit(events, (Event){ASTRO_EVENT_POINTS, at, paid, (int)kind, by->player});
    astro_capsule_maybe_drop(game, at);
    game->hit_stop = HIT_STOP_TICKS;
}

void astro_gauge_add(AstroShip *ship, double charge, Events *events)
{
    AstroLaser *laser = &ship->laser;
    if (laser->ticks > 0 || laser->gauge == ASTRO_FULL_GAUGE)
        return;
    laser->gauge = num_min(laser->gauge + charge, ASTRO_FULL_GAUGE);
    if (laser->gauge == ASTRO_FULL_GAUGE)
        astro_emit_at_ship(ship, (Event){ASTRO_EVENT_LASER_READY}, events);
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
