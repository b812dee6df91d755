/* The loop. It sleeps in one poll, on input, signals, sound's news and the top page's next update.
 */
#include "ui/app.h"

#include "base/text.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/menu.h"

#include <stdlib.h>

/* A page that will be updated within this long is drawn then, and not for each key before. */
#define SOON 0.025

static Page *top(const App *app)
{
    return app->pages[app->depth - 1];
}

static bool too_small(const App *app)
{
    return app->caps->columns < MIN_COLUMNS || app->caps->rows < MIN_ROWS;
}

/* Top first. */
static void free_closed(App *app)
{
    for (int i = app->depth - 1; i >= 0; i--) {
        Page *page = app->pages[i];
        if (!page->closed)
            continue;
        if (page->kind->leave)
            page->kind->leave(app, page);
        app->entered = app->entered == page ? NULL : app->entered;
        free(page);
        app->depth--;
        for (int above = i; above < app->depth; above++)
            app->pages[above] = app->pages[above + 1];
    }
}

/*
 * Tells a page when it comes to the top, where it may close in its turn. It is `invited` if the
 * player asked for the change.
 */
static void settle(App *app, bool invited)
{
    for (free_closed(app); app->depth > 0 && app->entered != top(app); free_closed(app)) {
        app->entered = top(app);
        app->buttons.count = 0;
        app->dirty = true;
        guard_page_changed(&app->guard, app->now + pacer_round_trip(terminal_pacer(app->terminal)),
                           (invited && !app->entered->surprises) || app->entered->steers);
        app->entered->surprises = false;
        if (app->entered->kind->enter)
            app->entered->kind->enter(app, app->entered);
    }
}

static void interrupt(App *app, Break why)
{
    for (int i = app->depth - 1; i >= 0; i--)
        if (app->pages[i]->kind->interrupt)
            app->pages[i]->kind->interrupt(app, app->pages[i], why);
}

static TermEvent press_button(const Buttons *buttons, const TermEvent *event)
{
    const bool clicks =
        event->type == TERM_MOUSE && event->button == MOUSE_LEFT && event->stroke == STROKE_PRESS;
    for (int i = 0; clicks && i < buttons->count; i++)
        if (buttons->keys[i] && rect_holds(buttons->places[i], event->column, event->row))
            return (TermEvent){TERM_KEY, STROKE_PRESS, buttons->keys[i], buttons->keys[i],
                               .plain = true};
    return *event;
}

static void take_input(App *app, const TermEvent *given)
{
    Page *page = top(app);
    const TermEvent meant = press_button(&app->buttons, given), *event = &meant;
    const bool is_control = event_action(app->settings, given) != ACTION_COUNT;
    const bool admitted = guard_admits(&app->guard, given, is_control, app->now) || page->steers;
    app->last_input = app->now;
    if (leftover_take(&app->leftover, app->settings, given, page->steers, app->now) && page->typing)
        return;
    const bool pressed = event->type == TERM_KEY && event->stroke == STROKE_PRESS;
    const Action action = !pressed || page->owns_keys ? ACTION_COUNT
                          : page->steers              ? event_action(app->settings, event)
                                                      : menu_shortcut(app->settings, event);
    if (pressed)
        notices_dismiss(&app->notices, app->now);
    const char *hint = page->owns_keys ? NULL : layout_hint(app->settings, event);
    if (hint)
        notices_add(&app->notices, hint);
    if (action == ACTION_QUIT && (admitted || given->type == TERM_KEY)) {
        app_quit(app);
    } else if (action == ACTION_MUTE) {
        app->settings->mute = !app->settings->mute;
        app_keep_settings(app);
    } else if (page->kind->input && !too_small(app) && admitted) {
        page->kind->input(app, page, event);
    }
}

