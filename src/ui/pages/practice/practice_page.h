/* The page on which a game is started from any wave, at a boss, or under other rules. */
#ifndef UI_PAGES_PRACTICE_PRACTICE_PAGE_H
#define UI_PAGES_PRACTICE_PRACTICE_PAGE_H

#include "ui/app.h"

/* What is chosen there lasts until the program ends, and touches no setting. */
void practice_open(App *app, const Game *game);

#endif
