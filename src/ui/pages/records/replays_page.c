/* Everything that there is to watch. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "store/scores.h"
#include "ui/pages/list_page.h"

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
        if (i == 0 && replays->has_last)
            name_fit(entry.label.name, _("(last game)"));
        if (wide)
            text_format(lead, sizeof lead, "%-15s", game_of(entry.rules)->title);
        else
            text_format(lead, sizeof lead, "%-7s", entry.rules->id);
        list_page_add_entry(&replays->menu, i, lead, &entry, wide);
        replays->menu.items[i].hue = game_of(entry.rules)->hue;
    }
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Replays *replays = (Replays *)page;
    const MenuEvent choice = menu_input(&replays->menu, app->settings, event);
    if (choice == MENU_CHOOSE)
        replay_page_open_entry(app, &replays->entries.at[menu_id(&replays->menu)]);
    else if (choice == MENU_BACK)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    Menu *menu = &((Replays *)page)->menu;
    fill(app, page);
    const Rect area =
        list_page_draw(app, _("Replays"), HUE_VIOLET, WIDTH, iclamp(menu->count, 3, 24),
                       (Hint[]){hint_button(K_ENTER, _("watch")), {""}});
    menu_draw(menu, &app->canvas, area, HUE_VIOLET);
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
    static const PageKind KIND = {.enter = fill, .leave = leave, .input = input, .draw = draw};
    Replays *replays = app_push(app, &KIND, sizeof *replays);
    Messages messages = {0};
    replays->entries = scores_replays(app->store, &replays->has_last, &messages);
    app_notify_all(app, &messages);
}
