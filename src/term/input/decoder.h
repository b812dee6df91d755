/*
 * Turns what a terminal sends into keys, mouse reports and replies, a byte at a time, since a link
 * may split a sequence anywhere. getch() cannot: it knows neither the kitty keyboard protocol nor,
 * under most terminfo entries, SGR mouse reports.
 */
#ifndef TERM_INPUT_DECODER_H
#define TERM_INPUT_DECODER_H

#include "base/key.h"

#include <wchar.h>

typedef enum {
    TERM_KEY,
    TERM_PASTE, /* one pasted character, in `key` */
    TERM_MOUSE,
    TERM_FOCUS_IN,
    TERM_FOCUS_OUT,
    TERM_REDRAW,  /* Ctrl-L, or a new size */
    TERM_SUSPEND, /* Ctrl-Z */
    TERM_QUIT,    /* Ctrl-C, or a signal to end */

    /* Replies to queries, which go no further than the Terminal. */
    TERM_ECHO,
    TERM_CURSOR,
    TERM_KEYBOARD, /* the kitty protocol's flags, in `number` */
    TERM_IDENTITY,

    /* From the Terminal itself. */
    TERM_STALL,  /* frames have stopped getting through */
    TERM_HANGUP, /* and never will again */
} TermEventType;

typedef enum { STROKE_PRESS, STROKE_REPEAT, STROKE_RELEASE, STROKE_MOVE } Stroke;
typedef enum {
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_NONE,
    MOUSE_UP,
    MOUSE_DOWN
} MouseButton;

typedef struct {
    TermEventType type;
    Stroke stroke;
    Key key;
    Key layout_key; /* the same key on a US layout, if the terminal says; else `key` */
    bool shift;
    Key shifted_key; /* what Shift makes of `key`, if the terminal tells them apart; else K_NONE */
    MouseButton button;
    int column, row; /* from 0 */
    int number;
} TermEvent;

typedef enum {
    DECODE_TEXT,
    DECODE_ESCAPE,
    DECODE_LATE_ESCAPE, /* already reported as a key, but the rest of a sequence may yet come */
    DECODE_CSI,
    DECODE_SS3,
    DECODE_CONSOLE_KEY,
    DECODE_OLD_MOUSE,
} DecodeState;

enum { DECODER_FIELDS = 3, DECODER_MAX_EVENTS = 2 };

/* A zeroed Decoder is ready. */
typedef struct {
    DecodeState state;
    bool pasting;
    mbstate_t utf8;
    unsigned char leader; /* one of <=>? */
    int field, part;      /* fields are parted by ';', and their parts by ':' */
    int numbers[DECODER_FIELDS][DECODER_FIELDS];
} Decoder;

/* Returns how many reports the byte completes. */
int decoder_feed(Decoder *decoder, unsigned char byte, TermEvent events[DECODER_MAX_EVENTS]);

/* How many seconds of silence settle what is pending, or 0 if nothing is. */
double decoder_patience(const Decoder *decoder);

/* Call it after that silence. True if it gives a report: Escape was a key of its own. */
bool decoder_expire(Decoder *decoder, TermEvent *event);

#endif
