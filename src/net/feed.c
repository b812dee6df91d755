#include "net/feed.h"

#include <inttypes.h>

enum { PIECE_TICKS = 4096, CHECK_TICKS = 60 };

static uint32_t ticks_of(const Show *show)
{
    return show->match ? match_core(show->match)->ticks : 0;
}

Owing feed_owing(Feed *feed, const Show *show)
{
    const uint32_t ticks = ticks_of(show);
    if (show->match && feed->serial != show->serial)
        return ticks > PIECE_TICKS ? OWES_HISTORY : OWES_NEWS;
    if (show->match && ticks < feed->sent) {
        feed->sent = feed->checked = ticks;
        feed->went_back = true;
    }
    if (ticks > feed->sent + PIECE_TICKS)
        return OWES_HISTORY;
    if (feed->went_back || !feed->told || feed->activity != show->activity)
        return OWES_NEWS;
    return ticks > feed->sent ? OWES_TICKS : OWES_NOTHING;
}

/* The name that a player types is for their own tables. */
static void send_header(Feed *feed, const Show *show, Channel *channel)
{
    Replay replay = {show->match->rules, show->match->setup, *show->label};
    if (replay.setup.players < 2)
        *replay.label.name = '\0';
    replay_print_header(channel->out, &replay);
    *feed = (Feed){show->serial};
}

/* True once the peer has it all. */
static bool send_ticks(Feed *feed, const Show *show, Channel *channel)
{
    const uint32_t ticks = ticks_of(show);
    const uint32_t upto = ticks - feed->sent > PIECE_TICKS ? feed->sent + PIECE_TICKS : ticks;
    replay_print_runs(channel->out, &show->match->tape, feed->sent, upto);
    feed->sent = upto;
    if (upto < ticks)
        return false;
    if (ticks >= feed->checked + CHECK_TICKS || !feed->told || feed->activity != show->activity) {
        const Outcome outcome = replay_outcome(show->match->rules, show->match->state);
        replay_print_ending(channel->out, ENDING_CHECK, &outcome);
        feed->checked = ticks;
    }
    return true;
}

void feed_send(Feed *feed, const Show *show, Channel *channel)
{
    if (channel->size > 0)
        return;
    if (show->match && feed->serial != show->serial)
        send_header(feed, show, channel);
    if (feed->went_back)
        fprintf(channel->out, "back %" PRIu32 "\n", feed->sent);
    feed->went_back = false;
    if (show->match && !send_ticks(feed, show, channel))
        return;
    if (!feed->told || feed->activity != show->activity)
        fprintf(channel->out, "status %s\n", ACTIVITY_NAMES[show->activity]);
    feed->told = true;
    feed->activity = show->activity;
}
