/* What a player gets when the link has no room for whole frames. Every clock here is simulated. */
#include "games/rulebook.h"
#include "support/test.h"
#include "term/link/remote.h"

/* A true picture of a crowd may be more than the link can carry: then there are fewer frames. */
TEST_EACH(a_busy_game_fills_a_slow_link_and_leaves_no_queue, 2 * rulebook_count())
{
    const bool large = _i % 2;
    const Link link = {large ? 32000 : 8000, 0.08, 0.002};
    const Remote remote = {game_at(_i / 2), 77, 18, large ? 200 : 80, large ? 50 : 24, link};
    Reception got;
    ck_assert(remote_play(remote, &got));
    ck_assert_msg(got.use >= 0.75 || got.frames_per_second >= 40, "%.0f frames/s, %.2f of the link",
                  got.frames_per_second, got.use);
    ck_assert_double_le(got.wait, 0.05);
    ck_assert_double_le(got.picture_lag, got.lag + 0.05);
}
