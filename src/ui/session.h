/*
 * A player's game from its start to its score: saving it, going back to the last moment that was
 * seen, and concluding it. It knows no page.
 */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "sim/match.h"
#include "store/board/board_client.h"
#include "store/scores.h"
#include "ui/app.h"
#include "ui/pages/stats/debrief.h"

typedef struct {
    Match *match; /* lent to the session: whoever shows it frees it */
    Launch launch;
    Label label;
    Save *save;
    double next_save;
    bool save_failed;
    uint32_t attended; /* the tick up to which the player's last key vouches for them */
    bool concluded;
    Debrief *debrief; /* once concluded */
    Placing placing;  /* once concluded */
    Submission submission;
    bool taken; /* another login has continued the game, so that this one is void */
} Session;

/* Takes a game that has no save yet. This waits for the disk. */
Session session_start(App *app, Match *match, const Label *label, const Launch *launch);

/* False, with a notice, if the save cannot be opened. The game may already be over. */
bool session_continue(Session *session, App *app, const Entry *entry, const Launch *launch);

/* Concludes a game that is over, and saves any other. */
void session_close(Session *session, App *app);

/* A game's saves that can be continued here, newest first. */
Entries session_saves(App *app, const Game *game);

/* The table in which the game is ranked, if it is. */
Contest session_contest(const Session *session);

/* The game pauses, which lets another login continue it; and goes on, unless one has. */
void session_rest(Session *session, App *app);
bool session_wake(Session *session);

/* The player has given a sign of life. */
void session_attend(Session *session);

/*
 * The ticks that the player is known to have seen. Only these are saved. Where the link cannot be
 * seen, as in mosh, they end just after the last key.
 */
uint32_t session_seen(const Session *session, const App *app);

void session_save_if_due(Session *session, App *app);

/* Nobody dies unseen: what came after that tick did not happen. */
void session_go_back(Session *session, App *app, uint32_t ticks);

/* Ends the game where it stands, and stores its score. */
void session_conclude(Session *session, App *app);

#endif
