/* The pacer against a simulated link, on a simulated clock. */
#include "sim/num.h"
#include "support/meter.h"
#include "support/test.h"
#include "term/link/line.h"

#define FRAME (1.0 / 60)

enum { HEADERS = 102 };

typedef struct {
    Line line;
    uint32_t tick, last_drawn;
    bool is_even; /* it has no very large frames */
} Run;

typedef struct {
    double fps, lag_p95, worst_lag, longest_gap, rate;
} Outcome;

/* Like a game's: larger with more detail and after skipped frames, and now and then very large. */
static size_t frame_size(Run *run)
{
    static const double USUAL[] = {[DETAIL_FULL] = 300, [DETAIL_LEAN] = 220, [DETAIL_BARE] = 140};
    const double size =
        USUAL[run->line.pacer.detail] * sqrt(num_min(run->tick - run->last_drawn, 6));
    const bool large = rng_chance(&run->line.rng, 0.02) && !run->is_even;
    return (size_t)(size * rng_range(&run->line.rng, 0.3, 1.5) + (large ? 1000 : 0));
}

static Outcome play(Run *run, int seconds)
{
    static double lags[60 * 600];
    int frames = 0, longest_gap = 0;
    size_t total = 0;
    for (int i = 0; i < seconds * 60; i++) {
        run->tick++;
        if (!line_wait(&run->line, FRAME))
            continue;
        const size_t bytes = frame_size(run);
        lags[frames++] = line_send(&run->line, bytes, run->tick);
        longest_gap = imax(longest_gap, (int)(run->tick - run->last_drawn));
        run->last_drawn = run->tick;
        total += bytes + HEADERS;
    }
    return (Outcome){(double)frames / seconds, meter_percentile(lags, frames, 0.95),
                     meter_percentile(lags, frames, 1), longest_gap * FRAME,
                     (double)total / seconds};
}

static Run connect_over(Link link, int seed)
{
    Run run = {line_open(link, (uint64_t)seed, 4000)};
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
        ck_assert_int_eq(run.line.pacer.detail, DETAIL_BARE);
    }
}

TEST_EACH(a_first_echo_that_was_late_leaves_no_standing_queue, 10)
{
    Run run = connect_over((Link){8000, 0.45}, _i);
    run.line.link = SLOW;
    play(&run, 6);
    ck_assert_double_le(play(&run, 20).lag_p95, 0.1);
}

TEST_EACH(a_quiet_start_hides_no_slow_link_from_the_first_busy_seconds, 9)
{
    Run run = {line_open(SLOW, (uint64_t)_i, 4000)};
    for (; run.tick < 180; run.last_drawn = ++run.tick)
        if (line_wait(&run.line, FRAME))
            line_send(&run.line, run.tick % 3 ? 0 : 35, run.tick);
    ck_assert_double_le(play(&run, 2).lag_p95, 0.2);
}

TEST_EACH(a_distant_fast_link_gets_every_frame, 10)
{
    Run run = connect_over((Link){1e7, 0.2, 0.004}, _i);
    ck_assert_double_ge(play(&run, 60).fps, 59.9);
    ck_assert_int_eq(run.line.pacer.detail, DETAIL_FULL);
}

TEST_EACH(jitter_is_not_taken_for_a_slow_link, 10)
{
    Run run = connect_over((Link){1e7, 0.04, 0.04}, _i);
    ck_assert_double_ge(play(&run, 60).fps, 55);
    ck_assert_int_ne(run.line.pacer.detail, DETAIL_BARE);
}

TEST_EACH(a_link_that_slows_is_followed_down_and_up_again, 10)
{
    Run run = connect_over(FAST, _i);
    run.line.link = SLOW;
    ck_assert_double_le(play(&run, 3).lag_p95, 1);
    ck_assert_double_le(play(&run, 20).lag_p95, 0.1);
    run.line.link = FAST;
    play(&run, 15);
    ck_assert_int_eq(run.line.pacer.detail, DETAIL_FULL);
    ck_assert_double_ge(play(&run, 5).fps, 59.5);
}

TEST_EACH(a_longer_route_is_not_taken_for_a_slow_link, 10)
{
    Run run = connect_over(FAST, _i);
    run.line.link.trip = 0.3;
    play(&run, 15);
    ck_assert_double_ge(play(&run, 5).fps, 59.5);
    ck_assert_int_eq(run.line.pacer.detail, DETAIL_FULL);
}

TEST_EACH(echoes_on_a_grid_of_20_ms_cost_next_to_no_frames, 10)
{
    Link link = {16000, 0.08, 0.002};
    Run prompt = connect_over(link, _i);
    link.grid = 0.02;
    Run late = connect_over(link, _i);
    const Outcome outcome = play(&late, 120);
    ck_assert_double_ge(outcome.fps, 0.95 * play(&prompt, 120).fps);
    ck_assert_double_le(outcome.lag_p95, 0.06);
}

