/* The menu over a paused game. */
#include "ui/pages/over_play.h"

#include "ui/pages/pages.h"
#include "ui/widgets/menu.h"

typedef enum {
    RESUME,
    HELP,
    SETTINGS_PAGE,
    BELL,
    WATCHERS,
    NEW_GAME,
    END_GAME,
    TO_TITLE,
    QUIT,
    NO,
    YES
} Item;

typedef struct {
    Page page;
    const Stage *stage;
    const Break *why;
    Answer *answer;
    Menu menu;
    bool saved;   /* the game is, which in a kiosk it is not */
    bool touched; /* the player has used the menu, so the focus coming back does not resume */
    bool asking;  /* whether `asked` is really meant */
    Item asked;
} Pause;

static void fill(App *app, Page *page)
{
    Pause *pause = (Pause *)page;
    Menu *menu = &pause->menu;
    menu_clear(menu);
    if (pause->asking) {
        menu_add(menu, NO, _("No, keep it"), "Esc");
        menu_add(menu, YES, _("Yes, end it"), NULL);
        return;
    }
    menu_add(menu, RESUME, *pause->why == BREAK_SAVED ? _("Continue") : _("Resume"), "P");
    menu_add(menu, HELP, _("How to play"), NULL);
    menu_add(menu, SETTINGS_PAGE, _("Settings"), NULL);
    if (app->sound_status == AUDIO_OFF)
        menu_add(menu, BELL, _("Terminal bell"), app->settings->bell ? _("on") : _("off"));
    if (!app->store->kiosk)
        menu_add(menu, WATCHERS, _("Let others watch"),
                 app->settings->watchers ? _("V  on") : _("V  off"));
    menu_add(menu, NEW_GAME, _("New game"), pause->saved ? _("keeps the saved one") : NULL);
    menu_add(menu, END_GAME, _("End this game"), NULL);
    if (pause->saved)
        menu_add(menu, TO_TITLE, _("Save and go back"), NULL);
    menu_add(menu, QUIT, pause->saved ? _("Save and quit") : _("Quit"),
             key_label(app->settings->keys[ACTION_QUIT]).text);
}

static void set_asking(App *app, Pause *pause, bool asking)
{
    pause->asking = asking;
    pause->menu.selected = 0;
    fill(app, &pause->page);
}

static void close_with(Pause *pause, Answer given)
{
    *pause->answer = given;
    page_close(&pause->page);
}

static void toggle_bell(App *app)
{
    app->settings->bell = !app->settings->bell;
    app_keep_settings(app);
    if (app->settings->bell)
        terminal_ring(app->terminal);
}

static void act(App *app, Pause *pause, Item item)
{
    static const Answer ANSWERS[] = {[RESUME] = ANSWER_RESUME,
                                     [NEW_GAME] = ANSWER_NEW_GAME,
                                     [END_GAME] = ANSWER_END_GAME,
                                     [TO_TITLE] = ANSWER_LEAVE};
    if (item == HELP)
        how_to_play_open(app, pause->stage->game);
    else if (item == SETTINGS_PAGE)
        settings_open(app);
    else if (item == BELL)
        toggle_bell(app);
    else if (item == WATCHERS)
        app_toggle_watchers(app);
    else if (item == QUIT)
        app_quit(app);
    else
        close_with(pause, ANSWERS[item]);
}

/* Every way out ends a game that is not saved. */
static bool ends_game(const Pause *pause, Item item)
{
    return item == END_GAME || (!pause->saved && (item == NEW_GAME || item == QUIT));
}

static void choose(App *app, Pause *pause, Item item)
{
    if (item == NO) {
        set_asking(app, pause, false);
    } else if (item == YES) {
        act(app, pause, pause->asked);
    } else if (ends_game(pause, item)) {
        pause->asked = item;
        set_asking(app, pause, true);
    } else {
        act(app, pause, item);
    }
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Pause *pause = (Pause *)page;
    const bool focus_returns =
        event->type == TERM_FOCUS_IN && *pause->why == BREAK_FOCUS && !pause->touched;
    pause->touched |= event->type != TERM_FOCUS_IN && event->stroke == STROKE_PRESS;
    const int before = menu_id(&pause->menu);
    const MenuEvent choice = menu_input(&pause->menu, app->settings, event);
    /* The right button fires the laser, so it may still be being pressed. */
    const bool backs = choice == MENU_BACK && event->type == TERM_KEY;
    if (backs && pause->asking)
        set_asking(app, pause, false);
    else if (backs || focus_returns || is_pause_key(app->settings, event))
        close_with(pause, ANSWER_RESUME);
    else if (typed_key(event) == WATCHERS_KEY && event->stroke == STROKE_PRESS &&
             !app->store->kiosk)
        app_toggle_watchers(app);
    /* A click may only be to bring the window back, which tmux does not tell: so it first selects.
     */
    else if (choice == MENU_CHOOSE && menu_id(&pause->menu) == before)
        choose(app, pause, (Item)before);
}

static const char *reason_of(const Pause *pause)
{
    static const char *const REASONS[BREAK_COUNT] = {
        [BREAK_FOCUS] = N_("The window lost the focus."),
        [BREAK_IDLE] = N_("No key was pressed for a while."),
        [BREAK_CLOCK] = N_("The machine was held up."),
        [BREAK_LINK] = N_("The link stalled. This is the last moment that you saw."),
        [BREAK_HIDDEN] = N_("The game was out of sight. This is the last moment that you saw."),
        [BREAK_UNSEEN] = N_("No key was pressed for a while. This is just after your last one."),
        [BREAK_SAVED] = N_("Your saved game."),
    };
    if (pause->asking)
        return _("End this game? It cannot be continued afterwards.");
    return REASONS[*pause->why] ? _(REASONS[*pause->why]) : "";
}

static void draw(App *app, Page *page)
{
    Pause *pause = (Pause *)page;
    const Stage *stage = pause->stage;
    fill(app, page);
    const char *reason = reason_of(pause);
    const int width = imax(menu_width(&pause->menu), 32);
    const int rows = draw_paragraph(NULL, (Rect){.w = width}, INK_NOTICE, true, reason);
    Rect area = stage_dialog(stage, &app->canvas, width, rows + (rows > 0) + pause->menu.count,
                             stage->game->hue, heading_make(N_("PAUSED")));
    draw_paragraph(&app->canvas, take_top(&area, rows + (rows > 0)), INK_NOTICE, true, reason);
    menu_draw(&pause->menu, &app->canvas, area, stage->game->hue);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((Pause *)page)->menu);
}

void pause_open(App *app, const Stage *stage, const Session *session, const Break *why,
                Answer *answer)
{
    static const PageKind KIND = {
        .enter = fill, .leave = leave, .input = input, .draw = draw, .overlay = true};
    Pause *pause = app_push(app, &KIND, sizeof *pause);
    pause->page.silent = true;
    pause->page.music = MUSIC_GAME;
    pause->stage = stage;
    pause->why = why;
    pause->saved = session->save;
    pause->answer = answer;
}
