/* Plays a game's rules for a test, and keeps count of its events. */
#ifndef SUPPORT_TRIAL_H
#define SUPPORT_TRIAL_H

#include "sim/rules.h"
#include "support/test.h"

enum { TRIAL_EVENT_TYPES = 48 };

typedef struct {
    const Rules *rules;
    void *state;
    int seen[TRIAL_EVENT_TYPES]; /* of each type, since the start */
    Event last[TRIAL_EVENT_TYPES];
} Trial;

#define assert_near(a, b) ck_assert_double_eq_tol(a, b, 1e-6)

static inline Trial trial_start(const Rules *rules, void *state, Setup setup)
{
    rules_start(rules, state, &setup);
    return (Trial){rules, state};
}

/* A game for one ignores the second input. */
static inline void trial_play_duo(Trial *trial, Input first, Input second, int ticks)
{
    static Events events;
    for (int tick = 0; tick < ticks; tick++) {
        rules_tick_players(trial->rules, trial->state, (const Input[]){first, second}, &events);
        for (int i = 0; i < events.count; i++) {
            trial->seen[events.at[i].type]++;
            trial->last[events.at[i].type] = events.at[i];
        }
    }
}

static inline void trial_play(Trial *trial, Input input, int ticks)
{
    trial_play_duo(trial, input, (Input){0}, ticks);
}

/* Lets an autopilot play to the end, or for so many ticks, with every invariant kept. */
static inline void trial_fly(Trial *trial, Input (*pilot)(const void *), int ticks)
{
    const char *broken = NULL;
    for (int tick = 0; tick < ticks && !broken && !core_ended(trial->state); tick++) {
        trial_play(trial, pilot(trial->state), 1);
        broken = trial->rules->audit(trial->state);
    }
    ck_assert_pstr_eq(broken, NULL);
}

static inline const Trace *trial_trace(const Trial *trial)
{
    static Trace trace;
    trace = (Trace){0};
    trial->rules->trace(trial->state, &trace);
    return &trace;
}

/* Asserts that a change to the state changes its hash. */
#define assert_hashed(trial, change)                                                               \
    do {                                                                                           \
        const uint64_t before = rules_hash((trial).rules, (trial).state);                          \
        (change);                                                                                  \
        ck_assert_msg(rules_hash((trial).rules, (trial).state) != before, "%s", #change);          \
    } while (0)

/* Asserts that a field with this value fails the audit, and puts the old value back. */
#define assert_audited(trial, type, field, value)                                                  \
    do {                                                                                           \
        const type before = (field);                                                               \
        ck_assert_pstr_eq((trial).rules->audit((trial).state), NULL);                              \
        (field) = (value);                                                                         \
        ck_assert_msg((trial).rules->audit((trial).state), "%s = %s", #field, #value);             \
        (field) = before;                                                                          \
    } while (0)

#endif
