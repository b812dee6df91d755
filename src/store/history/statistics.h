/* What a history adds up to. */
#ifndef STORE_HISTORY_STATISTICS_H
#define STORE_HISTORY_STATISTICS_H

#include "store/history/log.h"

enum { RECENT_GAMES = 60, CALENDAR_DAYS = 28 };

/* Of one game, or of the whole arcade. */
typedef struct {
    const Rules *rules; /* NULL for the arcade */

    /* Of every game played. */
    int games;
    double seconds;
    int64_t shots, hits, kills;
    int fates[FATE_COUNT];

    /* Of ranked games. */
    int ranked;
    int combo, multiplier, furthest_wave;
    const Medal *medals; /* the arcade's are those that belong to no one game */
    int medal_count;
    MedalSet won;
    int64_t won_at[MEDALS_MAX];

    /* Of those that compete for the best. */
    int competing;
    int64_t best;
    double mean;
    Played recent[RECENT_GAMES]; /* the oldest first */
    int recent_count;
} Totals;

typedef enum { DAY_IDLE, DAY_PLAYED, DAY_CHALLENGE } DayMark;

typedef struct {
    Totals arcade, games[GAMES_MAX];
    int days_played;
    /* Days in a row whose challenge was played. Today's may still be to come. */
    int streak, longest_streak;
    DayMark calendar[CALENDAR_DAYS]; /* today is the last */
} Statistics;

void statistics_add_up(Statistics *statistics, const Log *log, Day today);

/* A game's totals by its index, or with ALL_GAMES the arcade's. */
enum { ALL_GAMES = -1 };
const Totals *statistics_of(const Statistics *statistics, int game);

/* Of the best at its own game, from 0 to 1, for a game that competes. */
double statistics_share(const Statistics *statistics, const Played *played);

typedef struct {
    const Medal *medal;
    int game; /* ALL_GAMES for one of the arcade's own */
    bool won;
    int64_t date;
} Award;

typedef struct {
    Award at[(GAMES_MAX + 1) * MEDALS_MAX];
    int count, won;
} Awards;

/* One game's medals, won or not, or with ALL_GAMES every medal. */
void statistics_awards(const Statistics *statistics, int game, Awards *awards);

#endif
