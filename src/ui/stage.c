#include "ui/stage.h"

#include "base/text.h"
#include "gfx/font.h"
#include "gfx/props.h"
#include "store/scores.h"
#include "ui/surround.h"

#define ROLL_RATE 12.0

/* Nobody can read figures that change every frame, and they cost both bytes and time. */
enum { TICKS_PER_READING = 6, TICKS_PER_BARE_READING = 12 };

void stage_open(Stage *stage, App *app, Match *match)
{
    Messages messages = {0};
    *stage = (Stage){game_of(match->rules), match,
                     (match->setup.players > 1 ? scores_list_pairs
                                               : scores_list)(app->store, match->rules, &messages)};
    app_notify_all(app, &messages);
    stage_jumped(stage);
}

void stage_close(Stage *stage)
{
    match_free(stage->match);
    entries_free(&stage->scores);
    rivals_free(&stage->chase.rivals);
    sky_free(&stage->sky);
    canvas_free(&stage->surround);
}

static void bring_ghost_along(const Stage *stage)
{
    if (stage->ghost)
        match_seek(stage->ghost->match, match_core(stage->match)->ticks);
}

void stage_perform(Stage *stage, App *app, bool aloud)
{
    const Game *game = stage->game;
    Match *match = stage->match;
    const double seconds = 1.0 / match->rules->hz, score = (double)match_core(match)->score;
    stage->rolling_score += (score - stage->rolling_score) * ROLL_RATE * seconds;
    stage->surround_age = imin(stage->surround_age + 1, TICKS_PER_BARE_READING);
    stage->fx.theme = settings_theme(app->settings);
    stage->fx.player = stage->player;
    text_clean(stage->fx.laser_key, sizeof stage->fx.laser_key,
               key_label(app->settings->keys[ACTION_LASER]).text);
    fx_advance(&stage->fx, seconds);
    for (const Event *event = match->events.at; event < match->events.at + match->events.count;
         event++) {
        game->react(&stage->fx, match->state, event);
        if (aloud && event->type < game->sound_count)
            audio_play(app->audio, &game->sounds[event->type], event->value);
        if (aloud && app->settings->bell && app->sound_status == AUDIO_OFF &&
            !app->settings->mute && game_rings_bell(game, event))
            terminal_ring(app->terminal);
    }
    match->events.count = 0;
    chase_follow(&stage->chase, match, true);
    bring_ghost_along(stage);
}

void stage_jumped(Stage *stage)
{
    fx_clear(&stage->fx);
    chase_follow(&stage->chase, stage->match, false);
    bring_ghost_along(stage);
    stage->rolling_score = (double)match_core(stage->match)->score;
    stage->surround_age = TICKS_PER_BARE_READING;
}

const Hum *stage_hum(const Stage *stage)
{
    return stage->game->hum ? stage->game->hum(stage->match->state) : NULL;
}

const char *ranking_note(Ranking ranking)
{
    static const char *const NOTES[RANKING_COUNT] = {
        [UNRANKED_PRACTICE] = N_("Practice: unranked"),
        [UNRANKED_AUTOPILOT] = N_("Demo: unranked"),
        [UNRANKED_CHANGED_RULES] = N_("Own rules: unranked"),
        [UNRANKED_CHEAT] = N_("Cheat: unranked"),
        [UNRANKED_WINGMAN] = N_("Wingman: unranked"),
        [UNRANKED_DISAGREED] = N_("Disagreed: unranked"),
    };
    return ranking == RANKED ? NULL : _(NOTES[ranking]);
}

static bool ghost_is_flying(const Stage *stage)
{
    const Match *match = stage->ghost ? stage->ghost->match : NULL;
    return match && stage->game->draw_ghost && !core_ended(match_core(match)) &&
           (stage->ghost->live || match_core(match)->ticks == match_core(stage->match)->ticks);
}

static void draw_field(Stage *stage, const App *app)
{
    Scene scene = stage->layout.scene;
    Canvas *canvas = scene.canvas;
    scene.theme = settings_theme(app->settings);
    scene.decor = app_decor(app);
    scene.input = stage->match->input;
    scene.player = stage->player;

    canvas_clip(canvas, scene.cells);
    sky_draw(&stage->sky, &scene, game_sky(stage->game, stage->match->state), stage->fx.clock);
    scene.offset = vec_add(scene.offset, fx_jolt(&stage->fx, &scene));
    fx_draw(&stage->fx, &scene);
    stage->game->draw(&scene, stage->match->state);
    if (ghost_is_flying(stage))
        stage->game->draw_ghost(&scene, stage->ghost->match->state);
    fx_draw_popups(&stage->fx, &scene);
    canvas_clip(canvas, canvas_area(canvas));
}

void stage_draw(Stage *stage, App *app, Rect area, CaptionWriter *write, const void *page)
{
    Canvas *canvas = &app->canvas, *kept = &stage->surround;
    const size_t size = (size_t)area.h * (size_t)canvas->columns * sizeof(Glyph);
    const bool resized =
        kept->columns != canvas->columns || kept->rows != area.h || kept->cell_w != canvas->cell_w;
    if (resized)
        canvas_resize(kept, canvas->columns, area.h, canvas->cell_w, canvas->cell_h);
    Glyph *rows = &canvas->glyphs[area.y * canvas->columns];
    const int oldest = app_decor(app).trimmings ? TICKS_PER_READING : TICKS_PER_BARE_READING;
    if (resized || !app->moving || stage->surround_age >= oldest) {
        const Caption caption = write(app, page);
        surround_draw(stage, app, area, &caption);
        memcpy(kept->glyphs, rows, size);
        stage->surround_age = app->moving ? 0 : TICKS_PER_BARE_READING;
    } else {
        memcpy(rows, kept->glyphs, size);
    }
    draw_field(stage, app);
}

void stage_draw_ending(const Stage *stage)
{
    stage_draw_ending_over(stage, NULL);
}

void stage_draw_ending_over(const Stage *stage, const char *line)
{
    const bool won = match_core(stage->match)->phase == PHASE_WON;
    prop_heading(&stage->layout.scene, won ? HUE_GREEN : HUE_RED,
                 heading_make(won ? N_("YOU WIN") : N_("GAME OVER")),
                 (const char *const[]){line, NULL});
}

Rect stage_dialog(const Stage *stage, Canvas *canvas, int w, int h, Hue hue, Heading title)
{
    enum { FRAME = 2, SMALLEST_HEADLINE = 4, WALL_SHARE = 40 };
    Rect room = stage->layout.scene.cells;
    canvas_dim(canvas, room, SHADE_DIM);
    const int headline = imin(room.h - h - FRAME - 1, imax(SMALLEST_HEADLINE, room.h / 6));
    if (headline >= SMALLEST_HEADLINE) {
        /* The lettering gets a clear row above and below, inside any walls of the game's own. */
        const int wall = stage->game->walled ? 1 + room.w / WALL_SHARE : 0;
        const Rect inside = rect_grow(room, -wall, -(wall + 1) / 2);
        room = rect_around(rect_centre(room), room.w, headline + 1 + h + FRAME);
        canvas_cover(canvas, rect_meet(inside, (Rect){room.x, room.y - 1, room.w, headline + 2}),
                     0);
        font_headline(canvas, rect_grow(take_top(&room, headline), -wall - 1, 0),
                      INK(hue, SHADE_BASE), heading_letters(&title));
        take_top(&room, 1);
    }
    return draw_dialog(canvas, room, w, h, hue, title.translated);
}
