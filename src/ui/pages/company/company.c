#include "ui/pages/company/company.h"

#include "base/text.h"

#include <stdlib.h>

bool company_allows_watchers(const App *app)
{
    return app->store->kiosk || app->settings->watchers;
}

static Activity activity_of(const Play *play)
{
    if (play->state != PLAY_PAUSED)
        return play->state == PLAY_DONE ? ACTIVITY_OVER : ACTIVITY_PLAYING;
    switch (play->why) {
    case BREAK_FOCUS:
    case BREAK_HIDDEN:
        return ACTIVITY_UNFOCUSED;
    case BREAK_IDLE:
    case BREAK_UNSEEN:
        return ACTIVITY_IDLE;
    case BREAK_CLOCK:
        return ACTIVITY_HELD_UP;
    case BREAK_LINK:
        return ACTIVITY_STALLED;
    default:
        return ACTIVITY_PAUSED;
    }
}

Show company_show(const Play *play, Mode mode)
{
    if (!play)
        return (Show){0};
    return (Show){play->session.match, &play->session.label, play->serial, activity_of(play), mode};
}

Error company_explain(Activity activity, const char *name)
{
    static const char *const SENTENCES[ACTIVITY_COUNT] = {
        [ACTIVITY_AWAY] = N_("%s is between games."),
        [ACTIVITY_PAUSED] = N_("%s has paused."),
        [ACTIVITY_UNFOCUSED] = N_("%s's window lost the focus."),
        [ACTIVITY_IDLE] = N_("%s pressed no key for a while."),
        [ACTIVITY_HELD_UP] = N_("%s's program was held up."),
        [ACTIVITY_STALLED] = N_("%s's link stalled."),
    };
    Error sentence = {""};
    if (SENTENCES[activity])
        error_set(&sentence, _(SENTENCES[activity]), name);
    return sentence;
}

static void prepare(App *app, void *context, PollSet *set)
{
    Company *company = context;
    const Play *play = play_current(app);
    Programme programme = {company_show(play, company->mode),
                           company_allows_watchers(app) && !company->withheld, company->table};
    /* It is being held for the other player. */
    if (programme.show.activity == ACTIVITY_PLAYING && app->pages[app->depth - 1] != &play->page)
        programme.show.activity = ACTIVITY_PAUSED;
    station_prepare(company->station, &programme, set);
}

static void add_names(Audience *audience, int count, const char *names)
{
    const size_t used = strlen(audience->names);
    if (count)
        text_format(audience->names + used, sizeof audience->names - used, "%s%s",
                    audience->count ? ", " : "", names);
    audience->count += count;
}

/* The count comes first, since a narrow panel cuts the names short. */
static void name_watchers(App *app)
{
    Audience all = app->company->audience;
    add_names(&all, app->company->partners.count, app->company->partners.names);
    if (all.count > 1)
        text_format(app->watchers, sizeof app->watchers, _("%d watching: %s"), all.count,
                    all.names);
    else if (all.count == 1)
        text_format(app->watchers, sizeof app->watchers, _("Watching: %s"), all.names);
    else
        *app->watchers = '\0';
    /* A page that is about to move will draw them then. */
    app->dirty |= !app->moving;
}

void company_share_audience(App *app, const Audience *partners)
{
    app->company->partners = *partners;
    name_watchers(app);
}

static void collect(App *app, void *context, const PollSet *set)
{
    Company *company = context;
    if (!station_collect(company->station, set))
        return;
    Audience *audience = &company->audience;
    *audience = (Audience){0};
    for (const Person *watcher; (watcher = station_watcher(company->station, audience->count));)
        add_names(audience, 1, watcher->name);
    name_watchers(app);
}

void company_open(App *app)
{
    Company *company = app->company = xcalloc(1, sizeof *company);
    company->listener = (Listener){prepare, collect, company};
    company->station = station_open(app->store->kiosk);
    company->self = person_self(app->store->kiosk);
    app_add_listener(app, &company->listener);
}

void company_close(App *app)
{
    app_remove_listener(app, &app->company->listener);
    station_close(app->company->station);
    free(app->company);
    app->company = NULL;
}
