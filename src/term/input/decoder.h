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
    TERM_IDENTITY, /* its first field, in `number` */
    TERM_NAME,     /* what the terminal calls itself, in `name` */

    /* From the Terminal itself. */
    TERM_STALL,  /* frames have stopped getting through */
    TERM_HANGUP, /* and never will again */
    TERM_HIDDEN, /* tmux or screen has stopped showing the game */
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

enum { TERM_NAME_SIZE = 24 };

typedef struct {
    TermEventType type;
    Stroke stroke;
    Key key;
    Key layout_key; /* the same key on a US layout, if that can be told; else `key` */
    bool shift;
    Key shifted_key; /* what Shift makes of `key`, if the terminal tells them apart; else K_NONE */
    MouseButton button;
    int column, row; /* from 0 */
    int number;
    bool plain; /* the key came as text, so no release will follow */
    char name[TERM_NAME_SIZE];
} TermEvent;

typedef enum {
    DECODE_TEXT,
    DECODE_ESCAPE,
    DECODE_ALT, /* a character of several bytes, typed with Alt */
    DECODE_STRING,
    DECODE_CSI,
    DECODE_SS3,
    DECODE_CONSOLE_KEY,
    DECODE_OLD_MOUSE,
} DecodeState;

enum { DECODER_FIELDS = 3, DECODER_MAX_EVENTS = 2 };

/* What has been read of a sequence. */
typedef struct {
    unsigned char opener; /* the byte after Escape */
    unsigned char leader; /* one of <=>? */
    int field, part;      /* fields are parted by ';', and their parts by ':' */
    int numbers[DECODER_FIELDS][DECODER_FIELDS];
    char text[TERM_NAME_SIZE + 2]; /* how a string starts */
} Sequence;

/* A zeroed Decoder is ready. */
typedef struct {
    /* The caller keeps these two up to date. They say how long a lone Escape byte is waited on. */
    bool slow_link;  /* the bytes of one key may arrive well apart */
    bool kitty_keys; /* the protocol is on just now, so Escape has a sequence of its own */

    DecodeState state;
    bool late; /* the wait is over, but what can only be the rest of the sequence still joins it */
    bool pasting;
    /* An Escape is still waited on, though a reply has come since: tmux answers in mid-key. */
    bool escape_held;
    mbstate_t utf8;
    Sequence sequence;
} Decoder;

/* Returns how many reports the byte completes. */
int decoder_feed(Decoder *decoder, unsigned char byte, TermEvent events[DECODER_MAX_EVENTS]);

/* How many seconds of silence settle what is pending, or 0 if nothing is. */
double decoder_patience(const Decoder *decoder);

/* Whether the byte just fed, which completed `count` of `events`, starts that silence afresh. */
bool decoder_breaks_silence(const Decoder *decoder, const TermEvent *events, int count);

/* Call it after that silence. True if it gives a report: Escape was a key of its own. */
bool decoder_expire(Decoder *decoder, TermEvent *event);

#endif
