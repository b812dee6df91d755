/* The autopilot plays. Nothing of it is saved or ranked. */
#include "ui/pages/pages.h"

#include "ui/driver.h"
#include "ui/widgets/menu.h"

#define BETWEEN_GAMES 2.0
/* The title's attraction is short and slow, to stay cheap on a link that nobody is watching. */
#define ATTRACTION_SECONDS 10.0
enum { ATTRACTION_FPS = 15 };

typedef struct {
    Page page;
    Stage stage;
    Driver driver;
    Launch launch;
    Label label;
    bool attraction, paused;
    double ends; /* the attraction, or the wait after a game */
} Demo;

static void start_game(App *app, Demo *demo, const Game *game)
{
    const Setup setup = launch_setup(&demo->launch, app->settings, game->rules, &demo->label);
    demo->label.ranking = UNRANKED_AUTOPILOT;
    demo->launch.seed++;
    stage_open(&demo->stage, app, match_new(game->rules, &setup, (Tape){0}));
    driver_start(&demo->driver, app);
    demo->ends = demo->attraction ? app->now + ATTRACTION_SECONDS : INFINITY;
}

static void leave(App *app, Page *page)
{
    Demo *demo = (Demo *)page;
    if (!demo->attraction)
        app_record(app, demo->stage.match, &demo->label, true);
    stage_close(&demo->stage);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Demo *demo = (Demo *)page;
    if (event->type == TERM_FOCUS_IN || event->stroke != STROKE_PRESS)
        return;
    if (demo->attraction || typed_key(event) == K_ESCAPE) {
        page_close(page);
    } else if (is_pause_key(app->settings, event)) {
        page->silent = demo->paused = !demo->paused;
        page->wake = demo->paused ? INFINITY : app->now;
        driver_start(&demo->driver, app);
    }
}

static void update(App *app, Page *page)
{
    Demo *demo = (Demo *)page;
    Stage *stage = &demo->stage;
    if (app->now >= demo->ends && demo->attraction) {
        page_close(page);
    } else if (app->now >= demo->ends) {
        leave(app, page);
        start_game(app, demo, stage->game);
    }
    if (driver_run(&demo->driver, app, stage, page) == SOURCE_ENDED)
        demo->ends = num_min(demo->ends, app->now + BETWEEN_GAMES);
}

static Caption write_caption(const App *app, const void *page)
{
    const Demo *demo = page;
    Caption caption = {ranking_note(UNRANKED_AUTOPILOT)};
    if (demo->attraction) {
        hints_add(&caption.hints, "", _("Press any key"));
    } else {
        hints_add(&caption.hints, "P", _("pause"));
        hints_add(&caption.hints, "Esc", _("back"));
        hints_add_action(&caption.hints, app->settings, ACTION_QUIT, _("quit"));
    }
    return caption;
}

static void draw(App *app, Page *page)
{
    Demo *demo = (Demo *)page;
    stage_draw(&demo->stage, app, canvas_area(&app->canvas), write_caption, page);
    if (demo->paused)
        draw_hints(&app->canvas,
                   stage_dialog(&demo->stage, &app->canvas, 24, 1, demo->stage.game->hue,
                                heading_make(N_("PAUSED"))),
                   true, &(Hint){"P", _("Resume")}, 1);
    else if (core_ended(match_core(demo->stage.match)))
        stage_draw_ending(&demo->stage);
}

void demo_open(App *app, const Game *game, bool attraction)
{
    static const PageKind KIND = {.leave = leave, .input = input, .update = update, .draw = draw};
    Demo *demo = app_push(app, &KIND, sizeof *demo);
    demo->attraction = attraction;
    demo->driver = (Driver){source_autopilot, NULL, 1, .quiet = attraction};
    demo->launch = attraction ? (Launch){0} : app->launch;
    demo->page.music = attraction ? MUSIC_TITLE : MUSIC_GAME;
    demo->page.fps = attraction ? ATTRACTION_FPS : 0;
    demo->page.only_shows = !attraction;
    demo->page.wake = app->now;
    start_game(app, demo, game);
}
