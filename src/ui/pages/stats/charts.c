#include "ui/pages/stats/charts.h"

#include "base/text.h"
#include "ui/pages/stats/figures.h"
#include "ui/widgets/widgets.h"

enum { NARROWEST_PITCH = 2, WIDEST_PITCH = 4 };

/* The pixels up from the bottom of some cells, and never less than one. */
static Rect bar_in(const Canvas *canvas, Rect cells, double share)
{
    const Rect room = canvas_pixels_of(canvas, cells);
    const int height = iclamp(num_round(share * room.h), 1, room.h);
    return (Rect){room.x, room.y + room.h - height, room.w, height};
}

/* Its top cell is the brightest. */
static void draw_column(Canvas *canvas, Rect cells, double share, Hue hue, Shade top)
{
    const Rect bar = bar_in(canvas, cells, share);
    for (int y = bar.y; y < bar.y + bar.h; y++) {
        const int depth = y / canvas->cell_h - bar.y / canvas->cell_h;
        const int shade = imax(SHADE_DIM, (int)top - imin((depth + 1) / 2, 2));
        canvas_fill(canvas, (Rect){bar.x, y, bar.w, 1}, INK(hue, shade));
    }
}

static void draw_caption(Canvas *canvas, Rect line, const char *left, const char *right)
{
    draw_left(canvas, line, INK_LABEL, left);
    if (text_width(left) + 2 + text_width(right) <= line.w)
        draw_right(canvas, line, INK_LABEL, right);
}

void chart_recent(Canvas *canvas, Rect area, const Statistics *statistics, int game)
{
    const Totals *totals = statistics_of(statistics, game);
    const int count = imin(totals->recent_count, (area.w + 1) / NARROWEST_PITCH);
    char caption[96];
    draw_caption(canvas, take_top(&area, 1),
                 count > 1 ? text_format(caption, sizeof caption, _("Last %d games"), count)
                           : _("Recent games"),
                 count ? _("·· your best") : "");
    if (count == 0) {
        draw_paragraph(canvas, rect_grow(area, 0, -(area.h - 2) / 2), INK_LABEL, true,
                       _("No ranked games yet"));
        return;
    }
    canvas_cover(canvas, (Rect){area.x, area.y, area.w, 1}, glyph_make(U'·', INK_QUIET));
    const int pitch = imin((area.w + 1) / count, WIDEST_PITCH);
    for (int i = 0; i < count; i++) {
        const Played *played = &totals->recent[totals->recent_count - count + i];
        const double share = statistics_share(statistics, played);
        draw_column(canvas, (Rect){area.x + i * pitch, area.y, pitch - 1, area.h}, share,
                    figures_hue(played->game), share == 1 ? SHADE_HOT : SHADE_BASE);
    }
}

static double score_at(const Curve *curve, double tick)
{
    const double place = num_min(tick / curve->ticks, 1) * CURVE_POINTS;
    const int part = imin((int)place, CURVE_POINTS - 1);
    const double before = part ? (double)curve->at[part - 1] : 0;
    return before + ((double)curve->at[part] - before) * (place - part);
}

static void draw_key(Canvas *canvas, Rect *line, Ink ink, const char *mark, const char *meaning)
{
    const int width = 2 + text_width(meaning);
    if (width > line->w)
        return;
    canvas_text(canvas, line->x, line->y, ink, mark);
    canvas_text(canvas, line->x + 2, line->y, INK_LABEL, meaning);
    line->x += width + 2;
    line->w -= width + 2;
}

void chart_score(Canvas *canvas, Rect area, const Curve *own, const Curve *best, Hue hue)
{
    Rect caption = take_top(&area, 1);
    draw_key(canvas, &caption, INK(hue, SHADE_MID), "█", _("this game"));
    if (best->ticks)
        draw_key(canvas, &caption, INK_STRONG, "▄", _("best"));
    const double ticks = num_max(own->ticks, best->ticks);
    const double top = num_max(1, num_max((double)curve_score(own), (double)curve_score(best)));
    for (int column = 0; column < area.w && area.h > 0; column++) {
        const Rect cells = {area.x + column, area.y, 1, area.h};
        const double from = ticks * column / area.w, to = ticks * (column + 1) / area.w;
        if (from < own->ticks)
            draw_column(canvas, cells, score_at(own, to) / top, hue, SHADE_MID);
        if (from < best->ticks) {
            const Rect bar = bar_in(canvas, cells, score_at(best, to) / top);
            canvas_fill(canvas, (Rect){bar.x, bar.y, bar.w, 1}, INK_STRONG);
        }
    }
}
