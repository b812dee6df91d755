/* A game's own title page: its point values, its controls, and the way in. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/pages/play_page.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/menu.h"

typedef enum { PLAY, NEW_GAME, SAVES, SCORES, BACK } Item;

typedef struct {
    Page page;
    const Game *game;
    Menu menu;
    bool only_help;
    bool saved; /* there is a game that Enter continues */
    int64_t saved_score;
    int save_count;
    int beat;
} GamePage;

static void fill(GamePage *self)
{
    Menu *menu = &self->menu;
    menu_clear(menu);
    if (!self->only_help) {
        menu_add(menu, PLAY, self->saved ? _("Continue") : _("Play"),
                 self->saved ? format_score(self->saved_score).text : "Enter");
        if (self->saved)
            menu_add(menu, NEW_GAME, _("New game"), _("keeps the saved one"));
        if (self->save_count)
            menu_add(menu, SAVES, _("Saved games"), format_score(self->save_count).text);
        menu_add(menu, SCORES, _("Scores"), NULL);
    }
    menu_add(menu, BACK, _("Back"), "Esc");
}

static void stir(const App *app, GamePage *self)
{
    self->page.music = MUSIC_TITLE;
    if (!self->only_help)
        self->page.wake = num_min(self->page.wake, app->now + LOGO_BEAT_SECONDS);
}

static void enter(App *app, Page *page)
{
    GamePage *self = (GamePage *)page;
    Entries saves = self->only_help ? (Entries){0} : play_saves(app, self->game);
    const Entry *save = play_find_save(&saves, &app->launch);
    self->saved = save;
    self->saved_score = save ? save->outcome.score : 0;
    self->save_count = saves.count;
    entries_free(&saves);
    self->menu.selected = 0;
    fill(self);
    stir(app, self);
}

static void update(App *app, Page *page)
{
    ((GamePage *)page)->beat++;
    page->wake =
        app->now - app->last_input < LOGO_LIVELY_SECONDS ? app->now + LOGO_BEAT_SECONDS : INFINITY;
    page->music = isinf(page->wake) ? MUSIC_OFF : MUSIC_TITLE;
}

static void input(App *app, Page *page, const TermEvent *event)
{
    GamePage *self = (GamePage *)page;
    stir(app, self);
    const MenuEvent choice = menu_input(&self->menu, app->settings, event);
    const int item = choice == MENU_CHOOSE ? menu_id(&self->menu) : choice == MENU_BACK ? BACK : -1;
    if (item == PLAY)
        play_open(app, self->game, &app->launch);
    else if (item == NEW_GAME)
        play_open_new(app, self->game, &app->launch, false);
    else if (item == SAVES)
        saves_open(app, self->game);
    else if (item == SCORES)
        scores_open(app, self->game);
    else if (item == BACK)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    enum { MENU_WIDTH = 36, WIDEST = 150, TALLEST = 48, LEAST_LOGO = 5, GAPS = 3 };
    GamePage *self = (GamePage *)page;
    const Game *game = self->game;
    Canvas *canvas = &app->canvas;
    app_draw_sky(app, self->beat * LOGO_BEAT_SECONDS);
    fill(self);
    Hints hints = {0};
    hints_add_controls(&hints, app->settings, game, app_fires_itself(app), true);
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
    const int text_rows = 1 + legend_rows + tip_rows + hint_rows + self->menu.count;
    const int air = imax(area.h / 21, area.h - text_rows >= LEAST_LOGO + GAPS);

    const Rect menu = take_bottom(&area, self->menu.count + air / 2);
    menu_draw(&self->menu, canvas,
              (Rect){menu.x + (menu.w - MENU_WIDTH) / 2, menu.y, MENU_WIDTH, menu.h}, game->hue);
    draw_hints(canvas, take_bottom(&area, hint_rows + air), true, hints.at, hints.count);
    const Rect tip = take_bottom(&area, tip_rows + air / 2 * 2);
    draw_paragraph(canvas, (Rect){column.x, tip.y, column.w, tip.h}, INK_LABEL, true, _(game->tip));
    legend_draw(canvas, take_bottom(&area, legend_rows + air), game, picture_rows, self->beat / 2);
    canvas_text_centred(canvas, take_bottom(&area, 1 + air), INK(game->hue, SHADE_LIGHT),
                        _(game->blurb));
    logo_draw(app, rect_grow(area, -imax(0, area.w - column.w) / 4, -(air / 2)), game, self->beat);
}

void game_page_open(App *app, const Game *game, bool only_help)
{
    static const PageKind KIND = {.enter = enter, .input = input, .update = update, .draw = draw};
    GamePage *self = app_push(app, &KIND, sizeof *self);
    self->game = game;
    self->page.silent = self->only_help = only_help;
}
