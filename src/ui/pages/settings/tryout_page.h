/* A real game in which to feel the steering, and change it. Nothing of it is saved or ranked. */
#ifndef UI_PAGES_SETTINGS_TRYOUT_PAGE_H
#define UI_PAGES_SETTINGS_TRYOUT_PAGE_H

#include "ui/app.h"

void tryout_open(App *app);

#endif
