/* Draws a game's readings: down a panel, or along a row. */
#ifndef UI_READINGS_H
#define UI_READINGS_H

#include "games/hud.h"
#include "gfx/canvas.h"
#include "store/settings.h"

/* One to a row. If they do not fit, gaps go first, and then what is greyed out. */
void readings_draw_panel(Canvas *canvas, Rect area, const Settings *settings, const Hud *hud);

/* From item `first` on, as many as fit. Returns the first that did not, and shrinks the line. */
int readings_draw_row(Canvas *canvas, Rect *line, const Settings *settings, const Hud *hud,
                      int first);

#endif
