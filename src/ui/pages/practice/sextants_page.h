/* The one-time offer of sextants, which shows both kinds of pixel side by side. */
#ifndef UI_PAGES_PRACTICE_SEXTANTS_PAGE_H
#define UI_PAGES_PRACTICE_SEXTANTS_PAGE_H

#include "ui/app.h"

/*
 * Opens it if the terminal draws sextants, the player has chosen no cell shape, and it has not been
 * shown before. Call it between games, never on the way to the first.
 */
void sextants_offer(App *app);

#endif
