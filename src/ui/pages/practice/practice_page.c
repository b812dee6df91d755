#include "ui/pages/practice/practice_page.h"

#include "base/text.h"
#include "store/history/history.h"
#include "ui/pages/list_page.h"
#include "ui/pages/pages.h"
#include "ui/pages/play_page.h"
#include "ui/pages/practice/practice.h"

/* The tunables go by their own indices. */
typedef enum { START = TUNABLES_MAX, WAVE, BOSS, RULE_SET, ITEM_COUNT } Item;

enum { WIDTH = 62, FOOT_ROWS = 3, MOST_MENU_ROWS = 11 };

typedef struct {
    Page page;
    Menu menu;
    int game; /* its index */
} PracticePage;

/* They outlast the page, so that a look at the scores does not undo two dozen edits. */
static Practice practices[GAMES_MAX];

static bool is_switch(const Tunable *tunable)
{
    return tunable->whole && tunable->min == 0 && tunable->max == 1;
}

static Field value_text(const Tunable *tunable, double value)
{
    Field field = field_of_real(value);
    if (is_switch(tunable))
        text_clean(field.text, sizeof field.text, value != 0 ? _("on") : _("off"));
    return field;
}

/* The name and description of the set of rules in use, untranslated. */
static Preset rule_set_of(const Practice *practice)
{
    const int set = practice_rule_set(practice);
    switch (set) {
    case RULE_SET_EDITED:
        return (Preset){N_("Edited"), N_("These changes are for practice only")};
    case RULE_SET_CONFIGURED:
        return (Preset){N_("Configured"), N_("The rules in your configuration file")};
    case RULE_SET_STANDARD:
        return (Preset){N_("Standard"), N_("The rules of a ranked game")};
    default:
        return practice->game->rules->presets[set];
    }
}

static void add_number(Menu *menu, Item item, const char *label, int number)
{
    menu_add(menu, item, label, number ? format_score(number).text : "-")->adjustable = true;
}

static void fill(PracticePage *self)
{
    const Practice *practice = &practices[self->game];
    const Rules *rules = practice->game->rules;
    const char *note = ranking_note(replay_ranking(rules, &practice->setup, &(Label){0}));
    Menu *menu = &self->menu;
    menu_clear(menu);
    menu_add(menu, START, _("Start"), note ? note : _("Ranked"));
    if (rules->last_wave > 1)
        add_number(menu, WAVE, _("First wave"), practice->setup.wave);
    if (practice->game->is_boss_wave)
        add_number(menu, BOSS, _("Boss"), practice_boss(practice));
    menu_add(menu, RULE_SET, _("Rules"), _(rule_set_of(practice).name))->adjustable = true;
    for (int i = 0; i < rules->tunable_count; i++) {
        const Tunable *tunable = &rules->tunables[i];
        const double value = practice->setup.tunables[i];
        if (tunable->secret)
            continue;
        MenuItem *item = menu_add(menu, i, tunable->name, value_text(tunable, value).text);
        item->adjustable = true;
        item->hue = value == tunable->standard ? HUE_STEEL : HUE_YELLOW;
    }
}

/* The wave is described, and typed in, as if it were one more tunable. */
static Tunable tunable_of(const Practice *practice, int item)
{
    const Rules *rules = practice->game->rules;
    return item == WAVE ? (Tunable){_("First wave"),
                                    1,
                                    1,
                                    rules->last_wave,
                                    .whole = true,
                                    .about = N_("Any wave but the first makes the game unranked")}
                        : rules->tunables[item];
}

static bool accept_value(App *app, int subject, const char *text, Error *error)
{
    (void)app;
    Practice *practice = &practices[subject / ITEM_COUNT];
    const int item = subject % ITEM_COUNT;
    const Tunable tunable = tunable_of(practice, item);
    Field typed;
    double value;
    text_clean(typed.text, sizeof typed.text, text);
    if (!field_to_tunable(field_trim(typed.text), &tunable, &value, error))
        return false;
    if (item == WAVE)
        practice->setup.wave = (int)value;
    else
        practice->setup.tunables[item] = value;
    return true;
}

static void start(App *app, const Practice *practice)
{
    Launch launch = {app->launch.seeded, .seed = app->launch.seed, .wave = practice->setup.wave,
                     .tuned = true};
    memcpy(launch.tunables, practice->setup.tunables, sizeof launch.tunables);
    play_open_new(app, practice->game, &launch);
}

static void step(Practice *practice, int item, int direction)
{
    if (item == WAVE)
        practice_step_wave(practice, direction);
    else if (item == BOSS)
        practice_step_boss(practice, direction);
    else if (item == RULE_SET)
        practice_step_rule_set(practice, direction);
    else if (item < TUNABLES_MAX)
        practice_step_tunable(practice, item, direction);
}

