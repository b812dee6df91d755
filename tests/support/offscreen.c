#include "support/offscreen.h"

#include "ui/input/control_hints.h"

#include <stdlib.h>

Offscreen *offscreen_open(const Game *game, uint64_t seed, int wave)
{
    Offscreen *offscreen = xcalloc(1, sizeof *offscreen);
    settings_reset(&offscreen->settings);
    store_init(&offscreen->store, "/nonexistent", false);
    offscreen->app =
        (App){.settings = &offscreen->settings, .store = &offscreen->store, .moving = true};
    Setup setup = rules_setup(game->rules, seed);
    setup.wave = imin(wave, game->rules->last_wave);
    stage_open(&offscreen->stage, &offscreen->app, match_new(game->rules, &setup, (Tape){0}));
    offscreen->caption.status = ranking_note(UNRANKED_AUTOPILOT);
    control_hints_add(&offscreen->caption.hints, NULL,
                      &(ControlContext){game, &offscreen->settings}, false);
    return offscreen;
}

Offscreen *offscreen_open_busy(const Game *game, uint64_t seed, int wave)
{
    enum { SECONDS_PER_WAVE = 4 };
    Offscreen *offscreen = offscreen_open(game, seed, wave);
    const Rules *rules = game->rules;
    for (int tick = 0; rules->last_wave == 1 && tick < (wave - 1) * SECONDS_PER_WAVE * rules->hz;
         tick++)
        offscreen_tick(offscreen);
    return offscreen;
}

void offscreen_close(Offscreen *offscreen)
{
    stage_close(&offscreen->stage);
    canvas_free(&offscreen->app.canvas);
    free(offscreen);
}

void offscreen_resize(Offscreen *offscreen, int columns, int rows, const CellShape *shape)
{
    canvas_resize(&offscreen->app.canvas, columns, rows, shape->w, shape->h);
}

bool offscreen_play(Offscreen *offscreen, Input input)
{
    const bool played = match_play(offscreen->stage.match, input);
    stage_perform(&offscreen->stage, &offscreen->app, false);
    return played;
}

bool offscreen_tick(Offscreen *offscreen)
{
    return offscreen_play(offscreen, offscreen->stage.game->pilot(offscreen->stage.match->state));
}

static Caption write_caption(const App *app, const void *offscreen)
{
    (void)app;
    return ((const Offscreen *)offscreen)->caption;
}

const Canvas *offscreen_draw(Offscreen *offscreen)
{
    Canvas *canvas = &offscreen->app.canvas;
    canvas_clear(canvas);
    stage_draw(&offscreen->stage, &offscreen->app, canvas_area(canvas), write_caption, offscreen);
    return canvas;
}
