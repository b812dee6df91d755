#include "ui/ghost.h"

bool ghost_take(Ghost *ghost, Replay *replay, const char *path, Error *error)
{
    if (replay->setup.players > 1) {
        tape_free(&replay->tape);
        return error_set(error, _("%s: a game for two cannot be raced"), path);
    }
    Match *match;
    if (!replay_play(replay, path, &match, error)) {
        match_free(match);
        return false;
    }
    ghost_free(ghost);
    match_seek(ghost->match = match, 0);
    name_fit(ghost->name, replay->label.name);
    return true;
}

void ghost_free(Ghost *ghost)
{
    match_free(ghost->match);
    *ghost = (Ghost){0};
}

Launch ghost_launch(const Ghost *ghost)
{
    const Setup *setup = &ghost->match->setup;
    Launch launch = {
        .seeded = true, .seed = setup->seed, .wave = setup->wave, .tuned = true, .races = true};
    memcpy(launch.tunables, setup->tunables, sizeof launch.tunables);
    return launch;
}
