/* What playing a finished tape says of it. */
#include "store/history/games.h"

#include "games/game.h"

static Input by_one_shot(const Match *match)
{
    return (Input){match_core(match)->ticks == 5 ? BUTTON_FIRE : 0, .pointing = true, .x = 240};
}

static Input by_giving_up(const Match *match)
{
    return (Input){.buttons = match_core(match)->ticks == 100 ? BUTTON_GIVE_UP : 0};
}

static Input by_dodging(const Match *match)
{
    Input input = by_autopilot(match);
    input.buttons &= BUTTON_LEFT | BUTTON_RIGHT;
    return input;
}

static Tally tally_game(Hand *hand, const char *id, uint64_t seed, uint32_t ticks)
{
    Match *match = play_by(hand, id, seed, ticks);
    const Tally tally = tally_of(match, NULL);
    match_free(match);
    return tally;
}

TEST(one_shot_into_the_fleet_is_one_hit_and_one_kill)
{
    const Tally tally = tally_game(by_one_shot, "march", 1, 120);
    ck_assert_int_eq(tally.all.shots, 1);
    ck_assert_int_eq(tally.all.hits, 1);
    ck_assert_int_eq(tally.all.kills, 1);
    ck_assert_int_eq(tally.combo, 1);
    ck_assert_int_eq(tally.fate, FATE_LEFT);
}

TEST(a_won_march_has_three_fleets_of_kills)
{
    Tally tally = {0};
    for (uint64_t seed = 1; seed < 20 && tally.fate != FATE_WON; seed++)
        tally = tally_game(by_autopilot, "march", seed, TAPE_MAX_TICKS);
    ck_assert_int_eq(tally.fate, FATE_WON);
    ck_assert_int_eq(tally.all.kills, 96);
    ck_assert_int_ge(tally.all.shots, 96);
}

TEST(the_fate_is_what_took_the_last_life)
{
    ck_assert_int_eq(tally_game(by_nobody, "march", 1, TAPE_MAX_TICKS).fate, FATE_SHOT);
    ck_assert_int_eq(tally_game(by_nobody, "arena", 1, TAPE_MAX_TICKS).fate, FATE_COLLISION);
    ck_assert_int_eq(tally_game(by_giving_up, "arena", 1, TAPE_MAX_TICKS).fate, FATE_LEFT);
    for (int game = 0; game < rulebook_count(); game++) {
        const char *id = rulebook_at(game)->id;
        bool invaded = game_at(game)->scheme != SCHEME_LINE;
        for (uint64_t seed = 1; seed < 20 && !invaded; seed++)
            invaded = tally_game(by_dodging, id, seed, TAPE_MAX_TICKS).fate == FATE_INVASION;
        ck_assert_msg(invaded, "%s", id);
    }
}

TEST(enemies_that_ram_the_tank_or_burst_with_it_are_not_kills)
{
    const Tally tally = tally_game(by_nobody, "arena", 1, TAPE_MAX_TICKS);
    ck_assert_int_eq(tally.all.kills, 0);
    ck_assert_int_ge(tally.all.wounds, 5);
}

TEST(a_bullet_that_kills_twice_is_one_hit)
{
    const Tally tally = tally_game(by_autopilot, "arena", 1, 6000);
    ck_assert_int_gt(tally.all.kills, tally.all.hits);
    ck_assert_int_le(tally.all.hits, tally.all.shots);
}

TEST(ticks_that_were_taken_back_are_not_counted)
{
    for (int game = 0; game < rulebook_count(); game++) {
        const char *id = rulebook_at(game)->id;
        Match *match = play_by(by_autopilot, id, 5, 1200);
        match_seek(match, 600);
        const Tally back = tally_of(match, NULL), direct = tally_game(by_autopilot, id, 5, 600);
        ck_assert_mem_eq(&back, &direct, sizeof back);
        ck_assert_int_gt(back.all.hits, 0);
        ck_assert_int_le(back.all.hits, back.all.shots);
        match_free(match);
    }
}

TEST_EACH(the_curve_has_the_score_at_the_end_of_each_part, 3)
{
    const uint32_t ticks = (uint32_t[]){0, 5, 3201}[_i];
    Match *match = play_by(by_autopilot, "astro", 2, ticks);
    Curve curve;
    tally_of(match, &curve);
    ck_assert_uint_eq(curve.ticks, ticks);
    for (uint32_t part = 0; part < CURVE_POINTS; part++) {
        match_seek(match, ticks * (part + 1) / CURVE_POINTS);
        ck_assert_int_eq(curve.at[part], match_core(match)->score);
    }
    match_free(match);
}
