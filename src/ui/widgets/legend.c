#include "ui/widgets/legend.h"

#include "base/text.h"

enum { GAP = 3, LETTER_WIDTH = 3 };

static Figure figure_of(const Canvas *canvas, const Legend *entry, int rows)
{
    return art_fit(entry->art, (3 * rows + 1) * canvas->cell_w, rows * canvas->cell_h);
}

static int picture_width(const Canvas *canvas, const Legend *entry, int rows)
{
    return entry->art ? (figure_of(canvas, entry, rows).w + canvas->cell_w - 1) / canvas->cell_w
                      : LETTER_WIDTH;
}

static int entry_width(const Canvas *canvas, const Legend *entry, int rows)
{
    return picture_width(canvas, entry, rows) + 1 + text_width(_(entry->text));
}

static void draw_entry(Canvas *canvas, Rect cells, const Legend *entry, int frame)
{
    const Ink ink = INK(entry->hue, SHADE_BASE);
    cells.w = picture_width(canvas, entry, cells.h);
    if (entry->art)
        figure_draw(canvas, figure_of(canvas, entry, cells.h), frame,
                    rect_centre(canvas_pixels_of(canvas, cells)),
                    (Paint){ink, INK(HUE_YELLOW, SHADE_LIGHT), true});
    else
        canvas_text_inverse(canvas, cells.x, cells.y, ink, (char[]){' ', entry->letter, ' ', '\0'});
    canvas_text(canvas, cells.x + cells.w + 1, cells.y + cells.h / 2, INK_TEXT, _(entry->text));
}

int legend_draw(Canvas *canvas, Rect area, const Game *game, int picture_rows, int frame)
{
    const Legend *last = game->legend + game->legend_count;
    int used = 0;
    for (const Legend *first = game->legend, *end; first < last; first = end) {
        const int rows = first->art ? picture_rows : 1;
        used += used > 0 && picture_rows > 2;
        int width = entry_width(canvas, first, rows);
        for (end = first + 1; end < last && !end->art == !first->art &&
                              width + GAP + entry_width(canvas, end, rows) <= area.w;
             end++)
            width += GAP + entry_width(canvas, end, rows);
        int x = area.x + (area.w - width) / 2;
        for (const Legend *entry = first; used + rows <= area.h && entry < end; entry++) {
            draw_entry(canvas, (Rect){x, area.y + used, 0, rows}, entry, frame);
            x += entry_width(canvas, entry, rows) + GAP;
        }
        used += rows;
    }
    return used;
}

void hints_add(Hints *hints, const char *keys, const char *effect)
{
    Hint *hint = &hints->at[hints->count++];
    *hint = (Hint){"", effect};
    text_clean(hint->keys, sizeof hint->keys, keys);
}

void hints_add_action(Hints *hints, const Settings *settings, Action action, const char *effect)
{
    hints_add(hints, key_label(settings->keys[action]).text, effect);
}
