#include "ui/driver.h"

#define LONGEST_GAP 0.25

void driver_start(Driver *driver, const App *app)
{
    driver->next_tick = app->now;
    driver->answer = SOURCE_READY;
}

bool driver_fell_behind(const Driver *driver, const App *app)
{
    return driver->answer != SOURCE_WAIT && app->now - driver->next_tick > LONGEST_GAP;
}

SourceAnswer driver_step(Driver *driver, App *app, Stage *stage)
{
    Match *match = stage->match;
    const bool has_room =
        !core_ended(match_core(match)) && match_core(match)->ticks < TAPE_MAX_TICKS;
    driver->answer = has_room ? driver->source(app, driver->context, match) : SOURCE_ENDED;
    if (driver->answer == SOURCE_WAIT)
        return SOURCE_WAIT;
    if (driver->answer == SOURCE_READY)
        match_step(match);
    stage_perform(stage, app, !driver->quiet);
    return driver->answer;
}

SourceAnswer driver_run(Driver *driver, App *app, Stage *stage, Page *page)
{
    const double period = 1.0 / stage->match->rules->hz;
    if (app->now - driver->next_tick > LONGEST_GAP)
        driver_start(driver, app);
    const double first = driver->next_tick;
    while (app->now >= driver->next_tick && driver_step(driver, app, stage) != SOURCE_WAIT)
        driver->next_tick += period / driver->speed;
    const bool waits = driver->answer == SOURCE_WAIT;
    page->unchanged = driver->next_tick == first;
    /* A replay at many times its speed is drawn no oftener than the game. */
    page->wake = waits             ? app->now + period
                 : page->unchanged ? first
                                   : num_max(driver->next_tick, first + period);
    page->hum = driver->quiet ? NULL : stage_hum(stage);
    return driver->answer;
}

SourceAnswer source_give(Match *match, Input input)
{
    match_cut(match);
    tape_append(&match->tape, input, 1);
    return SOURCE_READY;
}

SourceAnswer source_tape(App *app, void *context, Match *match)
{
    (void)app, (void)context;
    return match_core(match)->ticks < tape_ticks(&match->tape) ? SOURCE_READY : SOURCE_ENDED;
}

SourceAnswer source_autopilot(App *app, void *context, Match *match)
{
    (void)app, (void)context;
    return source_give(match, game_of(match->rules)->pilot(match->state));
}
