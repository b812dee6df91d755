/* The menu over a paused game. */
#include "ui/pages/play_page.h"

#include "ui/pages/pages.h"
#include "ui/widgets/menu.h"

typedef enum { RESUME, HELP, SETTINGS_PAGE, NEW_GAME, END_GAME, TO_TITLE, QUIT } Item;

typedef struct {
    Page page;
    Play *play;
    Menu menu;
    bool touched; /* the player has used the menu, so the focus coming back does not resume */
} Pause;

static void resume(App *app, Pause *pause)
{
    page_close(&pause->page);
    play_resume(app, pause->play);
}

static void choose(App *app, Pause *pause)
{
    switch ((Item)menu_id(&pause->menu)) {
    case RESUME:
        resume(app, pause);
        break;
    case HELP:
        game_page_open(app, pause->play->stage.game, true);
        break;
    case SETTINGS_PAGE:
        settings_open(app);
        break;
    case NEW_GAME:
        page_close(&pause->page);
        play_replace(app, pause->play, false);
        break;
    case END_GAME:
        page_close(&pause->page);
        play_finish(app, pause->play);
        break;
    case TO_TITLE:
        page_close(&pause->page);
        page_close(&pause->play->page);
        break;
    case QUIT:
        app_quit(app);
        break;
    }
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Pause *pause = (Pause *)page;
    /* A P that was meant to stop a frozen game must not set it going again. */
    if (terminal_is_behind(app->terminal))
        return;
    const bool focus_returns =
        event->type == TERM_FOCUS_IN && pause->play->why == BREAK_FOCUS && !pause->touched;
    pause->touched |= event->type != TERM_FOCUS_IN && event->stroke == STROKE_PRESS;
    const MenuEvent choice = menu_input(&pause->menu, app->settings, event);
    /* The right button fires the laser, so it may still be being pressed. */
    if (focus_returns || is_pause_key(app->settings, event) ||
        (choice == MENU_BACK && event->type == TERM_KEY))
        resume(app, pause);
    else if (choice == MENU_CHOOSE)
        choose(app, pause);
}

static void fill(App *app, Page *page)
{
    Menu *menu = &((Pause *)page)->menu;
    menu_clear(menu);
    menu_add(menu, RESUME, ((Pause *)page)->play->why == BREAK_SAVED ? _("Continue") : _("Resume"),
             "P");
    menu_add(menu, HELP, _("How to play"), NULL);
    menu_add(menu, SETTINGS_PAGE, _("Settings"), NULL);
    menu_add(menu, NEW_GAME, _("New game"), app->store->kiosk ? NULL : _("keeps the saved one"));
    menu_add(menu, END_GAME, _("End this game"), NULL);
    if (!app->store->kiosk)
        menu_add(menu, TO_TITLE, _("Save and go back"), NULL);
    menu_add(menu, QUIT, app->store->kiosk ? _("Quit") : _("Save and quit"),
             key_label(app->settings->keys[ACTION_QUIT]).text);
}

static void draw(App *app, Page *page)
{
    static const char *const REASONS[BREAK_SAVED + 1] = {
        [BREAK_FOCUS] = N_("The window lost the focus."),
        [BREAK_IDLE] = N_("No key was pressed for a while."),
        [BREAK_CLOCK] = N_("The machine was held up."),
        [BREAK_LINK] = N_("The link stalled. This is the last moment that you saw."),
        [BREAK_SAVED] = N_("Your saved game."),
    };
    Pause *pause = (Pause *)page;
    const Stage *stage = &pause->play->stage;
    fill(app, page);
    const char *reason = REASONS[pause->play->why] ? _(REASONS[pause->play->why]) : "";
    const int width = imax(menu_width(&pause->menu), 32);
    const int rows = draw_paragraph(NULL, (Rect){.w = width}, INK_NOTICE, true, reason);
    Rect area = stage_dialog(stage, &app->canvas, width, rows + (rows > 0) + pause->menu.count,
                             stage->game->hue, _("PAUSED"));
    draw_paragraph(&app->canvas, take_top(&area, rows + (rows > 0)), INK_NOTICE, true, reason);
    menu_draw(&pause->menu, &app->canvas, area, stage->game->hue);
}

void pause_open(App *app, Play *play)
{
    static const PageKind KIND = {.enter = fill, .input = input, .draw = draw, .overlay = true};
    Pause *pause = app_push(app, &KIND, sizeof *pause);
    pause->page.silent = true;
    pause->page.music = MUSIC_GAME;
    pause->play = play;
}
