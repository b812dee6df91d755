/*
 * A game that has just ended: it enters the history, and its figures, its chart and the medals that
 * are new go on the results page. A long game is tallied between the loop's other jobs.
 */
#ifndef UI_PAGES_STATS_DEBRIEF_H
#define UI_PAGES_STATS_DEBRIEF_H

#include "store/saves.h"
#include "ui/app.h"

typedef struct Debrief Debrief;

/*
 * Call it just before scores_finish, with the same arguments; it writes nothing yet. The match must
 * stay as it is until debrief_close.
 */
Debrief *debrief_open(App *app, const Save *save, const Match *match, const Label *label);

/* Finishes what is left to do. `debrief` may be NULL. */
void debrief_close(App *app, Debrief *debrief);

/* It looks best at this width, and does with 30. */
enum { DEBRIEF_WIDTH = 46 };

/* The rows that it would like in that width. With fewer it leaves out the least. */
int debrief_rows(const Debrief *debrief, int width);
void debrief_draw(const Debrief *debrief, App *app, Rect area);

#endif
