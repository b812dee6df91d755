/* Things that went wrong. Each is shown once over the page, and printed again after the game. */
#ifndef UI_WIDGETS_NOTICES_H
#define UI_WIDGETS_NOTICES_H

#include "gfx/canvas.h"
#include "store/messages.h"

/* A zeroed Notices has none. */
typedef struct {
    Messages all;
    void *index; /* of their lines, for tsearch */
    int shown;   /* how many have had their turn */
    double since;
} Notices;

void notices_add(Notices *notices, const char *text);

/* Hands over all that there have been. */
Messages notices_take(Notices *notices);

/* A key was pressed: a notice that has been up long enough to be noticed goes. */
void notices_dismiss(Notices *notices, double now);

/* There is no timer: a notice expires when it is next drawn, so that a still page stays asleep. */
void notices_draw(Notices *notices, Canvas *canvas, double now);

#endif
