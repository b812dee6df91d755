#include "ui/pages/settings/keyboard_offer.h"

#include "ui/pages/list_page.h"

#include <stdlib.h>

typedef struct {
    Page page;
    Menu menu;
} Offer;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* French outside Canada and Switzerland, and all of Belgium. The locale need not be installed. */
static bool locale_suggests_azerty(void)
{
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT(VARIABLES); i++) {
        const char *name = getenv(VARIABLES[i]);
        if (name && *name)
            return starts_with(name, "nl_BE") ||
                   (starts_with(name, "fr_") && !starts_with(name, "fr_CA") &&
                    !starts_with(name, "fr_CH"));
    }
    return false;
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Menu *menu = &((Offer *)page)->menu;
    const MenuEvent choice = menu_input(menu, app->settings, event);
    if (choice != MENU_CHOOSE && choice != MENU_BACK)
        return;
    if (choice == MENU_CHOOSE)
        settings_use_keyboard(app->settings, (Keyboard)menu_id(menu));
    app->settings->keyboard_offered = true;
    app_keep_settings(app);
    page_close(page);
}

static void draw(App *app, Page *page)
{
    enum { WIDTH = 40 };
    Menu *menu = &((Offer *)page)->menu;
    const char *question = _("Which keyboard is this? You can change it later in Settings.");
    const int rows = draw_paragraph(NULL, (Rect){.w = WIDTH}, INK_TEXT, true, question) + 1;
    Rect area = list_page_draw(app, N_("Keyboard"), HUE_CYAN, WIDTH, rows + menu->count,
                               (Hint[]){hint_button(K_ENTER, _("accept")), {""}});
    draw_paragraph(&app->canvas, take_top(&area, rows), INK_TEXT, true, question);
    menu_draw(menu, &app->canvas, area, HUE_CYAN);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Offer *)page)->menu);
}

void keyboard_offer_open_if_due(App *app)
{
    static const PageKind KIND = {.leave = leave, .input = input, .draw = draw};
    const Settings *settings = app->settings;
    if (settings->keyboard_offered || settings->keys[ACTION_LEFT] != 'a' ||
        !locale_suggests_azerty())
        return;
    Offer *offer = app_push(app, &KIND, sizeof *offer);
    menu_add(&offer->menu, KEYBOARD_AZERTY, "AZERTY", "Z Q S D");
    menu_add(&offer->menu, KEYBOARD_QWERTY, "QWERTY", "W A S D");
}
