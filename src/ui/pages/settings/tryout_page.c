#include "ui/pages/settings/tryout_page.h"

#include "base/text.h"
#include "ui/driver.h"
#include "ui/input/control_hints.h"

#define IDLE_SECONDS 30.0

typedef struct {
    Page page;
    Stage stage;
    Driver driver;
    Controls controls;
    int game;
    uint64_t seed;
    char status[96];
} Tryout;

static ControlContext context_of(const App *app, const Tryout *tryout)
{
    const Stage *stage = &tryout->stage;
    return (ControlContext){stage->game, app->settings, &stage->layout.scene, app->caps->releases,
                            stage->match->state};
}

static SourceAnswer source_keys(App *app, void *page, Match *match)
{
    Tryout *tryout = page;
    const ControlContext context = context_of(app, tryout);
    return source_give(match, controls_tick(&tryout->controls, &context));
}

static void start_game(App *app, Tryout *tryout)
{
    const Rules *rules = rulebook_at(tryout->game);
    const Setup setup = rules_setup(rules, ++tryout->seed);
    stage_open(&tryout->stage, app, match_new(rules, &setup, (Tape){0}));
    controls_drop(&tryout->controls);
    driver_start(&tryout->driver, app);
}

static void change_game(App *app, Tryout *tryout, int step)
{
    stage_close(&tryout->stage);
    tryout->game = iwrap(tryout->game + step, rulebook_count());
    start_game(app, tryout);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Tryout *tryout = (Tryout *)page;
    const ControlContext context = context_of(app, tryout);
    const bool unbound = event_action(app->settings, event) == ACTION_COUNT;
    const Key key = event->stroke == STROKE_PRESS && unbound ? typed_key(event) : K_NONE;
    if (key == K_ESCAPE || key == 'p') {
        page_close(page);
    } else if (key == K_TAB) {
        setting_step(app->settings, setting_find(NULL, "steering"), 1);
        app_keep_settings(app);
        controls_drop(&tryout->controls);
    } else if (key == K_PAGE_DOWN || key == K_PAGE_UP) {
        change_game(app, tryout, key == K_PAGE_DOWN ? 1 : -1);
    } else {
        controls_event(&tryout->controls, &context, event, app->now);
    }
    page->tracks_mouse = tryout->controls.pointing;
}

static void update(App *app, Page *page)
{
    Tryout *tryout = (Tryout *)page;
    if (app->now - app->last_input > IDLE_SECONDS)
        page_close(page);
    else if (driver_run(&tryout->driver, app, &tryout->stage, page) == SOURCE_ENDED)
        change_game(app, tryout, 0);
}

static Caption write_caption(const App *app, const void *page)
{
    const Tryout *tryout = page;
    const ControlContext context = context_of(app, tryout);
    Caption caption = {tryout->status};
    hints_add(&caption.hints, "Esc", _("back"));
    hints_add(&caption.hints, "Tab", _("steering"));
    hints_add(&caption.hints, "PgDn", _("next game"));
    control_hints_add(&caption.hints, &tryout->controls, &context, false);
    return caption;
}

static void draw(App *app, Page *page)
{
    Tryout *tryout = (Tryout *)page;
    const Setting *steering = setting_find(NULL, "steering");
    text_format(tryout->status, sizeof tryout->status, _("Trying: %s"),
                _(steering->choices[app->settings->steering]));
    stage_draw(&tryout->stage, app, canvas_area(&app->canvas), write_caption, page);
    app->buttons = tryout->stage.buttons;
}

/* There is nothing to pause for. */
static void interrupt(App *app, Page *page, Break why)
{
    (void)app;
    (void)why;
    page_close(page);
}

static void leave(App *app, Page *page)
{
    (void)app;
    stage_close(&((Tryout *)page)->stage);
}

void tryout_open(App *app)
{
    static const PageKind KIND = {
        .leave = leave, .input = input, .update = update, .draw = draw, .interrupt = interrupt};
    Tryout *tryout = app_push(app, &KIND, sizeof *tryout);
    tryout->driver = (Driver){source_keys, tryout, 1};
    tryout->page.music = MUSIC_GAME;
    tryout->page.steers = true;
    tryout->page.wake = app->now;
    start_game(app, tryout);
}
