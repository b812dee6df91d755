/* The text round a stage's field: its readings, its keys and the top ten. */
#ifndef UI_SURROUND_H
#define UI_SURROUND_H

#include "ui/stage.h"

/* Lays the stage out in an area, and draws all of it but the field. */
void surround_draw(Stage *stage, App *app, Rect area, const Caption *caption);

#endif
