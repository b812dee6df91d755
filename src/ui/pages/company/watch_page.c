/* Watching another player, from one game into the next. */
#include "ui/pages/company/company.h"

#include "base/text.h"
#include "ui/pages/company/spectator.h"
#include "ui/pages/list_page.h"

#include <stdlib.h>

#define ATTRACTION_SECONDS 30.0
enum { ATTRACTION_FPS = 15 };

typedef struct {
    Spectator spectator;
    Listener listener;
    Channel *channel; /* NULL once it has ended */
    Follower follower;
    char name[NAME_SIZE];
    Error farewell;
    double ends; /* if it is a title's attraction; else infinite */
} Watch;

static bool is_attraction(const Watch *watch)
{
    return watch->ends < INFINITY;
}

/* The stage is let go as soon as another header begins. */
static bool has_game(const Watch *watch)
{
    return watch->follower.match;
}

static void close_stage(Watch *watch)
{
    Viewer *viewer = &watch->spectator.viewer;
    if (viewer->stage.match)
        stage_close(&viewer->stage);
    viewer->stage.match = NULL;
    viewer->page.wake = INFINITY;
}

static void hear(App *app, Watch *watch)
{
    const Followed followed = follower_take(&watch->follower, watch->channel);
    if (followed == FOLLOW_GAME) {
        spectator_open(&watch->spectator, app, &watch->follower, watch->name);
        watch->spectator.viewer.driver.quiet = is_attraction(watch);
        const Label *label = &watch->follower.replay.label;
        watch->spectator.viewer.stage.player = watch->follower.match->setup.players > 1 &&
                                               strcmp(label->partner, watch->name) == 0 &&
                                               strcmp(label->name, watch->name) != 0;
    } else if (has_game(watch)) {
        spectator_hear(&watch->spectator, app, followed);
    } else {
        close_stage(watch);
        app->dirty |= followed == FOLLOW_STATUS;
    }
}

static void prepare(App *app, void *context, PollSet *set)
{
    (void)app;
    Watch *watch = context;
    if (watch->channel)
        channel_prepare(watch->channel, set);
    poll_set_until(set, watch->ends);
}

static void collect(App *app, void *context, const PollSet *set)
{
    Watch *watch = context;
    Page *page = context;
    if (app->now >= watch->ends)
        page_close(page);
    if (!watch->channel)
        return;
    for (channel_collect(watch->channel, set); channel_next(watch->channel);)
        hear(app, watch);
    if (!watch->channel->ended)
        return;
    watch->farewell = channel_explain(watch->channel);
    channel_close(watch->channel, BYE_LEFT);
    watch->channel = NULL;
    app->dirty = true;
    if (!has_game(watch) && !is_attraction(watch))
        app_notify(app, &watch->farewell);
    if (!has_game(watch) || is_attraction(watch))
        page_close(page);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Watch *watch = (Watch *)page;
    if (is_attraction(watch)) {
        if (event->type != TERM_FOCUS_IN && event->stroke == STROKE_PRESS)
            page_close(page);
    } else if (has_game(watch)) {
        spectator_input(app, page, event);
    } else if (typed_key(event) == K_ESCAPE) {
        page_close(page);
    }
}

static Caption write_attraction(const App *app, const void *page)
{
    (void)app;
    Caption caption = {((const Watch *)page)->name};
    hints_add(&caption.hints, "", _("Press any key"));
    return caption;
}

static void draw(App *app, Page *page)
{
    Watch *watch = (Watch *)page;
    char text[160];
    if (has_game(watch))
        spectator_draw(&watch->spectator, app,
                       is_attraction(watch) ? write_attraction : spectator_caption,
                       watch->channel ? NULL : watch->farewell.text);
    else
        draw_paragraph(&app->canvas, list_page_draw(app, N_("Live"), HUE_GREEN, 44, 2, &(Hint){""}),
                       INK_TEXT, true,
                       text_format(text, sizeof text, _("Waiting for %s's game."), watch->name));
}

static void leave(App *app, Page *page)
{
    Watch *watch = (Watch *)page;
    app_remove_listener(app, &watch->listener);
    channel_close(watch->channel, BYE_LEFT);
    close_stage(watch);
}

static bool start(App *app, const Presence *presence, double ends)
{
    static const PageKind KIND = {
        .leave = leave, .input = input, .update = spectator_update, .draw = draw};
    Channel *channel = channel_call(&presence->address, app->store->kiosk, "watch");
    if (!channel)
        return false;
    Watch *watch = app_push(app, &KIND, sizeof *watch);
    watch->listener = (Listener){prepare, collect, watch};
    watch->channel = channel;
    watch->ends = ends;
    watch->spectator.viewer.page.fps = is_attraction(watch) ? ATTRACTION_FPS : 0;
    memcpy(watch->name, presence->who.name, NAME_SIZE);
    app_add_listener(app, &watch->listener);
    return true;
}

void watch_open(App *app, const Presence *presence)
{
    Error error;
    if (start(app, presence, INFINITY))
        return;
    error_set(&error, _("%s has left."), presence->who.name);
    app_notify(app, &error);
}

bool watch_attract(App *app)
{
    Survey survey = {app->store->kiosk};
    survey_wait(&survey);
    int count;
    Presence *list = survey_list(&survey, &count);
    const Presence *best = NULL;
    for (const Presence *one = list; one < list + count; one++)
        if (one->card.activity == ACTIVITY_PLAYING && (!best || one->card.score > best->card.score))
            best = one;
    const bool started = best && start(app, best, app->now + ATTRACTION_SECONDS);
    free(list);
    survey_free(&survey);
    return started;
}
