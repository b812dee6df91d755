#include "ui/pages/company/spectator.h"

#include "ui/pages/company/company.h"
#include "ui/widgets/menu.h"

/* Ticks come a few at a time. More than this in hand are hurried; far more are skipped. */
#define MOST_IN_HAND_SECONDS 0.06
#define SKIP_SECONDS 0.5
#define REST_SECONDS 1.0

static uint32_t in_hand(const Spectator *spectator)
{
    const Match *match = spectator->follower->match;
    const Core *core = match_core(match);
    return core_ended(core) ? 0 : tape_ticks(&match->tape) - core->ticks;
}

static SourceAnswer source_feed(App *app, void *context, Match *match)
{
    (void)match;
    Spectator *spectator = context;
    spectator->disagrees |= !follower_agrees(spectator->follower);
    if (spectator->disagrees || !in_hand(spectator))
        return SOURCE_WAIT;
    spectator->last_tick = app->now;
    return SOURCE_READY;
}

static void go_live(Spectator *spectator, const App *app)
{
    const bool quiet = spectator->live && spectator->viewer.driver.quiet;
    spectator->live = true;
    viewer_play(&spectator->viewer, app);
    spectator->viewer.driver.quiet = quiet;
}

void spectator_open(Spectator *spectator, App *app, Follower *follower, const char *name)
{
    spectator->follower = follower;
    spectator->name = name;
    spectator->live = true;
    spectator->disagrees = false;
    viewer_open(&spectator->viewer, app, follower->match, source_feed);
}

/* The clock starts anew after a wait, or the ticks of each batch would all be played at once. */
void spectator_hear(Spectator *spectator, App *app, Followed followed)
{
    Viewer *viewer = &spectator->viewer;
    viewer->length = tape_ticks(&viewer->stage.match->tape);
    if (followed == FOLLOW_BACK)
        stage_jumped(&viewer->stage);
    app->dirty |= followed != FOLLOW_MORE;
    if (!viewer->paused && (viewer->driver.answer == SOURCE_WAIT || viewer->page.wake == INFINITY))
        viewer_set_paused(viewer, app, false);
}

void spectator_input(App *app, Page *page, const TermEvent *event)
{
    Spectator *spectator = (Spectator *)page;
    Viewer *viewer = &spectator->viewer;
    const Key key = typed_key(event);
    const bool resumes = is_pause_key(app->settings, event) || key == ' ';
    if (key == K_END || key == K_ENTER || (viewer->paused && !in_hand(spectator) && resumes))
        go_live(spectator, app);
    else if (viewer_input(viewer, app, event))
        spectator->live = false;
}

static void skip_ahead(Spectator *spectator, App *app)
{
    Viewer *viewer = &spectator->viewer;
    spectator->disagrees = !follower_advance(spectator->follower, viewer->length);
    stage_jumped(&viewer->stage);
    viewer_set_paused(viewer, app, false);
    viewer->page.unchanged = in_hand(spectator) || !spectator->follower->current;
    if (!in_hand(spectator) && !spectator->follower->current)
        viewer->page.wake = INFINITY;
}

void spectator_update(App *app, Page *page)
{
    Spectator *spectator = (Spectator *)page;
    Viewer *viewer = &spectator->viewer;
    const double hz = viewer->stage.match->rules->hz;
    const bool follows = spectator->live && !spectator->disagrees;
    if (follows && (in_hand(spectator) > SKIP_SECONDS * hz || !spectator->follower->current)) {
        skip_ahead(spectator, app);
        return;
    }
    while (follows && in_hand(spectator) > MOST_IN_HAND_SECONDS * hz + 1 &&
           driver_step(&viewer->driver, app, &viewer->stage) == SOURCE_READY)
        ;
    if (driver_run(&viewer->driver, app, &viewer->stage, page) == SOURCE_READY)
        return;
    spectator->disagrees |= !follower_agrees(spectator->follower);
    if (!spectator->live) {
        go_live(spectator, app);
    } else if (app->now - spectator->last_tick > REST_SECONDS ||
               spectator->follower->activity > ACTIVITY_OVER) {
        if (viewer->driver.answer == SOURCE_ENDED)
            stage_jumped(&viewer->stage);
        page->wake = INFINITY;
        page->unchanged = false;
        page->silent = true;
    }
}

Caption spectator_caption(const App *app, const void *page)
{
    (void)app;
    const Spectator *spectator = page;
    Caption caption = {spectator->name};
    hints_add(&caption.hints, "← →", _("seek"));
    if (!spectator->live)
        hints_add(&caption.hints, "Enter", _("live"));
    hints_add(&caption.hints, "P", _("pause"));
    hints_add(&caption.hints, "Esc", _("back"));
    return caption;
}

void spectator_draw(Spectator *spectator, App *app, CaptionWriter *write, const char *news)
{
    enum { WIDTH = 34 };
    const Stage *stage = &spectator->viewer.stage;
    const Follower *follower = spectator->follower;
    viewer_draw(&spectator->viewer, app, spectator->live ? _("LIVE") : NULL, write);
    Error why = {""};
    if (spectator->disagrees)
        error_set(&why, _("Stopped: your program and that of %s disagree about the game."),
                  spectator->name);
    else if (follower->current)
        why = company_explain(follower->activity, spectator->name);
    news = news ? news : why.text;
    if (!*news || (!spectator->live && !spectator->disagrees))
        return;
    const int rows = draw_paragraph(NULL, (Rect){.w = WIDTH}, INK_NOTICE, true, news);
    Rect field = stage->layout.scene.cells;
    draw_paragraph(&app->canvas,
                   draw_dialog(&app->canvas, take_top(&field, imax(field.h / 2, rows + 2)), WIDTH,
                               rows, stage->game->hue, _("LIVE")),
                   INK_NOTICE, true, news);
}