static void take_event(App *app, const TermEvent *event)
{
    switch (event->type) {
    case TERM_HANGUP:
        interrupt(app, BREAK_LINK);
        app->hung_up = true;
        app_quit(app);
        break;
    case TERM_QUIT:
        app_quit(app);
        break;
    case TERM_STALL:
        interrupt(app, BREAK_LINK);
        app->next_frame = app->now; /* the one frame that says so */
        break;
    case TERM_HIDDEN:
        interrupt(app, BREAK_HIDDEN);
        break;
    case TERM_FOCUS_OUT:
        app->guard.unfocused = true;
        interrupt(app, BREAK_FOCUS);
        break;
    case TERM_SUSPEND:
        if (app->store->kiosk)
            break;
        interrupt(app, BREAK_SUSPEND);
        audio_set(app->audio, (AudioState){.muted = app->settings->mute, .paused = true});
        terminal_suspend(app->terminal);
        break;
    case TERM_REDRAW:
        if (too_small(app))
            interrupt(app, BREAK_TOO_SMALL);
        break;
    case TERM_FOCUS_IN:
        audio_recheck(app->audio);
        take_input(app, event);
        break;
    default:
        take_input(app, event);
    }
    settle(app, event->type == TERM_KEY || event->type == TERM_MOUSE);
    app->dirty |= app->depth > 0 && (top(app)->wake > app->now + SOON || too_small(app));
}

static Style style_of(const App *app)
{
    static const CellShape *const SHAPES[] = {[CELLS_AUTO] = &SHAPE_HALF,
                                              [CELLS_HALF] = &SHAPE_HALF,
                                              [CELLS_SEXTANT] = &SHAPE_SEXTANT,
                                              [CELLS_ASCII] = &SHAPE_ASCII};
    const Cells cells = app->settings->cells;
    const TermCaps *caps = app->caps;
    const CellShape *shape = cells != CELLS_AUTO || caps->blocks ? SHAPES[cells]
                             : caps->console && caps->utf8       ? &SHAPE_CONSOLE
                                                                 : &SHAPE_ASCII;
    return (Style){shape, settings_theme(app->settings)->palette, shape->blocks || app->caps->utf8};
}

static void draw_too_small(App *app)
{
    char text[200];
    text_format(text, sizeof text, _("PAUSED: this window is %dx%d. The game needs %dx%d."),
                app->caps->columns, app->caps->rows, MIN_COLUMNS, MIN_ROWS);
    Rect area = canvas_area(&app->canvas);
    take_top(&area, (area.h - draw_paragraph(NULL, area, INK_NOTICE, true, text)) / 2);
    draw_paragraph(&app->canvas, area, INK_NOTICE, true, text);
}

static void draw(App *app)
{
    Canvas *canvas = &app->canvas;
    const Style style = style_of(app);
    i18n_use(style.utf8 ? app->settings->language : LANGUAGE_EN);
    if (canvas->columns != app->caps->columns || canvas->rows != app->caps->rows ||
        canvas->cell_w != style.shape->w)
        canvas_resize(canvas, app->caps->columns, app->caps->rows, style.shape->w, style.shape->h);
    canvas_clear(canvas);
    app->moving = top(app)->wake <= app->now + SOON;
    app->detail = terminal_pacer(app->terminal)->detail;

    int first = app->depth - 1;
    while (first > 0 && app->pages[first]->kind->overlay)
        first--;
    if (too_small(app)) {
        draw_too_small(app);
    } else {
        for (int i = first; i < app->depth; i++) {
            app->buttons.count = 0;
            app->pages[i]->kind->draw(app, app->pages[i]);
        }
        notices_draw(&app->notices, canvas, app->now);
    }
    terminal_show(app->terminal, canvas, style, app->shown_tick, !app->moving);
}

static void draw_if_due(App *app)
{
    if (!app->dirty || app->now < app->next_frame)
        return;
    const int fps = top(app)->fps ? imin(top(app)->fps, app->settings->fps) : app->settings->fps;
    /* Half a frame of slack, so that a tick that wakes a little early still gets its frame. */
    app->next_frame = num_max(app->next_frame + 1.0 / fps, app->now + 0.5 / fps);
    const Settings *settings = app->settings;
    terminal_use(app->terminal,
                 (TermUse){settings->output, settings->bandwidth, fps, top(app)->only_shows});
    if (!terminal_admit(app->terminal, app->now))
        return;
    app->dirty = false;
    draw(app);
}

