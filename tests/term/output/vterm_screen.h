/* A screen whose output goes to an emulated terminal, to be compared with the canvas. */
#ifndef TERM_OUTPUT_VTERM_SCREEN_H
#define TERM_OUTPUT_VTERM_SCREEN_H

#include "support/emulator.h"
#include "term/output/screen.h"

typedef struct {
    Screen *screen;
    Emulator *emulator;
    Style style;
    Delivery delivery; /* by the compact writer, until it is set otherwise */
    Bytes out;         /* the last frame */
} VtermScreen;

VtermScreen vscreen_open(const char *entry, int columns, int rows, const CellShape *shape);
void vscreen_close(VtermScreen *shown);

/* Sends a frame, and returns its size. */
size_t vscreen_show(VtermScreen *shown, const Canvas *canvas, size_t allowance);

/*
 * What the eye gets from a cell, however it was sent: reverse is worked out, a solid cell is a
 * space, and a space has no foreground. The 256 colours are given as RGB.
 */
PtyCell vscreen_seen(const VtermScreen *shown, int column, int row);

/* The same for what it should show, and whether it does. */
PtyCell vscreen_wanted(const VtermScreen *shown, const Canvas *canvas, int column, int row);
bool vscreen_agrees(const VtermScreen *shown, const Canvas *canvas, int column, int row);

bool looks_equal(PtyCell a, PtyCell b);

#endif
