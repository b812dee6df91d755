#ifndef UI_PAGES_STATS_STATS_PAGE_H
#define UI_PAGES_STATS_STATS_PAGE_H

#include "ui/app.h"

/* Puts the Statistics page on top, showing one game or, with NULL, all of them. */
void stats_page_open(App *app, const Game *game);

#endif
