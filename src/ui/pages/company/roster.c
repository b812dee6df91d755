#include "ui/pages/company/roster.h"

#include <stdlib.h>

static bool is_on_top(const App *app, const Roster *roster)
{
    return app->pages[app->depth - 1] == roster->page;
}

static void forget(Roster *roster)
{
    survey_free(&roster->survey);
    free(roster->at);
    roster->at = NULL;
    roster->count = 0;
}

static void prepare(App *app, void *context, PollSet *set)
{
    Roster *roster = context;
    if (is_on_top(app, roster))
        survey_prepare(&roster->survey, set);
    else
        forget(roster);
}

static void collect(App *app, void *context, const PollSet *set)
{
    Roster *roster = context;
    if (!is_on_top(app, roster) || !survey_collect(&roster->survey, set))
        return;
    free(roster->at);
    roster->at = survey_list(&roster->survey, &roster->count);
    app->dirty = true;
}

void roster_open(Roster *roster, App *app, const Page *page, bool only_tables)
{
    *roster = (Roster){{prepare, collect, roster}, page, {app->store->kiosk, only_tables}};
    app_add_listener(app, &roster->listener);
}

void roster_close(Roster *roster, App *app)
{
    app_remove_listener(app, &roster->listener);
    forget(roster);
}

Error roster_invitation(const Presence *table)
{
    Error text;
    error_set(&text,
              table->card.mode == MODE_DUO ? _("%s wants a partner at %s")
                                           : _("%s wants a race at %s"),
              table->who.name, game_of(table->card.rules)->title);
    return text;
}
