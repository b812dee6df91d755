/* A game's name in lights. */
#ifndef UI_WIDGETS_LOGO_H
#define UI_WIDGETS_LOGO_H

#include "ui/app.h"

/* A page with a logo moves to this beat, and stands still when it has been left alone so long. */
#define LOGO_BEAT_SECONDS 0.5
#define LOGO_LIVELY_SECONDS 20.0

/* A title of two words takes two lines if there is room. Its glow pulses with `beat`. */
void logo_draw(App *app, Rect area, const Game *game, int beat);

#endif
