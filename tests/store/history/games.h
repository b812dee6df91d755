/* Games to tally. */
#ifndef HISTORY_TEST_GAMES_H
#define HISTORY_TEST_GAMES_H

#include "games/tally.h"
#include "store/support.h"

typedef Input Hand(const Match *match);

Input by_autopilot(const Match *match);
Input by_nobody(const Match *match);

/* To the end of the game, or for so many ticks. */
Match *play_by(Hand *hand, const char *id, uint64_t seed, uint32_t ticks);

/* As far as the match's current tick. `curve` may be NULL. */
Tally tally_of(const Match *match, Curve *curve);

bool has_medal(const Rules *rules, MedalSet medals, const char *id);

#endif
