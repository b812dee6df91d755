#include "ui/pages/play_page.h"

#include "base/text.h"
#include "gfx/props.h"
#include "store/board/board.h"
#include "ui/widgets/menu.h"

#include <pwd.h>
#include <time.h>
#include <unistd.h>

#define SAVE_SECONDS 2.0
#define COUNT_SECONDS 0.4
#define ENDING_SECONDS 0.6
/* A terminal that claims to report releases has this long to report that of the starting key. */
#define TRUST_SECONDS 0.5

enum { COUNT_FROM = 3 };

static uint32_t ticks_of(const Play *play)
{
    return match_core(play->stage.match)->ticks;
}

static uint32_t confirmed_ticks(const App *app, const Play *play)
{
    const uint32_t confirmed = terminal_pacer(app->terminal)->confirmed_tick;
    return confirmed < ticks_of(play) ? confirmed : ticks_of(play);
}

static ControlContext context_of(const App *app, const Play *play)
{
    const bool trusted = app->caps->claims_releases && app->now - play->began < TRUST_SECONDS;
    return (ControlContext){play->stage.game, app->settings, &play->stage.layout.scene,
                            app->caps->releases || trusted};
}

/* A full disk is said once, and the game plays on. */
static void note_saving(App *app, Play *play, bool saved, const Error *error)
{
    if (!saved && !play->save_failed)
        app_notify(app, error);
    play->save_failed |= !saved;
}

static void save(App *app, Play *play, uint32_t ticks)
{
    Error error;
    note_saving(app, play, save_upto(play->save, play->stage.match, ticks, &error), &error);
    play->next_save = app->now + SAVE_SECONDS;
}

/* The score is stored at once under the name on offer, so that a hang-up cannot lose it. */
static Placing conclude(App *app, Play *play)
{
    const struct passwd *user = app->store->kiosk ? NULL : getpwuid(getuid());
    name_fit(play->label.name, *app->settings->name ? app->settings->name
                               : user               ? user->pw_name
                                                    : _("guest"));
    Messages messages = {0};
    app_record(app, play->stage.match, &play->label);
    const Placing placing =
        scores_finish(app->store, play->save, play->stage.match, &play->label, &messages);
    app_notify_all(app, &messages);
    if (app->settings->share_scores)
        board_submit(app->store, &placing.entry);
    play->save = NULL;
    play->state = PLAY_DONE;
    return placing;
}

void play_finish(App *app, Play *play)
{
    const Placing placing = conclude(app, play);
    stage_jumped(&play->stage);
    results_open(app, play, &placing);
}

static void halt(App *app, Play *play, Break why)
{
    if (play->state == PLAY_PAUSED || play->state == PLAY_DONE)
        return;
    play->state = PLAY_PAUSED;
    play->why = why;
    controls_drop(&play->controls);
    save(app, play, confirmed_ticks(app, play));
    pacer_insist(terminal_pacer(app->terminal));
    pause_open(app, play);
}

void play_resume(App *app, Play *play)
{
    play->state = PLAY_COUNTING;
    play->until = app->now + COUNT_FROM * COUNT_SECONDS;
    audio_recheck(app->audio);
}

static void interrupt(App *app, Page *page, Break why)
{
    Play *play = (Play *)page;
    if (why == BREAK_LINK && play->state != PLAY_DONE) {
        /* Nobody dies unseen: what the terminal never showed did not happen. */
        match_seek(play->stage.match, confirmed_ticks(app, play));
        match_cut(play->stage.match);
        stage_jumped(&play->stage);
        pacer_rebase(terminal_pacer(app->terminal), app->shown_tick = ticks_of(play));
    }
    halt(app, play, why);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Play *play = (Play *)page;
    const ControlContext context = context_of(app, play);
    const bool escape = typed_key(event) == K_ESCAPE && event->stroke == STROKE_PRESS;
    if (escape || is_pause_key(app->settings, event)) {
        if (play->state != PLAY_ENDING)
            halt(app, play, BREAK_NONE);
        return;
    }
    controls_event(&play->controls, &context, event, app->now);
    page->tracks_mouse = play->controls.pointing;
}

static void play_tick(App *app, Play *play, const ControlContext *context)
{
    Match *match = play->stage.match;
    const Input input = controls_tick(&play->controls, context);
    if (play->state == PLAY_RUNNING &&
        (!match_play(match, input) || core_ended(match_core(match)))) {
        play->state = PLAY_ENDING;
        play->until = app->now + ENDING_SECONDS;
    }
    stage_perform(&play->stage, app, true);
}

static void count_down(App *app, Play *play)
{
    const ControlContext context = context_of(app, play);
    /* Keys that are held by the end count; a bomb pressed meanwhile does not. */
    controls_tick(&play->controls, &context);
    play->page.wake = app->now + fmod(play->until - app->now, COUNT_SECONDS);
    if (app->now < play->until)
        return;
    play->state = PLAY_RUNNING;
    stage_start_clock(&play->stage, app);
}

static void update(App *app, Page *page)
{
    Play *play = (Play *)page;
    const ControlContext context = context_of(app, play);
    if (play->state == PLAY_COUNTING)
        count_down(app, play);
    if (play->state == PLAY_COUNTING)
        return;
    if (controls_busy(&play->controls, &context))
        app->last_input = app->now;
    const int patience = app->settings->idle_pause;
    if (stage_fell_behind(&play->stage, app)) {
        halt(app, play, BREAK_CLOCK);
        return;
    }
    if (patience && app->now - app->last_input > patience && play->state == PLAY_RUNNING) {
        halt(app, play, BREAK_IDLE);
        return;
    }

    while (stage_take_tick(&play->stage, app, 1))
        play_tick(app, play, &context);
    page->wake = play->stage.next_tick;
    page->hum = stage_hum(&play->stage);
    if (app->now >= play->next_save)
        save(app, play, confirmed_ticks(app, play));
    if (play->state == PLAY_ENDING && app->now >= play->until &&
        confirmed_ticks(app, play) == ticks_of(play))
        play_finish(app, play);
}

