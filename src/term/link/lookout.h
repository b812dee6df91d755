/*
 * Keeps the player in sight through tmux and screen, which answer the terminal's queries in its
 * place. While frames are being drawn, it asks them whether the pane is on show and to which
 * client, and gives the pacer that client's TCP connection. At rest it does nothing.
 */
#ifndef TERM_LINK_LOOKOUT_H
#define TERM_LINK_LOOKOUT_H

#include "term/link/connection.h"
#include "term/link/login.h"
#include "term/link/multiplexer.h"
#include "term/link/pacer.h"

typedef struct {
    Pacer *pacer;
    Multiplexer multiplexer;
    Errand errand;
    Sighting sighting;
    uint64_t drawn; /* the bytes of all frames, which its owner counts */
    bool has_looked;
    double looked_at, witnessed_at, input_at;
    Login login;            /* the game's own, or that of the multiplexer's client */
    Connection *connection; /* of that client, or NULL */
    bool is_bypassed;       /* keys are coming by some other way than that connection */
    double followed_at;
} Lookout;

/* `named` is whether TERM names a multiplexer. */
void lookout_open(Lookout *lookout, Pacer *pacer, bool named);
void lookout_close(Lookout *lookout);

/* Before each frame that is wanted, and for each key or click. */
void lookout_frame(Lookout *lookout, double now);
void lookout_input(Lookout *lookout, double now);

/* Before and after each sleep. The second is true if the game has gone out of the player's sight.
 */
void lookout_prepare(const Lookout *lookout, PollSet *set);
bool lookout_collect(Lookout *lookout, const PollSet *set);

/* The game is in a pane of tmux or screen, which can be asked about it. */
bool lookout_can_ask(const Lookout *lookout);

/* It has had its first answer, or has nobody to ask. */
bool lookout_is_settled(const Lookout *lookout);

/* Whether it would be noticed if frames stopped reaching the player. */
bool lookout_sees_player(const Lookout *lookout);

#endif
