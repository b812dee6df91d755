/*
 * The one tick loop. It keeps a stage's match in step with the clock, and takes each tick's input
 * from a source: the keys, the autopilot, a tape, or another process.
 */
#ifndef UI_DRIVER_H
#define UI_DRIVER_H

#include "ui/stage.h"

typedef enum {
    SOURCE_READY, /* the input of the match's next tick is on its tape */
    SOURCE_WAIT,  /* it has yet to come; to be asked before the next tick, wake the page */
    SOURCE_ENDED, /* there is no more, though the effects play on */
} SourceAnswer;

typedef SourceAnswer Source(App *app, void *context, Match *match);

/* Set the first three, and start it. */
typedef struct {
    Source *source;
    void *context;
    double speed; /* 1 is the game's own */
    bool quiet;
    double next_tick;
    SourceAnswer answer; /* the last */
} Driver;

/* Makes the next tick due now. */
void driver_start(Driver *driver, const App *app);

/* The process has been held up for too long to catch up unnoticed. */
bool driver_fell_behind(const Driver *driver, const App *app);

/* Plays the ticks that are due, and tells the page when to wake and what hums. */
SourceAnswer driver_run(Driver *driver, App *app, Stage *stage, Page *page);

/* Plays one tick, due or not. */
SourceAnswer driver_step(Driver *driver, App *app, Stage *stage);

/* For a source that has made up its mind: records an input in place of any from here on. */
SourceAnswer source_give(Match *match, Input input);

/* These need no context. */
Source source_tape, source_autopilot;

#endif
