/* A game's own title page: its point values, its controls, and the way in. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/pages/company/company.h"
#include "ui/pages/practice/practice_page.h"
#include "ui/pages/practice/sextants_page.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/menu.h"

typedef enum { PLAY, NEW_GAME, SAVES, RACE_BEST, DUO, RACE, PRACTICE, SCORES, BACK } Item;

typedef struct {
    Page page;
    const Game *game;
    Menu menu;
    bool saved; /* there is a game that Enter continues */
    int64_t saved_score;
    int save_count;
    Entries scores;
    int beat;
    bool visited;
    bool for_two;
} GamePage;

static void fill(const App *app, GamePage *self)
{
    enum { ROOMY_COLUMNS = 58 };
    Menu *menu = &self->menu;
    menu_clear(menu);
    menu_add(menu, PLAY, self->saved ? _("Continue") : _("Play"),
             self->saved      ? format_score(self->saved_score).text
             : menu->selected ? NULL
                              : "Enter");
    if (self->saved)
        menu_add(menu, NEW_GAME, _("New game"),
                 app->canvas.columns >= ROOMY_COLUMNS ? _("keeps the saved one") : NULL);
    if (self->save_count)
        menu_add(menu, SAVES, _("Saved games"), format_score(self->save_count).text);
    if (self->scores.count)
        menu_add(menu, RACE_BEST, _("Race your best"),
                 format_score(self->scores.at[0].outcome.score).text);
    menu_add(menu, PRACTICE, _("Practice"), NULL);
    menu->split = menu->count;
    if (rules_allow_duo(self->game->rules, self->game->rules->revision))
        menu_add(menu, DUO, _("Duo: two ships"), NULL);
    menu_add(menu, RACE, _("Race a player"), NULL);
    menu_add(menu, SCORES, _("Scores"), NULL);
    menu_add(menu, BACK, _("Back"), "Esc");
}

static void stir(const App *app, GamePage *self)
{
    self->page.music = MUSIC_TITLE;
    self->page.wake = num_min(self->page.wake, app->now + LOGO_BEAT_SECONDS);
}

static void enter(App *app, Page *page)
{
    GamePage *self = (GamePage *)page;
    Entries saves = session_saves(app, self->game);
    const Entry *save = launch_find_save(&app->launch, app->settings, &saves);
    self->saved = save;
    self->saved_score = save ? save->outcome.score : 0;
    entries_free(&saves);
    saves = saves_list_all(app->store, self->game->rules, NULL);
    self->save_count = saves.count;
    entries_free(&saves);
    Messages messages = {0};
    entries_free(&self->scores);
    self->scores = scores_list(app->store, self->game->rules, &messages);
    app_notify_all(app, &messages);
    if (self->visited)
        sextants_offer(app);
    fill(app, self);
    self->menu.selected = self->for_two && !self->visited ? self->menu.split : 0;
    self->visited = true;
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
        play_open_new(app, self->game, &app->launch);
    else if (item == SAVES)
        saves_open(app, self->game);
    else if (item == RACE_BEST)
        play_race_entry(app, &self->scores.at[0]);
    else if (item == DUO || item == RACE)
        pair_host(app, self->game, item == DUO ? MODE_DUO : MODE_RACE);
    else if (item == PRACTICE)
        practice_open(app, self->game);
    else if (item == SCORES)
        scores_open(app, self->game);
    else if (item == BACK)
        page_close(page);
}

static void draw(App *app, Page *page)
{
    GamePage *self = (GamePage *)page;
    fill(app, self);
    how_to_play_draw(app, self->game, &self->menu, self->beat);
}

static void leave(App *app, Page *page)
{
    (void)app;
    entries_free(&((GamePage *)page)->scores);
    menu_free(&((GamePage *)page)->menu);
}

static GamePage *push(App *app, const Game *game)
{
    static const PageKind KIND = {
        .enter = enter, .leave = leave, .input = input, .update = update, .draw = draw};
    GamePage *self = app_push(app, &KIND, sizeof *self);
    self->game = game;
    return self;
}

void game_page_open(App *app, const Game *game)
{
    push(app, game);
}

void game_page_open_for_two(App *app, const Game *game)
{
    push(app, game)->for_two = true;
}
