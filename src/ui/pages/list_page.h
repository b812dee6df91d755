/* The look that the pages of lists share: a titled box among the stars, with its keys below. */
#ifndef UI_PAGES_LIST_PAGE_H
#define UI_PAGES_LIST_PAGE_H

#include "store/table.h"
#include "ui/app.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/widgets.h"

enum { LIST_KEY_RACE = 'g', WAVE_DIGITS = 3 };

/*
 * Returns the inside, at most w by h. `title` is marked with N_(). `hints` ends with a zeroed one;
 * those without an effect are left out, and Escape is added.
 */
Rect list_page_draw(App *app, const char *title, Hue hue, int w, int h, const Hint *hints);

/* Names and points under a title; and those of board_top, under the machine's. */
void list_page_draw_table(Canvas *canvas, Rect area, const char *title, const Table *table);
void list_page_draw_board(Canvas *canvas, Rect area, const Record *records, int count);

/* "SCORE WAVE", with the mark of other rules. */
Field list_page_points(const Row *row, const Game *game, int wave_columns);

/* Adds "NAME  SCORE  WAVE  DATE" to a menu, after a lead such as its game. */
MenuItem *list_page_add_entry(Menu *menu, int id, const char *lead, const Entry *entry,
                              bool with_year);

/* The height for a menu of those, whose ids are their indices; and that menu, with its footnote. */
int list_page_rows(const Entries *entries);
void list_page_draw_entries(Menu *menu, const Entries *entries, Canvas *canvas, Rect area, Hue hue);

#endif
