#include "ui/pages/stats/overview.h"

#include "base/text.h"
#include "ui/pages/stats/charts.h"
#include "ui/pages/stats/figures.h"
#include "ui/widgets/hud_draw.h"

enum {
    FIGURE_ROWS = 9,
    FIGURES_WIDTH = 24,
    GAP = 3,
    STRIP_ROWS = 2,
    GOAL_ROWS = 4,
    WEEK = 7,
};

/* A label and a value where the figures have theirs. Returns the rest of the line. */
static Rect draw_lead(Canvas *canvas, Rect line, const char *label, Hue hue, const char *value)
{
    draw_left(canvas, line, INK_LABEL, label);
    draw_right(canvas, (Rect){line.x, line.y, FIGURES_WIDTH, line.h}, INK(hue, SHADE_LIGHT), value);
    return (Rect){line.x + FIGURES_WIDTH + GAP, line.y, line.w - FIGURES_WIDTH - GAP, line.h};
}

/* As many of the last weeks as fit, with today at the end. */
static void draw_streak(Canvas *canvas, Rect line, const Statistics *statistics)
{
    static const Glyph MARKS[] = {
        [DAY_IDLE] = U'·' | (Glyph)INK_QUIET << GLYPH_INK_SHIFT,
        [DAY_PLAYED] = U'•' | (Glyph)INK(HUE_STEEL, SHADE_BASE) << GLYPH_INK_SHIFT,
        [DAY_CHALLENGE] = U'●' | (Glyph)INK_NOTICE << GLYPH_INK_SHIFT,
    };
    char text[64];
    line = draw_lead(canvas, line, _("DAILY STREAK"), HUE_YELLOW,
                     format_score(statistics->streak).text);
    const int days = imin(CALENDAR_DAYS, (line.w + 1) / (WEEK + 1) * WEEK);
    for (int i = 0; i < days; i++)
        canvas_glyph(canvas, line.x + i + i / WEEK, line.y,
                     MARKS[statistics->calendar[CALENDAR_DAYS - days + i]]);
    text_format(text, sizeof text, _("longest %d"), statistics->longest_streak);
    if (days + days / WEEK + text_width(text) <= line.w)
        draw_right(canvas, line, INK_LABEL, text);
}

static void draw_medals(Canvas *canvas, Rect line, int game, const Awards *awards)
{
    char text[32];
    line = draw_lead(canvas, line, _("MEDALS"), HUE_YELLOW,
                     text_format(text, sizeof text, "%d/%d", awards->won, awards->count));
    if (awards->count > line.w) {
        draw_bar(canvas, line, (double)awards->won / awards->count, figures_hue(game));
        return;
    }
    const int pitch = 2 * awards->count - 1 <= line.w ? 2 : 1;
    for (int i = 0; i < awards->count; i++) {
        const Award *award = &awards->at[i];
        canvas_glyph(
            canvas, line.x + i * pitch, line.y,
            glyph_make(figures_medal_mark(award->won),
                       award->won ? INK(figures_hue(award->game), SHADE_BASE) : INK_LABEL));
    }
}

/* On one row if it fits, or else on two. */
static void draw_goal(Canvas *canvas, Rect *area, const Award *award, bool with_game)
{
    const Rect line = take_top(area, 1);
    const Rect beside = {line.x + FIGURES_WIDTH + GAP, line.y, line.w - FIGURES_WIDTH - GAP,
                         line.h};
    const char *how = _(award->medal->how);
    const bool fits = text_width(how) <= beside.w;
    if (!fits && area->h == 0)
        return;
    char title[128];
    draw_left(canvas, line, INK(figures_hue(award->game), SHADE_MID),
              text_format(title, sizeof title, "· %s", _(award->medal->title)));
    if (with_game && award->game != ALL_GAMES)
        draw_right(canvas, (Rect){line.x, line.y, FIGURES_WIDTH, line.h}, INK_QUIET,
                   rulebook_at(award->game)->id);
    draw_left(canvas, fits ? beside : rect_grow(take_top(area, 1), -1, 0), INK_LABEL, how);
}

/* The first medals that are still to be won: of all the games, one from each. */
static void draw_goals(Canvas *canvas, Rect area, int game, const Awards *awards)
{
    const Award *last = NULL;
    for (const Award *award = awards->at; award < awards->at + awards->count; award++) {
        if (award->won || (game == ALL_GAMES && last && last->game == award->game))
            continue;
        draw_goal(canvas, &area, award, game == ALL_GAMES);
        last = award;
    }
}

void overview_draw(App *app, Rect area, const Statistics *statistics, int game,
                   const Awards *awards)
{
    Canvas *canvas = &app->canvas;
    const int spare = area.h - FIGURE_ROWS - STRIP_ROWS - 1;
    const Rect goals = take_bottom(&area, spare >= 2 ? imin(spare - (spare > 2), GOAL_ROWS) : 0);
    draw_goals(canvas, goals, game, awards);
    draw_medals(canvas, take_bottom(&area, 1), game, awards);
    take_bottom(&area, spare > 2);
    draw_streak(canvas, take_bottom(&area, 1), statistics);
    take_bottom(&area, spare >= 0);

    Hud hud = {0};
    figures_of_totals(&hud, statistics, game);
    const int width = imax(FIGURES_WIDTH, hud_panel_width(&hud));
    hud_draw_panel(canvas, (Rect){area.x, area.y, width, area.h}, app->settings, &hud, NULL);
    chart_recent(canvas, (Rect){area.x + width + GAP, area.y, area.w - width - GAP, area.h},
                 statistics, game);
}
