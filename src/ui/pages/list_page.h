/* The look that the pages of lists share: a titled box among the stars, with its keys below. */
#ifndef UI_PAGES_LIST_PAGE_H
#define UI_PAGES_LIST_PAGE_H

#include "store/board/board.h"
#include "ui/app.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

/*
 * Returns the inside, at most w by h. `title` is marked with N_(). `hints` ends with a zeroed one;
 * Escape is added to them.
 */
Rect list_page_draw(App *app, const char *title, Hue hue, int w, int h, const Hint *hints);

/* The best of everyone on this machine, under a heading. */
void list_page_draw_board(Canvas *canvas, Rect area, const Record *records, int count);

/* Adds "NAME  SCORE  WAVE  DATE" to a menu, after a lead such as its rank. */
void list_page_add_entry(Menu *menu, int id, const char *lead, const Entry *entry, bool with_year);

#endif
