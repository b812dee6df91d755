/*
 * Two players who have found, or are finding, each other. The pair is a page: the lobby, which lies
 * beneath their games for as long as they keep company, and tends the channel whatever is on top.
 *
 * pair.c meets and parts them, duo.c and race.c run their games, and pair_menu.c speaks to the
 * player.
 */
#ifndef UI_PAGES_COMPANY_PAIR_H
#define UI_PAGES_COMPANY_PAIR_H

#include "net/follower.h"
#include "net/lockstep.h"
#include "ui/pages/company/company.h"
#include "ui/pages/company/roster.h"
#include "ui/widgets/menu.h"

typedef enum {
    PAIR_WAITING, /* at an open table */
    PAIR_VISITED, /* by a guest, whom the host has yet to answer */
    PAIR_ASKING,  /* the guest's side of that */
    PAIR_LOADING, /* the host's game */
    PAIR_PLAYING, /* or looking at the result */
    PAIR_ALONE,   /* for good */
} PairState;

typedef struct {
    Page page;
    Listener listener;
    Roster roster; /* for others who are waiting */
    Menu menu;
    Page *dialog; /* over the game, or NULL */

    const Game *game;
    Mode mode;
    PairState state;
    bool hosts;
    Channel *channel;
    Person other;
    Error farewell;     /* why they went, if they have */
    bool told_open;     /* that we allow watchers */
    bool other_is_open; /* and they */
    bool again, other_again;
    double since;     /* the game began */
    long first_line;  /* that came after that */
    uint32_t serial;  /* of the pair's Play; 0 if there is none */
    char status[160]; /* beside the field */

    Feed feed;
    Follower follower;
    Ghost ghost; /* owns the follower's match */
    bool expects_game;

    Lockstep lockstep;
    double next_audience; /* the earliest that the other is told of it again */
    Audience told_audience;
    bool orphaned; /* the Duo waits for the other to come back */
    bool told_over;
    bool has_save; /* of a Duo with the guest */
    Entry save;

    Page *spectator; /* of the other's end of a race, or NULL */
    bool has_watched, decided;
    uint64_t rewound; /* the ticks that the other has gone back */
    int wins, losses;
    Answer answer; /* of the race's own results */
} Pair;

/* The pair's game, or NULL. */
Play *pair_play(const App *app, const Pair *pair);

/* The first is for the host, who has a guest. A Duo goes on from where it was if `continues`. */
void pair_start(App *app, Pair *pair, bool continues);
void pair_decline(App *app, Pair *pair);
void pair_ask_again(Pair *pair);

/* Puts a game on top as the pair's. */
Play *pair_open_play(App *app, Pair *pair, const Session *session);

/* A fresh seed under the standard rules. */
Setup pair_setup(const App *app, const Pair *pair, Label *label);

/* Ends the connection, if there is one. */
void pair_part(App *app, Pair *pair, Bye bye);

/* Whether all that lies over a page has been closed. */
bool pair_is_top(const App *app, const Page *page);

/* Closes the pages that lie over one. */
void pair_uncover(App *app, const Page *page);

/* The host's; false if the save will not open. */
bool duo_start(App *app, Pair *pair, bool continues);

/* The guest's, once the host's game has come. False if it is not theirs to play. */
bool duo_accept(App *app, Pair *pair);
void duo_find_save(App *app, Pair *pair);
void duo_tend(App *app, Pair *pair, Play *play);

/* Each tells the other who is watching. The second takes the rest of a `watched` line. */
void duo_tell_audience(App *app, Pair *pair, PollSet *set);
void duo_hear_audience(App *app, Pair *pair);

void duo_abandoned(App *app, Pair *pair, Play *play, bool disagreed);

/* Goes on with the orphaned game, or else starts one to pass the time. */
void duo_take_wingman(App *app, Pair *pair);

void race_start(App *app, Pair *pair, const Setup *setup);

/* These two are false if the other's game is not one to race. */
bool race_take_ghost(App *app, Pair *pair);
bool race_hear(App *app, Pair *pair, Followed followed, uint32_t ticks_before);

void race_tend(App *app, Pair *pair, Play *play, PollSet *set);
void race_watch(App *app, Pair *pair);

/* For the lobby's PageKind. */
void pair_menu_input(App *app, Page *page, const TermEvent *event);
void pair_menu_draw(App *app, Page *page);

/* Opens the game's own pause, in place of the dialog if that is up. */
void pair_halt(App *app, Pair *pair, Play *play, Break why);

/* Opens the menu over the game, which holds it; or closes that, which counts it in again. */
void pair_menu_show(App *app, Pair *pair, Play *play, bool shown);

#endif
