/* The page over a finished game: how it went, a name for the top ten, and what to do next. */
#include "ui/pages/over_play.h"

#include "base/text.h"
#include "ui/pages/pages.h"
#include "ui/widgets/hud_draw.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/text_field.h"

enum { WIDTH = DEBRIEF_WIDTH, COPY_KEY = 'c' };

typedef enum { AGAIN, COPY, SCORES, BACK } Item;

static const Key KONAMI[] = {K_UP,    K_UP,   K_DOWN,  K_DOWN, K_LEFT,
                             K_RIGHT, K_LEFT, K_RIGHT, 'b',    'a'};

typedef struct {
    Page page;
    const Stage *stage;
    Session *session;
    Answer *answer;
    TextField name;
    Menu menu;
    Listener board_listener;
    Place place;
    const char *copy_note; /* what became of copying, once it has been asked for */
    Error refusal;         /* of the name */
    Key recent[COUNT(KONAMI)];
} Results;

static void close_with(Results *results, Answer answer)
{
    *results->answer = answer;
    page_close(&results->page);
}

static void take_name(App *app, Results *results, const TermEvent *event)
{
    const Key key = event->stroke == STROKE_PRESS ? typed_key(event) : K_NONE;
    text_field_input(&results->name, event);
    if (key != K_ENTER && key != K_ESCAPE)
        return;
    char name[NAME_SIZE];
    name_fit(name, results->name.text);
    Entry *entry = &results->session->placing.entry;
    const bool names = key == K_ENTER && *name;
    if (names && !scores_rename(app->store, entry, name, &results->refusal))
        return;
    results->page.typing = results->page.owns_keys = false;
    if (names) {
        name_fit(app->settings->name, entry->label.name);
        app_keep_settings(app);
    }
}

static void await_board(App *app, void *context, PollSet *set)
{
    (void)app;
    const Submission *submission = &((Results *)context)->session->submission;
    if (submission->verdict == BOARD_PENDING)
        poll_set_add(set, submission->fd, POLLIN);
}

static void hear_board(App *app, void *context, const PollSet *set)
{
    Results *results = context;
    Submission *submission = &results->session->submission;
    if (submission->verdict != BOARD_PENDING || !poll_set_result(set, submission->fd) ||
        !board_collect(submission))
        return;
    results->place = rivals_place(app->store, session_contest(results->session));
    app->dirty = true;
}

static bool completes_code(Results *results, Key key)
{
    memmove(results->recent, results->recent + 1, sizeof results->recent - sizeof(Key));
    results->recent[COUNT(KONAMI) - 1] = key;
    return results->stage->game->cheat_hint && memcmp(results->recent, KONAMI, sizeof KONAMI) == 0;
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Results *results = (Results *)page;
    if (page->typing) {
        take_name(app, results, event);
        return;
    }
    if (typed_key(event) && completes_code(results, typed_key(event))) {
        app->settings->konami = true;
        app_keep_settings(app);
        close_with(results, ANSWER_NEW_GAME_WITH_CHEAT);
        return;
    }
    const MenuEvent choice = menu_input(&results->menu, app->settings, event);
    const Item item = (Item)menu_id(&results->menu);
    if ((choice == MENU_CHOOSE && item == AGAIN) ||
        menu_shortcut(app->settings, event) == ACTION_RESTART) {
        close_with(results, ANSWER_NEW_GAME);
    } else if ((choice == MENU_CHOOSE && item == COPY) || typed_key(event) == COPY_KEY) {
        results->copy_note = terminal_copy(app->terminal, app->share.text)
                                 ? N_("sent to the clipboard")
                                 : N_("printed when you quit");
    } else if (choice == MENU_CHOOSE && item == SCORES) {
        scores_open(app, results->stage->game);
    } else if (choice == MENU_CHOOSE || (choice == MENU_BACK && event->type == TERM_KEY)) {
        close_with(results, ANSWER_LEAVE);
    }
}

static void fill(App *app, Page *page)
{
    Results *results = (Results *)page;
    Menu *menu = &results->menu;
    menu_clear(menu);
    menu_add(menu, AGAIN, _("Play again"), key_label(app->settings->keys[ACTION_RESTART]).text);
    menu_add(menu, COPY, _("Copy the result"), results->copy_note ? _(results->copy_note) : "C");
    menu_add(menu, SCORES, _("Scores"), NULL);
    menu_add(menu, BACK, _("Back"), "Esc");
}

static void gather(const Results *results, Hud *hud)
{
    const Stage *stage = results->stage;
    const Game *game = stage->game;
    const Core *core = match_core(stage->match);
    int64_t best = stage->scores.count ? stage->scores.at[0].outcome.score : 0;
    best = results->session->placing.rank == 1 ? core->score : best;
    hud_value(hud_add(hud, (HudItem){HUD_TEXT, _("SCORE"), NULL, HUE_YELLOW}), "%s",
              format_score(core->score).text);
    hud_value(hud_add(hud, (HudItem){HUD_TEXT, _("BEST"), NULL, HUE_STEEL}), "%s",
              format_score(best).text);
    if (game->wave_label)
        hud_value(hud_add(hud, (HudItem){HUD_TEXT, _(game->wave_label), NULL, HUE_WHITE}), "%d",
                  core->wave);
    if (core->phase == PHASE_WON)
        hud_add(hud, (HudItem){HUD_ICONS, _(game->lives_label), NULL, HUE_ICE,
                               .icon = game->life_icon, .count = core->lives});
}

