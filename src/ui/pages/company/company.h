/* Other players on the machine: being seen by them, watching them, and playing with them. */
#ifndef UI_PAGES_COMPANY_COMPANY_H
#define UI_PAGES_COMPANY_COMPANY_H

#include "net/station.h"
#include "net/survey.h"
#include "ui/pages/play_page.h"

/* Those who watch through one player's socket. */
typedef struct {
    int count;
    char names[80]; /* as many as fit, with commas */
} Audience;

/* Puts whatever game is open on the air, for those whom the settings allow. */
typedef struct Company {
    Listener listener;
    Station *station;
    Person self;
    Audience audience;
    /* These are set by a game in company. */
    Offer table;
    Mode mode;
    bool withheld; /* the partner does not allow watchers */
    Audience partners;
} Company;

/* Call after app_open, and after app_run. */
void company_open(App *app);
void company_close(App *app);

bool company_allows_watchers(const App *app);

/* The partner's watchers see this game too, so they are named with its own. */
void company_share_audience(App *app, const Audience *partners);

/* A game as the others would see it. `play` may be NULL. */
Show company_show(const Play *play, Mode mode);

/* Why someone's game stands still, as a sentence; empty if it does not. */
Error company_explain(Activity activity, const char *name);

/* Each of these puts a page on top. */

void live_open(App *app);

void watch_open(App *app, const Presence *presence);

/* For a kiosk's title: shows another guest's game for a while. False if nobody is playing. */
bool watch_attract(App *app);

/* Waits for a partner or an opponent; and joins one who is waiting. */
void pair_host(App *app, const Game *game, Mode mode);
void pair_join(App *app, const Presence *table);

#endif
