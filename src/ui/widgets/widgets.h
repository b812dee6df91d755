/* The pieces that pages are drawn with. */
#ifndef UI_WIDGETS_WIDGETS_H
#define UI_WIDGETS_WIDGETS_H

#include "base/key.h"
#include "gfx/canvas.h"

#define INK_TEXT INK(HUE_WHITE, SHADE_BASE)
#define INK_STRONG INK(HUE_WHITE, SHADE_HOT)
#define INK_LABEL INK(HUE_STEEL, SHADE_MID)
#define INK_QUIET INK(HUE_STEEL, SHADE_DIM)
#define INK_KEY INK(HUE_CYAN, SHADE_LIGHT)
#define INK_NOTICE INK(HUE_YELLOW, SHADE_BASE)

typedef struct {
    char text[32];
} Short;

/* "12,340". */
Short format_score(int64_t score);

/* Takes rows off the top or the bottom of a Rect, as many as it has, and returns them. */
Rect take_top(Rect *rect, int rows);
Rect take_bottom(Rect *rect, int rows);

/* Text in the first row of `line`. What is too long for it ends in an ellipsis. */
void draw_left(Canvas *canvas, Rect line, Ink ink, const char *text);
void draw_right(Canvas *canvas, Rect line, Ink ink, const char *text);

/* Wraps text, centred or not, and returns the rows that it needs. With no canvas it only counts. */
int draw_paragraph(Canvas *canvas, Rect area, Ink ink, bool centred, const char *text);

/* " 3 NAME    12,340", or an empty place if there is no name. */
void draw_score_line(Canvas *canvas, Rect line, int rank, const char *name, int64_t score);

void draw_bar(Canvas *canvas, Rect line, double fill, Hue hue);

/* A line round the outside of some cells. */
void draw_frame(Canvas *canvas, Rect inside, Ink ink);

/* A titled box of at most w by h inside, in the middle of `over`. Returns the inside. */
Rect draw_dialog(Canvas *canvas, Rect over, int w, int h, Hue hue, const char *title);

/* A key, and what it does. */
typedef struct {
    char keys[40];
    const char *effect;
    Key key; /* that a click on it stands for, if any */
} Hint;

enum { MOST_HINTS = 12 };

/* Hints or readings, as last drawn. A click on one is a press of its key. */
typedef struct {
    Rect places[MOST_HINTS];
    Key keys[MOST_HINTS];
    int count;
} Buttons;

/* A hint for one key, which a click can stand for. */
Hint hint_button(Key key, const char *effect);

/* Where draw_hints puts each. Returns the rows that they need. */
int place_hints(Rect area, bool centred, const Hint *hints, int count, Rect places[MOST_HINTS]);

/* Hints side by side, on as many rows as they need, which is returned. With no canvas it counts. */
int draw_hints(Canvas *canvas, Rect area, bool centred, const Hint *hints, int count);

#endif
