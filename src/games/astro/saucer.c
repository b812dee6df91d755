/* The saucer that crosses the top of the field now and then. */
#include "games/astro/rules.h"

enum { GAUGE_PER_SAUCER = 15 };

static const int POINTS[] = {50, 100, 150, 300};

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
    send_away(game, 15, 25);
}

void astro_saucer_tick(Astro *game)
{
    AstroSaucer *saucer = &game->saucer;
    const double left_end = -astro_saucer_box(saucer).w;
    if (saucer->present) {
        saucer->x += saucer->heading * astro_per_tick(ASTRO_SAUCER_SPEED);
        if (saucer->x < left_end || saucer->x > ASTRO_WIDTH)
            end_crossing(game);
    } else if (!astro_is_boss_wave(game->core.wave) && num_run_down(&saucer->due)) {
        saucer->present = true;
        saucer->heading = rng_chance(&game->core.rng, 0.5) ? 1 : -1;
        saucer->x = saucer->heading > 0 ? left_end : ASTRO_WIDTH;
    }
}

bool astro_saucer_strike(Astro *game, Box box, Events *events)
{
    const Box saucer = astro_saucer_box(&game->saucer);
    if (!game->saucer.present || !box_overlaps(box, saucer))
        return false;
    const int worth = POINTS[rng_below(&game->core.rng, COUNT(POINTS))];
    const int paid = astro_score_kill(game, worth, box_centre(saucer), events);
    events_emit(events, (Event){ASTRO_EVENT_SAUCER_KILL, box_centre(saucer), paid});
    astro_gauge_add(game, GAUGE_PER_SAUCER, events);
    end_crossing(game);
    return true;
}
