/* A game's top ten beside the machine's. Any of either can be watched, raced and checked. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "games/rulebook.h"
#include "store/board/board_client.h"
#include "store/scores.h"
#include "ui/pages/list_page.h"
#include "ui/pages/play_page.h"

#include <time.h>

/* The table in hand has all its columns, and the other only names and points. */
enum { FULL_WIDTH = 49, SHORT_WIDTH = 25, GAP = 2, TIME_COLUMNS = 8, LAST_COLUMNS = 7 };
enum { KEY_SIDE = ' ', KEY_TODAY = 't', KEY_CHECK = 'v' };

typedef enum { OWN, MACHINE, SIDE_COUNT } Side;

typedef struct {
    Page page;
    Menu menu;
    Contest contests[2 * GAMES_MAX]; /* each game, and then the pairs of those that have them */
    int contest_count, contest;
    Day today; /* 0 unless its challenge is shown */
    Entries own;
    Board board, ranked;
    Table tables[SIDE_COUNT];
    Side side;
    Rect other;    /* where the table that is not in hand was drawn */
    Error checked; /* what a check of the selected row has found, if one was made */
    bool sound;
} Scores;

static Contest contest_of(const Scores *scores)
{
    Contest contest = scores->contests[scores->contest];
    contest.daily = contest.pairs ? 0 : scores->today;
    return contest;
}

static const Row *selected_row(const Scores *scores)
{
    const Table *table = &scores->tables[scores->side];
    return table->count ? &table->rows[iclamp(scores->menu.selected, 0, table->count - 1)] : NULL;
}

/* Where they decide places, lives take the date's column. */
static bool shows_lives(const Table *table)
{
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].tied && table->rows[i].standing.lives > 0)
            return true;
    return false;
}

static int wave_columns(const Game *game)
{
    return imax(WAVE_DIGITS, game->wave_label ? text_width(_(game->wave_label)) : 0);
}

static void fill(Scores *scores)
{
    const Game *game = game_of(contest_of(scores).rules);
    const Table *table = &scores->tables[scores->side];
    menu_clear(&scores->menu);
    for (int i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        const int lives = row->standing.lives;
        const Field day = field_of_day(day_of(row->date));
        const Short count = lives == LIVES_UNKNOWN ? (Short){"-"} : format_score(lives);
        char label[sizeof(Row)], value[sizeof(Field)];
        menu_add(&scores->menu, i, text_format(label, sizeof label, "%2d %s", i + 1, row->name),
                 text_format(value, sizeof value, "%s%*s%*s",
                             list_page_points(row, game, wave_columns(game)).text, TIME_COLUMNS,
                             row_time(row, game->rules).text, LAST_COLUMNS,
                             shows_lives(table) ? count.text : day.text + sizeof "YYYY"));
    }
}

static void take_side(Scores *scores, Side side)
{
    scores->side = scores->board.exists ? side : OWN;
    scores->menu.selected = 0;
    fill(scores);
}

static void load_tables(App *app, Scores *scores)
{
    Messages messages = {0};
    const Contest contest = contest_of(scores);
    entries_free(&scores->own);
    board_free(&scores->ranked);
    scores->own =
        (contest.pairs ? scores_list_pairs : scores_list)(app->store, contest.rules, &messages);
    scores->ranked = board_rank(&scores->board, contest);
    scores->tables[OWN] = table_of_scores(&scores->own, contest.daily);
    scores->tables[MACHINE] = table_of_records(scores->ranked.at, scores->ranked.count);
    app_notify_all(app, &messages);
    fill(scores);
}

/* Also on coming back from a race, which may have changed the tables. */
static void enter(App *app, Page *page)
{
    Scores *scores = (Scores *)page;
    Messages messages = {0};
    board_free(&scores->board);
    scores->board = board_load(app->store, &messages);
    app_notify_all(app, &messages);
    load_tables(app, scores);
}

