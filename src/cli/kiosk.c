#include "cli/kiosk.h"

#include "ui/pages/play_page.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define WARNING_SECONDS 60.0
#define SIGNING_SECONDS 30.0

/* A seat is a lock on one byte of an empty file, so not even a guest who is killed keeps one. */
bool kiosk_take_seat(const Store *store, int seats, Error *error)
{
    if (seats == 0)
        return true;
    const Path path = path_format("%s/seats", store->folder.text);
    if (!file_make_folders(path.text, error))
        return false;
    const int fd = file_open(path.text, O_WRONLY | O_CREAT);
    bool full = fd >= 0;
    for (int seat = 0; full && seat < seats; seat++) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = seat, .l_len = 1};
        if (fcntl(fd, F_SETLK, &lock) == 0)
            return true;
        full = errno == EAGAIN || errno == EACCES;
    }
    if (full)
        error_set(error, _("The arcade is full just now. Please come back in a few minutes."));
    else
        error_errno(error, path.text);
    if (fd >= 0)
        close(fd);
    return false;
}

static void warn(Visit *visit, App *app)
{
    /* A still page has not yet retired its last notice, and would take this one with it. */
    notices_dismiss(&app->notices, app->now);
    visit->warning = app->notices.all.count;
    notices_add(&app->notices,
                _("Less than a minute of your visit is left. Your score will be kept."));
    visit->stage = VISIT_WARNED;
}

/* The farewell shows at once, and takes the warning's place in what is printed at the end. */
static void bid_farewell(const Visit *visit, Notices *notices)
{
    Messages earlier = notices_take(notices);
    for (int i = 0; i < earlier.count; i++)
        if (i != visit->warning)
            notices_add(notices, earlier.lines[i]);
    messages_free(&earlier);
    notices->shown = notices->all.count;
    notices_add(notices, _("Your time is up. Thank you for playing!"));
}

/* As "End this game" does, from under any menu. */
static void end_game(App *app, Play *play)
{
    for (int i = app->depth - 1; app->pages[i] != &play->page; i--) {
        Page *page = app->pages[i];
        if (page->kind->interrupt)
            page->kind->interrupt(app, page, BREAK_NONE);
        page_close(page);
    }
    play->answer = ANSWER_NONE;
    play_finish(app, play);
    /* The guest's fingers are still playing. */
    app->pages[app->depth - 1]->surprises = true;
}

static double next_step(const Visit *visit, const App *app)
{
    if (visit->stage != VISIT_SIGNING)
        return visit->ends - (visit->stage == VISIT_YOUNG ? WARNING_SECONDS : 0);
    const Play *play = play_current(app);
    return play && play->serial == visit->last_game ? visit->ends + SIGNING_SECONDS : 0;
}

static void call_time(Visit *visit, App *app)
{
    Play *play = play_current(app);
    if (play && play->state != PLAY_DONE)
        end_game(app, play);
    bid_farewell(visit, &app->notices);
    visit->stage = VISIT_SIGNING;
    visit->ends = app->now;
    visit->last_game = play ? play->serial : 0;
}

static void prepare(App *app, void *visit, PollSet *set)
{
    poll_set_until(set, next_step(visit, app));
}

static void collect(App *app, void *context, const PollSet *set)
{
    (void)set;
    Visit *visit = context;
    if (app->now < next_step(visit, app))
        return;
    app->dirty = true;
    if (visit->stage == VISIT_YOUNG)
        warn(visit, app);
    else if (visit->stage == VISIT_WARNED)
        call_time(visit, app);
    else
        app_quit(app);
}

void kiosk_limit_visit(Visit *visit, App *app, double minutes)
{
    *visit = (Visit){{prepare, collect, visit}, VISIT_YOUNG, app->now + 60 * minutes};
    if (minutes > 0)
        app_add_listener(app, &visit->listener);
}
