/*
 * Turns canvases into bytes for a terminal, through curses. curses writes to a pipe, not
 * to the terminal, so that a frame can be trimmed, weighed, and sent whole without blocking.
 */
#ifndef TERM_SCREEN_H
#define TERM_SCREEN_H

#include "base/error.h"
#include "gfx/cells.h"
#include "gfx/theme.h"
#include "term/bytes.h"

typedef struct Screen Screen;

typedef struct {
    const CellShape *shape;
    Palette palette;
    bool utf8; /* without it, whatever is not ASCII becomes '?' */
} Style;

/* Curses has one current screen, so there is one of these at a time. */
Screen *screen_open(const char *terminfo_name, Error *error);
void screen_close(Screen *screen);

/* 0 if the terminal has none. */
int screen_colours(const Screen *screen);

/* Adds what turns the last canvas into this one, which must have the cells of `style`. */
void screen_draw(Screen *screen, const Canvas *canvas, Style style, Bytes *out);

/* The terminal may show anything now: the next frame starts afresh. */
void screen_forget(Screen *screen);

#endif
