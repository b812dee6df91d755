/* The settings. Each change applies and is saved at once. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/pages/list_page.h"
#include "ui/pages/settings/settings_rows.h"

typedef struct {
    Page page;
    Menu menu; /* its ids are indices into SETTINGS_ROWS */
} SettingsPage;

static Field shown_value(const Settings *settings, const Setting *setting)
{
    Field value = setting_text(settings, setting);
    const char *text = NULL;
    if (setting->offset == offsetof(Settings, language) && settings->language != LANGUAGE_AUTO)
        text = i18n_name(settings->language);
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

static bool is_heading(const SettingsRow *row)
{
    return !row->setting && !row->open;
}

/* A kiosk's guests have no sound, and no account of their own. */
static bool is_offered(const App *app, const SettingsRow *row)
{
    const Setting *setting = row->setting ? setting_find(NULL, row->setting) : NULL;
    if (!setting || !app->store->kiosk || setting->offset == offsetof(Settings, bell))
        return true;
    return strcmp(setting->section, "sound") != 0 && strcmp(setting->section, "player") != 0;
}

static void add_row(const App *app, Menu *menu, int index)
{
    const SettingsRow *row = &SETTINGS_ROWS[index];
    char heading[sizeof menu->items->label];
    if (row->setting) {
        const Setting *setting = setting_find(NULL, row->setting);
        menu_add(menu, index, _(setting->label), shown_value(app->settings, setting).text)
            ->adjustable = true;
    } else if (row->open) {
        menu_add(menu, index, _(row->label), NULL);
    } else {
        text_format(heading, sizeof heading, "── %s ──", _(row->label));
        menu_add(menu, index, heading, NULL)->hue = HUE_CYAN;
    }
}

static void fill(App *app, Page *page)
{
    Menu *menu = &((SettingsPage *)page)->menu;
    menu_clear(menu);
    for (int i = 0; i < SETTINGS_ROW_COUNT; i++) {
        const bool heads = is_heading(&SETTINGS_ROWS[i]);
        bool offered = !heads && is_offered(app, &SETTINGS_ROWS[i]);
        for (int j = i + 1; heads && j < SETTINGS_ROW_COUNT && !is_heading(&SETTINGS_ROWS[j]); j++)
            offered |= is_offered(app, &SETTINGS_ROWS[j]);
        if (offered)
            add_row(app, menu, i);
    }
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Menu *menu = &((SettingsPage *)page)->menu;
    const int before = menu->selected;
    const MenuEvent choice = menu_input(menu, app->settings, event);
    const SettingsRow *row = &SETTINGS_ROWS[menu_id(menu)];
    if (choice == MENU_BACK) {
        page_close(page);
    } else if (is_heading(row)) {
        /* The list neither starts nor ends with a heading. */
        menu->selected += menu->selected < before && choice != MENU_CHOOSE ? -1 : 1;
    } else if (choice == MENU_CHOOSE && row->open) {
        row->open(app);
    } else if (choice != MENU_NOTHING && row->setting) {
        setting_step(app->settings, setting_find(NULL, row->setting), choice == MENU_LESS ? -1 : 1);
        app_keep_settings(app);
    }
}

static void draw(App *app, Page *page)
{
    enum { WIDTH = 58, ABOUT_ROWS = 2 };
    Menu *menu = &((SettingsPage *)page)->menu;
    fill(app, page);
    const SettingsRow *row = &SETTINGS_ROWS[menu_id(menu)];
    const Hint change = row->open ? hint_button(K_ENTER, _("open")) : (Hint){"← →", _("change")};
    Rect area = list_page_draw(app, N_("Settings"), HUE_CYAN, WIDTH, menu->count + 1 + ABOUT_ROWS,
                               (Hint[]){{"↑ ↓", _("choose")}, change, {""}});
    draw_paragraph(&app->canvas, rect_grow(take_bottom(&area, ABOUT_ROWS), -1, 0), INK_KEY, false,
                   settings_row_about(app, row));
    canvas_cover(&app->canvas, take_bottom(&area, 1), glyph_make(U'─', INK_QUIET));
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
