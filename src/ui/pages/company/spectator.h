/* A viewer of a game that is still being played: it keeps up, can go back, and returns to live. */
#ifndef UI_PAGES_COMPANY_SPECTATOR_H
#define UI_PAGES_COMPANY_SPECTATOR_H

#include "net/follower.h"
#include "ui/viewer.h"

/* The first member of such a page. */
typedef struct {
    Viewer viewer;
    Follower *follower;
    const char *name; /* the player's */
    bool live;
    bool disagrees;   /* the game here is not the player's, so it stands still */
    double last_tick; /* when the game last moved */
} Spectator;

/* The stage takes over the follower's match. */
void spectator_open(Spectator *spectator, App *app, Follower *follower, const char *name);

/* Call for each line that the follower has taken of this game. */
void spectator_hear(Spectator *spectator, App *app, Followed followed);

/* For a PageKind. */
void spectator_input(App *app, Page *page, const TermEvent *event);
void spectator_update(App *app, Page *page);

/* `news`, if not NULL, is said in place of why the game stands still. */
void spectator_draw(Spectator *spectator, App *app, CaptionWriter *write, const char *news);

CaptionWriter spectator_caption;

#endif
