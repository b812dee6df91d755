#include "ui/pages/list_page.h"

#include "base/text.h"
#include "gfx/font.h"
#include "ui/widgets/legend.h"

enum { FRAME = 2, SMALLEST_HEADLINE = 4, LARGEST_HEADLINE = 8, NARROW = 64 };

Rect list_page_draw(App *app, const char *title, Hue hue, int w, int h, const Hint *hints)
{
    Canvas *canvas = &app->canvas;
    Hints all = {0};
    for (; hints->effect; hints++)
        all.at[all.count++] = *hints;
    all.at[all.count++] = hint_button(K_ESCAPE, _("back"));

    app_draw_sky(app, 0);
    Rect area = canvas_area(canvas);
    const int hint_rows = draw_hints(NULL, area, true, all.at, all.count);
    h = imin(h, area.h - hint_rows - FRAME);
    int headline = imin(area.h - hint_rows - FRAME - h - 1, LARGEST_HEADLINE);
    Heading heading;
    text_format(heading.original, sizeof heading.original, "%s", title);
    text_format(heading.translated, sizeof heading.translated, "%s", _(title));
    const bool lettered = font_can_spell(heading.original) || font_can_spell(heading.translated);
    headline = headline >= SMALLEST_HEADLINE && lettered ? headline + 1 : 0;
    area = rect_around(rect_centre(area), area.w, headline + h + FRAME + hint_rows);
    if (headline) {
        const int margin = area.w < NARROW ? 1 : area.w / 8;
        font_heading(canvas, rect_grow(take_top(&area, headline - 1), -margin, 0),
                     INK(hue, SHADE_BASE), &heading);
        take_top(&area, 1);
    }
    app_draw_buttons(app, take_bottom(&area, hint_rows), all.at, all.count);
    return draw_dialog(canvas, area, w, h, hue, heading.translated);
}

void list_page_draw_board(Canvas *canvas, Rect area, const Record *records, int count)
{
    draw_left(canvas, take_top(&area, 1), INK_LABEL, _("On this machine"));
    for (int i = 0; i < imax(count, 1) && area.h > 0; i++)
        draw_score_line(canvas, take_top(&area, 1), i + 1, count ? records[i].user : NULL,
                        count ? records[i].score : 0);
}

void list_page_add_entry(Menu *menu, int id, const char *lead, const Entry *entry, bool with_year)
{
    char label[sizeof menu->items[0].label], value[sizeof menu->items[0].value], wave[16] = "-";
    if (game_of(entry->rules)->wave_label)
        text_format(wave, sizeof wave, "%d", entry->outcome.wave);
    const Field day = field_of_day(day_of(entry->label.date));
    menu_add(menu, id, text_format(label, sizeof label, "%s %s", lead, entry->label.name),
             text_format(value, sizeof value, "%s %3s  %s", format_score(entry->outcome.score).text,
                         wave, day.text + (with_year ? 0 : sizeof "YYYY")));
}
