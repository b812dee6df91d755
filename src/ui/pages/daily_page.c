/* Today's challenge: each game with the day's seed, and the day's best. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "games/rulebook.h"
#include "ui/pages/list_page.h"
#include "ui/pages/play_page.h"

#include <time.h>

enum { DAY_SECONDS = 86400 };

typedef struct {
    Page page;
    Menu menu;
    Day day;
    bool has_board;
    Record top[GAMES_MAX][TOP_TEN];
    int top_count[GAMES_MAX];
    Entry best[GAMES_MAX]; /* the player's own; without rules if there is none */
    bool saved[GAMES_MAX];
} Daily;

static Launch launch_of(const Daily *daily)
{
    return (Launch){.daily = true, .day = daily->day};
}

static bool has_save(App *app, const Daily *daily, const Game *game)
{
    const Launch launch = launch_of(daily);
    Entries saves = session_saves(app, game);
    const bool found = launch_find_save(&launch, app->settings, &saves);
    entries_free(&saves);
    return found;
}

static void enter(App *app, Page *page)
{
    Daily *daily = (Daily *)page;
    Messages messages = {0};
    Board board = board_load(app->store, &messages);
    const time_t now = time(NULL);
    daily->day = day_of(now);
    /* At midnight the page turns to the new day. Until it has, Enter starts the day that it shows.
     */
    page->wake = app->now + (double)(DAY_SECONDS - now % DAY_SECONDS);
    daily->has_board = board.exists;
    menu_clear(&daily->menu);
    for (int i = 0; i < rulebook_count(); i++) {
        Entries scores = scores_list(app->store, rulebook_at(i), &messages);
        const Entry *best = scores_days_best(&scores, daily->day);
        char value[sizeof daily->menu.items[0].value] = "-";
        daily->best[i] = best ? *best : (Entry){0};
        if (best)
            text_format(value, sizeof value, "%s  %s", best->label.name,
                        format_score(best->outcome.score).text);
        menu_add(&daily->menu, i, game_at(i)->title, value)->hue = game_at(i)->hue;
        entries_free(&scores);
        daily->saved[i] = has_save(app, daily, game_at(i));
        daily->top_count[i] = board_top(&board, rulebook_at(i), daily->day, daily->top[i]);
    }
    board_free(&board);
    app_notify_all(app, &messages);
}

static bool can_race(const Daily *daily, int game)
{
    return daily->top_count[game] || daily->best[game].rules;
}

/* The machine's best of the day, or else the player's own. */
static void race(App *app, const Daily *daily, int game)
{
    Replay replay;
    Error error;
    if (daily->top_count[game] && board_fetch(app->store, &daily->top[game][0], &replay, &error))
        play_race(app, &replay, daily->top[game][0].user);
    else if (daily->best[game].rules)
        play_race_entry(app, &daily->best[game]);
    else
        app_notify(app, &error);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Daily *daily = (Daily *)page;
    Menu *menu = &daily->menu;
    const MenuEvent choice = menu_input(menu, app->settings, event);
    const Launch launch = launch_of(daily);
    if (choice == MENU_CHOOSE)
        play_open(app, game_at(menu_id(menu)), &launch);
    else if (typed_key(event) == LIST_KEY_RACE && can_race(daily, menu_id(menu)))
        race(app, daily, menu_id(menu));
    else if (choice == MENU_BACK)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    enum { BOARD_ROWS = 7 };
    Daily *daily = (Daily *)page;
    Canvas *canvas = &app->canvas;
    const int game = menu_id(&daily->menu);
    Rect area = list_page_draw(
        app, N_("Daily challenge"), HUE_YELLOW, 48,
        3 + daily->menu.count + BOARD_ROWS * daily->has_board,
        (Hint[]){hint_button(K_ENTER, daily->saved[game] ? _("continue") : _("play")),
                 hint_button(LIST_KEY_RACE, can_race(daily, game) ? _("race the best") : NULL),
                 {""}});
    char text[160];
    text_format(text, sizeof text, _("%s (UTC): one seed for everyone"),
                field_of_day(daily->day).text);
    canvas_text_centred(canvas, take_top(&area, 2), INK_TEXT, text);
    draw_right(canvas, rect_grow(take_top(&area, 1), -2, 0), INK_LABEL, _("Today's best"));
    menu_draw(&daily->menu, canvas, take_top(&area, daily->menu.count + 1), HUE_YELLOW);
    if (daily->has_board)
        list_page_draw_board(canvas, rect_grow(area, -2, 0), daily->top[game],
                             daily->top_count[game]);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Daily *)page)->menu);
}

void daily_open(App *app, const Game *selected)
{
    static const PageKind KIND = {
        .enter = enter, .leave = leave, .input = input, .update = enter, .draw = draw};
    Daily *daily = app_push(app, &KIND, sizeof *daily);
    daily->menu.selected = rulebook_find(selected->rules->id);
}
