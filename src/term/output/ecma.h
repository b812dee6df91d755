/* Speaks ECMA-48 in few bytes, by knowing where the cursor is and which colours are set. */
#ifndef TERM_OUTPUT_ECMA_H
#define TERM_OUTPUT_ECMA_H

#include "term/bytes.h"
#include "term/output/cost.h"

/* A character as it is sent. */
typedef struct {
    uint32_t character;
    uint8_t size;
    bool narrow; /* every terminal gives it one cell */
    char bytes[22];
} Encoded;

/* Set the first three, and zero the rest. `out` and `columns` are for the frame in hand. */
typedef struct {
    int colours;
    bool feeds_down; /* a line feed goes straight down */
    bool erases;     /* to the current background */
    Bytes *out;
    int columns;
    Place cursor;
    Pen pen;
    Encoded known[256]; /* those sent lately: the C library takes long over each */
} Ecma;

/* Takes over a terminal in any state. */
void ecma_reset(Ecma *ecma);

void ecma_move(Ecma *ecma, Place to);
void ecma_use_pen(Ecma *ecma, Pen pen);

/* A sequence that does something `count` times, and leaves the cursor. */
void ecma_command(Ecma *ecma, int count, char final);

/* These go at the cursor, with the pen as it is. */
void ecma_character(Ecma *ecma, uint32_t character);
void ecma_spaces(Ecma *ecma, int count);

#endif
