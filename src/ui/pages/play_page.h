/* A game that the player plays, and the pages that lie over it. */
#ifndef UI_PAGES_PLAY_PAGE_H
#define UI_PAGES_PLAY_PAGE_H

#include "store/scores.h"
#include "ui/input/controls.h"
#include "ui/stage.h"

typedef enum {
    PLAY_RUNNING,
    PLAY_COUNTING, /* down, to resume */
    PLAY_PAUSED,
    PLAY_ENDING, /* the game is over, but the player has yet to see that */
    PLAY_DONE,
} PlayState;

typedef struct {
    Page page;
    Stage stage;
    Controls controls;
    Launch launch;
    Label label;
    Save *save;
    PlayState state;
    double until; /* the end of the countdown, or of the wait for the results */
    double began, next_save;
    bool save_failed;
    Break why; /* it is paused */
} Play;

/* A game's saves that are not open elsewhere, newest first. */
Entries play_saves(App *app, const Game *game);

/* The first of them that is what `launch` asks for, or NULL. */
const Entry *play_find_save(const Entries *saves, const Launch *launch);

/* Continues that game if there is one, or else starts a new one. */
void play_open(App *app, const Game *game, const Launch *launch);
void play_open_new(App *app, const Game *game, const Launch *launch, bool cheat);

/* False, with a notice, if the save cannot be opened. */
bool play_open_saved(App *app, const Entry *entry, const Launch *launch);

/* Starts a new game in place of this one, which stays saved if it is unfinished. */
void play_replace(App *app, Play *play, bool cheat);

void play_resume(App *app, Play *play);

/* Ends the game where it stands, and shows the results. */
void play_finish(App *app, Play *play);

void pause_open(App *app, Play *play);
void results_open(App *app, Play *play, const Placing *placing);

#endif
