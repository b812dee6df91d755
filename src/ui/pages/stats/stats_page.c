/* The player's statistics, for each game and for all, and the list of medals. */
#include "ui/pages/stats/stats_page.h"

#include "base/text.h"
#include "store/history/history.h"
#include "ui/pages/list_page.h"
#include "ui/pages/stats/figures.h"
#include "ui/pages/stats/overview.h"

#include <time.h>

/* Scores that the history lacks are counted this long at a time, with the page already up. */
#define SLICE_SECONDS 0.03

enum { WIDTH = 76, HEIGHT = 20, LARGE_WIDTH = 110, LARGE_HEIGHT = 28, TITLE_WIDTH = 15 };

typedef struct {
    Page page;
    History history;
    Statistics statistics;
    int game;
    Awards awards;
    bool lists_medals;
    Menu menu;
} StatsPage;

static void add_up(StatsPage *stats)
{
    statistics_add_up(&stats->statistics, &stats->history.log, day_of(time(NULL)));
    statistics_awards(&stats->statistics, stats->game, &stats->awards);
}

static void update(App *app, Page *page)
{
    StatsPage *stats = (StatsPage *)page;
    page->wake = history_work(&stats->history, SLICE_SECONDS, NULL) ? INFINITY : app->now;
    add_up(stats);
}

static void turn(StatsPage *stats, int by)
{
    stats->game = ALL_GAMES + iwrap(stats->game - ALL_GAMES + by, rulebook_count() + 1);
    stats->menu.selected = 0;
    statistics_awards(&stats->statistics, stats->game, &stats->awards);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    StatsPage *stats = (StatsPage *)page;
    MenuEvent choice = menu_input(&stats->menu, app->settings, event);
    if (choice == MENU_NOTHING && event->type == TERM_MOUSE && event->stroke == STROKE_PRESS &&
        event->button == MOUSE_LEFT)
        choice = event->column < app->canvas.columns / 2 ? MENU_LESS : MENU_MORE;
    if (choice == MENU_LESS || choice == MENU_MORE)
        turn(stats, choice == MENU_LESS ? -1 : 1);
    else if (choice == MENU_BACK && !stats->lists_medals)
        page_close(page);
    else if (choice == MENU_BACK || (typed_key(event) == K_ENTER && event->stroke == STROKE_PRESS))
        stats->lists_medals = !stats->lists_medals;
}

static void add_medal(Menu *menu, int id, const Award *award, int title_width, bool with_how)
{
    char mark[8] = "", label[sizeof menu->items[0].label];
    text_append(mark, sizeof mark, figures_medal_mark(award->won));
    const char *title = _(award->medal->title);
    text_format(label, sizeof label, "%s %s%*s%s", mark, title, title_width - text_width(title), "",
                with_how ? _(award->medal->how) : "");
    menu_add(menu, id, label, award->game == ALL_GAMES ? "" : rulebook_at(award->game)->id)->hue =
        award->won ? figures_hue(award->game) : HUE_STEEL;
}

static void list_medals(StatsPage *stats, bool with_how)
{
    const Awards *awards = &stats->awards;
    int title_width = TITLE_WIDTH;
    for (int i = 0; i < awards->count; i++)
        title_width = imax(title_width, text_width(_(awards->at[i].medal->title)) + 1);
    menu_clear(&stats->menu);
    for (int i = 0; i < awards->count; i++)
        add_medal(&stats->menu, i, &awards->at[i], title_width, with_how);
}

/* A narrow list has no room to say how each is won, so that goes under it for the selected one. */
static void draw_medals(StatsPage *stats, Canvas *canvas, Rect area)
{
    list_medals(stats, true);
    const bool wide = menu_width(&stats->menu) <= area.w;
    if (!wide)
        list_medals(stats, false);
    const Award *award = &stats->awards.at[menu_id(&stats->menu)];
    char text[96];
    text_format(text, sizeof text, _("Won on %s"), field_of_day(day_of(award->date)).text);
    canvas_text_centred(canvas, take_bottom(&area, 1), award->won ? INK_NOTICE : INK_LABEL,
                        award->won ? text : _("Still to be won, in a ranked game"));
    if (!wide)
        canvas_text_centred(canvas, take_bottom(&area, 1), INK_TEXT, _(award->medal->how));
    take_bottom(&area, 1);
    menu_draw(&stats->menu, canvas, area, figures_hue(stats->game));
}

static void draw(App *app, Page *page)
{
    StatsPage *stats = (StatsPage *)page;
    Canvas *canvas = &app->canvas;
    const Hue hue = figures_hue(stats->game);
    const bool large = canvas->columns >= LARGE_WIDTH + 10 && canvas->rows >= LARGE_HEIGHT + 10;
    const Hint hints[] = {{"← →", _("game")},
                          hint_button(K_ENTER, stats->lists_medals ? _("totals") : _("medals")),
                          {""}};
    Rect area = list_page_draw(app, stats->lists_medals ? _("Medals") : _("Statistics"), hue,
                               large ? LARGE_WIDTH : WIDTH, large ? LARGE_HEIGHT : HEIGHT, hints);
    char name[96];
    canvas_text_centred(canvas, take_top(&area, 2), INK(hue, SHADE_LIGHT),
                        text_format(name, sizeof name, "◂  %s  ▸", figures_title(stats->game)));
    menu_clear(&stats->menu);
    if (stats->lists_medals)
        draw_medals(stats, canvas, area);
    else
        overview_draw(app, rect_grow(area, area.w >= WIDTH ? -1 : 0, 0), &stats->statistics,
                      stats->game, &stats->awards);
}

static void leave(App *app, Page *page)
{
    (void)app;
    history_close(&((StatsPage *)page)->history);
    menu_free(&((StatsPage *)page)->menu);
}

void stats_page_open(App *app, const Game *game)
{
    static const PageKind KIND = {.leave = leave, .input = input, .update = update, .draw = draw};
    StatsPage *stats = app_push(app, &KIND, sizeof *stats);
    Messages messages = {0};
    stats->game = game ? rulebook_find(game->rules->id) : ALL_GAMES;
    stats->history = history_open(app->store, &messages);
    app_notify_all(app, &messages);
    update(app, &stats->page);
}
