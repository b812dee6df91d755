/* Watching a replay. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/viewer.h"

typedef struct {
    Viewer viewer;
    Replay replay;
    Path path;
    char players[2 * NAME_SIZE + 4];
} ReplayPage;

static void stop_at_end(App *app, ReplayPage *page)
{
    Viewer *viewer = &page->viewer;
    Error error;
    if (viewer->driver.answer != SOURCE_ENDED)
        return;
    viewer->length = viewer_ticks(viewer);
    stage_jumped(&viewer->stage);
    viewer_set_paused(viewer, app, true);
    if (!replay_agrees(&page->replay, viewer->stage.match, page->path.text, &error))
        app_notify(app, &error);
}

static void input(App *app, Page *page, const TermEvent *event)
{
    if (viewer_input((Viewer *)page, app, event))
        stop_at_end(app, (ReplayPage *)page);
}

static void update(App *app, Page *page)
{
    Viewer *viewer = (Viewer *)page;
    driver_run(&viewer->driver, app, &viewer->stage, page);
    stop_at_end(app, (ReplayPage *)page);
}

static Caption write_caption(const App *app, const void *context)
{
    (void)app;
    const ReplayPage *page = context;
    Caption caption = {*page->players ? page->players : _("Replay")};
    hints_add(&caption.hints, "← →", _("seek"));
    hints_add(&caption.hints, "↑ ↓", _("speed"));
    hints_add(&caption.hints, "P", _("pause"));
    hints_add(&caption.hints, ", .", _("step"));
    hints_add(&caption.hints, "Esc", _("back"));
    return caption;
}

static void draw(App *app, Page *page)
{
    viewer_draw((Viewer *)page, app, NULL, write_caption);
}

static void leave(App *app, Page *page)
{
    (void)app;
    stage_close(&((Viewer *)page)->stage);
}

void replay_page_open(App *app, Replay *replay, const char *path)
{
    static const PageKind KIND = {.leave = leave, .input = input, .update = update, .draw = draw};
    ReplayPage *page = app_push(app, &KIND, sizeof *page);
    const Label *label = &replay->label;
    page->path = path_format("%s", path);
    text_format(page->players, sizeof page->players, "%s%s%s", label->name,
                *label->partner ? " + " : "", label->partner);
    viewer_open(&page->viewer, app, replay_start(replay), source_tape);
    page->replay = *replay;
}

void replay_page_open_entry(App *app, const Entry *entry)
{
    Replay replay;
    Error error;
    if (replay_read(entry->path.text, &replay, &error))
        replay_page_open(app, &replay, entry->path.text);
    else
        app_notify(app, &error);
}
