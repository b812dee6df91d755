/* What happened in a tick. Rules emit events; effects and sound consume them and never feed back.
 */
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include "sim/geom.h"

typedef struct {
    int type;   /* from the game's own enum; it indexes the game's table of sounds */
    Vec at;     /* the centre of what it happened to */
    int value;  /* how much: points, a multiplier */
    int kind;   /* of what: an alien's row, a capsule's letter */
    int player; /* whose doing, or to whom: 0 in a game for one */
} Event;

enum { EVENTS_MAX = 320 };

typedef struct {
    int count;
    Event at[EVENTS_MAX];
} Events;

static inline void events_emit(Events *events, Event event)
{
    if (events->count < EVENTS_MAX)
        events->at[events->count++] = event;
}

#endif
