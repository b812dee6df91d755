/* A game's point values and controls: over its own menu, or alone, as from a pause. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/input/control_hints.h"
#include "ui/widgets/logo.h"

typedef struct {
    Page page;
    const Game *game;
    Menu menu;
} HowToPlay;

void how_to_play_draw(App *app, const Game *game, Menu *menu, int beat)
{
    enum {
        MENU_WIDTH = 36,
        SPLIT_MENU_WIDTH = 56,
        WIDEST = 150,
        TALLEST = 48,
        LEAST_LOGO = 5,
        GAPS = 3
    };
    Canvas *canvas = &app->canvas;
    app_draw_sky(app, beat * LOGO_BEAT_SECONDS);
    Hints hints = {0};
    const ControlContext controls = app_controls(app, game);
    control_hints_add(&hints, NULL, &controls, true);
    hints_add(&hints, "P", _("pause"));
    hints_add_action(&hints, app->settings, ACTION_QUIT, _("quit"));

    Rect area = rect_around(rect_centre(canvas_area(canvas)), imin(canvas->columns - 2, WIDEST),
                            imin(canvas->rows, TALLEST));
    const int picture_rows = area.h < 28 ? 2 : area.h < 44 ? 3 : 5;
    const Rect column = rect_around(rect_centre(area), imin(area.w, 76), 0);
    const int tip_rows = draw_paragraph(NULL, column, INK_LABEL, true, _(game->tip));
    const int hint_rows = draw_hints(NULL, area, true, hints.at, hints.count - 1);
    /* The last hint is not worth a row of its own. */
    hints.count -= draw_hints(NULL, area, true, hints.at, hints.count) > hint_rows;
    const int legend_rows = legend_draw(canvas, (Rect){.w = area.w}, game, picture_rows, 0);
    const int text_rows = 1 + legend_rows + tip_rows + hint_rows + menu_rows(menu);
    const int air = imax(area.h / 21, area.h - text_rows >= LEAST_LOGO + GAPS);

    const int menu_w =
        imin(area.w, imax(menu_width(menu), menu->split ? SPLIT_MENU_WIDTH : MENU_WIDTH));
    const Rect rows = take_bottom(&area, menu_rows(menu) + air / 2);
    menu_draw(menu, canvas, (Rect){rows.x + (rows.w - menu_w) / 2, rows.y, menu_w, rows.h},
              game->hue);
    draw_hints(canvas, take_bottom(&area, hint_rows + air), true, hints.at, hints.count);
    const Rect tip = take_bottom(&area, tip_rows + air / 2 * 2);
    draw_paragraph(canvas, (Rect){column.x, tip.y, column.w, tip.h}, INK_LABEL, true, _(game->tip));
    legend_draw(canvas, take_bottom(&area, legend_rows + air), game, picture_rows, beat / 2);
    canvas_text_centred(canvas, take_bottom(&area, 1 + air), INK(game->hue, SHADE_LIGHT),
                        _(game->blurb));
    logo_draw(app, rect_grow(area, -imax(0, area.w - column.w) / 4, -(air / 2)), game, beat);
}

static void fill(App *app, Page *page)
{
    (void)app;
    Menu *menu = &((HowToPlay *)page)->menu;
    menu_clear(menu);
    menu_add(menu, 0, _("Back"), "Esc");
}

static void input(App *app, Page *page, const TermEvent *event)
{
    const MenuEvent choice = menu_input(&((HowToPlay *)page)->menu, app->settings, event);
    if (choice == MENU_CHOOSE || choice == MENU_BACK)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    HowToPlay *self = (HowToPlay *)page;
    fill(app, page);
    how_to_play_draw(app, self->game, &self->menu, 0);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((HowToPlay *)page)->menu);
}

void how_to_play_open(App *app, const Game *game)
{
    static const PageKind KIND = {.enter = fill, .leave = leave, .input = input, .draw = draw};
    HowToPlay *self = app_push(app, &KIND, sizeof *self);
    self->game = game;
    self->page.silent = true;
}
