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

typedef enum { WRITER_CURSES, WRITER_COMPACT } Writer;

/* What the link asks of one frame. Any of it may change from one frame to the next. */
typedef struct {
    Writer writer;
    bool crowded;     /* bytes count for more than the seams between solid cells */
    size_t allowance; /* above so many bytes, rows may wait for a later frame; 0 for no limit */
    double now;       /* in seconds, by which no row waits long; needed only with an allowance */
} Delivery;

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

/* The writer that serves when one is asked for: curses, unless the terminal speaks ECMA-48. */
Writer screen_writer(const Screen *screen, Writer wanted);

/* Adds what turns the last canvas into this one, which must have the cells of `style`. */
void screen_write(Screen *screen, const Canvas *canvas, Style style, Delivery delivery, Bytes *out);

/* The terminal may show anything now: the next frame starts afresh. */
void screen_forget(Screen *screen);

#endif