static void open_row(App *app, const Row *row, void (*open)(App *, Replay *, const char *))
{
    Replay replay;
    Error error;
    if (row->entry ? replay_read(row->entry->path.text, &replay, &error)
                   : board_fetch(app->store, row->record, &replay, &error))
        open(app, &replay, row->entry ? row->entry->path.text : row->name);
    else
        app_notify(app, &error);
}

static void check_row(const App *app, Scores *scores, const Row *row)
{
    scores->sound = row->entry ? scores_check(row->entry, &scores->checked)
                               : board_check(app->store, row->record, &scores->checked);
    if (scores->sound)
        error_set(&scores->checked, _("Checked: playing the replay gives %s"),
                  format_score(row->standing.score).text);
}

static void turn(App *app, Scores *scores, int step)
{
    scores->contest = iwrap(scores->contest + step, scores->contest_count);
    scores->menu.selected = 0;
    load_tables(app, scores);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Scores *scores = (Scores *)page;
    const bool pressed = event->stroke == STROKE_PRESS;
    const bool clicked = pressed && event->type == TERM_MOUSE && event->button == MOUSE_LEFT;
    const Key key = pressed ? typed_key(event) : K_NONE;
    const MenuEvent choice = menu_input(&scores->menu, app->settings, event);
    const Row *row = selected_row(scores);
    if (typed_key(event) || clicked)
        *scores->checked.text = '\0';
    if (choice == MENU_BACK) {
        page_close(page);
    } else if (choice == MENU_CHOOSE) {
        open_row(app, row, replay_page_open);
    } else if (choice != MENU_NOTHING) {
        turn(app, scores, choice == MENU_LESS ? -1 : 1);
    } else if (key == KEY_SIDE ||
               (clicked && rect_holds(scores->other, event->column, event->row))) {
        take_side(scores, scores->side == OWN ? MACHINE : OWN);
    } else if (clicked) {
        turn(app, scores, event->column < app->canvas.columns / 2 ? -1 : 1);
    } else if (key == KEY_TODAY) {
        scores->today = scores->today ? 0 : day_of(time(NULL));
        turn(app, scores, 0);
    } else if (key == LIST_KEY_RACE && row && !contest_of(scores).pairs) {
        open_row(app, row, play_race);
    } else if (key == KEY_CHECK && row) {
        check_row(app, scores, row);
    }
}

static const char *title_of(const Scores *scores, Side side)
{
    return side == MACHINE            ? _("On this machine")
           : contest_of(scores).daily ? _("Today's best")
                                      : _("Top ten");
}

static void draw_full(Scores *scores, Canvas *canvas, Rect area, const Game *game)
{
    const Table *table = &scores->tables[scores->side];
    const char *const headings[] = {shows_lives(table) ? _(game->lives_label) : _("DATE"),
                                    _("TIME"), game->wave_label ? _(game->wave_label) : ""};
    const int widths[] = {LAST_COLUMNS, TIME_COLUMNS, text_width(headings[2]) + 1};
    Rect line = rect_grow(take_top(&area, 1), -2, 0);
    for (int i = 0; table->count && i < COUNT(headings); i++) {
        line.w -= widths[i];
        draw_right(canvas, (Rect){line.x + line.w + 1, line.y, widths[i] - 1, 1}, INK_QUIET,
                   headings[i]);
    }
    draw_left(canvas, line, INK_TEXT, title_of(scores, scores->side));
    menu_draw(&scores->menu, canvas, area, game->hue);
    if (table->count == 0)
        canvas_text_centred(canvas, rect_grow(area, 0, -3), INK_LABEL, _("No scores yet"));
}

