/* A screen whose output goes to an emulated terminal, to be compared with the canvas. */
#ifndef TERM_OUTPUT_VTERM_SCREEN_H
#define TERM_OUTPUT_VTERM_SCREEN_H

#include "support/emulator.h"
#include "term/output/screen.h"

typedef struct {
    Screen *screen;
    Emulator *emulator;
    Style style;
    Bytes out; /* the last frame */
} VtermScreen;

VtermScreen vscreen_open(const char *entry, int columns, int rows, const CellShape *shape);
void vscreen_close(VtermScreen *shown);

/* Sends a frame, and returns its size. */
size_t vscreen_show(VtermScreen *shown, const Canvas *canvas, size_t allowance);

/* What the terminal should show in a cell, and whether it does. */
Cell vscreen_wanted(const VtermScreen *shown, const Canvas *canvas, int column, int row);
bool vscreen_agrees(const VtermScreen *shown, const Canvas *canvas, int column, int row);

#endif
