/* The list of themes: switch to one, or make one's own. */
#include "ui/pages/pages.h"

#include "ui/pages/list_page.h"

enum { CREATE = 1000 };

typedef struct {
    Page page;
    Menu menu;
} Themes;

const char *theme_title(const Settings *settings, int index)
{
    const char *name = settings_theme_at(settings, index)->name;
    return index < PALETTE_COUNT ? _(name) : name;
}

static void fill(App *app, Page *page)
{
    Menu *menu = &((Themes *)page)->menu;
    menu_clear(menu);
    for (int i = 0; i < settings_theme_count(app->settings); i++) {
        const bool in_use = i == settings_theme_index(app->settings);
        menu_add(menu, i, theme_title(app->settings, i), i >= PALETTE_COUNT ? _("edit") : NULL)
            ->hue = in_use ? HUE_YELLOW : HUE_NONE;
    }
    menu_add(menu, CREATE, _("New theme…"), NULL)->hue = HUE_GREEN;
}

static bool create(App *app, int model, const char *name, Error *error)
{
    const Theme copy = *settings_theme_at(app->settings, model);
    if (!settings_theme_create(app->settings, name, &copy, error))
        return false;
    theme_editor_open(app, settings_theme_count(app->settings) - 1);
    return true;
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Menu *menu = &((Themes *)page)->menu;
    const MenuEvent choice = menu_input(menu, app->settings, event);
    const int id = menu_id(menu);
    if (choice == MENU_BACK) {
        page_close(page);
    } else if (choice == MENU_CHOOSE && id == CREATE) {
        prompt_open(app, _("Name of the theme"), "", create, settings_theme_index(app->settings));
    } else if (choice == MENU_CHOOSE && id >= PALETTE_COUNT) {
        theme_editor_open(app, id);
    } else if (choice == MENU_CHOOSE) {
        settings_theme_use(app->settings, id);
        app_keep_settings(app);
    }
}

static void draw(App *app, Page *page)
{
    Menu *menu = &((Themes *)page)->menu;
    fill(app, page);
    const Rect area = list_page_draw(app, N_("Themes"), HUE_PINK, 36, menu->count,
                                     (Hint[]){hint_button(K_ENTER, _("use")), {""}});
    menu_draw(menu, &app->canvas, area, HUE_PINK);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Themes *)page)->menu);
}

void themes_open(App *app)
{
    static const PageKind KIND = {.enter = fill, .leave = leave, .input = input, .draw = draw};
    Themes *themes = app_push(app, &KIND, sizeof *themes);
    themes->menu.selected = settings_theme_index(app->settings);
}