/* What there is no column for: the year, the mark's meaning, or the outcome of a check. */
static void draw_footnote(const Scores *scores, Canvas *canvas, Rect area)
{
    const Row *row = selected_row(scores);
    char text[2 * sizeof(Field)];
    if (*scores->checked.text)
        draw_paragraph(canvas, area, INK(scores->sound ? HUE_GREEN : HUE_ORANGE, SHADE_BASE), true,
                       scores->checked.text);
    else if (row)
        canvas_text_centred(canvas, take_bottom(&area, 1), INK_LABEL,
                            text_format(text, sizeof text, "%s  %s",
                                        field_of_day(day_of(row->date)).text, row_note(row).text));
}

static void draw_contest(Canvas *canvas, Rect area, Contest contest)
{
    const Game *game = game_of(contest.rules);
    const char *kind = contest.pairs ? _("Duo") : contest.daily ? _("Daily challenge") : "";
    Field name;
    canvas_text_centred(canvas, area, INK(game->hue, SHADE_LIGHT),
                        text_format(name.text, sizeof name.text, "◂  %s%s%s  ▸", game->title,
                                    *kind ? ": " : "", kind));
}

static void draw(App *app, Page *page)
{
    enum { BOTH_WIDTH = FULL_WIDTH + GAP + SHORT_WIDTH, ROOMY = 20 };
    Scores *scores = (Scores *)page;
    Canvas *canvas = &app->canvas;
    const Contest contest = contest_of(scores);
    const Game *game = game_of(contest.rules);
    const bool both = scores->board.exists && canvas->columns >= BOTH_WIDTH + 4;
    const bool any = selected_row(scores);
    const char *other_side = scores->side == OWN ? _("machine") : _("yours");
    const Hint hints[] = {{"← →", _("game")},
                          hint_button(K_ENTER, any ? _("watch") : NULL),
                          hint_button(LIST_KEY_RACE, any && !contest.pairs ? _("race") : NULL),
                          hint_button(KEY_CHECK, any ? _("check") : NULL),
                          hint_button(KEY_SIDE, scores->board.exists ? other_side : NULL),
                          hint_button(KEY_TODAY, contest.pairs   ? NULL
                                                 : contest.daily ? _("all time")
                                                                 : _("today")),
                          {""}};
    const int air = canvas->rows >= ROOMY;
    Rect area = list_page_draw(app, N_("Scores"), game->hue, both ? BOTH_WIDTH : FULL_WIDTH + 5,
                               TOP_TEN + 3 + 2 * air, hints);
    draw_contest(canvas, take_top(&area, 1 + air), contest);
    draw_footnote(scores, canvas, take_bottom(&area, 1 + air));
    scores->other = (Rect){0};
    if (both) {
        const Side other = scores->side == OWN ? MACHINE : OWN;
        scores->other =
            (Rect){area.x + (other == MACHINE ? FULL_WIDTH + GAP : 0), area.y, SHORT_WIDTH, area.h};
        list_page_draw_table(canvas, scores->other, title_of(scores, other),
                             &scores->tables[other]);
        area =
            (Rect){area.x + (other == MACHINE ? 0 : SHORT_WIDTH + GAP), area.y, FULL_WIDTH, area.h};
    }
    draw_full(scores, canvas, area, game);
}

static void leave(App *app, Page *page)
{
    (void)app;
    Scores *scores = (Scores *)page;
    menu_free(&scores->menu);
    entries_free(&scores->own);
    board_free(&scores->board);
    board_free(&scores->ranked);
}

void scores_open(App *app, const Game *game)
{
    static const PageKind KIND = {.enter = enter, .leave = leave, .input = input, .draw = draw};
    Scores *scores = app_push(app, &KIND, sizeof *scores);
    for (int pairs = 0; pairs <= 1; pairs++)
        for (int i = 0; i < rulebook_count(); i++)
            if (!pairs || rulebook_at(i)->duo_revision)
                scores->contests[scores->contest_count++] = (Contest){rulebook_at(i), 0, pairs};
    scores->contest = rulebook_find(game->rules->id);
    if (app->settings->share_scores)
        board_supply_replays(app->store);
}
