/* The page on which the player plays. The pause and the results lie over it, and answer to it. */
#ifndef UI_PAGES_PLAY_PAGE_H
#define UI_PAGES_PLAY_PAGE_H

#include "ui/session.h"
#include "ui/stage.h"

/* Continues the game that the launch asks for if there is one, or else starts a new one. */
void play_open(App *app, const Game *game, const Launch *launch);
void play_open_new(App *app, const Game *game, const Launch *launch);

/* Starts a new game against the ghost of a replay, whose tape it takes over; or of a stored one. */
void play_race(App *app, Replay *replay, const char *path);
void play_race_entry(App *app, const Entry *entry);

/* False, with a notice, if the save cannot be opened. */
bool play_open_saved(App *app, const Entry *entry, const Launch *launch);

#endif
