/* Watching a replay. */
#include "ui/pages.h"

#include "base/text.h"
#include "ui/menu.h"
#include "ui/stage.h"

static const double SPEEDS[] = {0.25, 0.5, 1, 2, 4, 8, 16};
enum { NORMAL_SPEED = 2, JUMP_SECONDS = 5, LEAP_SECONDS = 60, TENTHS = 10 };

typedef struct {
    Page page;
    Stage stage;
    Replay replay;
    Path path;
    uint32_t length;
    int speed;
    bool paused;
    Rect bar;
} Watch;

static uint32_t ticks_of(const Watch *watch)
{
    return match_core(watch->stage.match)->ticks;
}

static void set_paused(const App *app, Watch *watch, bool paused)
{
    watch->page.silent = watch->paused = paused;
    watch->page.wake = paused ? INFINITY : app->now;
    stage_start_clock(&watch->stage, app);
}

static void seek(App *app, Watch *watch, int64_t ticks)
{
    match_seek(watch->stage.match, (uint32_t)(ticks < 0 ? 0 : ticks));
    stage_jumped(&watch->stage);
    set_paused(app, watch, watch->paused);
}

static void step(App *app, Watch *watch)
{
    Match *match = watch->stage.match;
    Error error;
    if (match_step(match)) {
        stage_perform(&watch->stage, app, watch->speed <= NORMAL_SPEED + 1);
        return;
    }
    watch->length = ticks_of(watch);
    stage_jumped(&watch->stage);
    set_paused(app, watch, true);
    if (!replay_agrees(&watch->replay, match, watch->path.text, &error))
        app_notify(app, &error);
}

static void toggle_pause(App *app, Watch *watch)
{
    if (watch->paused && ticks_of(watch) == watch->length)
        seek(app, watch, 0);
    set_paused(app, watch, !watch->paused);
}

static void take_key(App *app, Watch *watch, Key key)
{
    const int64_t now = ticks_of(watch), hz = watch->stage.match->rules->hz;
    if (key == '.' || key == ',') {
        set_paused(app, watch, true);
        if (key == '.')
            step(app, watch);
        else
            seek(app, watch, now - 1);
    } else if (key == K_UP || key == '+' || key == '=' || key == K_DOWN || key == '-') {
        watch->speed =
            iclamp(watch->speed + (key == K_DOWN || key == '-' ? -1 : 1), 0, COUNT(SPEEDS) - 1);
    } else if (key == K_LEFT || key == K_RIGHT) {
        seek(app, watch, now + (key == K_LEFT ? -hz : hz) * JUMP_SECONDS);
    } else if (key == K_PAGE_UP || key == K_PAGE_DOWN) {
        seek(app, watch, now + (key == K_PAGE_UP ? -hz : hz) * LEAP_SECONDS);
    } else if (key == K_HOME || key == K_END) {
        seek(app, watch, key == K_HOME ? 0 : watch->length);
    } else if (key >= '0' && key <= '9') {
        seek(app, watch, (int64_t)watch->length * (key - '0') / TENTHS);
    } else if (key == K_ESCAPE) {
        page_close(&watch->page);
    }
}

static void input(App *app, Page *page, const Report *report)
{
    Watch *watch = (Watch *)page;
    const Rect bar = watch->bar;
    const Key key = typed_key(report);
    if (report->type == REPORT_MOUSE && report->stroke == STROKE_PRESS &&
        report->button == MOUSE_LEFT) {
        if (rect_holds(bar, report->column, report->row))
            seek(app, watch,
                 (int64_t)watch->length * (report->column - bar.x) / imax(bar.w - 1, 1));
        else
            toggle_pause(app, watch);
    } else if (report->type == REPORT_MOUSE && report->button == MOUSE_RIGHT) {
        page_close(page);
    } else if (is_pause_key(app->settings, report) ||
               (report->stroke == STROKE_PRESS && (key == ' ' || key == K_ENTER))) {
        toggle_pause(app, watch);
    } else {
        take_key(app, watch, key);
    }
}

static void update(App *app, Page *page)
{
    Watch *watch = (Watch *)page;
    Stage *stage = &watch->stage;
    if (stage_fell_behind(stage, app))
        stage_start_clock(stage, app);
    while (!watch->paused && stage_take_tick(stage, app, SPEEDS[watch->speed]))
        step(app, watch);
    if (!watch->paused)
        page->wake = num_max(stage->next_tick, page->wake + 1.0 / stage->match->rules->hz);
    page->hum = stage_hum(stage);
}

static void draw_progress(Watch *watch, Canvas *canvas, Rect line)
{
    const int hz = watch->stage.match->rules->hz;
    const Short length = format_duration(watch->length, hz);
    char state[48], times[80];
    text_format(state, sizeof state, "×%g", SPEEDS[watch->speed]);
    text_format(times, sizeof times, " %*s / %s", text_width(length.text),
                format_duration(ticks_of(watch), hz).text, length.text);
    draw_left(canvas, line, INK_NOTICE, watch->paused ? _("PAUSED") : state);
    draw_right(canvas, line, INK_TEXT, times);
    const int left = text_width(_("PAUSED")) + 1;
    watch->bar = (Rect){line.x + left, line.y, line.w - left - text_width(times), 1};
    draw_bar(canvas, watch->bar, watch->length ? (double)ticks_of(watch) / watch->length : 1,
             watch->stage.game->hue);
}

static Caption write_caption(const App *app, const void *page)
{
    (void)app;
    const Watch *watch = page;
    Caption caption = {*watch->replay.label.name ? watch->replay.label.name : _("Replay")};
    hints_add(&caption.hints, "← →", _("seek"));
    hints_add(&caption.hints, "↑ ↓", _("speed"));
    hints_add(&caption.hints, "P", _("pause"));
    hints_add(&caption.hints, ", .", _("step"));
    hints_add(&caption.hints, "Esc", _("back"));
    return caption;
}

static void draw(App *app, Page *page)
{
    Watch *watch = (Watch *)page;
    Rect area = canvas_area(&app->canvas);
    draw_progress(watch, &app->canvas, rect_grow(take_bottom(&area, 1), -1, 0));
    stage_draw(&watch->stage, app, area, write_caption, page);
    if (core_ended(match_core(watch->stage.match)))
        stage_draw_ending(&watch->stage);
}

static void leave(App *app, Page *page)
{
    (void)app;
    stage_close(&((Watch *)page)->stage);
}

void watch_open(App *app, Replay *replay, const char *path)
{
    static const PageKind KIND = {.leave = leave, .input = input, .update = update, .draw = draw};
    Watch *watch = app_push(app, &KIND, sizeof *watch);
    watch->page.music = MUSIC_GAME;
    watch->length = tape_ticks(&replay->tape);
    watch->speed = NORMAL_SPEED;
    watch->path = path_format("%s", path);
    stage_open(&watch->stage, app, replay_start(replay));
    watch->replay = *replay;
    set_paused(app, watch, false);
}

void watch_open_entry(App *app, const Entry *entry)
{
    Replay replay;
    Error error;
    if (replay_read(entry->path.text, &replay, &error))
        watch_open(app, &replay, entry->path.text);
    else
        app_notify(app, &error);
}
