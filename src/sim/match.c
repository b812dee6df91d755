#include "sim/match.h"

#include <stdlib.h>

enum { SNAPSHOTS = 128, FIRST_INTERVAL = 1024 };

static void *snapshot(const Match *match, uint32_t index)
{
    return match->snapshots + index * match->rules->state_size;
}

/* When the slots run out every second snapshot goes, so memory is fixed however long the game. */
static void keep_snapshot(Match *match)
{
    const size_t size = match->rules->state_size;
    if (match_core(match)->ticks != match->snapshot_count * match->interval)
        return;
    if (match->snapshot_count == SNAPSHOTS) {
        match->snapshot_count /= 2;
        match->interval *= 2;
        for (uint32_t i = 1; i < match->snapshot_count; i++)
            memcpy(snapshot(match, i), snapshot(match, 2 * i), size);
    }
    memcpy(snapshot(match, match->snapshot_count++), match->state, size);
}

Match *match_new(const Rules *rules, const Setup *setup, Tape tape)
{
    Match *match = xcalloc(1, sizeof *match);
    match->rules = rules;
    match->setup = *setup;
    match->tape = tape;
    match->state = xcalloc(1, rules->state_size);
    match->snapshots = xrealloc(NULL, SNAPSHOTS, rules->state_size);
    match->interval = FIRST_INTERVAL;
    rules_start(rules, match->state, setup);
    keep_snapshot(match);
    return match;
}

void match_free(Match *match)
{
    if (!match)
        return;
    tape_free(&match->tape);
    free(match->state);
    free(match->snapshots);
    free(match);
}

uint64_t match_hash(const Match *match)
{
    return rules_hash(match->rules, match->state);
}

bool match_step(Match *match)
{
    const Core *core = match_core(match);
    if (core_ended(core) || core->ticks >= tape_ticks(&match->tape))
        return false;
    while (match->tape.runs[match->run].end <= core->ticks)
        match->run++;
    const Run *run = &match->tape.runs[match->run];
    match->input = run->input;
    match->second = run->second;
    run_tick(run, match->rules, match->state, &match->events);
    keep_snapshot(match);
    return true;
}

bool match_play(Match *match, Input input)
{
    return match_play_duo(match, input, (Input){0});
}

bool match_play_duo(Match *match, Input input, Input second)
{
    if (core_ended(match_core(match)) || match_core(match)->ticks >= TAPE_MAX_TICKS)
        return false;
    match_cut(match);
    tape_append_duo(&match->tape, input, second, 1);
    return match_step(match);
}

void match_seek(Match *match, uint32_t ticks)
{
    const Core *core = match_core(match);
    uint32_t nearest = ticks / match->interval;
    if (nearest >= match->snapshot_count)
        nearest = match->snapshot_count - 1;
    if (ticks < core->ticks || nearest * match->interval > core->ticks) {
        memcpy(match->state, snapshot(match, nearest), match->rules->state_size);
        match->run = core->ticks ? tape_find(&match->tape, core->ticks - 1) : 0;
        const Run last = core->ticks ? match->tape.runs[match->run] : (Run){0};
        match->input = last.input;
        match->second = last.second;
    }
    while (core->ticks < ticks && match_step(match))
        ;
    match->events.count = 0;
}

void match_cut(Match *match)
{
    match_cut_at(match, match_core(match)->ticks);
}

void match_cut_at(Match *match, uint32_t ticks)
{
    if (ticks < match_core(match)->ticks)
        match_seek(match, ticks);
    tape_cut(&match->tape, ticks);
    if (match->snapshot_count > ticks / match->interval + 1)
        match->snapshot_count = ticks / match->interval + 1;
}
