/* What the title says of the others on this machine: who is waiting, and who has passed you. */
#ifndef UI_PAGES_COMPANY_NEWS_H
#define UI_PAGES_COMPANY_NEWS_H

#include "store/rivals.h"
#include "ui/pages/company/roster.h"

/* Takes the rows that it uses off the top of the area. */
void news_draw(App *app, const Roster *tables, const Upsets *upsets, Rect *area);

#endif
