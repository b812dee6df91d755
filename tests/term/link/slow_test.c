/* What a player gets when the link has no room for whole frames. Every clock here is simulated. */
#include "games/rulebook.h"
#include "support/test.h"
#include "term/link/remote.h"

TEST_EACH(a_busy_game_stays_live_on_a_slow_link, 2 * rulebook_count())
{
    const bool large = _i % 2;
    const Remote remote = {game_at(_i / 2),
                           77,
                           18,
                           large ? 200 : 80,
                           large ? 50 : 24,
                           {large ? 32000 : 8000, 0.08, 0.002}};
    Reception got;
    ck_assert(remote_play(remote, &got));
    ck_assert_double_ge(got.frames_per_second, large ? 30 : 20);
    ck_assert_double_le(got.lag, large ? 0.08 : 0.1);
    ck_assert_double_le(got.picture_lag, 0.15);
}
