#include "ui/pages/stats/debrief.h"

#include "base/text.h"
#include "store/history/history.h"
#include "ui/pages/stats/charts.h"
#include "ui/pages/stats/figures.h"
#include "ui/widgets/hud_draw.h"

#include <stdlib.h>
#include <time.h>

/* Enough for a game of ten minutes, yet no key waits for it. */
#define SLICE_SECONDS 0.03

enum { FIGURES_WIDTH = 21, GAP = 3, NARROWEST_CHART = 12, MOST_MEDAL_ROWS = 3 };

struct Debrief {
    Listener listener;
    History history;
    uint64_t id;
    bool done, tallied;
    Awards fresh;
};

/* What the history would lack without this game. */
static void find_fresh_medals(Debrief *debrief)
{
    struct {
        Statistics statistics;
        Awards before, after;
    } *room = xcalloc(1, sizeof *room);
    const Day today = day_of(time(NULL));
    Log log = debrief->history.log;
    statistics_add_up(&room->statistics, &log, today);
    statistics_awards(&room->statistics, ALL_GAMES, &room->after);
    log.count--;
    statistics_add_up(&room->statistics, &log, today);
    statistics_awards(&room->statistics, ALL_GAMES, &room->before);
    for (int i = 0; i < room->after.count; i++)
        if (room->after.at[i].won && !room->before.at[i].won)
            debrief->fresh.at[debrief->fresh.count++] = room->after.at[i];
    free(room);
}

static void work(App *app, Debrief *debrief, double seconds)
{
    Messages messages = {0};
    debrief->done = history_work(&debrief->history, seconds, &messages);
    app_notify_all(app, &messages);
    if (!debrief->done)
        return;
    app_remove_listener(app, &debrief->listener);
    app->dirty = true;
    debrief->tallied = debrief->history.latest.played.id == debrief->id;
    if (debrief->tallied && !app->store->kiosk)
        find_fresh_medals(debrief);
    history_close(&debrief->history);
}

static void prepare(App *app, void *context, PollSet *set)
{
    (void)context;
    poll_set_until(set, app->now);
}

static void collect(App *app, void *context, const PollSet *set)
{
    (void)set;
    work(app, context, SLICE_SECONDS);
}

/* Damage to the file is left for the Statistics page to report, and not told after every game. */
Debrief *debrief_open(App *app, const Save *save, const Match *match, const Label *label)
{
    Debrief *debrief = xcalloc(1, sizeof *debrief);
    const Field unsaved = store_new_name();
    debrief->id = played_id(save ? save_name(save) : unsaved.text);
    debrief->history = history_open(app->store, NULL);
    history_queue(&debrief->history, match, label, debrief->id);
    debrief->listener = (Listener){prepare, collect, debrief};
    app_add_listener(app, &debrief->listener);
    return debrief;
}

void debrief_close(App *app, Debrief *debrief)
{
    if (debrief && !debrief->done)
        work(app, debrief, INFINITY);
    free(debrief);
}

/* Titles side by side, none broken. Returns the rows that they need; with no canvas it only counts.
 */
static int draw_titles(Canvas *canvas, Rect area, const Awards *fresh)
{
    Hint words[MOST_HINTS] = {{"", fresh->count > 1 ? _("New medals:") : _("New medal:")}};
    Rect places[MOST_HINTS] = {0};
    const int count = imin(1 + fresh->count, MOST_HINTS);
    for (int i = 1; i < count; i++)
        words[i] = (Hint){"◆", _(fresh->at[i - 1].medal->title)};
    const int rows = place_hints(area, true, words, count, places);
    char text[128];
    if (canvas && (rows > area.h || count <= fresh->count))
        draw_paragraph(canvas, area, INK_NOTICE, true,
                       text_format(text, sizeof text, _("◆ New medals: %d"), fresh->count));
    else
        for (int i = 0; canvas && i < count; i++)
            draw_left(canvas, places[i], i ? INK_NOTICE : INK_TEXT,
                      text_format(text, sizeof text, "%s%s", i ? "◆ " : "", words[i].effect));
    return rows;
}

/* One alone is explained on a second row. */
static int draw_medals(Canvas *canvas, Rect area, const Awards *fresh)
{
    if (fresh->count == 0)
        return 0;
    int rows = draw_titles(canvas, area, fresh);
    take_top(&area, rows);
    const char *how = _(fresh->at[0].medal->how);
    if (fresh->count == 1 && text_width(how) <= area.w)
        rows += draw_paragraph(canvas, area, INK_LABEL, true, how);
    return imin(rows, MOST_MEDAL_ROWS);
}

int debrief_rows(const Debrief *debrief, int width)
{
    const int medals = draw_medals(NULL, (Rect){.w = width}, &debrief->fresh);
    return GAME_FIGURES + (medals ? 1 + medals : 0);
}

/* Where the rows are few the chart gives way to a second column. */
static void draw_figures(const Debrief *debrief, App *app, Rect area)
{
    const Entrant *latest = &debrief->history.latest;
    Hud hud = {0};
    figures_of_game(&hud, debrief->tallied ? &latest->played : NULL);
    const bool tall = area.h >= hud.count;
    const int needed = imax(FIGURES_WIDTH, hud_panel_width(&hud));
    const int width = tall ? needed : (area.w - GAP) / 2;
    const Rect left = {area.x, area.y, width, area.h};
    const Rect right = {area.x + width + GAP, area.y, area.w - width - GAP, area.h};
    if (tall ? right.w < NARROWEST_CHART : width < needed) {
        hud_draw_panel(&app->canvas, area, app->settings, &hud, NULL);
        return;
    }
    hud_draw_panel(&app->canvas, left, app->settings, &hud, NULL);
    if (!tall) {
        Hud rest = {0};
        for (int i = left.h; i < hud.count; i++)
            hud_add(&rest, hud.items[i]);
        hud_draw_panel(&app->canvas, right, app->settings, &rest, NULL);
    } else if (debrief->tallied) {
        chart_score(&app->canvas, right, &latest->curve, &latest->best_before,
                    figures_hue(latest->played.game));
    }
}

void debrief_draw(const Debrief *debrief, App *app, Rect area)
{
    const int wanted = draw_medals(NULL, area, &debrief->fresh);
    const int rows = imin(wanted, imax(1, area.h - GAME_FIGURES));
    draw_medals(&app->canvas, take_bottom(&area, rows), &debrief->fresh);
    take_bottom(&area, rows && area.h > GAME_FIGURES);
    draw_figures(debrief, app, area);
}
