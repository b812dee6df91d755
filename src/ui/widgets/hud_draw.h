/* Draws a game's readings: down a panel, or along a row. */
#ifndef UI_WIDGETS_HUD_DRAW_H
#define UI_WIDGETS_HUD_DRAW_H

#include "games/hud.h"
#include "gfx/canvas.h"
#include "store/config/settings.h"
#include "ui/widgets/widgets.h"

/* The columns that a panel of texts needs, so that none is cut. */
int hud_panel_width(const Hud *hud);

/* One to a row. If they do not fit, gaps go first, and then what is greyed out. */
void hud_draw_panel(Canvas *canvas, Rect area, const Settings *settings, const Hud *hud,
                    Buttons *buttons);

/* From item `first` on, as many as fit. Returns the first that did not, and shrinks the line. */
int hud_draw_row(Canvas *canvas, Rect *line, const Settings *settings, const Hud *hud, int first,
                 Buttons *buttons);

#endif
