/* What a pair has to say and to ask: in the lobby, or in a dialog over the game. */
#include "ui/pages/company/pair.h"

#include "base/text.h"
#include "ui/pages/list_page.h"

#include <stdarg.h>

enum { WIDTH = 42, MOST_TABLES = 4 };

/* Other players' tables follow, from JOIN on. */
typedef enum { WAIT, WINGMAN, CONTINUE, START, DECLINE, AGAIN, WATCH, RESULTS, LEAVE, JOIN } Item;

typedef struct {
    char lines[5][256];
    Ink inks[5];
    int count;
} Speech;

typedef struct {
    Page page;
    Pair *pair;
} Dialog;

PRINTF_LIKE(3, 4) static void say(Speech *speech, Ink ink, const char *format, ...)
{
    char line[sizeof speech->lines[0]];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (!*line || speech->count == COUNT(speech->lines))
        return;
    text_clean(speech->lines[speech->count], sizeof line, line);
    speech->inks[speech->count++] = ink;
}

static void fill_waiting(const App *app, Pair *pair, Speech *speech)
{
    const bool kiosk = app->store->kiosk;
    if (!station_listens(app->company->station)) {
        say(speech, INK_NOTICE, "%s", _("Games cannot find each other on this system."));
    } else if (pair->orphaned && !kiosk) {
        say(speech, INK_TEXT, "%s", _("The game is saved for both of you. To go on, they run:"));
    } else {
        say(speech, INK_NOTICE, "%s",
            pair->mode == MODE_DUO ? _("Waiting for a partner.") : _("Waiting for an opponent."));
        say(speech, INK_TEXT, "%s",
            kiosk ? _("Other guests can join from the title.")
                  : _("Others can join from the title, or with:"));
    }
    if (!kiosk)
        say(speech, INK_KEY, "astro-defender --join %s", app->company->self.name);
    if (pair->orphaned)
        menu_add(&pair->menu, WAIT, _("Wait"), NULL);
    for (int i = 0; i < imin(pair->roster.count, MOST_TABLES); i++) {
        const Presence *table = &pair->roster.at[i];
        char label[128];
        if (table->card.mode == pair->mode && table->card.rules == pair->game->rules)
            menu_add(
                &pair->menu, JOIN + i,
                text_format(label, sizeof label, _("Join %s, who is waiting too"), table->who.name),
                NULL);
    }
    if (pair->mode == MODE_DUO)
        menu_add(&pair->menu, WINGMAN,
                 pair->orphaned ? _("Go on with the wingman")
                                : _("Play with the wingman meanwhile"),
                 _("unranked"));
}

static void fill_visited(Pair *pair, Speech *speech)
{
    say(speech, INK_NOTICE, _("%s has come to play."), pair->other.name);
    if (pair->orphaned)
        menu_add(&pair->menu, CONTINUE, _("Continue this game"), NULL);
    else if (pair->has_save)
        menu_add(&pair->menu, CONTINUE, _("Continue your saved game"),
                 format_score(pair->save.outcome.score).text);
    menu_add(&pair->menu, START, pair->menu.count ? _("New game") : _("Start"), NULL);
    menu_add(&pair->menu, DECLINE, _("Turn them away"), "Esc");
}

static void fill_held(Pair *pair, Speech *speech)
{
    const Lockstep *lockstep = &pair->lockstep;
    say(speech, INK_NOTICE, "%s", company_explain(lockstep->theirs, pair->other.name).text);
    if (lockstep->theirs == ACTIVITY_STALLED)
        say(speech, INK_TEXT, "%s", _("This is the last moment that you both saw."));
    say(speech, INK_TEXT, _("The game goes on when %s is ready."), pair->other.name);
    menu_add(&pair->menu, WAIT, _("Wait"), NULL);
    menu_add(&pair->menu, WINGMAN, _("Go on with the wingman"), _("unranked"));
}

static void say_race(const Pair *pair, const Play *play, Speech *speech)
{
    const char *name = pair->other.name;
    const int64_t own = match_core(play->session.match)->score;
    if (!pair->decided) {
        say(speech, INK_STRONG, _("You scored %s."), format_score(own).text);
        if (pair->channel)
            say(speech, INK_TEXT, _("%s is still playing."), name);
        return;
    }
    const int64_t other = match_core(pair->ghost.match)->score;
    say(speech, INK_STRONG, _("You %s, %s %s"), format_score(own).text, name,
        format_score(other).text);
    say(speech, INK_TEXT, _("Races won: you %d, %s %d"), pair->wins, name, pair->losses);
}

