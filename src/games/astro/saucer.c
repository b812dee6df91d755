/* The saucer that crosses the top of the field now and then. */
#include "games/astro/rules.h"

enum { GAUGE_PER_SAUCER = 15, FEWEST_ALIENS = 5 };

static void send_away(Astro *game, double min_seconds, double max_seconds)
{
    const double seconds = rng_range(&game->core.rng, min_seconds, max_seconds);
    game->saucer = (AstroSaucer){.due = astro_ticks(seconds)};
}

void astro_saucer_start(Astro *game)
{
    send_away(game, 10, 20);
}

static void end_crossing(Astro *game)
{
    if (game->revision == 1)
        send_away(game, 15, 25);
    else
        send_away(game, 14, 26);
}

/* It stays away from the last few aliens, so that sparing them earns nothing. */
static bool may_come(const Astro *game)
{
    return !astro_is_boss_wave(game, game->core.wave) &&
           (game->revision == 1 || astro_alive(game) >= FEWEST_ALIENS);
}

void astro_saucer_tick(Astro *game)
{
    AstroSaucer *saucer = &game->saucer;
    const double left_end = -astro_saucer_box(game).w;
    if (saucer->present) {
        saucer->x += astro_saucer_step(game);
        if (saucer->x < left_end || saucer->x > ASTRO_WIDTH)
            end_crossing(game);
    } else if (may_come(game) && num_run_down(&saucer->due)) {
        saucer->present = true;
        saucer->heading = rng_chance(&game->core.rng, 0.5) ? 1 : -1;
        saucer->x = saucer->heading > 0 ? left_end : ASTRO_WIDTH;
    }
}

static int draw_prize(Astro *game)
{
    static const int EVEN[] = {50, 100, 150, 300};
    static const int WEIGHTED[] = {50, 50, 50, 50, 100, 100, 100, 150, 150, 300};
    Rng *rng = &game->core.rng;
    return game->revision == 1 ? EVEN[rng_below(rng, COUNT(EVEN))]
                               : WEIGHTED[rng_below(rng, COUNT(WEIGHTED))];
}

bool astro_saucer_strike(Astro *game, AstroShip *by, Box box, Events *events)
{
    const Box saucer = astro_saucer_box(game);
    if (!game->saucer.present || !box_overlaps(box, saucer))
        return false;
    if (game->revision == 1)
        astro_combo_add(game, box_centre(saucer), events);
    const int paid = astro_score_multiplied(game, draw_prize(game), events);
    events_emit(events,
                (Event){ASTRO_EVENT_SAUCER_KILL, box_centre(saucer), paid, .player = by->player});
    astro_gauge_add(by, GAUGE_PER_SAUCER, events);
    end_crossing(game);
    return true;
}