static Caption write_caption(const App *app, const void *page)
{
    const Play *play = page;
    const Stage *stage = &play->stage;
    const ControlContext context = context_of(app, play);
    Caption caption = {
        ranking_note(replay_ranking(stage->match->rules, &stage->match->setup, &play->label))};
    if (!caption.status && play->label.daily)
        caption.status = _("Daily challenge");
    /* Under the results these keys do nothing, or spell a name. */
    if (play->state != PLAY_DONE) {
        hints_add_controls(&caption.hints, app->settings, stage->game,
                           controls_fire_themselves(&play->controls, &context), false);
        hints_add(&caption.hints, "P", _("pause"));
        hints_add_action(&caption.hints, app->settings, ACTION_QUIT, _("quit"));
    }
    return caption;
}

static void draw(App *app, Page *page)
{
    Play *play = (Play *)page;
    Stage *stage = &play->stage;
    stage_draw(stage, app, canvas_area(&app->canvas), write_caption, page);
    app->shown_tick = ticks_of(play);

    if (play->state == PLAY_COUNTING) {
        const int count =
            iclamp(num_floor((play->until - app->now) / COUNT_SECONDS) + 1, 1, COUNT_FROM);
        prop_banner(&stage->layout.scene, HUE_WHITE, (char[]){(char)('0' + count), '\0'}, NULL);
    }
}

/* The clock starts only now, since the disk may have taken a while. */
static void enter(App *app, Page *page)
{
    page->wake = app->now = clock_seconds();
    stage_start_clock(&((Play *)page)->stage, app);
}

static void leave(App *app, Page *page)
{
    Play *play = (Play *)page;
    if (play->state != PLAY_DONE && core_ended(match_core(play->stage.match))) {
        conclude(app, play);
    } else if (play->state != PLAY_DONE) {
        Messages messages = {0};
        save(app, play, ticks_of(play));
        save_close(play->save);
        app_record(app, play->stage.match, &play->label);
        scores_keep_last(app->store, play->stage.match, &play->label, &messages);
        app_notify_all(app, &messages);
    }
    stage_close(&play->stage);
}

static Play *push(App *app, Match *match, const Label *label, const Launch *launch)
{
    static const PageKind KIND = {.enter = enter,
                                  .leave = leave,
                                  .input = input,
                                  .update = update,
                                  .draw = draw,
                                  .interrupt = interrupt};
    Play *play = app_push(app, &KIND, sizeof *play);
    play->page.music = MUSIC_GAME;
    play->page.steers = true;
    play->launch = *launch;
    play->label = *label;
    play->began = app->now;
    stage_open(&play->stage, app, match);
    pacer_rebase(terminal_pacer(app->terminal), app->shown_tick = ticks_of(play));
    return play;
}

void play_open_new(App *app, const Game *game, const Launch *launch, bool cheat)
{
    const Rules *rules = game->rules;
    Label label;
    Setup setup = launch_setup(launch, app->settings, rules, &label);
    for (int i = 0; cheat && i < rules->tunable_count; i++)
        if (rules->tunables[i].secret)
            setup.tunables[i] = rules->tunables[i].max;
    Play *play = push(app, match_new(rules, &setup, (Tape){0}), &label, launch);
    Error error;
    note_saving(app, play, save_create(app->store, play->stage.match, &label, &play->save, &error),
                &error);
}

void play_replace(App *app, Play *play, bool cheat)
{
    page_close(&play->page);
    play_open_new(app, play->stage.game, &play->launch, cheat);
}

Entries play_saves(App *app, const Game *game)
{
    Messages messages = {0};
    const Entries saves = saves_list(app->store, game->rules, &messages);
    app_notify_all(app, &messages);
    return saves;
}

static bool is_asked_for(const Entry *entry, const Launch *launch)
{
    if (launch->daily)
        return entry->label.daily == day_of(time(NULL));
    const int wave = iclamp(launch->wave, 1, entry->rules->last_wave);
    return (!launch->seeded || entry->setup.seed == launch->seed) &&
           (!(launch->seeded || launch->wave) || entry->setup.wave == wave);
}

const Entry *play_find_save(const Entries *saves, const Launch *launch)
{
    for (int i = 0; i < saves->count; i++)
        if (is_asked_for(&saves->at[i], launch))
            return &saves->at[i];
    return NULL;
}

bool play_open_saved(App *app, const Entry *entry, const Launch *launch)
{
    Match *match;
    Label label;
    Messages messages = {0};
    Save *saved = save_open(app->store, entry, &match, &label, &messages);
    app_notify_all(app, &messages);
    if (!saved)
        return false;
    Play *play = push(app, match, &label, launch);
    play->save = saved;
    if (core_ended(match_core(match)))
        play_finish(app, play);
    else
        halt(app, play, BREAK_SAVED);
    return true;
}

void play_open(App *app, const Game *game, const Launch *launch)
{
    Entries saves = play_saves(app, game);
    const Entry *entry = play_find_save(&saves, launch);
    if (!entry || !play_open_saved(app, entry, launch))
        play_open_new(app, game, launch, false);
    entries_free(&saves);
}
