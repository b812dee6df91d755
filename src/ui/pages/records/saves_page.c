/* A game's saves, to continue or to delete. Elsewhere only the newest is offered. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/pages/list_page.h"
#include "ui/pages/play_page.h"

typedef struct {
    Page page;
    Menu menu;
    const Game *game;
    Entries saves;
    bool doomed; /* deleting the selected one has been asked for, and awaits Enter */
} Saves;

static void fill(const App *app, Saves *saves)
{
    menu_clear(&saves->menu);
    for (int i = 0; i < saves->saves.count; i++) {
        Entry entry = saves->saves.at[i];
        const char *note = ranking_note(replay_ranking(entry.rules, &entry.setup, &entry.label));
        text_clean(entry.label.name, sizeof entry.label.name,
                   note                ? note
                   : entry.label.daily ? _("Daily challenge")
                                       : "");
        list_page_add_entry(&saves->menu, i,
                            format_duration(entry.outcome.ticks, entry.rules->hz).text, &entry,
                            app->canvas.columns > 60);
    }
}

static void enter(App *app, Page *page)
{
    Saves *saves = (Saves *)page;
    entries_free(&saves->saves);
    saves->saves = session_saves(app, saves->game);
    fill(app, saves);
    if (saves->saves.count == 0)
        page_close(page);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Saves *saves = (Saves *)page;
    const int before = menu_id(&saves->menu);
    const MenuEvent choice = menu_input(&saves->menu, app->settings, event);
    const Entry *entry = &saves->saves.at[menu_id(&saves->menu)];
    const bool confirms = saves->doomed && typed_key(event) == K_ENTER;
    Error error;
    if (typed_key(event) == K_DELETE || typed_key(event) == K_BACKSPACE) {
        saves->doomed = true;
    } else if (choice == MENU_CHOOSE && confirms) {
        if (!saves_remove(entry, &error))
            app_notify(app, &error);
        saves->doomed = false;
        enter(app, page);
    } else if (saves->doomed) {
        saves->doomed = choice == MENU_NOTHING && menu_id(&saves->menu) == before;
    } else if (choice == MENU_BACK ||
               (choice == MENU_CHOOSE && play_open_saved(app, entry, &app->launch))) {
        page_close(page);
    }
}

static void draw(App *app, Page *page)
{
    Saves *saves = (Saves *)page;
    const Hue hue = saves->doomed ? HUE_ORANGE : saves->game->hue;
    const Hint hints[] = {hint_button(K_ENTER, saves->doomed ? _("delete") : _("continue")),
                          hint_button(K_DELETE, saves->doomed ? NULL : _("delete")),
                          {""}};
    fill(app, saves);
    menu_draw(&saves->menu, &app->canvas,
              list_page_draw(app, saves->doomed ? _("Delete this game?") : _("Saved games"), hue,
                             58, iclamp(saves->menu.count, 3, 24), hints),
              hue);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Saves *)page)->menu);
    entries_free(&((Saves *)page)->saves);
}

void saves_open(App *app, const Game *game)
{
    static const PageKind KIND = {.enter = enter, .leave = leave, .input = input, .draw = draw};
    Saves *saves = app_push(app, &KIND, sizeof *saves);
    saves->game = game;
}
