/* The pacer against a simulated link, on a simulated clock. */
#include "sim/num.h"
#include "sim/rng.h"
#include "support/test.h"
#include "term/pacer.h"

#include <stdlib.h>

#define FRAME (1.0 / 60)

typedef struct {
    double rate; /* bytes a second */
    double trip, jitter;
    bool dead;
} Link;

typedef struct {
    Link link;
    Pacer pacer;
    Rng rng;
    double now, wire_free;
    double echoes[PACER_FLIGHTS];
    unsigned asked, answered;
    uint32_t tick, last_drawn;
} Run;

typedef struct {
    double fps, lag_p95, rate;
} Outcome;

static void carry(Run *run, size_t bytes, bool asks)
{
    run->wire_free = num_max(run->wire_free, run->now) + (double)bytes / run->link.rate;
    if (!asks)
        return;
    const double due = run->wire_free + run->link.trip + rng_range(&run->rng, 0, run->link.jitter);
    run->echoes[run->asked % PACER_FLIGHTS] =
        num_max(due, run->echoes[(run->asked - 1) % PACER_FLIGHTS]);
    run->asked++;
}

/* Like a game's: larger with more detail and after skipped frames, and now and then very large. */
static size_t frame_size(Run *run)
{
    static const double USUAL[] = {[DETAIL_FULL] = 300, [DETAIL_LEAN] = 220, [DETAIL_BARE] = 140};
    const double size = USUAL[run->pacer.detail] * sqrt(num_min(run->tick - run->last_drawn, 6));
    const bool large = rng_chance(&run->rng, 0.02);
    return (size_t)(size * rng_range(&run->rng, 0.3, 1.5) + (large ? 1000 : 0));
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Outcome play(Run *run, int seconds)
{
    static double lags[60 * 600];
    size_t frames = 0, total = 0;
    for (int i = 0; i < seconds * 60; i++) {
        run->now += FRAME;
        run->tick++;
        while (!run->link.dead && run->answered < run->asked &&
               run->echoes[run->answered % PACER_FLIGHTS] <= run->now)
            pacer_echo(&run->pacer, run->echoes[run->answered++ % PACER_FLIGHTS]);
        if (!pacer_admit(&run->pacer, run->now))
            continue;
        if (pacer_ping(&run->pacer, run->now)) {
            carry(run, 4, true);
            continue;
        }
        const size_t bytes = frame_size(run);
        carry(run, bytes, pacer_send(&run->pacer, run->now, bytes, run->tick));
        run->last_drawn = run->tick;
        lags[frames++] = run->wire_free - run->now;
        total += bytes;
    }
    qsort(lags, frames, sizeof *lags, by_value);
    return (Outcome){(double)frames / seconds, lags[frames * 95 / 100], (double)total / seconds};
}

static Run connect_over(Link link, int seed)
{
    Run run = {link, .rng = {(uint64_t)seed}, .now = 100};
    /* The first frame goes before any echo is heard. */
    carry(&run, 4000, pacer_send(&run.pacer, run.now, 4000, 0));
    run.now += link.trip;
    pacer_hear(&run.pacer, run.now, link.trip);
    ck_assert_double_ge(play(&run, 3).fps, 8);
    return run;
}

static const Link SLOW = {8000, 0.08, 0.002}, FAST = {1e7, 0.08, 0.002};

TEST_EACH(a_slow_link_sheds_detail_and_never_falls_behind, 10)
{
    Run run = connect_over(SLOW, _i);
    for (int minute = 0; minute < 5; minute++) {
        const Outcome outcome = play(&run, 60);
        ck_assert_double_ge(outcome.fps, 20);
        ck_assert_double_le(outcome.lag_p95, 0.1);
        ck_assert_int_eq(run.pacer.detail, DETAIL_BARE);
    }
}

TEST_EACH(a_first_echo_that_was_late_leaves_no_standing_queue, 10)
{
    Run run = connect_over((Link){8000, 0.45}, _i);
    run.link = SLOW;
    play(&run, 6);
    ck_assert_double_le(play(&run, 20).lag_p95, 0.1);
}

TEST_EACH(a_distant_fast_link_gets_every_frame, 10)
{
    Run run = connect_over((Link){1e7, 0.2, 0.004}, _i);
    ck_assert_double_ge(play(&run, 60).fps, 59.9);
    ck_assert_int_eq(run.pacer.detail, DETAIL_FULL);
}

TEST_EACH(jitter_is_not_taken_for_a_slow_link, 10)
{
    Run run = connect_over((Link){1e7, 0.04, 0.04}, _i);
    ck_assert_double_ge(play(&run, 60).fps, 55);
    ck_assert_int_ne(run.pacer.detail, DETAIL_BARE);
}

TEST_EACH(a_link_that_slows_is_followed_down_and_up_again, 10)
{
    Run run = connect_over(FAST, _i);
    run.link = SLOW;
    ck_assert_double_le(play(&run, 3).lag_p95, 1);
    ck_assert_double_le(play(&run, 20).lag_p95, 0.1);
    run.link = FAST;
    play(&run, 15);
    ck_assert_int_eq(run.pacer.detail, DETAIL_FULL);
    ck_assert_double_ge(play(&run, 5).fps, 59.5);
}

TEST_EACH(a_longer_route_is_not_taken_for_a_slow_link, 10)
{
    Run run = connect_over(FAST, _i);
    run.link.trip = 0.3;
    play(&run, 15);
    ck_assert_double_ge(play(&run, 5).fps, 59.5);
    ck_assert_int_eq(run.pacer.detail, DETAIL_FULL);
}

TEST(a_dead_link_stalls_in_about_a_second_at_the_last_tick_shown)
{
    Run run = connect_over(FAST, 1);
    const double died = run.now;
    const uint32_t tick = run.tick;
    run.link.dead = true;
    ck_assert_double_le(play(&run, 2).fps, 8);
    ck_assert_double_eq_tol(pacer_stall_time(&run.pacer), died + 1, 0.15);
    ck_assert(run.pacer.confirmed_tick < tick && run.pacer.confirmed_tick > tick - 15);
}

TEST(a_budget_holds_without_echoes)
{
    Run run = {FAST, {.budget = 6000}, .now = 100};
    play(&run, 3);
    ck_assert_double_eq_tol(play(&run, 30).rate, 5800, 250);
    ck_assert_uint_eq(run.asked, 0);
    ck_assert_uint_eq(run.pacer.confirmed_tick, run.last_drawn);
    ck_assert_int_eq(run.pacer.detail, DETAIL_BARE);
}

TEST(frames_in_flight_confirm_nothing_after_a_jump)
{
    Run run = connect_over(FAST, 1);
    pacer_rebase(&run.pacer, 7);
    while (run.answered++ < run.asked)
        pacer_echo(&run.pacer, run.now + 1);
    ck_assert_uint_eq(run.pacer.confirmed_tick, 7);
}
