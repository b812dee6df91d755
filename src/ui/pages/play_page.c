#include "ui/pages/play_page.h"

#include "base/text.h"
#include "gfx/props.h"
#include "ui/input/control_hints.h"
#include "ui/widgets/menu.h"

#define COUNT_SECONDS 0.4
#define FIRST_COUNT_SECONDS 1.3 /* time to read how to steer */
#define ENDING_SECONDS 0.6
/* For a key that shows that the end of a game was seen, where nothing else can. */
#define LAST_CALL_SECONDS 15.0
/* A terminal that claims to report releases has this long to report that of the starting key. */
#define TRUST_SECONDS 0.5

enum { COUNT_FROM = 3 };

static ControlContext context_of(const App *app, const Play *play)
{
    const bool trusted = app->caps->claims_releases && app->now - play->began < TRUST_SECONDS;
    return (ControlContext){play->stage.game,          app->settings,
                            &play->stage.layout.scene, app->caps->releases || trusted,
                            play->stage.match->state,  play->stage.player};
}

Input play_keys(App *app, Play *play)
{
    const ControlContext context = context_of(app, play);
    return controls_tick(&play->controls, &context);
}

static SourceAnswer source_keys(App *app, void *play, Match *match)
{
    return source_give(match, play_keys(app, play));
}

void play_finish(App *app, Play *play)
{
    play->state = PLAY_DONE;
    session_conclude(&play->session, app);
    stage_jumped(&play->stage);
    if (play->open_results)
        play->open_results(app, play);
    else
        results_open(app, &play->stage, &play->session, &play->answer);
}

void play_halt(App *app, Play *play, Break why)
{
    if (play->state == PLAY_PAUSED || play->state == PLAY_DONE)
        return;
    play->state = PLAY_PAUSED;
    play->why = why;
    controls_drop(&play->controls);
    session_rest(&play->session, app);
    pacer_insist(terminal_pacer(app->terminal));
    pause_open(app, &play->stage, &play->session, &play->why, &play->answer);
}

static void interrupt(App *app, Page *page, Break why)
{
    Play *play = (Play *)page;
    const bool unseen = why == BREAK_LINK || why == BREAK_HIDDEN || why == BREAK_UNSEEN;
    if (why == BREAK_FOCUS || why == BREAK_SUSPEND)
        session_attend(&play->session);
    if (unseen && play->state != PLAY_DONE) {
        session_go_back(&play->session, app, session_seen(&play->session, app));
        stage_jumped(&play->stage);
    }
    play_halt(app, play, why);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Play *play = (Play *)page;
    const ControlContext context = context_of(app, play);
    const bool escape = typed_key(event) == K_ESCAPE && event->stroke == STROKE_PRESS;
    session_attend(&play->session);
    if (escape || is_pause_key(app->settings, event)) {
        if (play->state != PLAY_ENDING)
            play_halt(app, play, BREAK_NONE);
        return;
    }
    controls_event(&play->controls, &context, event, app->now);
    page->tracks_mouse = play->controls.pointing;
}

static double count_seconds(const App *app)
{
    return app->settings->controls_shown ? COUNT_SECONDS : FIRST_COUNT_SECONDS;
}

static void start_count(App *app, Play *play)
{
    play->state = PLAY_COUNTING;
    play->until = app->now + COUNT_FROM * count_seconds(app);
}

static void count_down(App *app, Play *play)
{
    /* Keys that are held by the end count; a bomb pressed meanwhile does not. */
    play_keys(app, play);
    play->page.wake = app->now + fmod(play->until - app->now, count_seconds(app));
    if (app->now < play->until)
        return;
    app->settings->controls_shown = true;
    app_keep_settings(app);
    play->state = PLAY_RUNNING;
    driver_start(&play->driver, app);
}

static void run(App *app, Play *play)
{
    Session *session = &play->session;
    if (driver_run(&play->driver, app, &play->stage, &play->page) == SOURCE_ENDED &&
        play->state == PLAY_RUNNING) {
        play->state = PLAY_ENDING;
        play->until = app->now + ENDING_SECONDS;
    }
    session_save_if_due(session, app);
    if (session->taken)
        page_close(&play->page);
    else if (play->state == PLAY_ENDING && app->now >= play->until && !play->awaits_partner &&
             session_seen(session, app) == match_core(session->match)->ticks)
        play_finish(app, play);
}

static bool awaits_key(const App *app, const Play *play)
{
    return play->state == PLAY_ENDING && !app->caps->sees_player &&
           play->session.attended < match_core(play->session.match)->ticks;
}

static void update(App *app, Page *page)
{
    Play *play = (Play *)page;
    const ControlContext context = context_of(app, play);
    if (play->state == PLAY_COUNTING)
        count_down(app, play);
    if (play->state == PLAY_COUNTING)
        return;
    if (controls_busy(&play->controls, &context)) {
        app->last_input = app->now;
        session_attend(&play->session);
    }
    const int patience = app->settings->idle_pause;
    const bool idle = play->state == PLAY_RUNNING
                          ? patience && app->now - app->last_input > patience
                          : awaits_key(app, play) && app->now > play->until + LAST_CALL_SECONDS;
    if (driver_fell_behind(&play->driver, app))
        play_halt(app, play, BREAK_CLOCK);
    else if (idle)
        interrupt(app, page, app->caps->sees_player ? BREAK_IDLE : BREAK_UNSEEN);
    else
        run(app, play);
}

