/* The pages that lie over a game. Each closes with an answer, which the page beneath acts on. */
#ifndef UI_PAGES_OVER_PLAY_H
#define UI_PAGES_OVER_PLAY_H

#include "ui/session.h"
#include "ui/stage.h"

typedef enum {
    ANSWER_NONE,
    ANSWER_RESUME,
    ANSWER_NEW_GAME,
    ANSWER_NEW_GAME_WITH_CHEAT,
    ANSWER_END_GAME,
    ANSWER_LEAVE,
} Answer;

/* `why` is read whenever the page is drawn, since a second reason may come after the first. */
void pause_open(App *app, const Stage *stage, const Session *session, const Break *why,
                Answer *answer);

/* For a session that has been concluded. */
void results_open(App *app, const Stage *stage, Session *session, Answer *answer);

#endif
