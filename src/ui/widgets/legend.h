/* What a game's title page says of it: its point values and its keys. */
#ifndef UI_WIDGETS_LEGEND_H
#define UI_WIDGETS_LEGEND_H

#include "games/game.h"
#include "store/config/settings.h"
#include "ui/widgets/widgets.h"

/*
 * Pictures in a row, `picture_rows` high, and letters in another, wrapped to the area's width.
 * Returns the rows needed; with no rows in the area it only counts.
 */
int legend_draw(Canvas *canvas, Rect area, const Game *game, int picture_rows, int frame);

typedef struct {
    Hint at[MOST_HINTS];
    int count;
} Hints;

void hints_add(Hints *hints, const char *keys, const char *effect);
void hints_add_action(Hints *hints, const Settings *settings, Action action, const char *effect);

#endif
