/* What a player gets when the link has no room for whole frames. Every clock here is simulated. */
#include "games/rulebook.h"
#include "support/test.h"
#include "term/link/remote.h"

#include <string.h>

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

typedef struct {
    double frames_per_second, lag, picture_lag;
} Limits;

static Limits limits_of(const Game *game, bool large)
{
    /* Drawn where they are on every frame, these two scenes are more than the link can carry. */
    if (strcmp(game->rules->id, "arena") == 0)
        return large ? (Limits){5, 0.2, 0.2} : (Limits){2.5, 0.5, 0.5};
    if (strcmp(game->rules->id, "vector") == 0 && !large)
        return (Limits){15, 0.1, 0.15};
    return large ? (Limits){30, 0.08, 0.15} : (Limits){20, 0.1, 0.15};
}

TEST_EACH(a_busy_game_stays_live_on_a_slow_link, 2 * rulebook_count())
{
    const bool large = _i % 2;
    const Link link = {large ? 32000 : 8000, 0.08, 0.002, .headerless = true};
    const Remote remote = {game_at(_i / 2), 77, 18, large ? 200 : 80, large ? 50 : 24, link};
    const Limits limits = limits_of(remote.game, large);
    Reception got;
    ck_assert(remote_play(remote, &got));
    ck_assert_double_ge(got.frames_per_second, limits.frames_per_second);
    ck_assert_double_le(got.lag, limits.lag);
    ck_assert_double_le(got.picture_lag, limits.picture_lag);
}
