/* The two sides of a Duo, which run, stop and go back in a seeded order. */
#include "games/rulebook.h"
#include "net/lockstep.h"
#include "support/test.h"

#include <sys/socket.h>

enum { STEPS = 6000, COUNTDOWN_STEPS = 40 };

typedef struct {
    Channel *channel;
    Lockstep lockstep;
    Match *match;
    Activity own;
    int countdown;
} Side;

static uint32_t ticks_of(const Side *side)
{
    return match_core(side->match)->ticks;
}

static void hear(Side *side)
{
    PollSet set = {0};
    channel_prepare(side->channel, &set);
    poll_set_sleep(&set);
    for (channel_collect(side->channel, &set); channel_next(side->channel);)
        ck_assert(lockstep_take(&side->lockstep, side->channel));
    ck_assert_msg(!side->channel->ended, "%s", side->channel->error.text);
    poll_set_free(&set);
}

static void step(Side *side, Rng *rng)
{
    Lockstep *lockstep = &side->lockstep;
    hear(side);
    const uint32_t back_to = lockstep_back_to(lockstep, ticks_of(side));
    match_cut_at(side->match, back_to);
    if (lockstep_settle(lockstep, side->channel, side->own, back_to))
        side->countdown = COUNTDOWN_STEPS;
    if (!lockstep->running || side->countdown-- > 0)
        return;
    if (!lockstep->offered)
        lockstep_offer(lockstep, side->channel, side->match, 0,
                       (Input){(uint8_t)(BUTTON_FIRE | rng_below(rng, 4))});
    if (lockstep_answered(lockstep)) {
        lockstep_record(lockstep, side->match);
        ck_assert(match_step(side->match));
    }
    ck_assert(!lockstep->disagreed);
}

static void meddle(Side *side, Rng *rng)
{
    if (side->own != ACTIVITY_PLAYING) {
        side->own = rng_below(rng, 20) ? side->own : ACTIVITY_PLAYING;
    } else if (rng_below(rng, 300) == 0) {
        side->own = ACTIVITY_STALLED;
        match_cut_at(side->match, (uint32_t)imax(0, (int)ticks_of(side) - rng_below(rng, 5)));
    }
}

TEST_EACH(both_sides_keep_one_tape_however_they_stop_and_go_back, 8)
{
    int ends[2];
    ck_assert(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    Setup setup = rules_setup(rulebook_at(0), 1);
    setup.players = 2;
    Side sides[2];
    for (int seat = 0; seat < 2; seat++) {
        Channel *channel = channel_open(ends[seat], false);
        if (!channel) {
            test_skip("games cannot find each other on this system");
            return;
        }
        sides[seat] = (Side){channel, lockstep_new(seat),
                             match_new(rulebook_at(0), &setup, (Tape){0}), ACTIVITY_PLAYING};
    }
    Rng rng = {(uint64_t)_i};
    for (int i = 0; i < STEPS; i++) {
        Side *side = &sides[rng_below(&rng, 2)];
        meddle(side, &rng);
        step(side, &rng);
    }
    sides[0].own = sides[1].own = ACTIVITY_PLAYING;
    const uint32_t before = ticks_of(&sides[0]);
    for (int i = 0; i < 6 * COUNTDOWN_STEPS; i++)
        step(&sides[i % 2], &rng);
    const uint32_t shared = (uint32_t)imin((int)ticks_of(&sides[0]), (int)ticks_of(&sides[1]));
    ck_assert_msg(shared > before && before > STEPS / 20, "they are stuck at %u", shared);
    for (int seat = 0; seat < 2; seat++)
        match_seek(sides[seat].match, shared);
    ck_assert_uint_eq(match_hash(sides[0].match), match_hash(sides[1].match));
    for (int seat = 0; seat < 2; seat++) {
        channel_close(sides[seat].channel, BYE_LEFT);
        match_free(sides[seat].match);
    }
}
