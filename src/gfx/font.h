/* Headlines in the arcade's own pixel lettering: capitals, digits, and a few marks. */
#ifndef GFX_FONT_H
#define GFX_FONT_H

#include "gfx/canvas.h"

/*
 * Writes `text` as large as fits, in the middle of some cells, shaded from light to dark in `ink`.
 * Text that the lettering cannot spell or fit, such as Japanese, is written as real text between
 * two rules. Returns the cells that it took.
 */
Rect font_headline(Canvas *canvas, Rect cells, Ink ink, const char *text);

/* A title in English and in the player's language. */
typedef struct {
    char original[64], translated[128];
} Heading;

/* The fewest rows that hold both. */
enum { HEADING_ROWS = 4 };

/* `format` is marked with N_(). */
Heading heading_make(const char *format, ...) PRINTF_LIKE(1, 2);

/*
 * A headline in the player's language. Where the lettering cannot spell that, it spells the
 * English, and the translation stands under it as real text.
 */
Rect font_heading(Canvas *canvas, Rect cells, Ink ink, const Heading *heading);

/* The one of the two to letter over a frame, which has the translation as its title. */
const char *heading_letters(const Heading *heading);

/* Whether the lettering has every character of a text. */
bool font_can_spell(const char *text);

/* Whether it has them, and room for them in those cells. */
bool font_can_letter(const Canvas *canvas, Rect cells, const char *text);

#endif
