/*
 * Four keys that move and four that aim. Without key releases, only the last key pressed repeats,
 * so two keys pressed together are remembered as a chord for as long as that repeat lasts, and the
 * aim stays where it was put, which leaves the repeat to the hand that moves.
 */
#ifndef UI_INPUT_TWIN_STICK_H
#define UI_INPUT_TWIN_STICK_H

#include "ui/input/control_context.h"

/* The first eight actions: left, right, up and down, to move and then to aim. */
enum { STICK_ACTIONS = ACTION_AIM_DOWN + 1 };

typedef struct {
    int sign;
    int ticks;   /* for which it still counts as held */
    double seen; /* when its key was last known to be down */
} StickAxis;

/* What the last key's reports have been so far. A second one may be a repeat or another tap. */
typedef enum { STREAM_NONE, STREAM_PRESSED, STREAM_IN_DOUBT, STREAM_REPEATING } KeyStream;

/* A zeroed TwinStick is at rest. */
typedef struct {
    StickAxis move[2], aim[2]; /* x, then y */
    int fire_ticks;
    Input last_move;
    bool may_run_on; /* the move is smart steering's to lengthen */
    int unheard;     /* ticks for which it may keep up a move whose repeat has been cut off */

    Action last_key;
    double last_time;
    KeyStream stream;
    bool chord; /* the other axis of the last key's stick is held with it */

    Input diagonal; /* with releases: the last diagonal aim, */
    int linger;     /* and the ticks for which it outlasts one of its keys */
} TwinStick;

/* Any key whose release will not be reported came; `action` is ACTION_COUNT if it has none. */
void twin_stick_key(TwinStick *stick, const Game *game, Steering steering, Action action,
                    double now);

/* Drops what has been guessed from such keys. */
void twin_stick_forget(TwinStick *stick);

/* `down` says which of the eight are known to be held. */
Input twin_stick_tick(TwinStick *stick, const ControlContext *context, const bool *down);

#endif
