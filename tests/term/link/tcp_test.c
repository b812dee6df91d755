/* Through real ssh, on a TCP link that is really slow and can really be cut. */
#include "support/files.h"
#include "support/player.h"
#include "term/link/network.h"
#include "term/link/panes.h"

#define BUSY_GAME "astro --wave=17 --seed=5"

/* Without pacing these tests fall seconds behind. bench/tcp.c has the real figures. */
#define TOLERABLE_LAG 0.8

static Network *open_slow_link(void)
{
    configure("[controls]\nidle_pause = 0");
    Network *network = network_open(64, 40);
    if (!network)
        test_skip("a network namespace and a tunnel need root");
    return network;
}

/* Returns the most ticks that can have been seen. */
static unsigned play_and_cut(Network *network, Pty *pty)
{
    expect_text(pty, ON_GAME_PAGE);
    const double began = clock_seconds();
    enter_game(pty);
    play_until_saved(pty, "a", BUTTON_LEFT);
    ck_assert_double_le(network_measure(network, pty, 1).p95, TOLERABLE_LAG);
    play_for(pty, 0.1);
    network_cut(network);
    return (unsigned)((clock_seconds() - began) * 60);
}

TEST(a_bare_login_keeps_up_and_goes_back_after_a_cut)
{
    Network *network = open_slow_link();
    if (!network)
        return;
    Pty *pty = network_log_in(network, BUILD_DIR "/astro-defender " BUSY_GAME, (PtyOptions){0});
    const unsigned seen = play_and_cut(network, pty);
    pty_run(pty, 1.4);
    network_mend(network);
    expect_text(pty, IN_PAUSE);
    ck_assert_uint_le(end_of(newest_save().text).ticks, seen);
    pty_close(pty);
    network_close(network);
}

TEST_EACH(a_pane_keeps_up_pauses_at_a_cut_and_follows_the_next_login, COUNT(PANES))
{
    const Panes *panes = &PANES[_i];
    Network *network = open_slow_link();
    if (!network)
        return;
    Process server = panes_serve(panes);
    Pty *first = network_log_in(network, panes_game(panes, BUSY_GAME), (PtyOptions){0});
    const unsigned seen = play_and_cut(network, first);
    expect_in_pane(first, panes, IN_PAUSE);
    ck_assert_uint_le(end_of(newest_save().text).ticks, seen);

    Pty *second = network_log_in(network, panes->attach, (PtyOptions){0});
    resume(second);
    play_until_saved(second, "d", BUTTON_RIGHT);
    network_cut(network);
    expect_in_pane(second, panes, IN_PAUSE);

    /* The keys pressed at the frozen screen arrive together, and must not resume. */
    pty_send(second, "pd");
    network_mend(network);
    expect_text(second, IN_PAUSE);
    pty_run(second, 0.5);
    expect_in_pane(second, panes, IN_PAUSE);
    pty_close(first);
    pty_close(second);
    process_stop(&server);
    network_close(network);
}
