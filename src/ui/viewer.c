#include "ui/viewer.h"

#include "base/text.h"
#include "ui/widgets/menu.h"

static const double SPEEDS[] = {0.25, 0.5, 1, 2, 4, 8, 16};
enum { NORMAL_SPEED = 2, JUMP_SECONDS = 5, LEAP_SECONDS = 60, TENTHS = 10 };

void viewer_set_paused(Viewer *viewer, const App *app, bool paused)
{
    viewer->page.silent = viewer->paused = paused;
    viewer->page.wake = paused ? INFINITY : app->now;
    driver_start(&viewer->driver, app);
}

static void set_speed(Viewer *viewer, int speed)
{
    viewer->speed = iclamp(speed, 0, COUNT(SPEEDS) - 1);
    viewer->driver.speed = SPEEDS[viewer->speed];
    viewer->driver.quiet = viewer->speed > NORMAL_SPEED + 1;
}

void viewer_play(Viewer *viewer, const App *app)
{
    set_speed(viewer, NORMAL_SPEED);
    viewer_set_paused(viewer, app, false);
}

void viewer_open(Viewer *viewer, App *app, Match *match, Source *source)
{
    viewer->page.music = MUSIC_GAME;
    viewer->length = tape_ticks(&match->tape);
    viewer->driver = (Driver){source, viewer};
    stage_open(&viewer->stage, app, match);
    viewer_play(viewer, app);
}

static void seek(Viewer *viewer, const App *app, int64_t ticks)
{
    match_seek(viewer->stage.match, (uint32_t)(ticks < 0 ? 0 : ticks));
    stage_jumped(&viewer->stage);
    viewer_set_paused(viewer, app, viewer->paused);
}

static void toggle_pause(Viewer *viewer, const App *app)
{
    if (viewer->paused && viewer_ticks(viewer) == viewer->length)
        seek(viewer, app, 0);
    viewer_set_paused(viewer, app, !viewer->paused);
}

static bool take_key(Viewer *viewer, App *app, Key key)
{
    const int64_t now = viewer_ticks(viewer), hz = viewer->stage.match->rules->hz;
    if (key == '.' || key == ',') {
        viewer_set_paused(viewer, app, true);
        if (key == ',')
            seek(viewer, app, now - 1);
        else
            driver_step(&viewer->driver, app, &viewer->stage);
    } else if (key == K_UP || key == '+' || key == '=' || key == K_DOWN || key == '-') {
        set_speed(viewer, viewer->speed + (key == K_DOWN || key == '-' ? -1 : 1));
    } else if (key == K_LEFT || key == K_RIGHT) {
        seek(viewer, app, now + (key == K_LEFT ? -hz : hz) * JUMP_SECONDS);
    } else if (key == K_PAGE_UP || key == K_PAGE_DOWN) {
        seek(viewer, app, now + (key == K_PAGE_UP ? -hz : hz) * LEAP_SECONDS);
    } else if (key == K_HOME || key == K_END) {
        seek(viewer, app, key == K_HOME ? 0 : viewer->length);
    } else if (key >= '0' && key <= '9') {
        seek(viewer, app, (int64_t)viewer->length * (key - '0') / TENTHS);
    } else {
        return false;
    }
    return true;
}

bool viewer_input(Viewer *viewer, App *app, const TermEvent *event)
{
    const Rect bar = viewer->bar;
    const Key key = typed_key(event);
    const bool pressed = event->stroke == STROKE_PRESS;
    const bool clicks = event->type == TERM_MOUSE && pressed && event->button == MOUSE_LEFT;
    if (key == K_ESCAPE || (event->type == TERM_MOUSE && event->button == MOUSE_RIGHT)) {
        page_close(&viewer->page);
        return false;
    }
    if (clicks && rect_holds(bar, event->column, event->row))
        seek(viewer, app, (int64_t)viewer->length * (event->column - bar.x) / imax(bar.w - 1, 1));
    else if (clicks || is_pause_key(app->settings, event) ||
             (pressed && (key == ' ' || key == K_ENTER)))
        toggle_pause(viewer, app);
    else
        return take_key(viewer, app, key);
    return true;
}

static void draw_progress(Viewer *viewer, Canvas *canvas, Rect line, const char *state)
{
    const int hz = viewer->stage.match->rules->hz;
    const Field length = field_of_duration(viewer->length, hz);
    char speed[48], times[80];
    text_format(speed, sizeof speed, "×%g", SPEEDS[viewer->speed]);
    text_format(times, sizeof times, " %*s / %s", text_width(length.text),
                field_of_duration(viewer_ticks(viewer), hz).text, length.text);
    draw_left(canvas, line, INK_NOTICE, viewer->paused ? _("PAUSED") : state ? state : speed);
    draw_right(canvas, line, INK_TEXT, times);
    const int left = imax(text_width(_("PAUSED")), state ? text_width(state) : 0) + 1;
    viewer->bar = (Rect){line.x + left, line.y, line.w - left - text_width(times), 1};
    draw_bar(canvas, viewer->bar,
             viewer->length ? (double)viewer_ticks(viewer) / viewer->length : 1,
             viewer->stage.game->hue);
}

void viewer_draw(Viewer *viewer, App *app, const char *state, CaptionWriter *write)
{
    Rect area = canvas_area(&app->canvas);
    draw_progress(viewer, &app->canvas, rect_grow(take_bottom(&area, 1), -1, 0), state);
    stage_draw(&viewer->stage, app, area, write, viewer);
    if (core_ended(match_core(viewer->stage.match)))
        stage_draw_ending(&viewer->stage);
}