static void say_duo(const Play *play, Speech *speech)
{
    const Session *session = &play->session;
    const Match *match = session->match;
    const char *note = ranking_note(replay_ranking(match->rules, &match->setup, &session->label));
    say(speech, INK_STRONG, _("Together: %s, at wave %d"),
        format_score(match_core(match)->score).text, match_core(match)->wave);
    if (note)
        say(speech, INK_TEXT, "%s", note);
    else if (session->placing.rank)
        say(speech, INK_TEXT, _("Rank %d among your Duos"), session->placing.rank);
}

static void fill_results(const App *app, Pair *pair, Speech *speech)
{
    const bool undecided = pair->mode == MODE_RACE && !pair->decided;
    if (pair->again && pair->channel)
        say(speech, INK_NOTICE, _("Waiting for %s to agree."), pair->other.name);
    else if (pair->other_again && pair->channel)
        say(speech, INK_NOTICE, _("%s wants to play again."), pair->other.name);
    if (pair->channel && undecided && pair->follower.match && !pair->expects_game)
        menu_add(&pair->menu, WATCH, _("Watch"), NULL);
    else if (pair->channel && !undecided)
        menu_add(&pair->menu, AGAIN, pair->mode == MODE_RACE ? _("Rematch") : _("Play again"),
                 key_label(app->settings->keys[ACTION_RESTART]).text);
    if (pair->mode == MODE_RACE)
        menu_add(&pair->menu, RESULTS, _("Your results"), NULL);
}

static Speech fill(const App *app, Pair *pair)
{
    const Play *play = pair_play(app, pair);
    const bool done = play && play->state == PLAY_DONE;
    Speech speech = {0};
    menu_clear(&pair->menu);
    if (done && pair->state != PAIR_LOADING && pair->mode == MODE_RACE)
        say_race(pair, play, &speech);
    else if (done && pair->state != PAIR_LOADING)
        say_duo(play, &speech);
    say(&speech, INK_NOTICE, "%s", pair->farewell.text);
    if (pair->state == PAIR_WAITING)
        fill_waiting(app, pair, &speech);
    else if (pair->state == PAIR_VISITED)
        fill_visited(pair, &speech);
    else if (pair->state == PAIR_ASKING || pair->state == PAIR_LOADING)
        say(&speech, INK_NOTICE, _("Waiting for %s to start."), pair->other.name);
    else if (done)
        fill_results(app, pair, &speech);
    else if (pair->state == PAIR_PLAYING)
        fill_held(pair, &speech);
    if (pair->state != PAIR_VISITED)
        menu_add(&pair->menu, LEAVE, play && play->session.save ? _("Save and go back") : _("Back"),
                 play && !done ? NULL : "Esc");
    pair->menu.selected = imin(pair->menu.selected, pair->menu.count - 1);
    return speech;
}

static void act(App *app, Pair *pair, int item)
{
    Play *play = pair_play(app, pair);
    if (item == WINGMAN) {
        pair_part(app, pair, BYE_LEFT);
        if (!play || pair->orphaned || pair->state == PAIR_WAITING)
            duo_take_wingman(app, pair);
    } else if (item == CONTINUE || item == START) {
        pair_start(app, pair, item == CONTINUE);
    } else if (item == DECLINE) {
        pair_decline(app, pair);
    } else if (item == AGAIN) {
        pair_ask_again(pair);
    } else if (item == WATCH) {
        race_watch(app, pair);
    } else if (item == RESULTS) {
        results_open(app, &play->stage, &play->session, &pair->answer);
    } else if (item == LEAVE) {
        pair_uncover(app, &pair->page);
        page_close(&pair->page);
    } else if (item >= JOIN) {
        pair_join(app, &pair->roster.at[item - JOIN]);
    }
}

static bool offers(const Menu *menu, Item item)
{
    for (int i = 0; i < menu->count; i++)
        if (menu->items[i].id == (int)item)
            return true;
    return false;
}

/* A game that is being held can be paused on this side too, so that it does not start unasked. */
void pair_menu_input(App *app, Page *page, const TermEvent *event)
{
    Pair *pair = (Pair *)page;
    Menu *menu = &pair->menu;
    fill(app, pair);
    const MenuEvent choice = menu_input(menu, app->settings, event);
    const bool backs = choice == MENU_BACK && event->type == TERM_KEY;
    if (choice == MENU_CHOOSE)
        act(app, pair, menu_id(menu));
    else if (menu_shortcut(app->settings, event) == ACTION_RESTART && offers(menu, AGAIN))
        act(app, pair, AGAIN);
    else if (offers(menu, WAIT) && (backs || is_pause_key(app->settings, event)))
        pair_halt(app, pair, pair_play(app, pair), BREAK_NONE);
    else if (backs)
        act(app, pair, offers(menu, DECLINE) ? DECLINE : LEAVE);
}

void pair_halt(App *app, Pair *pair, Play *play, Break why)
{
    if (pair->dialog)
        page_close(pair->dialog);
    pair->dialog = NULL;
    play_halt(app, play, why);
}

