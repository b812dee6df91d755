/* What there is to do besides a plain game, and where to find it. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/pages/list_page.h"

static const struct {
    const char *name, *how;
} TOPICS[] = {
    {N_("Practice"), N_("Start at any wave, or change the rules. It is on each game's own page: "
                        "press ? on the title.")},
    {N_("Daily challenge"), N_("Everyone plays the same seed, which changes at midnight UTC.")},
    {N_("Ghosts"), N_("Press G in Scores or Replays to race the ghost of that game.")},
    {N_("Duo"), N_("Two logins, two ships, one field. Open a table under Two players; the other "
                   "joins from the title.")},
    {N_("Race"), N_("Two logins play the same seed, each on their own field, in any game. It is "
                    "under Two players too.")},
    {N_("Watching"), N_("Live lists who is playing on this machine. V, there or in a pause, lets "
                        "others watch you.")},
    {N_("Sharing"), N_("After a game, C copies the result and the command that plays its seed.")},
};

typedef struct {
    Page page;
    Menu menu;
} Guide;

static void input(App *app, Page *page, const TermEvent *event)
{
    if (menu_input(&((Guide *)page)->menu, app->settings, event) == MENU_BACK)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    enum { WIDTH = 56 };
    Menu *menu = &((Guide *)page)->menu;
    Canvas *canvas = &app->canvas;
    const Rect measure = {.w = imin(WIDTH, canvas->columns - 4) - 2};
    int rows = 0;
    menu_clear(menu);
    for (int i = 0; i < COUNT(TOPICS); i++) {
        menu_add(menu, i, _(TOPICS[i].name), NULL);
        rows = imax(rows, draw_paragraph(NULL, measure, INK_TEXT, false, _(TOPICS[i].how)));
    }
    Rect area = list_page_draw(app, N_("More to do"), HUE_GREEN, WIDTH, menu->count + 1 + rows,
                               (Hint[]){{"↑ ↓", _("choose")}, {""}});
    draw_paragraph(canvas, rect_grow(take_bottom(&area, rows), -1, 0), INK_TEXT, false,
                   _(TOPICS[menu_id(menu)].how));
    canvas_cover(canvas, take_bottom(&area, 1), glyph_make(U'─', INK_QUIET));
    menu_draw(menu, canvas, area, HUE_GREEN);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Guide *)page)->menu);
}

void guide_open(App *app)
{
    static const PageKind KIND = {.leave = leave, .input = input, .draw = draw};
    app_push(app, &KIND, sizeof(Guide));
}
