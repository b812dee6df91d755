/* The first page: the logo, the games, and the way to everything else. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "games/rulebook.h"
#include "ui/input/control_hints.h"
#include "ui/pages/company/company.h"
#include "ui/pages/company/news.h"
#include "ui/pages/practice/sextants_page.h"
#include "ui/pages/stats/stats_page.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/menu.h"

#include <time.h>

/* The games come first, under their own indices. */
typedef enum {
    DAILY = GAMES_MAX,
    TWO_PLAYERS, /* which joins the first table, if there is one */
    LIVE,
    SCORES,
    STATISTICS,
    REPLAYS,
    SETTINGS_PAGE,
    HELP,
    QUIT
} Item;

/* Nothing announces a new table, so even a title that sleeps has to look. */
#define ASLEEP_SCAN_SECONDS 4.0

enum { JOIN_KEY = 'j' };

/* Left alone it shows one demo, and after that it sends nothing. */
typedef enum { LIVELY, SHOWING, ASLEEP } Mood;

typedef struct {
    Page page;
    Menu menu;
    const Game *game;   /* that the items other than games are about */
    const Game *played; /* the last one opened */
    int64_t best[GAMES_MAX];
    bool saved[GAMES_MAX];
    int64_t saved_score[GAMES_MAX];
    bool kiosk;
    Roster tables;
    Upsets upsets;
    bool has_news;
    Mood mood;
    double since;
    int beat;
} Title;

static void fill(Title *title)
{
    Menu *menu = &title->menu;
    const int selected = menu_id(menu);
    menu_clear(menu);
    for (int i = 0; i < rulebook_count(); i++)
        menu_add(menu, i, game_at(i)->title,
                 title->best[i] ? format_score(title->best[i]).text : "-")
            ->hue = game_at(i)->hue;
    menu_add(menu, DAILY, _("Daily challenge"), NULL);
    char join[96];
    if (title->tables.count)
        menu_add(menu, TWO_PLAYERS,
                 text_format(join, sizeof join, _("Join %s"), title->tables.at->who.name),
                 key_label(JOIN_KEY).text)
            ->hue = HUE_YELLOW;
    else
        menu_add(menu, TWO_PLAYERS, _("Two players"), NULL);
    menu->split = menu->count;
    menu_add(menu, LIVE, _("Live"), NULL);
    menu_add(menu, SCORES, _("Scores"), NULL);
    if (!title->kiosk)
        menu_add(menu, STATISTICS, _("Statistics"), NULL);
    menu_add(menu, REPLAYS, _("Replays"), NULL);
    menu_add(menu, SETTINGS_PAGE, _("Settings"), NULL);
    menu_add(menu, HELP, _("Help"), NULL);
    menu_add(menu, QUIT, _("Quit"), NULL);
    menu_select(menu, selected);
}

static void set_mood(const App *app, Title *title, Mood mood)
{
    title->mood = mood;
    title->since = app->now;
    title->page.wake =
        mood == LIVELY ? num_min(title->page.wake, app->now + LOGO_BEAT_SECONDS) : INFINITY;
    title->page.music = mood == ASLEEP ? MUSIC_OFF : MUSIC_TITLE;
    title->tables.survey.rest = mood == ASLEEP ? ASLEEP_SCAN_SECONDS : 0;
}

static void enter(App *app, Page *page)
{
    Title *title = (Title *)page;
    /* Only now: news that is fetched counts as told, and a visit may never come to this page. */
    if (title->has_news)
        sextants_offer(app);
    else
        title->upsets = rivals_news(app->store, day_of(time(NULL)));
    title->has_news = true;
    for (int i = 0; i < rulebook_count(); i++) {
        Messages messages = {0};
        Entries scores = scores_list(app->store, rulebook_at(i), &messages);
        title->best[i] = scores.count ? scores.at[0].outcome.score : 0;
        entries_free(&scores);
        app_notify_all(app, &messages);
        Entries saves = session_saves(app, game_at(i));
        const Entry *save = launch_find_save(&app->launch, app->settings, &saves);
        title->saved[i] = save;
        title->saved_score[i] = save ? save->outcome.score : 0;
        entries_free(&saves);
    }
    set_mood(app, title,
             title->mood == SHOWING && app->last_input <= title->since ? ASLEEP : LIVELY);
    fill(title);
}

static void choose(App *app, const Title *title)
{
    switch (menu_id(&title->menu)) {
    case DAILY:
        daily_open(app, title->game);
        break;
    case TWO_PLAYERS:
        if (title->tables.count)
            pair_join(app, title->tables.at);
        else
            game_page_open_for_two(app, title->game);
        break;
    case LIVE:
        live_open(app);
        break;
    case SCORES:
        scores_open(app, title->game);
        break;
    case STATISTICS:
        stats_page_open(app, NULL);
        break;
    case REPLAYS:
        replays_open(app);
        break;
    case SETTINGS_PAGE:
        settings_open(app);
        break;
    case HELP:
        help_open(app);
        break;
    case QUIT:
        app_quit(app);
        break;
    default:
        play_open(app, title->game, &app->launch);
    }
}

