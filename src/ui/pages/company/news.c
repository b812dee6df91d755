#include "ui/pages/company/news.h"

#include "base/text.h"

/* Who has passed the player since their last visit: as many as there is room for. */
static void draw_upsets(App *app, const Upsets *upsets, Rect *area)
{
    const int shown = imin(upsets->count, area->h < 30 ? 2 : 4);
    for (const Upset *upset = upsets->at; upset < upsets->at + shown; upset++) {
        const Record *record = &upset->record;
        char text[256];
        /* TRANSLATORS: a user, a game's title and a score. */
        const char *format = upset->daily       ? _("%s passed you in today's %s: %s")
                             : upset->was_first ? _("%s took your %s record: %s")
                                                : _("%s passed you in %s: %s");
        text_format(text, sizeof text, format, record->user, game_of(record->rules)->title,
                    format_score(record->score).text);
        draw_paragraph(&app->canvas, take_top(area, 1), INK_NOTICE, true, text);
    }
}

static void draw_tables(App *app, const Roster *tables, Rect *area)
{
    for (int i = 0; i < imin(tables->count, 2); i++)
        draw_paragraph(&app->canvas, take_top(area, 1), INK_NOTICE, true,
                       roster_invitation(&tables->at[i]).text);
    if (app->store->kiosk && !tables->count)
        draw_paragraph(&app->canvas, take_top(area, 1), INK_LABEL, true,
                       _("Every game here can be watched."));
}

void news_draw(App *app, const Roster *tables, const Upsets *upsets, Rect *area)
{
    draw_tables(app, tables, area);
    draw_upsets(app, upsets, area);
}
