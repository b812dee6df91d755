/* Turns canvases into bytes for a terminal, through whichever of two writers the link asks for. */
#ifndef TERM_OUTPUT_SCREEN_H
#define TERM_OUTPUT_SCREEN_H

#include "base/error.h"
#include "term/bytes.h"
#include "term/output/delivery.h"
#include "term/output/tile.h"

typedef struct Screen Screen;

/* Curses has one current screen, so there is one of these at a time. */
Screen *screen_open(const char *terminfo_name, Error *error);
void screen_close(Screen *screen);

/* How many are used: 0, 8, 16 or 256. */
int screen_colours(const Screen *screen);

/* The writer that serves when one is asked for: curses, unless the terminal speaks ECMA-48. */
Writer screen_writer(const Screen *screen, Writer wanted);

/* Adds what turns the last canvas into this one, which must have the cells of `style`. */
void screen_write(Screen *screen, const Canvas *canvas, Style style, Delivery delivery, Bytes *out);

/* The terminal may show anything now: the next frame starts afresh. */
void screen_forget(Screen *screen);

#endif
