/* Whatever comes through a socket is taken, or ends the channel in printable words. */
#include "fuzz/fuzz.h"
#include "net/follower.h"
#include "net/lockstep.h"

#include <sys/socket.h>
#include <unistd.h>

enum { TICKS_PLAYED = 200, MOST_BYTES = 1 << 15 };

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/net/samples/*.txt";

static void take(Channel *channel, Follower *follower, Lockstep *lockstep, Match **match)
{
    Card card;
    if (*channel->reader.rest == 'c' && channel->reader.rest[1] == 'a') {
        REQUIRE(!card_read(channel, &card) || card.activity == ACTIVITY_AWAY || card.rules);
    } else if (!lockstep_take(lockstep, channel) &&
               follower_take(follower, channel) == FOLLOW_GAME) {
        match_free(*match);
        *match = follower->match;
        REQUIRE(fuzz_is_printable(follower->replay.label.name) &&
                fuzz_is_printable(follower->replay.label.partner));
    }
    const Match *followed = follower->match;
    if (followed) {
        follower_advance(follower, TICKS_PLAYED);
        REQUIRE(match_core(followed)->ticks <= tape_ticks(&followed->tape));
        REQUIRE(!followed->rules->audit(followed->state));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int ends[2];
    size = size < MOST_BYTES ? size : MOST_BYTES;
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    REQUIRE(write(ends[1], data, size) == (ssize_t)size && close(ends[1]) == 0);
    Channel *channel = channel_open(ends[0], false);
    Follower follower = {0};
    Lockstep lockstep = lockstep_new(0);
    Match *match = NULL;
    PollSet set = {0};
    while (channel && !channel->ended) {
        poll_set_clear(&set);
        channel_prepare(channel, &set);
        poll_set_sleep(&set);
        for (channel_collect(channel, &set); channel_next(channel);)
            take(channel, &follower, &lockstep, &match);
    }
    REQUIRE(!channel || fuzz_is_printable(channel_explain(channel).text));
    channel_close(channel, BYE_LEFT);
    match_free(match);
    poll_set_free(&set);
    return 0;
}