/* Returns the rows that it needs. With no canvas it only counts. */
static int draw_body(Canvas *canvas, Rect area, Pair *pair, const Speech *speech)
{
    int rows = 1 + pair->menu.count;
    const Rect menu = take_bottom(&area, pair->menu.count);
    for (int i = 0; i < speech->count; i++) {
        const int needed = draw_paragraph(canvas, area, speech->inks[i], true, speech->lines[i]);
        take_top(&area, needed);
        rows += needed;
    }
    if (canvas)
        menu_draw(&pair->menu, canvas, menu, pair->game->hue);
    return rows;
}

static const char *title_of(const Pair *pair)
{
    return pair->mode == MODE_DUO ? N_("Duo") : N_("Race");
}

void pair_menu_draw(App *app, Page *page)
{
    Pair *pair = (Pair *)page;
    const Speech speech = fill(app, pair);
    const int width = imin(imax(WIDTH + 8, menu_width(&pair->menu)), app->canvas.columns - 4);
    const Hint hints[] = {hint_button(K_ENTER, _("choose")), {""}};
    Rect area = list_page_draw(app, title_of(pair), pair->game->hue, width,
                               2 + draw_body(NULL, (Rect){.w = width}, pair, &speech), hints);
    canvas_text_centred(&app->canvas, take_top(&area, 2), INK(pair->game->hue, SHADE_LIGHT),
                        pair->game->title);
    draw_body(&app->canvas, area, pair, &speech);
}

static int64_t lead_of(const Pair *pair, const Play *play)
{
    return match_core(play->session.match)->score - match_core(pair->ghost.match)->score;
}

static Heading heading_of(const Pair *pair, const Play *play)
{
    if (play->state != PLAY_DONE)
        return heading_make(N_("PAUSED"));
    if (!pair->decided)
        return heading_make(N_("GAME OVER"));
    const int64_t lead = lead_of(pair, play);
    return lead > 0   ? heading_make(N_("YOU WIN"))
           : lead < 0 ? heading_make(N_("YOU LOSE"))
                      : heading_make(N_("A TIE"));
}

static void draw_dialog_page(App *app, Page *page)
{
    Pair *pair = ((Dialog *)page)->pair;
    const Play *play = pair_play(app, pair);
    const Speech speech = fill(app, pair);
    const int width =
        imin(imax(WIDTH, menu_width(&pair->menu)), play->stage.layout.scene.cells.w - 4);
    const Rect area = stage_dialog(
        &play->stage, &app->canvas, width, draw_body(NULL, (Rect){.w = width}, pair, &speech),
        pair->decided && lead_of(pair, play) > 0 ? HUE_GREEN : pair->game->hue,
        heading_of(pair, play));
    draw_body(&app->canvas, area, pair, &speech);
}

static void dialog_input(App *app, Page *page, const TermEvent *event)
{
    pair_menu_input(app, &((Dialog *)page)->pair->page, event);
}

/* "Play again" on a race's own results asks for the rematch, or with nobody to ask, plays alone. */
static void dialog_enter(App *app, Page *page)
{
    Pair *pair = ((Dialog *)page)->pair;
    if (pair->answer == ANSWER_NEW_GAME && !pair->channel)
        play_open_next(app, pair_play(app, pair), false);
    else if (pair->answer == ANSWER_NEW_GAME && pair->decided)
        pair_ask_again(pair);
    pair->answer = ANSWER_NONE;
}

/* The game is about to open its own pause, and must be on top again when that closes. */
static void dialog_interrupt(App *app, Page *page, Break why)
{
    (void)why;
    Pair *pair = ((Dialog *)page)->pair;
    const Play *play = pair_play(app, pair);
    if (pair->dialog == page && play && play->state != PLAY_DONE) {
        page_close(page);
        pair->dialog = NULL;
    }
}

void pair_menu_show(App *app, Pair *pair, Play *play, bool shown)
{
    static const PageKind KIND = {.enter = dialog_enter,
                                  .input = dialog_input,
                                  .draw = draw_dialog_page,
                                  .interrupt = dialog_interrupt,
                                  .overlay = true};
    if (!shown && pair->dialog) {
        page_close(pair->dialog);
        pair->dialog = NULL;
        play->answer = ANSWER_RESUME;
    } else if (shown && !pair->dialog && pair_is_top(app, &play->page)) {
        Dialog *dialog = app_push(app, &KIND, sizeof *dialog);
        dialog->pair = pair;
        dialog->page.silent = true;
        dialog->page.music = MUSIC_GAME;
        pair->dialog = &dialog->page;
        pair->menu.selected = 0;
        play->answer = ANSWER_NONE;
        controls_drop(&play->controls);
    }
}
