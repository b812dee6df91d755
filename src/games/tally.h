/*
 * What a game came to: its accuracy, kills, end and medals. A tally is made by playing the finished
 * tape once. Live events would not do, since going back after a stall plays some ticks twice.
 */
#ifndef GAMES_TALLY_H
#define GAMES_TALLY_H

#include "sim/match.h"

/* What ended a game. */
typedef enum {
    FATE_LEFT, /* the player did */
    FATE_WON,
    FATE_SHOT,
    FATE_AIMED_SHOT,
    FATE_DIVER,
    FATE_BEAM,
    FATE_COLLISION,
    FATE_INVASION,
    FATE_COUNT
} Fate;

/* Texts are marked with N_(). */
typedef struct {
    const char *id;    /* in files and JSON, so it never changes */
    const char *title; /* at most 14 columns */
    const char *how;   /* at most 44 columns */
} Medal;

/* A bit for each of one game's medals, by its index. */
typedef uint32_t MedalSet;
enum { MEDALS_MAX = 32 };

static inline bool medal_in(MedalSet set, int medal)
{
    return set >> medal & 1;
}

typedef struct {
    int shots, hits; /* a shot that hits twice is one hit */
    int kills;
    int wounds; /* hits taken */
} Counts;

enum { CURVE_POINTS = 32 };

/* The score at the end of each of so many equal parts of a game. */
typedef struct {
    uint32_t ticks;
    int64_t at[CURVE_POINTS];
} Curve;

static inline int64_t curve_score(const Curve *curve)
{
    return curve->at[CURVE_POINTS - 1];
}

typedef struct {
    Counts all;
    int combo;      /* the most kills in a row, with neither a wound nor a long pause between */
    int multiplier; /* the highest; 0 in a game that has none */
    Fate fate;
    MedalSet medals; /* whether or not the game is ranked */
} Tally;

/* A tally in the making. */
typedef struct {
    Tally tally;
    Curve curve;
    Counts wave; /* since this wave began */
    int chain;   /* the kills of the present combo */
    uint32_t last_kill;
    Match *match;
    void *memory; /* the game's own notes, which start zeroed */
} Tallier;

/* Each game's folder defines one, as ID_tally. */
typedef struct {
    const Medal *medals;
    int medal_count;
    size_t memory_size;
    /* Gets every event, with the state at the end of its tick. */
    void (*note)(Tallier *tallier, const void *state, const Event *event);
} TallyRules;

const TallyRules *tally_rules_of(const Rules *rules);

/* For the first `ticks` of a tape, which is only lent, and must stay as it is until tally_end. */
Tallier *tally_begin(const Rules *rules, const Setup *setup, Tape tape, uint32_t ticks);

/* Plays at most so many ticks more. True once there are none left. */
bool tally_work(Tallier *tallier, uint32_t ticks);

/* Plays what is left, and frees the tallier. */
Tally tally_end(Tallier *tallier, Curve *curve);

/* Frees it with no more playing. It may be NULL. */
void tally_abandon(Tallier *tallier);

/* For a game's `note`. */

void tally_shots(Tallier *tallier, int count);
void tally_hit(Tallier *tallier);
void tally_kill(Tallier *tallier);

/* The last wound's cause is the game's fate, if that is how it ends. */
void tally_wound(Tallier *tallier, Fate cause);

static inline void tally_award_if(Tallier *tallier, bool deserved, int medal)
{
    tallier->tally.medals |= (MedalSet)deserved << medal;
}

#endif
