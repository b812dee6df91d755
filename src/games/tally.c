#include "games/tally.h"

#include "games/rulebook.h"

#include <stdlib.h>

/* As long as Astro Defender's own combo waits for the next kill. */
#define COMBO_SECONDS 2.2

#define GAME(id) extern const TallyRules id##_tally;
#include "games.def"
#undef GAME

const TallyRules *tally_rules_of(const Rules *rules)
{
    static const TallyRules *const ALL[] = {
#define GAME(id) &id##_tally,
#include "games.def"
#undef GAME
    };
    return ALL[rulebook_find(rules->id)];
}

Tallier *tally_begin(const Rules *rules, const Setup *setup, Tape tape, uint32_t ticks)
{
    Tallier *tallier = xcalloc(1, sizeof *tallier);
    const size_t memory_size = tally_rules_of(rules)->memory_size;
    tallier->match = match_new(rules, setup, tape);
    tallier->memory = memory_size ? xcalloc(1, memory_size) : NULL;
    tallier->curve.ticks = ticks;
    return tallier;
}

static void note_tick(Tallier *tallier, const TallyRules *rules)
{
    const Match *match = tallier->match;
    for (int i = 0; i < match->events.count; i++)
        rules->note(tallier, match->state, &match->events.at[i]);

    const Core *core = match_core(match);
    const uint64_t part = ((uint64_t)core->ticks * CURVE_POINTS - 1) / tallier->curve.ticks;
    tallier->curve.at[part] = core->score;
}

bool tally_work(Tallier *tallier, uint32_t ticks)
{
    const TallyRules *rules = tally_rules_of(tallier->match->rules);
    const Core *core = match_core(tallier->match);
    for (; ticks > 0; ticks--) {
        const int wave = core->wave;
        if (core->ticks == tallier->curve.ticks || !match_step(tallier->match))
            return true;
        note_tick(tallier, rules);
        if (core->wave != wave)
            tallier->wave = (Counts){0};
    }
    return false;
}

Tally tally_end(Tallier *tallier, Curve *curve)
{
    tally_work(tallier, UINT32_MAX);
    Tally tally = tallier->tally;
    const Core *core = match_core(tallier->match);
    if (core->phase == PHASE_WON)
        tally.fate = FATE_WON;
    else if (!core_ended(core) && core->lives > 0)
        tally.fate = FATE_LEFT;
    *curve = tallier->curve;
    /* In a very short game, some parts have no tick. */
    for (int i = 1; i < CURVE_POINTS; i++)
        if (curve->at[i] < curve->at[i - 1])
            curve->at[i] = curve->at[i - 1];
    tally_abandon(tallier);
    return tally;
}

void tally_abandon(Tallier *tallier)
{
    if (!tallier)
        return;
    tallier->match->tape = (Tape){0};
    match_free(tallier->match);
    free(tallier->memory);
    free(tallier);
}

void tally_shots(Tallier *tallier, int count)
{
    tallier->tally.all.shots += count;
    tallier->wave.shots += count;
}

void tally_hit(Tallier *tallier)
{
    tallier->tally.all.hits++;
    tallier->wave.hits++;
}

void tally_kill(Tallier *tallier)
{
    const uint32_t now = match_core(tallier->match)->ticks;
    if (now - tallier->last_kill >= (uint32_t)num_ticks(COMBO_SECONDS, tallier->match->rules->hz))
        tallier->chain = 0;
    tallier->last_kill = now;
    tallier->chain++;
    tallier->tally.combo = imax(tallier->tally.combo, tallier->chain);
    tallier->tally.all.kills++;
    tallier->wave.kills++;
}

void tally_wound(Tallier *tallier, Fate cause)
{
    tallier->tally.fate = cause;
    tallier->tally.all.wounds++;
    tallier->wave.wounds++;
    tallier->chain = 0;
}
