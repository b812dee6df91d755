/* The face of the Statistics page: totals, recent games, the daily streak and the medals to go for.
 */
#ifndef UI_PAGES_STATS_OVERVIEW_H
#define UI_PAGES_STATS_OVERVIEW_H

#include "store/history/statistics.h"
#include "ui/app.h"

/* `game` is an index or ALL_GAMES, and `awards` are its own. */
void overview_draw(App *app, Rect area, const Statistics *statistics, int game,
                   const Awards *awards);

#endif
