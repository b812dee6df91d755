/* A line of text being typed, as wide as a player's name may be. */
#ifndef UI_WIDGETS_TEXT_FIELD_H
#define UI_WIDGETS_TEXT_FIELD_H

#include "gfx/canvas.h"
#include "store/field.h"
#include "term/input/decoder.h"

typedef struct {
    char text[NAME_SIZE];
    bool offered; /* the text is a suggestion, which typing replaces */
} TextField;

enum { TEXT_FIELD_WIDTH = NAME_COLUMNS + 1 };

TextField text_field_offer(const char *text);
void text_field_input(TextField *field, const TermEvent *event);

/* In the middle of the line. */
void text_field_draw(const TextField *field, Canvas *canvas, Rect line);

#endif
