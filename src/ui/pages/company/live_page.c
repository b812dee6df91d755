/* Who is playing on this machine, and who is waiting for a partner. */
#include "ui/pages/company/company.h"

#include "base/text.h"
#include "ui/pages/company/roster.h"
#include "ui/pages/list_page.h"

enum { WIDTH = 70, FEWEST_ROWS = 4, MOST_ROWS = 30, NOTE_ROWS = 2 };

typedef struct {
    Page page;
    Menu menu;
    Roster roster;
    Presence chosen; /* the selection stays on them as the list changes */
} Live;

static void add_line(Menu *menu, int id, const Presence *presence, bool roomy)
{
    const Card *card = &presence->card;
    const Game *game = game_of(card->rules);
    char name[NAME_SIZE], label[sizeof menu->items->label], value[sizeof menu->items->value];
    name_fit(name, presence->who.name);
    text_format(label, sizeof label, "%s%*s%s", name,
                roomy ? NAME_COLUMNS + 1 - text_width(name) : 2, "",
                roomy ? game->title : card->rules->id);
    const bool waits = card->activity == ACTIVITY_WAITING;
    if (waits || !roomy)
        text_format(value, sizeof value, "%s", card_doing(card));
    else
        text_format(value, sizeof value, "%s %10s", card_doing(card),
                    format_score(card->score).text);
    menu_add(menu, id, label, value)->hue = waits ? HUE_YELLOW : HUE_NONE;
}

static void fill(const App *app, Live *live)
{
    const Roster *roster = &live->roster;
    menu_clear(&live->menu);
    for (int i = 0; i < roster->count; i++) {
        add_line(&live->menu, i, &roster->at[i], app->canvas.columns > WIDTH);
        if (roster->at[i].who.process == live->chosen.who.process)
            live->menu.selected = i;
    }
    live->menu.selected = iclamp(live->menu.selected, 0, imax(roster->count - 1, 0));
}

/* Watches that player, or joins their table if they are waiting. */
static void visit(App *app, const Presence *presence)
{
    (presence->card.activity == ACTIVITY_WAITING ? pair_join : watch_open)(app, presence);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Live *live = (Live *)page;
    fill(app, live);
    const MenuEvent choice = menu_input(&live->menu, app->settings, event);
    if (live->roster.count)
        live->chosen = live->roster.at[menu_id(&live->menu)];
    if (choice == MENU_BACK)
        page_close(page);
    else if (choice == MENU_CHOOSE && live->roster.count)
        visit(app, &live->chosen);
    else if (typed_key(event) == WATCHERS_KEY && event->stroke == STROKE_PRESS &&
             !app->store->kiosk)
        app_toggle_watchers(app);
}

static const char *note(const App *app)
{
    if (!station_listens(app->company->station))
        return _("Games cannot find each other on this system.");
    return app->store->kiosk         ? _("Every game here can be watched.")
           : app->settings->watchers ? _("Others can see and watch your games.")
                                     : _("Only your own logins can see your games.");
}

static void draw(App *app, Page *page)
{
    Live *live = (Live *)page;
    fill(app, live);
    const int count = live->roster.count;
    const bool joins =
        count && live->roster.at[menu_id(&live->menu)].card.activity == ACTIVITY_WAITING;
    Hint hints[3] = {0}, *hint = hints;
    if (count)
        *hint++ = hint_button(K_ENTER, joins ? _("join") : _("watch"));
    if (!app->store->kiosk)
        *hint = hint_button(WATCHERS_KEY,
                            app->settings->watchers ? _("forbid watchers") : _("allow watchers"));
    Rect area = list_page_draw(app, N_("Live"), HUE_GREEN, WIDTH,
                               iclamp(count, FEWEST_ROWS, MOST_ROWS) + NOTE_ROWS, hints);
    draw_left(&app->canvas, take_bottom(&area, 1), INK_LABEL, note(app));
    take_bottom(&area, NOTE_ROWS - 1);
    if (count)
        menu_draw(&live->menu, &app->canvas, area, HUE_GREEN);
    else
        draw_paragraph(&app->canvas, area, INK_TEXT, true,
                       _("Nobody who allows watchers is playing."));
}

static void leave(App *app, Page *page)
{
    Live *live = (Live *)page;
    roster_close(&live->roster, app);
    menu_free(&live->menu);
}

void live_open(App *app)
{
    static const PageKind KIND = {.leave = leave, .input = input, .draw = draw};
    Live *live = app_push(app, &KIND, sizeof *live);
    roster_open(&live->roster, app, &live->page, false);
}