static void tend_devices(App *app, bool news)
{
    const Settings *settings = app->settings;
    const Page *page = top(app);
    tty_set_modes((Modes){settings->mouse, settings->mouse && page->tracks_mouse, page->typing});

    const SoundMode mode = app->store->kiosk ? SOUND_OFF : settings->sound;
    if (mode != app->sound_mode) {
        audio_close(app->audio);
        app->audio = audio_open(app->sound_mode = mode);
        app->sound_status = AUDIO_STARTING;
    }
    audio_set(app->audio,
              (AudioState){settings->mute, page->silent || too_small(app), page->music,
                           settings->music_volume, settings->effects_volume, page->hum});
    const AudioStatus status =
        news || audio_fd(app->audio) < 0 ? audio_status(app->audio) : app->sound_status;
    if (status == AUDIO_OFF && app->sound_status != AUDIO_OFF && mode == SOUND_ON)
        notices_add(&app->notices, audio_explain(app->audio));
    app->dirty |= status != app->sound_status;
    app->sound_status = status;
}

static double closing_time(const App *app)
{
    return app->store->kiosk ? app->last_input + app->kiosk_idle : INFINITY;
}

static double next_deadline(const App *app)
{
    const double wake = too_small(app) ? INFINITY : top(app)->wake;
    /* After a stall only an echo or a key can let a frame go, and either ends the poll. */
    const bool owes_frame = app->dirty && !app->caps->stalled && wake > app->now + SOON;
    return num_min(num_min(wake, closing_time(app)), owes_frame ? app->next_frame : INFINITY);
}

static void sleep_until_news(App *app, PollSet *set)
{
    poll_set_clear(set);
    poll_set_until(set, next_deadline(app));
    poll_set_add(set, audio_fd(app->audio), POLLIN);
    terminal_prepare(app->terminal, set);
    for (Listener *listener = app->listeners; listener; listener = listener->next)
        listener->prepare(app, listener->context, set);
    poll_set_sleep(set);
    app->now = set->ended;
    terminal_collect(app->terminal, set);
    for (Listener *listener = app->listeners, *next; listener; listener = next) {
        next = listener->next;
        listener->collect(app, listener->context, set);
    }
    settle(app, false);
}

bool app_open(App *app, Error *error)
{
    app->terminal = terminal_open(error);
    if (!app->terminal)
        return false;
    app->caps = terminal_caps(app->terminal);
    app->audio = audio_open(app->sound_mode = SOUND_OFF);
    app->now = app->last_input = clock_seconds();
    return true;
}

void app_run(App *app)
{
    PollSet set = {0};
    bool sound_news = false;
    for (settle(app, true); app->depth > 0; settle(app, false)) {
        draw_if_due(app);
        tend_devices(app, sound_news);
        sleep_until_news(app, &set);
        sound_news = poll_set_result(&set, audio_fd(app->audio));
        for (TermEvent event; app->depth > 0 && terminal_next(app->terminal, &event);)
            take_event(app, &event);
        if (app->now >= closing_time(app)) {
            notices_add(&app->notices, _("Closed, since nobody was playing."));
            app_quit(app);
        } else if (app->depth > 0 && !too_small(app) && app->now >= top(app)->wake) {
            Page *page = top(app);
            page->unchanged = false;
            page->kind->update(app, page);
            app->dirty |= !page->unchanged;
        }
    }
    poll_set_free(&set);
    free(app->pages);
    ghost_free(&app->ghost);
    audio_close(app->audio);
    terminal_close(app->terminal);
    sky_free(&app->sky);
    canvas_free(&app->canvas);
}
