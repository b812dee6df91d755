#include "ui/pages/list_page.h"

#include "base/text.h"
#include "gfx/font.h"
#include "ui/widgets/legend.h"

enum { FRAME = 2, SMALLEST_HEADLINE = 4, LARGEST_HEADLINE = 8, NARROW = 64 };
enum { FEWEST_ROWS = 3, MOST_ROWS = 24 };
/* A wide character just before the screen's last cell is not shown. */
enum { HINT_MARGIN = 2 };

Rect list_page_draw(App *app, const char *title, Hue hue, int w, int h, const Hint *hints)
{
    Canvas *canvas = &app->canvas;
    Hints all = {0};
    for (; *hints->keys || hints->effect; hints++)
        if (hints->effect)
            all.at[all.count++] = *hints;
    all.at[all.count++] = hint_button(K_ESCAPE, _("back"));

    app_draw_sky(app, 0);
    Rect area = canvas_area(canvas);
    const int hint_rows =
        draw_hints(NULL, rect_grow(area, -HINT_MARGIN, 0), true, all.at, all.count);
    h = imin(h, area.h - hint_rows - FRAME);
    int headline = imin(area.h - hint_rows - FRAME - h - 1, LARGEST_HEADLINE);
    Heading heading;
    text_format(heading.original, sizeof heading.original, "%s", title);
    text_format(heading.translated, sizeof heading.translated, "%s", _(title));
    const int margin = area.w < NARROW ? 1 : area.w / 8;
    /* As plain text it would only repeat the box's title. */
    const bool lettered = font_can_letter(canvas, (Rect){.w = area.w - 2 * margin, .h = headline},
                                          heading_letters(&heading));
    headline = headline >= SMALLEST_HEADLINE && lettered ? headline + 1 : 0;
    area = rect_around(rect_centre(area), area.w, headline + h + FRAME + hint_rows);
    if (headline) {
        font_headline(canvas, rect_grow(take_top(&area, headline - 1), -margin, 0),
                      INK(hue, SHADE_BASE), heading_letters(&heading));
        take_top(&area, 1);
    }
    app_draw_buttons(app, rect_grow(take_bottom(&area, hint_rows), -HINT_MARGIN, 0), all.at,
                     all.count);
    return draw_dialog(canvas, area, w, h, hue, heading.translated);
}

void list_page_draw_table(Canvas *canvas, Rect area, const char *title, const Table *table)
{
    draw_left(canvas, take_top(&area, 1), INK_LABEL, title);
    bool marks = false;
    for (int i = 0; i < table->count; i++)
        marks |= table->rows[i].outdated;
    for (int i = 0; i < imax(table->count, 1) && area.h > 0; i++) {
        const Row *row = &table->rows[i];
        const Rect line = take_top(&area, 1);
        draw_score_line(canvas, (Rect){line.x, line.y, line.w - marks, 1}, i + 1,
                        table->count ? row->name : NULL, row->standing.score);
        if (row->outdated)
            draw_right(canvas, (Rect){line.x + line.w - 1, line.y, 1, 1}, INK_LABEL, OUTDATED_MARK);
    }
}

void list_page_draw_board(Canvas *canvas, Rect area, const Record *records, int count)
{
    const Table table = table_of_records(records, count);
    list_page_draw_table(canvas, area, _("On this machine"), &table);
}

Field list_page_points(const Row *row, const Game *game, int wave_columns)
{
    Field points;
    text_format(points.text, sizeof points.text, "%s%s%*s", format_score(row->standing.score).text,
                row->outdated ? OUTDATED_MARK : " ", wave_columns,
                game->wave_label ? format_score(row->wave).text : "-");
    return points;
}

MenuItem *list_page_add_entry(Menu *menu, int id, const char *lead, const Entry *entry,
                              bool with_year)
{
    char label[sizeof menu->items[0].label], value[sizeof menu->items[0].value];
    const Row row = row_of_entry(entry);
    const Field day = field_of_day(day_of(row.date));
    return menu_add(menu, id, text_format(label, sizeof label, "%s %s", lead, row.name),
                    text_format(value, sizeof value, "%s  %s",
                                list_page_points(&row, game_of(entry->rules), WAVE_DIGITS).text,
                                day.text + (with_year ? 0 : sizeof "YYYY")));
}

static bool needs_footnote(const Entries *entries)
{
    for (int i = 0; i < entries->count; i++)
        if (row_of_entry(&entries->at[i]).outdated)
            return true;
    return false;
}

int list_page_rows(const Entries *entries)
{
    return iclamp(entries->count, FEWEST_ROWS, MOST_ROWS) + needs_footnote(entries);
}

void list_page_draw_entries(Menu *menu, const Entries *entries, Canvas *canvas, Rect area, Hue hue)
{
    const Rect foot = take_bottom(&area, needs_footnote(entries));
    menu_draw(menu, canvas, area, hue);
    if (foot.h) {
        const Row row = row_of_entry(&entries->at[menu_id(menu)]);
        canvas_text_centred(canvas, foot, INK_LABEL, row_note(&row).text);
    }
}
