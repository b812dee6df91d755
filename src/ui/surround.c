#include "ui/surround.h"

#include "base/text.h"
#include "ui/widgets/hud_draw.h"

#define INK_WATCHERS INK(HUE_GREEN, SHADE_LIGHT)

static void add_gap_to_ghost(Hud *hud, const Ghost *ghost, int64_t score)
{
    const int64_t gap = score - match_core(ghost->match)->score;
    const Hue hue = gap > 0 ? HUE_GREEN : gap < 0 ? HUE_ORANGE : HUE_WHITE;
    HudItem *item = hud_add(hud, (HudItem){HUD_TEXT, _("GHOST"), _("GHOST"), hue});
    hud_value(item, "%c%s", gap < 0 ? '-' : '+', format_score(gap < 0 ? -gap : gap).text);
}

static void gather_readings(const Stage *stage, const App *app, const Caption *caption, Hud *hud)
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
    hud->player = stage->player;
    hud_value(hud_add(hud, (HudItem){HUD_TEXT, _("SCORE"), roomy ? _("SCORE") : "",
                                     score > best && best ? HUE_YELLOW : HUE_WHITE}),
              "%s", format_score(score).text);
    hud_value(
        hud_add(hud, (HudItem){HUD_TEXT, _("BEST"), roomy && best ? _("BEST") : NULL, HUE_STEEL}),
        "%s", format_score(best).text);
    if (caption->to_beat)
        hud_value(hud_add(hud, (HudItem){HUD_TEXT, _("TO BEAT"), _("TO BEAT"), HUE_YELLOW}), "%s",
                  format_score(*caption->to_beat).text);
    else if (stage->ghost)
        add_gap_to_ghost(hud, stage->ghost, core->score);
    else
        chase_add_reading(&stage->chase, stage->match, hud);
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

static bool is_watched(const Caption *caption)
{
    return caption->watchers && *caption->watchers;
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
    if (is_watched(caption))
        draw_left(&app->canvas, take_bottom(area, 1), INK_WATCHERS, caption->watchers);
}

static void draw_panel(Stage *stage, App *app, const Hud *hud, const Caption *caption)
{
    Rect area = stage->layout.panel;
    draw_caption(app, &area, caption, stage->layout.extra.w == 0);
    if (area.h > hud->count)
        draw_left(&app->canvas, take_top(&area, area.h > hud->count + 1 ? 2 : 1),
                  INK(stage->game->hue, SHADE_LIGHT), stage->game->title);
    hud_draw_panel(&app->canvas, area, app->settings, hud, &stage->buttons);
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

/* At the right end of a line, which loses those columns. */
static void draw_note(Canvas *canvas, Rect *line, Ink ink, const char *text)
{
    draw_right(canvas, *line, ink, text);
    line->w = imax(0, line->w - text_width(text) - 2);
}

/* The readings run on from the top row to the bottom one, then the notes, and last the keys. */
static void draw_rows(Stage *stage, App *app, const Hud *hud, const Caption *caption)
{
    Canvas *canvas = &app->canvas;
    Rect strip = rect_grow(stage->layout.strip, -1, 0),
         footer = rect_grow(stage->layout.footer, -2, 0);
    hud_draw_row(canvas, &footer, app->settings, hud,
                 hud_draw_row(canvas, &strip, app->settings, hud, 0, &stage->buttons),
                 &stage->buttons);
    if (is_watched(caption))
        draw_note(canvas, &footer, INK_WATCHERS, caption->watchers);
    if (caption->status && text_width(caption->status) <= strip.w)
        draw_note(canvas, &strip, INK_NOTICE, caption->status);
    else if (caption->status && text_width(caption->status) <= footer.w)
        draw_note(canvas, &footer, INK_NOTICE, caption->status);
    if (sound_note(app) && text_width(sound_note(app)) <= strip.w)
        draw_note(canvas, &strip, INK_LABEL, sound_note(app));
    if (footer.w >= MIN_COLUMNS / 3)
        draw_hints(canvas, footer, true, caption->hints.at, caption->hints.count);
}

void surround_draw(Stage *stage, App *app, Rect area, const Caption *caption)
{
    Canvas *canvas = &app->canvas;
    const Layout *layout = &stage->layout;
    const Rect whole = area;
    stage->layout = layout_make(canvas, &stage->game->shape, area);
    stage->buttons.count = 0;
    Hud hud;
    gather_readings(stage, app, caption, &hud);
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
