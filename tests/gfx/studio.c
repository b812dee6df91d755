#include "gfx/studio.h"

#include <stdlib.h>

Studio *studio_open(const Game *game, uint64_t seed, int wave)
{
    Studio *studio = xcalloc(1, sizeof *studio);
    settings_reset(&studio->settings);
    store_init(&studio->store, "/nonexistent", false);
    studio->app = (App){.settings = &studio->settings, .store = &studio->store, .moving = true};
    Setup setup = rules_setup(game->rules, seed);
    setup.wave = imin(wave, game->rules->last_wave);
    stage_open(&studio->stage, &studio->app, match_new(game->rules, &setup, (Tape){0}));
    studio->caption.status = ranking_note(UNRANKED_AUTOPILOT);
    hints_add_controls(&studio->caption.hints, &studio->settings, game, true, false);
    return studio;
}

Studio *studio_open_busy(const Game *game, uint64_t seed, int wave)
{
    enum { SECONDS_PER_WAVE = 4 };
    Studio *studio = studio_open(game, seed, wave);
    const Rules *rules = game->rules;
    for (int tick = 0; rules->last_wave == 1 && tick < (wave - 1) * SECONDS_PER_WAVE * rules->hz;
         tick++)
        studio_tick(studio);
    return studio;
}

void studio_close(Studio *studio)
{
    stage_close(&studio->stage);
    canvas_free(&studio->app.canvas);
    free(studio);
}

void studio_resize(Studio *studio, int columns, int rows, const CellShape *shape)
{
    canvas_resize(&studio->app.canvas, columns, rows, shape->w, shape->h);
}

bool studio_play(Studio *studio, Input input)
{
    const bool played = match_play(studio->stage.match, input);
    stage_perform(&studio->stage, &studio->app, false);
    return played;
}

bool studio_tick(Studio *studio)
{
    return studio_play(studio, studio->stage.game->pilot(studio->stage.match->state));
}

static Caption write_caption(const App *app, const void *studio)
{
    (void)app;
    return ((const Studio *)studio)->caption;
}

const Canvas *studio_draw(Studio *studio)
{
    Canvas *canvas = &studio->app.canvas;
    canvas_clear(canvas);
    stage_draw(&studio->stage, &studio->app, canvas_area(canvas), write_caption, studio);
    return canvas;
}
