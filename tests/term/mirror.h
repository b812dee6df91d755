/* A screen whose output goes to an emulated terminal, to be compared with the canvas. */
#ifndef TESTS_TERM_MIRROR_H
#define TESTS_TERM_MIRROR_H

#include "support/emulator.h"
#include "term/screen.h"

typedef struct {
    Screen *screen;
    Emulator *emulator;
    Style style;
    Bytes out; /* the last frame */
} Mirror;

Mirror mirror_open(const char *entry, int columns, int rows, const CellShape *shape);
void mirror_close(Mirror *mirror);

/* Sends a frame, and returns its size. */
size_t mirror_show(Mirror *mirror, const Canvas *canvas, size_t allowance);

/* What the terminal should show in a cell, and whether it does. */
Cell mirror_wanted(const Mirror *mirror, const Canvas *canvas, int column, int row);
bool mirror_agrees(const Mirror *mirror, const Canvas *canvas, int column, int row);

#endif
