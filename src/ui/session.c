#include "ui/session.h"

#include <pwd.h>
#include <unistd.h>

#define SAVE_SECONDS 2.0
/* A death that follows a key by less than this was seen, or brought on by that key. */
#define ATTENTION_SECONDS 0.9

static uint32_t ticks_of(const Session *session)
{
    return match_core(session->match)->ticks;
}

/* A full disk is said once, and the game plays on. */
static void note_saving(Session *session, App *app, bool saved, const Error *error)
{
    session->taken = !saved && save_is_taken(session->save);
    if (!saved && !session->save_failed && !session->taken)
        app_notify(app, error);
    session->save_failed |= !saved;
}

static void save_as_far_as(Session *session, App *app, uint32_t ticks)
{
    Error error;
    note_saving(session, app, save_upto(session->save, session->match, ticks, &error), &error);
    session->next_save = app->now + SAVE_SECONDS;
}

static void rebase(Session *session, App *app)
{
    session_attend(session);
    app->shown_tick = ticks_of(session);
    pacer_rebase(terminal_pacer(app->terminal), app->shown_tick);
}

Session session_start(App *app, Match *match, const Label *label, const Launch *launch)
{
    Session session = {match, *launch, *label};
    Error error;
    note_saving(&session, app, save_create(app->store, match, label, &session.save, &error),
                &error);
    rebase(&session, app);
    return session;
}

bool session_continue(Session *session, App *app, const Entry *entry, const Launch *launch)
{
    Messages messages = {0};
    *session = (Session){.launch = *launch};
    session->save = save_open(app->store, entry, &session->match, &session->label, &messages);
    app_notify_all(app, &messages);
    if (session->save)
        rebase(session, app);
    return session->save;
}

static void put_away(Session *session, App *app)
{
    Messages messages = {0};
    save_as_far_as(session, app, ticks_of(session));
    session->taken = save_is_taken(session->save);
    save_close(session->save);
    if (session->taken) {
        notices_add(&app->notices, _("This game has been continued in another window."));
        return;
    }
    app_record(app, session->match, &session->label, false);
    scores_keep_last(app->store, session->match, &session->label, &messages);
    app_notify_all(app, &messages);
}

void session_close(Session *session, App *app)
{
    if (!session->concluded && core_ended(match_core(session->match)) &&
        !save_is_taken(session->save))
        session_conclude(session, app);
    if (!session->concluded)
        put_away(session, app);
    debrief_close(app, session->debrief);
    session->debrief = NULL;
    board_abandon(&session->submission);
}

Contest session_contest(const Session *session)
{
    return (Contest){session->match->rules, session->label.daily,
                     session->match->setup.players > 1};
}

void session_rest(Session *session, App *app)
{
    save_as_far_as(session, app, session_seen(session, app));
    save_rest(session->save);
}

bool session_wake(Session *session)
{
    save_wake(session->save);
    session->taken = save_is_taken(session->save);
    return !session->taken;
}

Entries session_saves(App *app, const Game *game)
{
    Messages messages = {0};
    const Entries saves = saves_list(app->store, game->rules, &messages);
    app_notify_all(app, &messages);
    return saves;
}

void session_attend(Session *session)
{
    session->attended =
        ticks_of(session) + (uint32_t)num_ticks(ATTENTION_SECONDS, session->match->rules->hz);
}

uint32_t session_seen(const Session *session, const App *app)
{
    const uint32_t confirmed = terminal_pacer(app->terminal)->confirmed_tick;
    const uint32_t shown = confirmed < ticks_of(session) ? confirmed : ticks_of(session);
    return app->caps->sees_player || shown < session->attended ? shown : session->attended;
}

void session_save_if_due(Session *session, App *app)
{
    if (app->now >= session->next_save)
        save_as_far_as(session, app, session_seen(session, app));
}

void session_go_back(Session *session, App *app, uint32_t ticks)
{
    match_seek(session->match, ticks);
    match_cut(session->match);
    save_as_far_as(session, app, ticks_of(session));
    rebase(session, app);
}

/* The score is stored at once under the name on offer, so that a hang-up cannot lose it. */
void session_conclude(Session *session, App *app)
{
    const struct passwd *user = app->store->kiosk ? NULL : getpwuid(getuid());
    if (session->match->setup.players < 2)
        name_fit(session->label.name, *app->settings->name ? app->settings->name
                                      : user               ? user->pw_name
                                                           : _("guest"));
    Messages messages = {0};
    app_record(app, session->match, &session->label, true);
    app->share = share_of(session->match, &session->label);
    session->debrief = debrief_open(app, session->save, session->match, &session->label);
    session->placing =
        scores_finish(app->store, session->save, session->match, &session->label, &messages);
    app_notify_all(app, &messages);
    if (app->settings->share_scores)
        session->submission = board_submit(app->store, &session->placing.entry);
    session->save = NULL;
    session->concluded = true;
}
