/* Charts of scores. Each keeps its top row for a caption. */
#ifndef UI_PAGES_STATS_CHARTS_H
#define UI_PAGES_STATS_CHARTS_H

#include "gfx/canvas.h"
#include "store/history/statistics.h"

/* A bar for each of the latest games that fit, as high as its share of that game's best. */
void chart_recent(Canvas *canvas, Rect area, const Statistics *statistics, int game);

/* A game's score over time, solid, and the best's as a bright line. That may have no ticks. */
void chart_score(Canvas *canvas, Rect area, const Curve *own, const Curve *best, Hue hue);

#endif