static const char *verdict(const Results *results, char *text, size_t size)
{
    const Match *match = results->stage->match;
    const Placing *placing = &results->session->placing;
    if (placing->rank == 1)
        return _("NEW RECORD! Rank 1");
    if (placing->rank)
        return text_format(text, size, _("Rank %d in the top ten"), placing->rank);
    if (placing->days_best)
        return _("Your best today");
    const char *note =
        ranking_note(replay_ranking(match->rules, &match->setup, &results->session->label));
    return note ? note : "";
}

/* The rows under the figures: the game's rank, what became of it on the board, and the place. */
static int draw_standing(const Results *results, Canvas *canvas, Rect area)
{
    char rank[96], place[96] = "";
    if (results->place.rank)
        text_format(place, sizeof place, _("Your place on this machine: %d of %d"),
                    results->place.rank, results->place.of);
    const char *board = board_verdict_text(results->session->submission.verdict);
    const char *const lines[] = {verdict(results, rank, sizeof rank), board ? board : "", place};
    int rows = 0;
    for (int i = 0; i < COUNT(lines); i++)
        rows += draw_paragraph(canvas, (Rect){area.x, area.y + rows, area.w, area.h - rows},
                               i ? INK_TEXT : INK_NOTICE, true, lines[i]);
    return rows;
}

static void draw_name_field(const Results *results, App *app, Rect area)
{
    const bool refused = *results->refusal.text;
    draw_paragraph(&app->canvas, take_top(&area, 1), refused ? INK_NOTICE : INK_TEXT, true,
                   refused ? results->refusal.text : _("Your name"));
    text_field_draw(&results->name, &app->canvas, take_top(&area, 1));
    app_draw_buttons(app, area, (Hint[]){hint_button(K_ENTER, _("accept"))}, 1);
}

static void draw(App *app, Page *page)
{
    Results *results = (Results *)page;
    Canvas *canvas = &app->canvas;
    const Stage *stage = results->stage;
    const Game *game = stage->game;
    const bool won = match_core(stage->match)->phase == PHASE_WON;
    Hud hud = {.player = stage->player};
    gather(results, &hud);
    fill(app, page);
    const char *secret = !game->cheat_hint       ? ""
                         : app->settings->konami ? _(game->cheat_found)
                                                 : _(game->cheat_hint);
    const int secret_rows = draw_paragraph(NULL, (Rect){.w = WIDTH}, INK_LABEL, true, secret);

    const int standing_rows = draw_standing(results, NULL, (Rect){.w = WIDTH});
    const Debrief *debrief = results->session->debrief;
    const int rows = hud.count + 1 + debrief_rows(debrief, WIDTH) + 1 + standing_rows + 1 +
                     results->menu.count + secret_rows;

    Rect area = stage_dialog(stage, canvas, WIDTH, rows, won ? HUE_GREEN : HUE_RED,
                             heading_make(won ? N_("YOU WIN") : N_("GAME OVER")));
    draw_paragraph(canvas, take_bottom(&area, secret_rows), INK_LABEL, true, secret);
    const Rect choices = take_bottom(&area, results->menu.count);
    draw_standing(results, canvas, take_bottom(&area, standing_rows + 1));
    hud_draw_panel(canvas, take_top(&area, hud.count), app->settings, &hud, NULL);
    const int spare = area.h - debrief_rows(debrief, area.w);
    take_bottom(&area, spare > 0);
    take_top(&area, spare > 1);
    debrief_draw(debrief, app, area);
    if (page->typing)
        draw_name_field(results, app, choices);
    else
        menu_draw(&results->menu, canvas, choices, game->hue);
}

static void leave(App *app, Page *page)
{
    app_remove_listener(app, &((Results *)page)->board_listener);
    menu_free(&((Results *)page)->menu);
}

void results_open(App *app, const Stage *stage, Session *session, Answer *answer)
{
    static const PageKind KIND = {
        .enter = fill, .leave = leave, .input = input, .draw = draw, .overlay = true};
    Results *results = app_push(app, &KIND, sizeof *results);
    results->page.typing = results->page.owns_keys =
        (session->placing.rank || session->placing.days_best) && stage->match->setup.players == 1;
    results->page.surprises = core_ended(match_core(stage->match));
    results->stage = stage;
    results->session = session;
    results->answer = answer;
    results->board_listener = (Listener){await_board, hear_board, results};
    app_add_listener(app, &results->board_listener);
    if (session->submission.verdict != BOARD_PENDING)
        results->place = rivals_place(app->store, session_contest(session));
    results->name = text_field_offer(session->placing.entry.label.name);
}
