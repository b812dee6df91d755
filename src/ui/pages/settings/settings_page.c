/* The settings. Each change applies and is saved at once. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/pages/list_page.h"

/* The settings themselves go by their index in SETTINGS. */
enum { KEYS = 1000, THEME_LIST };

typedef struct {
    Page page;
    Menu menu;
} SettingsPage;

static Field shown_value(const Settings *settings, const Setting *setting)
{
    static const char *const LANGUAGES[LANGUAGE_COUNT] = {
        [LANGUAGE_EN] = "English", [LANGUAGE_JA] = "日本語"};
    Field value = setting_text(settings, setting);
    const char *text = NULL;
    if (setting->offset == offsetof(Settings, language) && settings->language != LANGUAGE_AUTO)
        text = LANGUAGES[settings->language];
    else if (setting->offset == offsetof(Settings, bandwidth) && settings->bandwidth == 0)
        text = _("auto");
    else if (setting->type == SETTING_THEME)
        text = theme_title(settings, settings_theme_index(settings));
    else if (setting->type == SETTING_CHOICE)
        text = _(setting->choices[setting_value(settings, setting)]);
    else if (setting->type == SETTING_SWITCH)
        text = setting_value(settings, setting) ? _("on") : _("off");
    if (text)
        text_clean(value.text, sizeof value.text, text);
    return value;
}

static bool is_offered(const App *app, const Setting *setting)
{
    const bool not_for_guests =
        strcmp(setting->section, "sound") == 0 || strcmp(setting->section, "player") == 0;
    return setting->label && setting->type != SETTING_KEY && !(app->store->kiosk && not_for_guests);
}

static void fill(App *app, Page *page)
{
    Menu *menu = &((SettingsPage *)page)->menu;
    menu_clear(menu);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        if (!is_offered(app, setting))
            continue;
        menu_add(menu, i, _(setting->label), shown_value(app->settings, setting).text)->adjustable =
            true;
        if (setting->type == SETTING_THEME) {
            menu_add(menu, THEME_LIST, _("Edit themes…"), NULL);
            menu_add(menu, KEYS, _("Change keys…"), NULL);
        }
    }
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Menu *menu = &((SettingsPage *)page)->menu;
    const MenuEvent choice = menu_input(menu, app->settings, event);
    const int id = menu_id(menu);
    if (choice == MENU_BACK) {
        page_close(page);
    } else if (choice == MENU_CHOOSE && id == KEYS) {
        keys_open(app);
    } else if (choice == MENU_CHOOSE && id == THEME_LIST) {
        themes_open(app);
    } else if (choice != MENU_NOTHING && id < SETTING_COUNT) {
        setting_step(app->settings, &SETTINGS[id], choice == MENU_LESS ? -1 : 1);
        app_keep_settings(app);
    }
}

static void draw(App *app, Page *page)
{
    Menu *menu = &((SettingsPage *)page)->menu;
    fill(app, page);
    const Rect area = list_page_draw(app, N_("Settings"), HUE_CYAN, 46, menu->count,
                                     (Hint[]){{"↑ ↓", _("choose")}, {"← →", _("change")}, {""}});
    menu_draw(menu, &app->canvas, area, HUE_CYAN);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((SettingsPage *)page)->menu);
}

void settings_open(App *app)
{
    static const PageKind KIND = {.enter = fill, .leave = leave, .input = input, .draw = draw};
    app_push(app, &KIND, sizeof(SettingsPage));
}
