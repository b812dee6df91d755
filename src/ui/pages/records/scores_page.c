/* A game's top ten, beside the machine's. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "games/rulebook.h"
#include "store/scores.h"
#include "ui/pages/list_page.h"

enum { OWN_WIDTH = 48, BOARD_WIDTH = 26, GAP = 2 };

typedef struct {
    Page page;
    Menu menu;
    int game;
    Entries own;
    Board board;
    Record top[TOP_TEN];
    int top_count;
    bool shows_board; /* in place of the player's own, where both do not fit */
} Scores;

static void fill(Scores *scores, bool with_year)
{
    menu_clear(&scores->menu);
    for (int i = 0; i < imin(scores->own.count, TOP_TEN); i++) {
        char rank[8];
        list_page_add_entry(&scores->menu, i, text_format(rank, sizeof rank, "%2d", i + 1),
                            &scores->own.at[i], with_year);
    }
}

static void show_game(App *app, Scores *scores, int game)
{
    Messages messages = {0};
    scores->game = iwrap(game, rulebook_count());
    entries_free(&scores->own);
    scores->own = scores_list(app->store, rulebook_at(scores->game), &messages);
    scores->top_count = board_top(&scores->board, rulebook_at(scores->game), 0, scores->top);
    scores->menu.selected = 0;
    app_notify_all(app, &messages);
    fill(scores, true);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Scores *scores = (Scores *)page;
    MenuEvent choice = menu_input(&scores->menu, app->settings, event);
    if (choice == MENU_NOTHING && event->type == TERM_MOUSE && event->stroke == STROKE_PRESS &&
        event->button == MOUSE_LEFT)
        choice = event->column < app->canvas.columns / 2 ? MENU_LESS : MENU_MORE;
    if (choice == MENU_LESS || choice == MENU_MORE)
        show_game(app, scores, scores->game + (choice == MENU_LESS ? -1 : 1));
    else if (choice == MENU_CHOOSE)
        replay_page_open_entry(app, &scores->own.at[menu_id(&scores->menu)]);
    else if (choice == MENU_BACK)
        page_close(page);
    else if (typed_key(event) == ' ')
        scores->shows_board = !scores->shows_board;
}

static void draw_own(Scores *scores, Canvas *canvas, Rect area, const Game *game)
{
    const bool with_year = area.w >= OWN_WIDTH;
    const Rect heading = rect_grow(take_top(&area, 1), -2, 0);
    draw_left(canvas, heading, INK_LABEL, _("Top ten"));
    if (game->wave_label)
        draw_right(canvas, (Rect){heading.x, heading.y, heading.w - (with_year ? 12 : 7), 1},
                   INK_QUIET, _(game->wave_label));
    fill(scores, with_year);
    menu_draw(&scores->menu, canvas, area, game->hue);
    if (scores->menu.count == 0)
        canvas_text_centred(canvas, rect_grow(area, 0, -3), INK_LABEL, _("No scores yet"));
}

static void draw(App *app, Page *page)
{
    Scores *scores = (Scores *)page;
    Canvas *canvas = &app->canvas;
    const Game *game = game_at(scores->game);
    const bool both = scores->board.exists && canvas->columns >= OWN_WIDTH + GAP + BOARD_WIDTH + 4;
    const bool either = scores->board.exists && !both;
    const Hint hints[] = {{"← →", _("game")},
                          hint_button(K_ENTER, _("watch")),
                          hint_button(' ', either ? _("machine") : NULL),
                          {""}};
    Rect area =
        list_page_draw(app, _("Scores"), game->hue,
                       both ? OWN_WIDTH + GAP + BOARD_WIDTH : OWN_WIDTH + 4, TOP_TEN + 3, hints);
    char name[64];
    canvas_text_centred(canvas, take_top(&area, 2), INK(game->hue, SHADE_LIGHT),
                        text_format(name, sizeof name, "◂  %s  ▸", game->title));
    if (both)
        list_page_draw_board(canvas, (Rect){area.x + OWN_WIDTH + GAP, area.y, BOARD_WIDTH, area.h},
                             scores->top, scores->top_count);
    if (either && scores->shows_board)
        list_page_draw_board(canvas, area, scores->top, scores->top_count);
    else
        draw_own(scores, canvas, (Rect){area.x, area.y, both ? OWN_WIDTH : area.w, area.h}, game);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Scores *)page)->menu);
    entries_free(&((Scores *)page)->own);
    board_free(&((Scores *)page)->board);
}

void scores_open(App *app, const Game *game)
{
    static const PageKind KIND = {.leave = leave, .input = input, .draw = draw};
    Scores *scores = app_push(app, &KIND, sizeof *scores);
    Messages messages = {0};
    scores->board = board_load(app->store, &messages);
    app_notify_all(app, &messages);
    show_game(app, scores, rulebook_find(game->rules->id));
}