/* Going up or down past the games, on the way to another item, selects none of them. */
static void follow_selection(Title *title, bool leaves_games)
{
    const int id = menu_id(&title->menu);
    if (id < GAMES_MAX)
        title->game = game_at(id);
    else if (leaves_games && (id == DAILY || id == QUIT))
        title->game = title->played;
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Title *title = (Title *)page;
    set_mood(app, title, LIVELY);
    const Key key = typed_key(event);
    const int before = menu_id(&title->menu);
    const MenuEvent choice = menu_input(&title->menu, app->settings, event);
    const bool asks_how = key == ' ' || key == '?';
    /* A click goes straight to its item, past nothing. */
    follow_selection(title, choice != MENU_CHOOSE && before < GAMES_MAX);
    if ((choice == MENU_CHOOSE || asks_how) && menu_id(&title->menu) < GAMES_MAX)
        title->played = title->game;
    if (choice == MENU_CHOOSE)
        choose(app, title);
    else if (asks_how)
        game_page_open(app, title->game);
    else if (key == JOIN_KEY && title->tables.count &&
             event_action(app->settings, event) == ACTION_COUNT)
        pair_join(app, title->tables.at);
}

static void update(App *app, Page *page)
{
    Title *title = (Title *)page;
    title->beat++;
    page->wake = app->now + LOGO_BEAT_SECONDS;
    if (app->now - title->since < LOGO_LIVELY_SECONDS)
        return;
    if (title->tables.count) { /* a demo would hide the invitation */
        set_mood(app, title, ASLEEP);
        return;
    }
    set_mood(app, title, SHOWING);
    if (!app->store->kiosk || !watch_attract(app))
        demo_open(app, title->game, true);
}

static void draw_keys(App *app, const Title *title, Rect *area)
{
    const int id = menu_id(&title->menu);
    const Hint buttons[] = {hint_button(K_ENTER, id >= GAMES_MAX    ? _("choose")
                                                 : title->saved[id] ? _("continue")
                                                                    : _("play")),
                            hint_button('?', _("how to play")),
                            hint_button(app->settings->keys[ACTION_QUIT], _("quit"))};
    app_draw_buttons(app, take_bottom(area, 1), buttons, COUNT(buttons));

    Hints hints = {0};
    const ControlContext controls = app_controls(app, title->game);
    control_hints_add(&hints, NULL, &controls, true);
    hints_add(&hints, "P", _("pause"));
    const int rows = draw_hints(NULL, *area, true, hints.at, hints.count);
    draw_hints(&app->canvas, take_bottom(area, rows), true, hints.at, hints.count);
}

static void draw(App *app, Page *page)
{
    enum { MENU_WIDTH = 56, TALLEST = 56 };
    Title *title = (Title *)page;
    Canvas *canvas = &app->canvas;
    app_draw_sky(app, title->beat * LOGO_BEAT_SECONDS);
    fill(title);
    for (int i = 0; i < rulebook_count(); i++)
        if (title->saved[i]) {
            MenuItem *item = &title->menu.items[i];
            /* TRANSLATORS: short, to fit beside a game's title; %s is its score or empty. */
            text_format(item->value, sizeof item->value, _("Continue %s"),
                        title->saved_score[i] && canvas->columns >= MENU_WIDTH + 2
                            ? format_score(title->saved_score[i]).text
                            : "");
            field_trim(item->value);
        }

    Rect area = rect_around(rect_centre(canvas_area(canvas)), canvas->columns - 2,
                            imin(canvas->rows, TALLEST));
    const int air = (area.h - 14) / 16;
    news_draw(app, &title->tables, &title->upsets, &area);
    draw_keys(app, title, &area);
    take_bottom(&area, imax(air, 1));
    if (area.h >= 18) {
        const int picture_rows = area.h < 26 ? 2 : area.h < 44 ? 3 : 5;
        const int rows = legend_draw(canvas, (Rect){.w = area.w}, game_at(0), picture_rows, 0);
        legend_draw(canvas, take_bottom(&area, rows), title->game, picture_rows, title->beat / 2);
        take_bottom(&area, imax(air, area.h > 16));
    }
    const int box_rows = menu_rows(&title->menu);
    const Rect box = take_bottom(&area, box_rows + 2);
    const Rect inside = rect_around(rect_centre(box), imin(MENU_WIDTH, area.w), box_rows);
    canvas_cover(canvas, inside, 0);
    draw_frame(canvas, inside, INK_QUIET);
    menu_draw(&title->menu, canvas, inside, HUE_CYAN);
    char blurb[256];
    canvas_text_centred(canvas, (Rect){box.x, box.y + box.h - 1, box.w, 1},
                        INK(title->game->hue, SHADE_LIGHT),
                        text_format(blurb, sizeof blurb, " %s ", _(title->game->blurb)));
    logo_draw(app, rect_grow(area, 0, -air), game_at(0), title->beat);
}

static void leave(App *app, Page *page)
{
    roster_close(&((Title *)page)->tables, app);
    menu_free(&((Title *)page)->menu);
}

void title_open(App *app, const Game *selected)
{
    static const PageKind KIND = {
        .enter = enter, .leave = leave, .input = input, .update = update, .draw = draw};
    Title *title = app_push(app, &KIND, sizeof *title);
    title->game = title->played = selected;
    title->kiosk = app->store->kiosk;
    roster_open(&title->tables, app, &title->page, true);
    title->menu.selected = rulebook_find(selected->rules->id);
}