/* Frames of a few dozen bytes are mostly headers. */
TEST(small_frames_between_large_ones_leave_no_queue)
{
    Run run = connect_over(SLOW, 1);
    for (int i = 0; i < 600; i++)
        if (line_wait(&run.line, FRAME))
            ck_assert_double_le(line_send(&run.line, i % 120 < 100 ? 40 : 300, ++run.tick), 0.1);
}

TEST_EACH(a_starved_link_starts_no_further_behind_than_its_first_frame, 6)
{
    Link link = SLOW;
    link.relayed = _i >= 3;
    Run run = {line_open(link, (uint64_t)_i, 4000)};
    ck_assert_double_le(play(&run, 3).worst_lag, 4000 / link.rate);
}

TEST_EACH(a_starved_link_is_never_left_to_drain_while_its_route_holds, 10)
{
    Run run = connect_over((Link){8000, 0.2, 0.002}, _i);
    run.is_even = true;
    play(&run, 10);
    ck_assert_double_le(play(&run, 100).longest_gap, 0.12);
}

TEST_EACH(behind_tmux_a_link_is_followed_down_and_up_and_further_away, 10)
{
    Run run = connect_over((Link){1e7, 0.08, 0.002, .burst = _i % 2 * 1600, .relayed = true}, _i);
    ck_assert_double_ge(play(&run, 10).fps, 59.9);
    run.line.link.rate = SLOW.rate;
    play(&run, 8);
    const Outcome slow = play(&run, 60);
    ck_assert_double_le(slow.lag_p95, 0.15);
    ck_assert_double_ge(slow.rate, 0.6 * SLOW.rate);
    run.line.link.rate = FAST.rate;
    run.line.link.trip = 0.3;
    play(&run, 30);
    ck_assert_double_ge(play(&run, 5).fps, 59.5);
    ck_assert_int_eq(run.line.pacer.detail, DETAIL_FULL);
}

TEST(what_is_delivered_to_a_pane_is_confirmed_only_up_to_a_witnessed_mark)
{
    Run run = connect_over(FAST, 1);
    Pacer *pacer = &run.line.pacer;
    pacer_need_witness(pacer, true);
    play(&run, 1);
    const uint32_t marked = run.last_drawn;
    pacer_mark(pacer);
    play(&run, 1);
    ck_assert_uint_lt(pacer->confirmed_tick, marked);
    pacer_witness(pacer);
    ck_assert_uint_eq(pacer->confirmed_tick, marked);
}

TEST_EACH(a_dead_link_stalls_in_about_a_second_at_the_last_tick_shown, 2)
{
    Run run = connect_over((Link){FAST.rate, FAST.trip, FAST.jitter, .relayed = _i}, 1);
    const double died = run.line.now;
    const uint32_t tick = run.tick;
    run.line.link.dead = true;
    ck_assert_double_le(play(&run, 2).fps, 8);
    ck_assert_double_eq_tol(pacer_stall_time(&run.line.pacer), died + 1, 0.15);
    ck_assert(run.line.pacer.confirmed_tick < tick && run.line.pacer.confirmed_tick > tick - 15);
}

TEST(a_budget_holds_without_echoes)
{
    Run run = {{FAST, {.budget = 6000}, .now = 100}};
    play(&run, 3);
    ck_assert_double_eq_tol(play(&run, 30).rate, 5800, 250);
    ck_assert_uint_eq(run.line.asked, 0);
    ck_assert_uint_eq(run.line.pacer.confirmed_tick, run.last_drawn);
    ck_assert_int_eq(run.line.pacer.detail, DETAIL_BARE);
}

TEST(only_a_crowded_link_has_an_allowance_and_fewer_frames_may_be_larger)
{
    Run run = connect_over(FAST, 1);
    ck_assert_uint_eq(pacer_allowance(&run.line.pacer), 0);
    run.line.link = SLOW;
    play(&run, 10);
    ck_assert_double_eq_tol((double)(pacer_allowance(&run.line.pacer) + HEADERS) / SLOW.rate, 0.04,
                            0.01);
    run.line.pacer.period = 0.1;
    ck_assert_double_eq_tol((double)(pacer_allowance(&run.line.pacer) + HEADERS) / SLOW.rate, 0.1,
                            0.01);
}

TEST(frames_in_flight_confirm_nothing_after_a_jump)
{
    Run run = connect_over(FAST, 1);
    pacer_rebase(&run.line.pacer, 7);
    while (run.line.answered++ < run.line.asked)
        pacer_echo(&run.line.pacer, run.line.now + 1);
    ck_assert_uint_eq(run.line.pacer.confirmed_tick, 7);
}
