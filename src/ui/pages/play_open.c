/* The ways into a game: a new one, a saved one, or a race against a replay. */
#include "ui/pages/play_page.h"

static void open_new(App *app, const Game *game, const Launch *launch, bool cheat)
{
    const Rules *rules = game->rules;
    Label label;
    Setup setup = launch_setup(launch, app->settings, rules, &label);
    for (int i = 0; cheat && i < rules->tunable_count; i++)
        if (rules->tunables[i].secret)
            setup.tunables[i] = rules->tunables[i].max;
    const Session session = session_start(app, match_new(rules, &setup, (Tape){0}), &label, launch);
    play_open_session(app, &session);
}

void play_open_new(App *app, const Game *game, const Launch *launch)
{
    open_new(app, game, launch, false);
}

void play_open_next(App *app, const Play *last, bool cheat)
{
    Launch launch = last->session.launch;
    launch.day = 0;
    open_new(app, last->stage.game, &launch, cheat);
}

void play_race(App *app, Replay *replay, const char *path)
{
    Error error;
    if (!ghost_take(&app->ghost, replay, path, &error)) {
        app_notify(app, &error);
        return;
    }
    const Launch launch = ghost_launch(&app->ghost);
    play_open_new(app, game_of(app->ghost.match->rules), &launch);
}

void play_race_entry(App *app, const Entry *entry)
{
    Replay replay;
    Error error;
    if (replay_read(entry->path.text, &replay, &error))
        play_race(app, &replay, entry->path.text);
    else
        app_notify(app, &error);
}

bool play_open_saved(App *app, const Entry *entry, const Launch *launch)
{
    Session session;
    if (!session_continue(&session, app, entry, launch))
        return false;
    Play *play = play_open_session(app, &session);
    if (core_ended(match_core(session.match)))
        play_finish(app, play);
    else
        play_halt(app, play, BREAK_SAVED);
    return true;
}

void play_open(App *app, const Game *game, const Launch *launch)
{
    Entries saves = session_saves(app, game);
    const Entry *entry = launch_find_save(launch, app->settings, &saves);
    /* A save that will not open has said why. A new game in its place would be a surprise. */
    if (entry)
        play_open_saved(app, entry, launch);
    else
        play_open_new(app, game, launch);
    entries_free(&saves);
}
