/* Edits one of the player's own themes, beside a moment of a real game in its colours. */
#include "ui/pages/pages.h"

#include "ui/pages/list_page.h"

/* The roles go by their own numbers. */
enum { BASE = ROLE_COUNT, RENAME, DELETE };
enum { MENU_WIDTH = 34, PREVIEW_SEED = 7, PREVIEW_TICKS = 250 };

typedef struct {
    Page page;
    Menu menu;
    int theme;
    bool doomed; /* Delete has been chosen once */
    Match *preview;
    Sky sky;
} Editor;

static void fill(App *app, Page *page)
{
    static const char *const ROLES[ROLE_COUNT] = {
        [ROLE_SHIP] = N_("Ship"),     [ROLE_SHOTS] = N_("Shots"),
        [ROLE_ALIENS] = N_("Aliens"), [ROLE_ENEMY_SHOTS] = N_("Enemy shots"),
        [ROLE_STARS] = N_("Stars"),   [ROLE_BACKGROUND] = N_("Background")};
    Editor *editor = (Editor *)page;
    const Theme *theme = settings_theme_at(app->settings, editor->theme);
    Menu *menu = &editor->menu;
    menu_clear(menu);
    for (int role = 0; role < ROLE_COUNT; role++) {
        MenuItem *item = menu_add(menu, role, _(ROLES[role]), _(HUE_NAMES[theme->hues[role]]));
        item->adjustable = true;
        item->hue = theme->hues[role];
    }
    menu_add(menu, BASE, _("Palette"), theme_title(app->settings, (int)theme->palette))
        ->adjustable = true;
    menu_add(menu, RENAME, _("Rename…"), NULL);
    menu_add(menu, DELETE, editor->doomed ? _("Enter again to delete") : _("Delete"), NULL)->hue =
        HUE_ORANGE;
}

static bool rename_theme(App *app, int theme, const char *name, Error *error)
{
    const bool renamed = settings_theme_rename(app->settings, theme, name, error);
    app_keep_settings(app);
    return renamed;
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Editor *editor = (Editor *)page;
    Theme *theme = settings_theme_edit(app->settings, editor->theme);
    const MenuEvent choice = menu_input(&editor->menu, app->settings, event);
    const int id = menu_id(&editor->menu), step = choice == MENU_LESS ? -1 : 1;
    editor->doomed &= id == DELETE;
    if (choice == MENU_NOTHING)
        return;
    if (choice == MENU_BACK) {
        page_close(page);
    } else if (id < ROLE_COUNT) {
        theme->hues[id] = (Hue)iwrap((int)theme->hues[id] + step, HUE_COUNT);
    } else if (id == BASE) {
        theme->palette = (Palette)iwrap((int)theme->palette + step, PALETTE_COUNT);
    } else if (choice == MENU_CHOOSE && id == RENAME) {
        prompt_open(app, _("Name of the theme"), theme->name, rename_theme, editor->theme);
    } else if (choice == MENU_CHOOSE && editor->doomed) {
        settings_theme_delete(app->settings, editor->theme);
        page_close(page);
    } else {
        editor->doomed = choice == MENU_CHOOSE;
    }
    app_keep_settings(app);
}

static void draw(App *app, Page *page)
{
    Editor *editor = (Editor *)page;
    Canvas *canvas = &app->canvas;
    const Game *game = game_at(0);
    fill(app, page);
    Rect area = list_page_draw(app, theme_title(app->settings, editor->theme), HUE_PINK, 130, 40,
                               (Hint[]){{"← →", _("change")}, {""}});
    menu_draw(&editor->menu, canvas, (Rect){area.x, area.y + 1, MENU_WIDTH, area.h - 1}, HUE_PINK);

    /* Where the whole field would be a smudge, its middle is shown at a size that reads. */
    area = (Rect){area.x + MENU_WIDTH + 1, area.y, area.w - MENU_WIDTH - 1, area.h};
    Scene scene = scene_fit(canvas, &game->shape, rect_grow(area, imax(0, 28 - area.w / 2), 0));
    scene.theme = settings_theme_at(app->settings, editor->theme);
    scene.decor = (Decor){.stars = true, .glow = true};
    canvas_clip(canvas, rect_meet(area, scene.cells));
    sky_draw(&editor->sky, &scene, game_sky(game, editor->preview->state), 0);
    game->draw(&scene, editor->preview->state);
    canvas_clip(canvas, canvas_area(canvas));
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Editor *)page)->menu);
    match_free(((Editor *)page)->preview);
    sky_free(&((Editor *)page)->sky);
}

void theme_editor_open(App *app, int theme)
{
    static const PageKind KIND = {.enter = fill, .leave = leave, .input = input, .draw = draw};
    Editor *editor = app_push(app, &KIND, sizeof *editor);
    const Game *game = game_at(0);
    const Setup setup = rules_setup(game->rules, PREVIEW_SEED);
    editor->theme = theme;
    editor->preview = match_new(game->rules, &setup, (Tape){0});
    for (int tick = 0; tick < PREVIEW_TICKS; tick++)
        match_play(editor->preview, game->pilot(editor->preview->state));
    settings_theme_use(app->settings, theme);
    app_keep_settings(app);
}
