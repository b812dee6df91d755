/* Where the field and the readings go, on a screen of any size. */
#ifndef UI_WIDGETS_LAYOUT_H
#define UI_WIDGETS_LAYOUT_H

#include "gfx/scene.h"

/* The smallest screen that the arcade runs on. */
enum { MIN_COLUMNS = 50, MIN_ROWS = 18 };

/* A part that there is no room for has no width. */
typedef struct {
    Scene scene;
    Rect panel;  /* the readings, right of the field */
    Rect strip;  /* or else above it */
    Rect footer; /* and then the keys below it */
    Rect extra;  /* left of the field: keys and the top ten */
} Layout;

Layout layout_make(Canvas *canvas, const FieldShape *shape, Rect area);

#endif
