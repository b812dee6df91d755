/* Rebinding: pick an action, and press a key. */
#include "ui/pages/pages.h"

#include "ui/pages/list_page.h"

enum { RESET = ACTION_COUNT, WIDTH = 46 };

typedef struct {
    Page page; /* it owns the keys while it waits for one */
    Menu menu;
    Error refusal;
} Keys;

static void fill(App *app, Page *page)
{
    Menu *menu = &((Keys *)page)->menu;
    menu_clear(menu);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool waiting = page->owns_keys && (int)action == menu->selected;
        menu_add(menu, (int)action, _(setting_of_action(action)->label),
                 waiting ? _("press a key") : key_label(app->settings->keys[action]).text);
    }
    menu_add(menu, RESET, _("Reset all"), NULL)->hue = HUE_ORANGE;
}

static void capture(App *app, Keys *keys, const TermEvent *event)
{
    if (event->type != TERM_KEY || event->stroke != STROKE_PRESS)
        return;
    if (event->key != K_ESCAPE && !settings_bind(app->settings, (Action)menu_id(&keys->menu),
                                                 pressed_key(event), &keys->refusal))
        return;
    keys->page.owns_keys = false;
    *keys->refusal.text = '\0';
    app_keep_settings(app);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Keys *keys = (Keys *)page;
    if (page->owns_keys) {
        capture(app, keys, event);
        return;
    }
    const MenuEvent choice = menu_input(&keys->menu, app->settings, event);
    if (choice == MENU_CHOOSE && menu_id(&keys->menu) == RESET) {
        memcpy(app->settings->keys, app->config->system.keys, sizeof app->settings->keys);
        app_keep_settings(app);
    } else if (choice == MENU_CHOOSE) {
        page->owns_keys = true;
    } else if (choice == MENU_BACK) {
        page_close(page);
    }
}

static void draw(App *app, Page *page)
{
    Keys *keys = (Keys *)page;
    fill(app, page);
    const int rows = draw_paragraph(NULL, (Rect){.w = WIDTH}, INK_NOTICE, true, keys->refusal.text);
    Rect area =
        list_page_draw(app, N_("Keys"), HUE_CYAN, WIDTH, keys->menu.count + rows,
                       (Hint[]){hint_button(K_ENTER, page->owns_keys ? NULL : _("change")), {""}});
    draw_paragraph(&app->canvas, take_bottom(&area, rows), INK_NOTICE, true, keys->refusal.text);
    menu_draw(&keys->menu, &app->canvas, area, page->owns_keys ? HUE_YELLOW : HUE_CYAN);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Keys *)page)->menu);
}

void keys_open(App *app)
{
    static const PageKind KIND = {.enter = fill, .leave = leave, .input = input, .draw = draw};
    app_push(app, &KIND, sizeof(Keys));
}
