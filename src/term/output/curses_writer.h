/*
 * The writer for a local terminal, and for any that does not speak ECMA-48: it puts tiles on stdscr
 * and lets curses update the screen. curses writes to a pipe, not to the terminal, so that a frame
 * can be weighed and sent whole without blocking.
 */
#ifndef TERM_OUTPUT_CURSES_WRITER_H
#define TERM_OUTPUT_CURSES_WRITER_H

#include "term/bytes.h"
#include "term/output/diff.h"

typedef struct CursesWriter CursesWriter;

/* Starts curses, and so opens the terminal's description. NULL, with errno set, on failure. */
CursesWriter *curses_open(const char *terminfo_name);
void curses_close(CursesWriter *writer);

/* 0, 8, 16 or 256. */
int curses_colours(const CursesWriter *writer);

/* Takes over a screen of that canvas's size, clears it, and returns what its cells then hold. */
Tile curses_start(CursesWriter *writer, const Canvas *canvas, Bytes *out);

void curses_write(CursesWriter *writer, const Diff *diff, Bytes *out);

#endif