static bool is_typed(const Practice *practice, int item)
{
    return item < TUNABLES_MAX ? !is_switch(&practice->game->rules->tunables[item]) : item == WAVE;
}

static void choose(App *app, const PracticePage *self, int item)
{
    Practice *practice = &practices[self->game];
    const double value =
        item < TUNABLES_MAX ? practice->setup.tunables[item] : practice->setup.wave;
    if (item == START)
        start(app, practice);
    else if (is_typed(practice, item))
        prompt_open(app, tunable_of(practice, item).name, field_of_real(value).text, accept_value,
                    self->game * ITEM_COUNT + item);
    else
        step(practice, item, item < TUNABLES_MAX && value != 0 ? -1 : 1);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    PracticePage *self = (PracticePage *)page;
    Practice *practice = &practices[self->game];
    const Key key = event->stroke == STROKE_PRESS ? typed_key(event) : K_NONE;
    const MenuEvent choice = menu_input(&self->menu, app->settings, event);
    const int item = menu_id(&self->menu);
    if (choice == MENU_BACK)
        page_close(page);
    else if (choice == MENU_CHOOSE)
        choose(app, self, item);
    else if (choice != MENU_NOTHING)
        step(practice, item, choice == MENU_LESS ? -1 : 1);
    else if (key == K_DELETE && item < TUNABLES_MAX)
        practice->setup.tunables[item] = practice->game->rules->tunables[item].standard;
    else if (key == 'g')
        start(app, practice);
}

static const char *about(const Practice *practice, int item)
{
    switch (item) {
    case START:
        return _("Nothing chosen here changes your ordinary games");
    case BOSS:
        return practice->bosses_met ? _("Start at any boss that you have met")
                                    : _("Reach a boss in a ranked game to practise it");
    case RULE_SET:
        return _(rule_set_of(practice).about);
    default:
        return _(tunable_of(practice, item).about);
    }
}

/* A rule, the description, and the range; on a narrow screen the description takes the rule's row.
 */
static void draw_foot(Canvas *canvas, Rect area, const Practice *practice, int item)
{
    const Rect last = take_bottom(&area, 1);
    const char *text = about(practice, item);
    if (text_width(text) <= area.w)
        canvas_cover(canvas, take_top(&area, 1), glyph_make(U'─', INK_QUIET));
    draw_paragraph(canvas, area, INK_TEXT, false, text);
    if (item >= TUNABLES_MAX && item != WAVE)
        return;
    const Tunable tunable = tunable_of(practice, item);
    char range[200];
    /* TRANSLATORS: the lowest value of a rule, its highest, and its usual one. */
    text_format(range, sizeof range, _("From %s to %s; standard %s"),
                value_text(&tunable, tunable.min).text, value_text(&tunable, tunable.max).text,
                value_text(&tunable, tunable.standard).text);
    draw_left(canvas, last, INK_LABEL, range);
}

static void draw(App *app, Page *page)
{
    enum { ROWS_AROUND = 12 }; /* for the heading, the frame, the foot and the keys */
    PracticePage *self = (PracticePage *)page;
    const Practice *practice = &practices[self->game];
    fill(self);
    const int rows = imin(self->menu.count, imax(MOST_MENU_ROWS, app->canvas.rows - ROWS_AROUND));
    const int item = menu_id(&self->menu);
    const Hint hints[] = {hint_button('g', _("go")),
                          {"← →", _("change")},
                          hint_button(K_ENTER, is_typed(practice, item) ? _("type") : _("choose")),
                          hint_button(K_DELETE, _("standard")),
                          {""}};
    Rect area =
        list_page_draw(app, N_("Practice"), practice->game->hue, WIDTH, rows + FOOT_ROWS, hints);
    draw_foot(&app->canvas, rect_grow(take_bottom(&area, FOOT_ROWS), -1, 0), practice, item);
    menu_draw(&self->menu, &app->canvas, area, practice->game->hue);
}

static void enter(App *app, Page *page)
{
    PracticePage *self = (PracticePage *)page;
    Practice *practice = &practices[self->game];
    if (practice->game->is_boss_wave)
        practice_meet_bosses(practice, history_furthest_wave(app->store, practice->game->rules));
    fill(self);
}

static void leave(App *app, Page *page)
{
    (void)app;
    menu_free(&((PracticePage *)page)->menu);
}

void practice_open(App *app, const Game *game)
{
    static const PageKind KIND = {.enter = enter, .leave = leave, .input = input, .draw = draw};
    PracticePage *self = app_push(app, &KIND, sizeof *self);
    self->game = rulebook_find(game->rules->id);
    Practice *practice = &practices[self->game];
    if (practice->game)
        return;
    *practice = (Practice){game, settings_setup(app->settings, self->game, 0)};
    memcpy(practice->configured, practice->setup.tunables, sizeof practice->configured);
    practice_step_wave(practice, imax(app->launch.wave - 1, 0));
}
