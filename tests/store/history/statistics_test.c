/* What a history adds up to. */
#include "store/history/statistics.h"

#include "store/support.h"

enum { TODAY = 20820 };

static Played games[200];
static Log history = {games};
static Statistics statistics;

static Played *add(const char *id, int days_ago, int64_t score)
{
    games[history.count] = (Played){.game = rulebook_find(id),
                                    .players = 1,
                                    .ranked = true,
                                    .date = (int64_t)(TODAY - days_ago) * SECONDS_PER_DAY,
                                    .score = score,
                                    .wave = 1,
                                    .ticks = 600};
    return &games[history.count++];
}

static void add_daily(int days_ago)
{
    add("astro", days_ago, 10)->daily = TODAY - days_ago;
}

static const Totals *totals_of(const char *id)
{
    statistics_add_up(&statistics, &history, TODAY);
    return statistics_of(&statistics, id ? rulebook_find(id) : ALL_GAMES);
}

static bool arcade_has(const char *id)
{
    const Totals *arcade = totals_of(NULL);
    for (int i = 0; i < arcade->medal_count; i++)
        if (medal_in(arcade->won, i) && strcmp(arcade->medals[i].id, id) == 0)
            return true;
    return false;
}

TEST(unranked_games_and_pairs_are_played_but_set_no_best)
{
    add("astro", 0, 100);
    add("astro", 0, 300)->wave = 4;
    add("astro", 0, 5000)->players = 2;
    Played *practice = add("astro", 0, 9000);
    practice->ranked = false;
    practice->wave = 50;
    add("classic", 0, 7);
    const Totals *astro = totals_of("astro");
    ck_assert_int_eq(astro->games, 4);
    ck_assert_int_eq(astro->best, 300);
    ck_assert_double_eq(astro->mean, 200);
    ck_assert_int_eq(astro->furthest_wave, 4);
    ck_assert_int_eq(astro->recent_count, 2);
    ck_assert_double_eq(totals_of(NULL)->seconds, 4 * 10 + 12);
}

TEST(recent_games_are_the_latest_in_order_whatever_the_order_of_the_file)
{
    for (int i = 0; i < 100; i++)
        add("march", i * 37 % 100, i * 37 % 100);
    const Totals *march = totals_of("march");
    ck_assert_int_eq(march->recent_count, RECENT_GAMES);
    for (int i = 0; i < RECENT_GAMES; i++)
        ck_assert_int_eq(march->recent[i].score, RECENT_GAMES - 1 - i);
    ck_assert_int_eq(statistics.days_played, 100);
}

TEST_EACH(a_streak_lasts_until_a_whole_day_is_missed, 3)
{
    for (int day = 0; day < 3; day++) {
        add_daily(_i + day);
        add_daily(_i + day);
    }
    for (int day = 10; day < 15; day++)
        add_daily(day);
    add("astro", 0, 10);
    totals_of(NULL);
    ck_assert_int_eq(statistics.streak, _i < 2 ? 3 : 0);
    ck_assert_int_eq(statistics.longest_streak, 5);
    ck_assert_int_eq(statistics.calendar[CALENDAR_DAYS - 1], _i ? DAY_PLAYED : DAY_CHALLENGE);
    ck_assert_int_eq(statistics.calendar[CALENDAR_DAYS - 9], DAY_IDLE);
}

TEST(the_arcades_own_medals_come_with_the_game_that_completes_them)
{
    for (int day = 0; day < 7; day++) {
        ck_assert(!arcade_has("seven-days"));
        add_daily(day);
    }
    ck_assert(arcade_has("seven-days"));
    for (int game = 0; game < rulebook_count(); game++) {
        add(rulebook_at(game)->id, 0, 0);
        add(rulebook_at(game)->id, 0, 1)->ranked = false;
        ck_assert(!arcade_has("grand-tour"));
        add(rulebook_at(game)->id, 0, 1);
    }
    ck_assert(arcade_has("grand-tour"));
    while (totals_of(NULL)->ranked < 100) {
        ck_assert(!arcade_has("regular"));
        add("arena", 0, 1);
    }
    ck_assert(arcade_has("regular"));
}

TEST(a_medal_is_dated_by_the_first_game_that_won_it)
{
    add("vector", 1, 10)->tally.medals = 2;
    add("vector", 5, 10)->tally.medals = 2;
    ck_assert_uint_eq(totals_of("vector")->won, 2);
    ck_assert_int_eq(day_of(totals_of("vector")->won_at[1]), TODAY - 5);
}
