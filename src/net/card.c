#include "net/card.h"

#include "base/i18n.h"
#include "games/rulebook.h"

#include <inttypes.h>

const char *const MODE_NAMES[MODE_COUNT] = {"solo", "duo", "race"};
const char *const ACTIVITY_NAMES[ACTIVITY_COUNT] = {
    "away", "waiting", "playing", "over", "paused", "unfocused", "idle", "held-up", "stalled"};

bool card_equal(const Card *a, const Card *b)
{
    return a->activity == b->activity && a->rules == b->rules && a->mode == b->mode &&
           a->ticks == b->ticks && a->score == b->score && a->wave == b->wave;
}

void card_send(Channel *channel, const Card *card)
{
    fprintf(channel->out, "card %s", ACTIVITY_NAMES[card->activity]);
    if (card->activity != ACTIVITY_AWAY)
        fprintf(channel->out, " %s %s %" PRIu32 " %" PRId64 " %d", card->rules->id,
                MODE_NAMES[card->mode], card->ticks, card->score, card->wave);
    fputc('\n', channel->out);
}

bool card_read(Channel *channel, Card *card)
{
    Reader *reader = &channel->reader;
    *card = (Card){0};
    if (!reader_takes(reader, "card"))
        return channel_unexpected(channel);
    const int activity = channel_choice(channel, ACTIVITY_NAMES, ACTIVITY_COUNT);
    if (activity <= ACTIVITY_AWAY)
        return activity == ACTIVITY_AWAY;
    const char *id = reader_word(reader);
    const int game = rulebook_find(id);
    if (game < 0)
        return reader_fail(reader, _("this version has no game called \"%s\""), id);
    const int mode = channel_choice(channel, MODE_NAMES, MODE_COUNT);
    Outcome outcome;
    if (mode < 0 || !reader_outcome(reader, true, false, &outcome))
        return false;
    *card = (Card){(Activity)activity, rulebook_at(game), (Mode)mode,
                   outcome.ticks,      outcome.score,     outcome.wave};
    return true;
}

const char *card_doing(const Card *card)
{
    switch (card->activity) {
    case ACTIVITY_AWAY:
        return _("between games");
    case ACTIVITY_WAITING:
        return card->mode == MODE_DUO ? _("waiting for a partner") : _("waiting to race");
    case ACTIVITY_PLAYING:
        return card->mode == MODE_DUO    ? _("in a Duo")
               : card->mode == MODE_RACE ? _("racing")
                                         : _("playing");
    case ACTIVITY_OVER:
        return _("game over");
    default:
        return _("paused");
    }
}
