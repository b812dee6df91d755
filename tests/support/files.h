/* The files in a test's home: what the game left there, and games made ready for it. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include "store/store.h"

#define DATA ".local/share/astro-defender"

int count_saves(void);
int count_scores(void);

/* There must be one. */
Path newest_save(void);
Path newest_score(void);

/* A replay without its tape. */
Replay summary_of(const char *path);

/* Where a replay ends, which must be where it says. */
Core end_of(const char *path);

/* The ticks of a replay in which all those buttons are down. */
uint32_t ticks_holding(const char *path, unsigned buttons);

/* The seconds after which a game that has scored is no longer barely begun. */
enum { UNDER_WAY = 2 };

/* A death so early that the game would leave no save does not count. */
typedef enum { AT_FIRST_DEATH, AT_GAME_OVER } Moment;

/* Saves a game that scores and then stands still, up to `seconds` before that moment. */
Core save_game(const char *id, Moment moment, double seconds);

#endif
