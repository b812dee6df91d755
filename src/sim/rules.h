/*
 * What a game's rules offer. A game is a pure function of its Setup and one Input per player
 * and tick. Its state is one struct without pointers, with a Core as its first member.
 */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "base/i18n.h"
#include "sim/event.h"
#include "sim/hash.h"
#include "sim/input.h"
#include "sim/rng.h"

typedef enum { PHASE_COUNTDOWN, PHASE_PLAY, PHASE_DYING, PHASE_CLEAR, PHASE_OVER, PHASE_WON } Phase;

enum { PLAYERS_MAX = 2 };

typedef struct {
    Phase phase;
    int players;    /* as in the Setup */
    uint32_t ticks; /* counted by rules_tick: 1 during the first tick */
    int wave;
    int lives;
    int64_t score;
    Rng rng;
} Core;

/* A number of the rules that a player may change, at the price of an unranked game. */
typedef struct {
    const char *name; /* in the configuration and in replays */
    double standard, min, max;
    bool whole;
    bool secret;       /* set by a cheat code, never by the configuration */
    const char *about; /* marked with N_(); at most 60 columns */
} Tunable;

enum { TUNABLES_MAX = 32 };

typedef struct {
    int tunable; /* an index into Rules.tunables */
    double value;
} PresetValue;

/* A named set of changes to the tunables. Its texts are marked with N_(). */
typedef struct {
    const char *name;  /* at most 16 columns */
    const char *about; /* at most 60 columns */
    const PresetValue *values;
    int value_count;
} Preset;

typedef struct {
    uint64_t seed;
    int wave; /* 1 .. Rules.last_wave */
    double tunables[TUNABLES_MAX];
    int revision; /* 1 .. Rules.revision: rules branch on it where they have changed */
    int players;  /* 1, or 2 where rules_allow_duo() */
} Setup;

enum { TRACE_MAX = 256 };

typedef struct {
    int count;
    Vec at[TRACE_MAX];
} TraceList;

/* The centres of what is on the field. */
typedef struct {
    Vec ship;
    TraceList enemies, shots, enemy_shots;
} Trace;

typedef struct {
    const char *id;
    int revision; /* the latest, which new games get; a released one never changes its results */
    int hz;
    int last_wave; /* the highest that a game may start from; 1 if it has no waves */
    size_t state_size;
    const Tunable *tunables;
    int tunable_count;
    const Preset *presets;
    int preset_count;
    int duo_revision; /* the first in which two may share the field; 0 if they never may */

    /* Gets a zeroed state whose Core has its generator seeded, its wave set, and PHASE_PLAY. */
    void (*start)(void *state, const Setup *setup);
    /* Never called once the game has ended. */
    void (*tick)(void *state, Input input, Events *events);
    /* In its place when there are two players; NULL unless there is a duo_revision. */
    void (*tick_duo)(void *state, const Input inputs[PLAYERS_MAX], Events *events);
    /* Every field that can affect a later tick, apart from the Core. */
    void (*hash)(const void *state, Hash *hash);
    void (*trace)(const void *state, Trace *trace);
    /* The first invariant that the state breaks, or NULL. */
    const char *(*audit)(const void *state);
} Rules;

static inline bool core_ended(const Core *core)
{
    return core->phase == PHASE_OVER || core->phase == PHASE_WON;
}

static inline void trace_add(TraceList *list, Vec centre)
{
    if (list->count < TRACE_MAX)
        list->at[list->count++] = centre;
}

const char *phase_name(Phase phase);

/* From the first wave of the latest revision, for one player, with no number changed. */
Setup rules_setup(const Rules *rules, uint64_t seed);
bool rules_changed(const Rules *rules, const Setup *setup);

/* Gives every tunable its standard value, apart from those that the preset changes. */
void rules_apply_preset(const Rules *rules, const Preset *preset, double tunables[TUNABLES_MAX]);

static inline bool rules_allow_duo(const Rules *rules, int revision)
{
    return rules->duo_revision > 0 && revision >= rules->duo_revision;
}

void rules_start(const Rules *rules, void *state, const Setup *setup);

/* Plays a tick, unless the game has ended, and replaces `events` with that tick's. */
void rules_tick(const Rules *rules, void *state, Input input, Events *events);

/* The same, with an Input for each of the game's players, however many it has. */
void rules_tick_players(const Rules *rules, void *state, const Input *inputs, Events *events);

uint64_t rules_hash(const Rules *rules, const void *state);

#endif
