#include "net/lockstep.h"

#include <inttypes.h>

#define PATIENCE_SECONDS 0.5
/* The other's countdown may be a longer one, and have begun after a wait for the disk. */
#define FIRST_PATIENCE_SECONDS 6.0

Lockstep lockstep_new(int seat)
{
    return (Lockstep){seat, .own = ACTIVITY_AWAY, .theirs = ACTIVITY_PLAYING,
                      .back_to = TAPE_MAX_TICKS};
}

static bool read_ticks(Reader *reader, uint32_t *ticks)
{
    uint64_t number;
    if (!reader_number(reader, "ticks", 0, TAPE_MAX_TICKS, &number))
        return false;
    *ticks = (uint32_t)number;
    return true;
}

static void take_keys(Lockstep *lockstep, Channel *channel)
{
    Reader *reader = &channel->reader;
    Keys keys;
    if (lockstep->queued == COUNT(lockstep->queue)) {
        channel_unexpected(channel);
    } else if (read_ticks(reader, &keys.ticks) && read_ticks(reader, &lockstep->their_seen) &&
               reader_number(reader, "hash", 0, UINT64_MAX, &keys.hash) &&
               reader_input(reader, &keys.input)) {
        lockstep->queue[lockstep->queued++] = keys;
    }
}

static void take_stop(Lockstep *lockstep, Reader *reader)
{
    if (read_ticks(reader, &lockstep->their_ticks) && lockstep->their_ticks < lockstep->back_to)
        lockstep->back_to = lockstep->their_ticks;
}

/* Any keys that came before it were for a tick that will now be played anew. */
static void take_hold(Lockstep *lockstep, Channel *channel)
{
    const int why = channel_choice(channel, ACTIVITY_NAMES, ACTIVITY_COUNT);
    if (why < 0)
        return;
    take_stop(lockstep, &channel->reader);
    lockstep->theirs = (Activity)why;
    lockstep->they_hold = true;
    lockstep->interrupted |= why != ACTIVITY_PLAYING;
    lockstep->queued = 0;
}

bool lockstep_take(Lockstep *lockstep, Channel *channel)
{
    Reader *reader = &channel->reader;
    if (reader_takes(reader, "keys")) {
        take_keys(lockstep, channel);
    } else if (reader_takes(reader, "hold")) {
        take_hold(lockstep, channel);
    } else if (reader_takes(reader, "late")) {
        lockstep->blamed = true;
    } else if (reader_takes(reader, "over")) {
        take_stop(lockstep, reader);
        lockstep->ended = true;
    } else {
        return false;
    }
    return true;
}

uint32_t lockstep_back_to(Lockstep *lockstep, uint32_t ticks)
{
    const uint32_t back_to = lockstep->back_to < ticks ? lockstep->back_to : ticks;
    lockstep->interrupted |= back_to < ticks;
    lockstep->back_to = TAPE_MAX_TICKS;
    return back_to;
}

static void hold(Lockstep *lockstep, Channel *channel, Activity own, uint32_t ticks)
{
    if (lockstep->running || own != lockstep->own || ticks != lockstep->own_ticks)
        fprintf(channel->out, "hold %s %" PRIu32 "\n", ACTIVITY_NAMES[own], ticks);
    lockstep->own = own;
    lockstep->own_ticks = ticks;
    lockstep->offered = lockstep->under_way = false;
    lockstep->running = own == ACTIVITY_PLAYING && lockstep->they_hold &&
                        lockstep->theirs == ACTIVITY_PLAYING && lockstep->their_ticks == ticks;
}

bool lockstep_settle(Lockstep *lockstep, Channel *channel, Activity own, uint32_t ticks)
{
    const bool stops = own != ACTIVITY_PLAYING || lockstep->interrupted || !lockstep->running;
    lockstep->interrupted = false;
    if (stops)
        hold(lockstep, channel, own, ticks);
    return stops;
}

void lockstep_offer(Lockstep *lockstep, Channel *channel, const Match *match, uint32_t seen,
                    Input input)
{
    const Keys keys = {match_core(match)->ticks, match_hash(match), input};
    fprintf(channel->out, "keys %" PRIu32 " %" PRIu32 " %" PRIu64 " %s\n", keys.ticks, seen,
            keys.hash, replay_spell_input(input).text);
    channel_flush(channel);
    lockstep->keys = keys;
    lockstep->offered = true;
    lockstep->offered_at = clock_seconds();
}

bool lockstep_answered(Lockstep *lockstep)
{
    const Keys *theirs = &lockstep->queue[0];
    if (!lockstep->offered || !lockstep->queued || theirs->ticks != lockstep->keys.ticks)
        return false;
    lockstep->disagreed |= theirs->hash != lockstep->keys.hash;
    return !lockstep->disagreed;
}

void lockstep_record(Lockstep *lockstep, Match *match)
{
    Input inputs[PLAYERS_MAX];
    inputs[lockstep->seat] = lockstep->keys.input;
    inputs[1 - lockstep->seat] = lockstep->queue[0].input;
    match_cut(match);
    tape_append_duo(&match->tape, inputs[0], inputs[1], 1);
    lockstep->queue[0] = lockstep->queue[1];
    lockstep->queued--;
    lockstep->offered = lockstep->they_hold = false;
    lockstep->under_way = true;
}

bool lockstep_is_late(const Lockstep *lockstep, double now)
{
    const bool answered = lockstep->queued && lockstep->queue[0].ticks == lockstep->keys.ticks;
    return lockstep->offered && !answered &&
           now - lockstep->offered_at >
               (lockstep->under_way ? PATIENCE_SECONDS : FIRST_PATIENCE_SECONDS);
}

void lockstep_give_up(Lockstep *lockstep, Channel *channel)
{
    fputs("late\n", channel->out);
    lockstep->theirs = ACTIVITY_HELD_UP;
    hold(lockstep, channel, ACTIVITY_PLAYING, lockstep->keys.ticks);
}

void lockstep_end(Channel *channel, uint32_t ticks)
{
    fprintf(channel->out, "over %" PRIu32 "\n", ticks);
}