static Caption write_caption(const App *app, const void *page)
{
    const Play *play = page;
    const Stage *stage = &play->stage;
    const Label *label = &play->session.label;
    const ControlContext context = context_of(app, play);
    Caption caption = {
        ranking_note(replay_ranking(stage->match->rules, &stage->match->setup, label))};
    caption.watchers = app->watchers;
    if (!caption.status)
        caption.status = play->company;
    if (!caption.status && label->daily)
        caption.status = _("Daily challenge");
    if (!caption.status && *play->racing)
        caption.status = play->racing;
    /* Under the results these keys do nothing, or spell a name. */
    if (play->state != PLAY_DONE) {
        control_hints_add(&caption.hints, &play->controls, &context, false);
        hints_add(&caption.hints, "P", _("pause"));
        hints_add_action(&caption.hints, app->settings, ACTION_QUIT, _("quit"));
    }
    return caption;
}

/* Outside play a game has banners of its own, so the count is then only a line. */
static void draw_countdown(const App *app, const Play *play)
{
    const Scene *scene = &play->stage.layout.scene;
    const int count =
        iclamp(num_floor((play->until - app->now) / count_seconds(app)) + 1, 1, COUNT_FROM);
    char text[64];
    const Core *core = match_core(play->stage.match);
    if (core->ticks > 0 && core->phase == PHASE_PLAY) {
        prop_heading(scene, HUE_WHITE, heading_make("%d", count), NULL);
    } else {
        const Rect line = {scene->cells.x, scene->cells.y + scene->cells.h * 2 / 5, scene->cells.w,
                           1};
        canvas_text_centred(scene->canvas, line, INK_NOTICE,
                            text_format(text, sizeof text, _("Starting in %d"), count));
    }
    const ControlContext context = context_of(app, play);
    if (!app->settings->controls_shown)
        control_hints_draw(&context);
}

static void draw(App *app, Page *page)
{
    Play *play = (Play *)page;
    Stage *stage = &play->stage;
    stage_draw(stage, app, canvas_area(&app->canvas), write_caption, page);
    app->shown_tick = match_core(stage->match)->ticks;
    app->buttons = stage->buttons;

    if (awaits_key(app, play))
        stage_draw_ending_over(stage, _("Press any key"));
    if (play->state == PLAY_COUNTING)
        draw_countdown(app, play);
}

static void enter(App *app, Page *page)
{
    Play *play = (Play *)page;
    const bool goes_on = play->answer == ANSWER_RESUME || play->answer == ANSWER_END_GAME;
    const Answer answer = goes_on && !session_wake(&play->session) ? ANSWER_LEAVE : play->answer;
    play->answer = ANSWER_NONE;
    if (play->stage.ghost == &app->ghost && *app->ghost.name)
        text_format(play->racing, sizeof play->racing, _("Racing %s"), app->ghost.name);
    /* The clock starts only now, since the disk may have taken a while. */
    page->wake = app->now = clock_seconds();
    driver_start(&play->driver, app);
    switch (answer) {
    case ANSWER_NONE:
        if (play->state == PLAY_RUNNING && !app->settings->controls_shown)
            start_count(app, play);
        break;
    case ANSWER_RESUME:
        start_count(app, play);
        session_attend(&play->session);
        audio_recheck(app->audio);
        break;
    case ANSWER_NEW_GAME:
    case ANSWER_NEW_GAME_WITH_CHEAT:
        play_open_next(app, play, answer == ANSWER_NEW_GAME_WITH_CHEAT);
        break;
    case ANSWER_END_GAME:
        play_finish(app, play);
        break;
    case ANSWER_LEAVE:
        page_close(page);
        break;
    }
}

static void leave(App *app, Page *page)
{
    Play *play = (Play *)page;
    session_close(&play->session, app);
    stage_close(&play->stage);
}

static const PageKind KIND = {.enter = enter,
                              .leave = leave,
                              .input = input,
                              .update = update,
                              .draw = draw,
                              .interrupt = interrupt};

Play *play_current(const App *app)
{
    for (int i = 0; i < app->depth; i++)
        if (app->pages[i]->kind == &KIND && !app->pages[i]->closed)
            return (Play *)app->pages[i];
    return NULL;
}

Play *play_open_session(App *app, const Session *session)
{
    app_close_from(app, &KIND);
    Play *play = app_push(app, &KIND, sizeof *play);
    play->page.music = MUSIC_GAME;
    play->page.steers = true;
    play->session = *session;
    play->driver = (Driver){source_keys, play, 1};
    play->began = app->now;
    play->serial = ++app->games_opened;
    stage_open(&play->stage, app, session->match);
    if (session->launch.races && app->ghost.match->rules == session->match->rules)
        play->stage.ghost = &app->ghost;
    if (replay_ranking(session->match->rules, &session->match->setup, &session->label) == RANKED)
        play->stage.chase.rivals = rivals_load(app->store, session_contest(session));
    stage_jumped(&play->stage);
    return play;
}
