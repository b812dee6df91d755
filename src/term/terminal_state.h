/* What terminal.c, which sends, shares with terminal_events.c, which receives. */
#ifndef TERM_TERMINAL_STATE_H
#define TERM_TERMINAL_STATE_H

#include "term/terminal.h"

#define ASK_ECHO "\033[5n"

enum { READ_SIZE = 512, MOST_HELD = 32 };

struct Terminal {
    Screen *screen;
    TermUse use;
    TermCaps caps;
    Probe probe;
    Pacer pacer;
    Lookout lookout;
    Errand copying;
    Decoder decoder;
    int signals;
    double last_byte;

    double asked_at, behind_until;
    bool greeted, echoed, follows_traffic, nudged, was_crowded, owes_frame, gone;

    TermEvent held[MOST_HELD]; /* input that may have been meant for a frozen screen */
    int held_count;
    TermEvent events[READ_SIZE * DECODER_MAX_EVENTS];
    int event_count, next_event;
};

void terminal_greet(Terminal *terminal);
bool terminal_is_slow(const Terminal *terminal);

void terminal_push(Terminal *terminal, TermEvent event);
void terminal_ask_afresh(Terminal *terminal);
void terminal_redraw(Terminal *terminal);

#endif
