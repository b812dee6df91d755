/*
 * Turns canvases into bytes for a terminal, through curses. curses writes to a pipe, not
 * to the terminal, so that a frame can be trimmed, weighed, and sent whole without blocking.
 */
#ifndef TERM_OUTPUT_SCREEN_H
#define TERM_OUTPUT_SCREEN_H

#include "base/error.h"
#include "term/bytes.h"
#include "term/output/diff.h"

typedef struct Screen Screen;

/* Curses has one current screen, so there is one of these at a time. */
Screen *screen_open(const char *terminfo_name, Error *error);
void screen_close(Screen *screen);

/* 0 if the terminal has none. */
int screen_colours(const Screen *screen);

/*
 * Adds what turns the last canvas into this one, which must have the cells of `style`. With an
 * allowance other than 0, a frame of more bytes leaves some of its rows for the next.
 */
void screen_draw(Screen *screen, const Canvas *canvas, Style style, size_t allowance, Bytes *out);

/* The terminal may show anything now: the next frame starts afresh. */
void screen_forget(Screen *screen);

#endif
