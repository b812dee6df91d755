/* The page on which the player plays. The pause and the results lie over it, and answer to it. */
#ifndef UI_PAGES_PLAY_PAGE_H
#define UI_PAGES_PLAY_PAGE_H

#include "ui/driver.h"
#include "ui/input/controls.h"
#include "ui/pages/over_play.h"

typedef enum {
    PLAY_RUNNING,
    PLAY_COUNTING, /* down, to resume */
    PLAY_PAUSED,
    PLAY_ENDING, /* the game is over, but the player has yet to see that */
    PLAY_DONE,
} PlayState;

typedef struct Play Play;
struct Play {
    Page page;
    Session session;
    Stage stage;
    Driver driver;
    Controls controls;
    PlayState state;
    double until; /* the end of the countdown, or of the wait for the results */
    double began;
    Break why;        /* it is paused */
    Answer answer;    /* of the page that lay over it */
    uint32_t serial;  /* from 1; no two games of a run share it */
    char racing[128]; /* whose ghost it is; or empty */

    /* For a game in company, which may also replace the driver's source. */
    bool awaits_partner;                        /* the results must wait */
    void (*open_results)(App *app, Play *play); /* in place of the usual page, if set */
    const char *company;                        /* a status to show, if set */
};

/* Continues the game that the launch asks for if there is one, or else starts a new one. */
void play_open(App *app, const Game *game, const Launch *launch);
void play_open_new(App *app, const Game *game, const Launch *launch);

/* Another game like the last. A daily is then that of the present day. */
void play_open_next(App *app, const Play *last, bool cheat);

/* Starts a new game against the ghost of a replay, whose tape it takes over; or of a stored one. */
void play_race(App *app, Replay *replay, const char *path);
void play_race_entry(App *app, const Entry *entry);

/* False, with a notice, if the save cannot be opened. */
bool play_open_saved(App *app, const Entry *entry, const Launch *launch);

/* It takes the place of any other game, which stays saved if it is unfinished. */
Play *play_open_session(App *app, const Session *session);

/* The game that is open, whatever lies over it; NULL if there is none. */
Play *play_current(const App *app);

/* What the keys and the mouse ask of the next tick. */
Input play_keys(App *app, Play *play);

void play_halt(App *app, Play *play, Break why);

/* Ends the game where it stands, and shows the results. */
void play_finish(App *app, Play *play);

#endif
