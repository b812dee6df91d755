#include "net/follower.h"

#define ADVANCE_SECONDS 0.008

enum { STRIDE_TICKS = 256 };

static Followed take_header(Follower *follower, Channel *channel)
{
    if (!reader_header_line(&channel->reader, &follower->header, &follower->replay) ||
        !follower->header.complete)
        return FOLLOW_MORE;
    follower->match = replay_start(&follower->replay);
    return FOLLOW_GAME;
}

static Followed take_status(Follower *follower, Channel *channel)
{
    const int activity = channel_choice(channel, ACTIVITY_NAMES, ACTIVITY_COUNT);
    if (activity < 0)
        return FOLLOW_MORE;
    follower->activity = (Activity)activity;
    follower->current = true;
    return FOLLOW_STATUS;
}

static Followed take_back(Follower *follower, Reader *reader)
{
    uint64_t ticks;
    if (!reader_number(reader, "back", 0, tape_ticks(&follower->match->tape), &ticks))
        return FOLLOW_MORE;
    match_cut_at(follower->match, (uint32_t)ticks);
    follower->replay.ending = ENDING_NONE;
    return FOLLOW_BACK;
}

/* One that the match has yet to reach is kept, so that a match that trails is checked too. */
static void take_check(Follower *follower, Reader *reader)
{
    Replay *replay = &follower->replay;
    Ending ending;
    Outcome outcome;
    if (reader_ending(reader, &ending, &outcome) &&
        (replay->ending == ENDING_NONE ||
         replay->outcome.ticks < match_core(follower->match)->ticks)) {
        replay->ending = ending;
        replay->outcome = outcome;
    }
}

bool follower_at_new_game(const Channel *channel)
{
    static const char SIGNATURE[] = "astro-defender ";
    return strncmp(channel->reader.rest, SIGNATURE, strlen(SIGNATURE)) == 0;
}

Followed follower_take(Follower *follower, Channel *channel)
{
    Reader *reader = &channel->reader;
    if (follower->header.begun && !follower->header.complete)
        return take_header(follower, channel);
    if (follower_at_new_game(channel)) {
        *follower = (Follower){0};
        reader->bytes = 0; /* the limit is for each game */
        return take_header(follower, channel);
    }
    if (reader_takes(reader, "status"))
        return take_status(follower, channel);
    if (!follower->match)
        channel_unexpected(channel);
    else if (reader_at_run(reader))
        reader_run(reader, &follower->match->setup, &follower->match->tape);
    else if (reader_takes(reader, "back"))
        return take_back(follower, reader);
    else
        take_check(follower, reader);
    return FOLLOW_MORE;
}

bool follower_agrees(Follower *follower)
{
    Replay *replay = &follower->replay;
    if (!follower->match || replay->ending == ENDING_NONE)
        return true;
    const Core *core = match_core(follower->match);
    if (core->ticks < replay->outcome.ticks)
        return !core_ended(core);
    replay->ending = ENDING_NONE;
    return core->ticks > replay->outcome.ticks ||
           match_hash(follower->match) == replay->outcome.hash;
}

bool follower_advance(Follower *follower, uint32_t ticks)
{
    const double until = clock_seconds() + ADVANCE_SECONDS;
    const Core *core = match_core(follower->match);
    while (follower_agrees(follower)) {
        if (core->ticks >= ticks || (core->ticks % STRIDE_TICKS == 0 && clock_seconds() > until) ||
            !match_step(follower->match)) {
            follower->match->events.count = 0;
            return true;
        }
    }
    return false;
}
