/* Everything that there is to watch. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "store/scores.h"
#include "ui/pages/list_page.h"
#include "ui/pages/play_page.h"

enum { WIDTH = 66 };

typedef struct {
    Page page;
    Menu menu;
    Entries entries;
    bool has_last;
} Replays;

static void fill(App *app, Page *page)
{
    Replays *replays = (Replays *)page;
    const bool wide = app->canvas.columns >= WIDTH + 4;
    menu_clear(&replays->menu);
    for (int i = 0; i < replays->entries.count; i++) {
        Entry entry = replays->entries.at[i];
        char lead[32];
        if (i == 0 && replays->has_last) {
            name_fit(entry.label.name, _("(last game)"));
            *entry.label.partner = '\0';
        }
        if (wide)
            text_format(lead, sizeof lead, "%-15s", game_of(entry.rules)->title);
        else
            text_format(lead, sizeof lead, "%-7s", entry.rules->id);
        list_page_add_entry(&replays->menu, i, lead, &entry, wide)->hue = game_of(entry.rules)->hue;
    }
}

static void enter(App *app, Page *page)
{
    Replays *replays = (Replays *)page;
    Messages messages = {0};
    entries_free(&replays->entries);
    replays->entries = scores_replays(app->store, &replays->has_last, &messages);
    app_notify_all(app, &messages);
    fill(app, page);
}

static bool can_race(const Replays *replays)
{
    return replays->menu.count && replays->entries.at[menu_id(&replays->menu)].setup.players == 1;
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Replays *replays = (Replays *)page;
    const MenuEvent choice = menu_input(&replays->menu, app->settings, event);
    if (choice == MENU_CHOOSE)
        replay_page_open_entry(app, &replays->entries.at[menu_id(&replays->menu)]);
    else if (choice == MENU_BACK)
        page_close(page);
    else if (typed_key(event) == LIST_KEY_RACE && event->stroke == STROKE_PRESS &&
             can_race(replays))
        play_race_entry(app, &replays->entries.at[menu_id(&replays->menu)]);
}

static void draw(App *app, Page *page)
{
    Replays *replays = (Replays *)page;
    Menu *menu = &replays->menu;
    fill(app, page);
    const Hint hints[] = {hint_button(K_ENTER, menu->count ? _("watch") : NULL),
                          hint_button(LIST_KEY_RACE, can_race(replays) ? _("race") : NULL),
                          {""}};
    const Rect area = list_page_draw(app, N_("Replays"), HUE_VIOLET, WIDTH,
                                     list_page_rows(&replays->entries), hints);
    list_page_draw_entries(menu, &replays->entries, &app->canvas, area, HUE_VIOLET);
    if (menu->count == 0)
        canvas_text_centred(&app->canvas, rect_grow(area, 0, -1), INK_LABEL,
                            _("Play a game, and it will be here"));
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Replays *)page)->menu);
    entries_free(&((Replays *)page)->entries);
}

void replays_open(App *app)
{
    static const PageKind KIND = {.enter = enter, .leave = leave, .input = input, .draw = draw};
    app_push(app, &KIND, sizeof(Replays));
}
