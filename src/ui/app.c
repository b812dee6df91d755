/* What pages can ask of the arcade. loop.c runs them. */
#include "ui/app.h"

#include <sys/stat.h>

void *app_push(App *app, const PageKind *kind, size_t size)
{
    Page *page = xcalloc(1, size);
    *page = (Page){kind, INFINITY, MUSIC_TITLE};
    int open = 0;
    for (int i = 0; i < app->depth; i++)
        open += !app->pages[i]->closed;
    if (open >= MOST_PAGES) {
        notices_add(&app->notices, _("Too many pages are open: go back first."));
        page_close(page);
    }
    app->pages = xrealloc(app->pages, (size_t)app->depth + 1, sizeof(Page *));
    app->pages[app->depth++] = page;
    return page;
}

void page_close(Page *page)
{
    page->closed = true;
}

void app_quit(App *app)
{
    for (int i = 0; i < app->depth; i++)
        page_close(app->pages[i]);
}

void app_close_from(App *app, const PageKind *kind)
{
    bool found = false;
    for (int i = 0; i < app->depth; i++) {
        found |= app->pages[i]->kind == kind;
        if (found)
            page_close(app->pages[i]);
    }
}

void app_add_listener(App *app, Listener *listener)
{
    listener->next = app->listeners;
    app->listeners = listener;
}

void app_remove_listener(App *app, const Listener *listener)
{
    for (Listener **link = &app->listeners; *link; link = &(*link)->next)
        if (*link == listener) {
            *link = listener->next;
            return;
        }
}

void app_keep_settings(App *app)
{
    Error error;
    if (!config_file_save(app->config, &error))
        app_notify(app, &error);
}

void app_toggle_watchers(App *app)
{
    app->settings->watchers = !app->settings->watchers;
    app_keep_settings(app);
}

void app_notify(App *app, const Error *error)
{
    notices_add(&app->notices, error->text);
}

void app_notify_all(App *app, Messages *messages)
{
    for (int i = 0; i < messages->count; i++)
        notices_add(&app->notices, messages->lines[i]);
    messages_free(messages);
}

static bool holds_something(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0;
}

void app_record(App *app, const Match *match, const Label *label, bool finished)
{
    Error error;
    if (!app->record || (app->recorded_finished && !finished) ||
        (game_barely_begun(match) && holds_something(app->record)))
        return;
    if (replay_write(app->record, match, label, &error)) {
        app->recorded_finished = finished;
    } else {
        app_notify(app, &error);
        app->failed = true;
    }
}

ControlContext app_controls(const App *app, const Game *game)
{
    return (ControlContext){game, app->settings, .releases = app->caps->claims_releases};
}

Decor app_decor(const App *app)
{
    const Settings *wanted = app->settings;
    const Detail detail = app->detail;
    const bool full = detail == DETAIL_FULL, some = detail != DETAIL_BARE;
    return (Decor){.stars = wanted->stars && full,
                   .particles = wanted->particles && full,
                   .shake = wanted->shake && full,
                   .flashes = wanted->flashes && full,
                   .glow = wanted->glow && some,
                   .popups = wanted->popups && some,
                   .trimmings = some};
}

void app_draw_buttons(App *app, Rect area, const Hint *hints, int count)
{
    draw_hints(&app->canvas, area, true, hints, count);
    place_hints(area, true, hints, count, app->buttons.places);
    for (int i = 0; i < count; i++)
        app->buttons.keys[i] = hints[i].key;
    app->buttons.count = count;
}

void app_draw_sky(App *app, double seconds)
{
    static const SkyStyle STYLE = {
        {{40, 0.004}, {24, 0.01}, {10, 0.02}},
        {{{0.02, 0.12}, {0.26, 0.36}, HUE_PINK}, {{1.0, 0.3}, {0.24, 0.5}, HUE_BLUE}}};
    const Scene scene = {&app->canvas, canvas_area(&app->canvas),
                         .theme = settings_theme(app->settings), .decor = app_decor(app)};
    sky_draw(&app->sky, &scene, &STYLE, seconds);
}
