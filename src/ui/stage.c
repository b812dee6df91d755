#include "ui/stage.h"

#include "base/text.h"
#include "gfx/font.h"
#include "gfx/props.h"
#include "store/scores.h"
#include "ui/widgets/hud_draw.h"

#define ROLL_RATE 12.0

/* Nobody can read figures that change every frame, and they cost both bytes and time. */
enum { TICKS_PER_READING = 6, TICKS_PER_BARE_READING = 12 };

void stage_open(Stage *stage, App *app, Match *match)
{
    Messages messages = {0};
    *stage =
        (Stage){game_of(match->rules), match, scores_list(app->store, match->rules, &messages)};
    app_notify_all(app, &messages);
    stage_jumped(stage);
}

void stage_close(Stage *stage)
{
    match_free(stage->match);
    entries_free(&stage->scores);
    sky_free(&stage->sky);
    canvas_free(&stage->surround);
}

void stage_perform(Stage *stage, App *app, bool aloud)
{
    const Game *game = stage->game;
    Match *match = stage->match;
    const double seconds = 1.0 / match->rules->hz, score = (double)match_core(match)->score;
    stage->rolling_score += (score - stage->rolling_score) * ROLL_RATE * seconds;
    stage->surround_age = imin(stage->surround_age + 1, TICKS_PER_BARE_READING);
    stage->fx.theme = settings_theme(app->settings);
    fx_advance(&stage->fx, seconds);
    for (const Event *event = match->events.at; event < match->events.at + match->events.count;
         event++) {
        game->react(&stage->fx, match->state, event);
        if (aloud && event->type < game->sound_count)
            audio_play(app->audio, &game->sounds[event->type], event->value);
    }
    match->events.count = 0;
}

void stage_jumped(Stage *stage)
{
    fx_clear(&stage->fx);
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
    };
    return ranking == RANKED ? NULL : _(NOTES[ranking]);
}

static void draw_field(Stage *stage, const App *app)
{
    Scene scene = stage->layout.scene;
    Canvas *canvas = scene.canvas;
    scene.theme = settings_theme(app->settings);
    scene.decor = app_decor(app);
    scene.input = stage->match->input;

    canvas_clip(canvas, scene.cells);
    sky_draw(&stage->sky, &scene, &stage->game->sky, stage->fx.clock);
    scene.offset = vec_add(scene.offset, fx_jolt(&stage->fx, &scene));
    fx_draw(&stage->fx, &scene);
    stage->game->draw(&scene, stage->match->state);
    fx_draw_popups(&stage->fx, &scene);
    canvas_clip(canvas, canvas_area(canvas));
}

static void gather_readings(const Stage *stage, const App *app, Hud *hud)
{
    enum { MOST_ICONS = 6, ROOMY_COLUMNS = 76 };
    const bool roomy = app->canvas.columns >= ROOMY_COLUMNS;
    const Game *game = stage->game;
    const Core *core = match_core(stage->match);
    const int64_t score = app->moving && app_decor(app).trimmings
                              ? (int64_t)(stage->rolling_score + 0.5)
                              : core->score;
    const int64_t best = stage->scores.count ? stage->scores.at[0].outcome.score : 0;
    hud->count = 0;
    hud_value(hud_add(hud, (HudItem){HUD_TEXT, _("SCORE"), roomy ? _("SCORE") : "",
                                     score > best && best ? HUE_YELLOW : HUE_WHITE}),
              "%s", format_score(score).text);
    hud_value(
        hud_add(hud, (HudItem){HUD_TEXT, _("BEST"), roomy && best ? _("BEST") : NULL, HUE_STEEL}),
        "%s", format_score(best).text);
    if (game->wave_label)
        hud_value(
            hud_add(hud, (HudItem){HUD_TEXT, _(game->wave_label), _(game->wave_label), HUE_WHITE}),
            "%d", core->wave);
    HudItem *lives = hud_add(hud, (HudItem){HUD_ICONS, _(game->lives_label), "", HUE_ICE,
                                            .icon = game->life_icon, .count = core->lives});
    if (core->lives > MOST_ICONS) {
        lives->kind = HUD_TEXT;
        hud_value(lives, "%d", core->lives);
    }
    if (game->hud)
        game->hud(hud, stage->match->state);
}

static const char *sound_note(const App *app)
{
    return app->settings->mute              ? _("muted")
           : app->sound_status == AUDIO_OFF ? _("sound off")
                                            : NULL;
}

/* The status, the keys and the state of the sound, at the foot of an area that loses those rows. */
static void draw_caption(App *app, Rect *area, const Caption *caption, bool with_hints)
{
    Hints hints = with_hints ? caption->hints : (Hints){0};
    if (sound_note(app))
        hints_add(&hints, "", sound_note(app));
    const Rect measure = {.w = area->w - 1};
    Rect rows = take_bottom(area, draw_hints(NULL, measure, false, hints.at, hints.count));
    rows.w = measure.w;
    draw_hints(&app->canvas, rows, false, hints.at, hints.count);
    if (caption->status)
        draw_left(&app->canvas, take_bottom(area, 1), INK_NOTICE, caption->status);
}

