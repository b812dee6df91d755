/* A terminal: libvterm, with what it lacks (private modes, kitty's keyboard flags, OSC 11). */
#ifndef SUPPORT_EMULATOR_H
#define SUPPORT_EMULATOR_H

#include "base/util.h"

typedef struct Emulator Emulator;

/* A colour is an index into the palette, PTY_DEFAULT, or PTY_RGB plus 0xRRGGBB. */
enum { PTY_DEFAULT = -1, PTY_RGB = 1 << 24 };

typedef struct {
    uint32_t character; /* ' ' if blank, and 0 in the right half of a wide one */
    int fg, bg;
    bool bold, underline, reverse;
    uint32_t mark; /* the first that combines with the character, or 0 */
} PtyCell;

typedef void EmulatorReply(const char *bytes, size_t size, void *context);

/* `background` is what OSC 11 reports, as "rrrr/gggg/bbbb". */
Emulator *emulator_new(int cols, int rows, bool kitty, const char *background, EmulatorReply *reply,
                       void *context);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int cols, int rows);

/* Which new blanks take the current background. The others take the default. */
typedef enum {
    FILLS_ALL,    /* as in xterm, and until it is set otherwise */
    FILLS_ERASED, /* as in Konsole: not those that inserting, deleting or scrolling opens */
    FILLS_NONE,   /* as in GNU screen */
} Filling;
void emulator_set_filling(Emulator *emulator, Filling filling);

/* Output may be cut anywhere. */
void emulator_feed(Emulator *emulator, const char *bytes, size_t size);

PtyCell emulator_cell(const Emulator *emulator, int col, int row);

/* The rows, each ending in a newline and no blanks. Lasts until the next call. */
const char *emulator_text(Emulator *emulator);

bool emulator_mode(const Emulator *emulator, int private_mode);
int emulator_key_flags(const Emulator *emulator); /* -1 if none are pushed */

#endif
