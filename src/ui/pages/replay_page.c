/* Watching a replay. */
#include "ui/pages/pages.h"

#include "base/text.h"
#include "ui/driver.h"
#include "ui/widgets/menu.h"

static const double SPEEDS[] = {0.25, 0.5, 1, 2, 4, 8, 16};
enum { NORMAL_SPEED = 2, JUMP_SECONDS = 5, LEAP_SECONDS = 60, TENTHS = 10 };

typedef struct {
    Page page;
    Stage stage;
    Driver driver;
    Replay replay;
    Path path;
    uint32_t length;
    int speed;
    bool paused;
    Rect bar;
} Viewer;

static uint32_t ticks_of(const Viewer *viewer)
{
    return match_core(viewer->stage.match)->ticks;
}

static void set_paused(const App *app, Viewer *viewer, bool paused)
{
    viewer->page.silent = viewer->paused = paused;
    viewer->page.wake = paused ? INFINITY : app->now;
    driver_start(&viewer->driver, app);
}

static void seek(App *app, Viewer *viewer, int64_t ticks)
{
    match_seek(viewer->stage.match, (uint32_t)(ticks < 0 ? 0 : ticks));
    stage_jumped(&viewer->stage);
    set_paused(app, viewer, viewer->paused);
}

static void set_speed(Viewer *viewer, int speed)
{
    viewer->speed = iclamp(speed, 0, COUNT(SPEEDS) - 1);
    viewer->driver.speed = SPEEDS[viewer->speed];
    viewer->driver.quiet = viewer->speed > NORMAL_SPEED + 1;
}

static void reach_end(App *app, Viewer *viewer)
{
    const Match *match = viewer->stage.match;
    Error error;
    viewer->length = ticks_of(viewer);
    stage_jumped(&viewer->stage);
    set_paused(app, viewer, true);
    if (!replay_agrees(&viewer->replay, match, viewer->path.text, &error))
        app_notify(app, &error);
}

static void toggle_pause(App *app, Viewer *viewer)
{
    if (viewer->paused && ticks_of(viewer) == viewer->length)
        seek(app, viewer, 0);
    set_paused(app, viewer, !viewer->paused);
}

static void take_key(App *app, Viewer *viewer, Key key)
{
    const int64_t now = ticks_of(viewer), hz = viewer->stage.match->rules->hz;
    if (key == '.' || key == ',') {
        set_paused(app, viewer, true);
        if (key == ',')
            seek(app, viewer, now - 1);
        else if (driver_step(&viewer->driver, app, &viewer->stage) == SOURCE_ENDED)
            reach_end(app, viewer);
    } else if (key == K_UP || key == '+' || key == '=' || key == K_DOWN || key == '-') {
        set_speed(viewer, viewer->speed + (key == K_DOWN || key == '-' ? -1 : 1));
    } else if (key == K_LEFT || key == K_RIGHT) {
        seek(app, viewer, now + (key == K_LEFT ? -hz : hz) * JUMP_SECONDS);
    } else if (key == K_PAGE_UP || key == K_PAGE_DOWN) {
        seek(app, viewer, now + (key == K_PAGE_UP ? -hz : hz) * LEAP_SECONDS);
    } else if (key == K_HOME || key == K_END) {
        seek(app, viewer, key == K_HOME ? 0 : viewer->length);
    } else if (key >= '0' && key <= '9') {
        seek(app, viewer, (int64_t)viewer->length * (key - '0') / TENTHS);
    } else if (key == K_ESCAPE) {
        page_close(&viewer->page);
    }
}

static void input(App *app, Page *page, const TermEvent *event)
{
    Viewer *viewer = (Viewer *)page;
    const Rect bar = viewer->bar;
    const Key key = typed_key(event);
    if (event->type == TERM_MOUSE && event->stroke == STROKE_PRESS && event->button == MOUSE_LEFT) {
        if (rect_holds(bar, event->column, event->row))
            seek(app, viewer,
                 (int64_t)viewer->length * (event->column - bar.x) / imax(bar.w - 1, 1));
        else
            toggle_pause(app, viewer);
    } else if (event->type == TERM_MOUSE && event->button == MOUSE_RIGHT) {
        page_close(page);
    } else if (is_pause_key(app->settings, event) ||
               (event->stroke == STROKE_PRESS && (key == ' ' || key == K_ENTER))) {
        toggle_pause(app, viewer);
    } else {
        take_key(app, viewer, key);
    }
}

static void update(App *app, Page *page)
{
    Viewer *viewer = (Viewer *)page;
    if (driver_run(&viewer->driver, app, &viewer->stage, page) == SOURCE_ENDED)
        reach_end(app, viewer);
}

static void draw_progress(Viewer *viewer, Canvas *canvas, Rect line)
{
    const int hz = viewer->stage.match->rules->hz;
    const Short length = format_duration(viewer->length, hz);
    char state[48], times[80];
    text_format(state, sizeof state, "×%g", SPEEDS[viewer->speed]);
    text_format(times, sizeof times, " %*s / %s", text_width(length.text),
                format_duration(ticks_of(viewer), hz).text, length.text);
    draw_left(canvas, line, INK_NOTICE, viewer->paused ? _("PAUSED") : state);
    draw_right(canvas, line, INK_TEXT, times);
    const int left = text_width(_("PAUSED")) + 1;
    viewer->bar = (Rect){line.x + left, line.y, line.w - left - text_width(times), 1};
    draw_bar(canvas, viewer->bar, viewer->length ? (double)ticks_of(viewer) / viewer->length : 1,
             viewer->stage.game->hue);
}

static Caption write_caption(const App *app, const void *page)
{
    (void)app;
    const Viewer *viewer = page;
    Caption caption = {*viewer->replay.label.name ? viewer->replay.label.name : _("Replay")};
    hints_add(&caption.hints, "← →", _("seek"));
    hints_add(&caption.hints, "↑ ↓", _("speed"));
    hints_add(&caption.hints, "P", _("pause"));
    hints_add(&caption.hints, ", .", _("step"));
    hints_add(&caption.hints, "Esc", _("back"));
    return caption;
}

static void draw(App *app, Page *page)
{
    Viewer *viewer = (Viewer *)page;
    Rect area = canvas_area(&app->canvas);
    draw_progress(viewer, &app->canvas, rect_grow(take_bottom(&area, 1), -1, 0));
    stage_draw(&viewer->stage, app, area, write_caption, page);
    if (core_ended(match_core(viewer->stage.match)))
        stage_draw_ending(&viewer->stage);
}

static void leave(App *app, Page *page)
{
    (void)app;
    stage_close(&((Viewer *)page)->stage);
}

void replay_page_open(App *app, Replay *replay, const char *path)
{
    static const PageKind KIND = {.leave = leave, .input = input, .update = update, .draw = draw};
    Viewer *viewer = app_push(app, &KIND, sizeof *viewer);
    viewer->page.music = MUSIC_GAME;
    viewer->length = tape_ticks(&replay->tape);
    viewer->driver.source = source_tape;
    set_speed(viewer, NORMAL_SPEED);
    viewer->path = path_format("%s", path);
    stage_open(&viewer->stage, app, replay_start(replay));
    viewer->replay = *replay;
    set_paused(app, viewer, false);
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