static void draw_panel(const Stage *stage, App *app, const Hud *hud, const Caption *caption)
{
    Rect area = stage->layout.panel;
    draw_caption(app, &area, caption, stage->layout.extra.w == 0);
    if (area.h > hud->count)
        draw_left(&app->canvas, take_top(&area, area.h > hud->count + 1 ? 2 : 1),
                  INK(stage->game->hue, SHADE_LIGHT), stage->game->title);
    hud_draw_panel(&app->canvas, area, app->settings, hud);
}

static void draw_extra(const Stage *stage, Canvas *canvas, const Caption *caption)
{
    Rect area = stage->layout.extra;
    area.w--;
    draw_left(canvas, take_top(&area, 2), INK(stage->game->hue, SHADE_LIGHT), _("Top ten"));
    for (int i = 0; i < TOP_TEN; i++) {
        const Entry *entry = i < stage->scores.count ? &stage->scores.at[i] : NULL;
        draw_score_line(canvas, take_top(&area, 1), i + 1, entry ? entry->label.name : NULL,
                        entry ? entry->outcome.score : 0);
    }
    for (int i = caption->hints.count - 1; i >= 0; i--)
        draw_hints(canvas, take_bottom(&area, 1), false, &caption->hints.at[i], 1);
}

/* The readings run on from the top row to the bottom one; the keys get whatever is left. */
static void draw_rows(const Stage *stage, App *app, const Hud *hud, const Caption *caption)
{
    Canvas *canvas = &app->canvas;
    Rect strip = rect_grow(stage->layout.strip, -1, 0),
         footer = rect_grow(stage->layout.footer, -2, 0);
    hud_draw_row(canvas, &footer, app->settings, hud,
                 hud_draw_row(canvas, &strip, app->settings, hud, 0));
    const char *note = caption->status ? caption->status : sound_note(app);
    if (note && text_width(note) <= strip.w)
        draw_right(canvas, strip, caption->status ? INK_NOTICE : INK_LABEL, note);
    if (footer.w >= MIN_COLUMNS / 3)
        draw_hints(canvas, footer, true, caption->hints.at, caption->hints.count);
}

static void draw_surround(Stage *stage, App *app, Rect area, const Caption *caption)
{
    Canvas *canvas = &app->canvas;
    const Layout *layout = &stage->layout;
    const Rect whole = area;
    stage->layout = layout_make(canvas, &stage->game->shape, area);
    Hud hud;
    gather_readings(stage, app, &hud);
    if (layout->panel.w) {
        draw_panel(stage, app, &hud, caption);
    } else {
        draw_rows(stage, app, &hud, caption);
        area = rect_grow(area, 0, -1);
    }
    if (layout->extra.w)
        draw_extra(stage, canvas, caption);
    if (app->settings->focus)
        canvas_dim(canvas, whole, SHADE_DIM);
    canvas_clip(canvas, area);
    if (!stage->game->walled)
        draw_frame(canvas, layout->scene.cells, INK_QUIET);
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
        draw_surround(stage, app, area, &caption);
        memcpy(kept->glyphs, rows, size);
        stage->surround_age = app->moving ? 0 : TICKS_PER_BARE_READING;
    } else {
        memcpy(rows, kept->glyphs, size);
    }
    draw_field(stage, app);
}

void stage_draw_ending(const Stage *stage)
{
    const bool won = match_core(stage->match)->phase == PHASE_WON;
    prop_banner(&stage->layout.scene, won ? HUE_GREEN : HUE_RED,
                won ? _("YOU WIN") : _("GAME OVER"), NULL);
}

Rect stage_dialog(const Stage *stage, Canvas *canvas, int w, int h, Hue hue, const char *title)
{
    enum { FRAME = 2, SMALLEST_HEADLINE = 4, WALL_SHARE = 40 };
    Rect room = stage->layout.scene.cells;
    canvas_dim(canvas, room, SHADE_DIM);
    const int headline = imin(room.h - h - FRAME - 1, imax(SMALLEST_HEADLINE, room.h / 6));
    if (headline >= SMALLEST_HEADLINE && font_can_spell(title)) {
        /* The lettering gets a clear row above and below, inside any walls of the game's own. */
        const int wall = stage->game->walled ? 1 + room.w / WALL_SHARE : 0;
        const Rect inside = rect_grow(room, -wall, -(wall + 1) / 2);
        room = rect_around(rect_centre(room), room.w, headline + 1 + h + FRAME);
        canvas_cover(canvas, rect_meet(inside, (Rect){room.x, room.y - 1, room.w, headline + 2}),
                     0);
        font_headline(canvas, rect_grow(take_top(&room, headline), -wall - 1, 0),
                      INK(hue, SHADE_BASE), title);
        take_top(&room, 1);
    }
    return draw_dialog(canvas, room, w, h, hue, title);
}
