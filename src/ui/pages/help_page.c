/* How the controls work on this terminal, and the way to each game's own page. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "games/rulebook.h"
#include "ui/input/control_hints.h"
#include "ui/pages/list_page.h"
#include "ui/widgets/legend.h"

/* The games go by their own indices. */
enum { GUIDE = GAMES_MAX };

typedef struct {
    Page page;
    Menu menu;
} Help;

static void input(App *app, Page *page, const TermEvent *event)
{
    Menu *menu = &((Help *)page)->menu;
    const MenuEvent choice = menu_input(menu, app->settings, event);
    if (choice == MENU_CHOOSE && menu_id(menu) == GUIDE)
        guide_open(app);
    else if (choice == MENU_CHOOSE)
        how_to_play_open(app, game_at(menu_id(menu)));
    else if (choice == MENU_BACK)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    enum { WIDTH = 64 };
    Menu *menu = &((Help *)page)->menu;
    Canvas *canvas = &app->canvas;
    const ControlContext controls = app_controls(app, game_at(0));
    char steering[400];
    text_format(steering, sizeof steering,
                controls.releases ? "%s" : _("This terminal cannot tell when a key is let go. %s"),
                control_hints_keys(&controls));
    const char *const texts[] = {
        steering, app->settings->mouse
                      ? _("Click in the field to play with the mouse, until a direction key. Its "
                          "right button is the laser, and the middle one bombs.")
                      : _("The mouse is off in Settings.")};
    Hints keys = {0};
    hints_add(&keys, "P", _("pause"));
    hints_add_action(&keys, app->settings, ACTION_MUTE, _("mute"));
    hints_add_action(&keys, app->settings, ACTION_QUIT,
                     app->store->kiosk ? _("quit") : _("save and quit"));

    const Rect measure = {.w = imin(WIDTH, canvas->columns - 4)};
    int rows[COUNT(texts)], height = 2 + menu->count;
    for (int i = 0; i < COUNT(texts); i++)
        height += rows[i] = draw_paragraph(NULL, measure, INK_TEXT, false, texts[i]) + 1;
    Rect area = list_page_draw(
        app, N_("Help"), HUE_GREEN, WIDTH, height,
        (Hint[]){hint_button(K_ENTER, menu_id(menu) == GUIDE ? _("choose") : _("how to play")),
                 {""}});
    for (int i = 0; i < COUNT(texts); i++)
        draw_paragraph(canvas, take_top(&area, rows[i]), INK_TEXT, false, texts[i]);
    draw_hints(canvas, take_top(&area, 2), false, keys.at, keys.count);
    menu_draw(menu, canvas, area, HUE_GREEN);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Help *)page)->menu);
}

void help_open(App *app)
{
    static const PageKind KIND = {.leave = leave, .input = input, .draw = draw};
    Help *help = app_push(app, &KIND, sizeof *help);
    menu_add(&help->menu, GUIDE, _("Practice, ghosts, other players…"), NULL);
    for (int i = 0; i < rulebook_count(); i++)
        menu_add(&help->menu, i, game_at(i)->title, NULL)->hue = game_at(i)->hue;
}
