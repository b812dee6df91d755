/* A game's saves, to continue or to delete. Elsewhere only the newest is offered. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/pages/list_page.h"
#include "ui/pages/play_page.h"

/* What has been asked for the selected game, and awaits Enter. */
typedef enum { ASKED_NOTHING, ASKED_DELETE, ASKED_TAKE_OVER } Asked;

typedef struct {
    Page page;
    Menu menu;
    const Game *game;
    Entries saves;
    Asked asked;
} Saves;

static const char *note_of(const Entry *entry)
{
    const char *unranked = ranking_note(replay_ranking(entry->rules, &entry->setup, &entry->label));
    return entry->use == SAVE_PLAYED_ELSEWHERE   ? _("Being played elsewhere")
           : entry->use == SAVE_PAUSED_ELSEWHERE ? _("Paused elsewhere")
           : unranked                            ? unranked
           : entry->label.daily                  ? _("Daily challenge")
                                                 : "";
}

static void fill(const App *app, Saves *saves)
{
    menu_clear(&saves->menu);
    for (int i = 0; i < saves->saves.count; i++) {
        Entry entry = saves->saves.at[i];
        if (entry.setup.players == 1)
            text_clean(entry.label.name, sizeof entry.label.name, note_of(&entry));
        list_page_add_entry(&saves->menu, i,
                            field_of_duration(entry.outcome.ticks, entry.rules->hz).text, &entry,
                            app->canvas.columns > 60);
    }
}

static void enter(App *app, Page *page)
{
    Saves *saves = (Saves *)page;
    Messages messages = {0};
    entries_free(&saves->saves);
    saves->saves = saves_list_all(app->store, saves->game->rules, &messages);
    app_notify_all(app, &messages);
    fill(app, saves);
    if (saves->saves.count == 0)
        page_close(page);
}

/* A Duo is listed so that it can be deleted. It takes both players to continue it. */
static bool can_continue(const Saves *saves)
{
    return saves->menu.count && saves->saves.at[menu_id(&saves->menu)].setup.players == 1;
}

static void choose(App *app, Saves *saves, Asked confirmed)
{
    const Entry *entry = &saves->saves.at[menu_id(&saves->menu)];
    Error error;
    if (confirmed == ASKED_DELETE) {
        if (!saves_remove(entry, &error))
            app_notify(app, &error);
    } else if (!can_continue(saves)) {
        return;
    } else if (entry->use == SAVE_PLAYED_ELSEWHERE && confirmed != ASKED_TAKE_OVER) {
        saves->asked = ASKED_TAKE_OVER;
        return;
    } else if (play_open_saved(app, entry, &app->launch)) {
        page_close(&saves->page);
        return;
    }
    enter(app, &saves->page);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Saves *saves = (Saves *)page;
    const int before = menu_id(&saves->menu);
    const Asked asked = saves->asked;
    const MenuEvent choice = menu_input(&saves->menu, app->settings, event);
    const Key key = typed_key(event);
    if (choice != MENU_NOTHING || menu_id(&saves->menu) != before)
        saves->asked = ASKED_NOTHING;
    if (key == K_DELETE || key == K_BACKSPACE)
        saves->asked = ASKED_DELETE;
    else if (choice == MENU_CHOOSE && (!asked || key == K_ENTER))
        choose(app, saves, asked);
    else if (choice == MENU_BACK && !asked)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    static const char *const TEXTS[][2] = {
        [ASKED_NOTHING] = {N_("Saved games"), N_("continue")},
        [ASKED_DELETE] = {N_("Delete this game?"), N_("delete")},
        [ASKED_TAKE_OVER] = {N_("Take this game over?"), N_("stop it there, and continue here")}};
    Saves *saves = (Saves *)page;
    const Asked asked = saves->asked;
    const Hue hue = asked ? HUE_ORANGE : saves->game->hue;
    fill(app, saves);
    const Hint hints[] = {
        hint_button(K_ENTER, asked || can_continue(saves) ? _(TEXTS[asked][1]) : NULL),
        hint_button(K_DELETE, asked ? NULL : _("delete")),
        {""}};
    const Rect area =
        list_page_draw(app, TEXTS[asked][0], hue, 58, list_page_rows(&saves->saves), hints);
    list_page_draw_entries(&saves->menu, &saves->saves, &app->canvas, area, hue);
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
