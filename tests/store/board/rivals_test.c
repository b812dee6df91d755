/* The player among the others, and records that an administrator removes. */
#include "cli/admin.h"
#include "store/board/fixture.h"
#include "store/rivals.h"

#include <unistd.h>

/* User 0 is the player. */
static void score(uint32_t user, int64_t points, Day daily)
{
    append_record(record_of(getuid() + user, points, daily));
}

TEST(the_rival_is_the_next_score_to_pass_however_far_down)
{
    enum { USERS = 30 };
    for (uint32_t user = 0; user < USERS; user++)
        score(user, 100 * ((int64_t)user + 1), 0);
    const Store store = test_store();
    const Contest astro = {rules_of("astro")};
    Rivals rivals = rivals_load(&store, astro);
    ck_assert(rivals_next(&rivals, 0)->own && rivals_next(&rivals, 100)->rank == USERS);
    ck_assert(rivals_next(&rivals, 101)->score == 200 && !rivals_next(&rivals, 101)->own);
    ck_assert_ptr_null(rivals_next(&rivals, 100 * USERS + 1));
    const Place place = rivals_place(&store, astro);
    ck_assert(place.rank == USERS && place.of == USERS);
    rivals_free(&rivals);
}

TEST(without_a_board_the_rivals_are_the_players_own_scores)
{
    const Store store = test_store();
    finish_with(&store, 50, "Ann", 0);
    finish_with(&store, 90, "Bea", 0);
    Rivals rivals = rivals_load(&store, (Contest){rules_of("astro")});
    ck_assert(!rivals.from_board && rivals.count == 2);
    ck_assert_str_eq(rivals_next(&rivals, 60)->name, "Bea");
    ck_assert_int_eq(rivals_place(&store, (Contest){rules_of("astro")}).rank, 0);
    rivals_free(&rivals);
}

static Upsets news(void)
{
    const Store store = test_store();
    return rivals_news(&store, DAY);
}

TEST(a_record_that_is_taken_is_news_once)
{
    score(0, 100, 0);
    score(1, 50, 0);
    ck_assert_int_eq(news().count, 0);
    score(1, 110, 0);
    score(2, 120, 0);
    Upsets upsets = news();
    ck_assert(upsets.count == 1 && upsets.at[0].was_first && upsets.at[0].record.score == 120);
    ck_assert_int_eq(news().count, 0);

    score(2, 130, 0); /* who was ahead already */
    ck_assert_int_eq(news().count, 0);
    score(3, 105, 0);
    upsets = news();
    ck_assert(upsets.count == 1 && !upsets.at[0].was_first && upsets.at[0].record.score == 105);
}

TEST(those_who_were_there_first_or_have_been_passed_again_are_no_news)
{
    score(1, 200, 0);
    score(0, 100, 0);
    ck_assert_int_eq(news().count, 0);
    score(2, 150, 0);
    score(0, 160, 0);
    ck_assert_int_eq(news().count, 0);
}

TEST(todays_challenge_has_news_of_its_own)
{
    score(0, 900, 0);
    score(0, 10, DAY);
    score(1, 20, DAY);
    const Upsets upsets = news();
    ck_assert(upsets.count == 1 && upsets.at[0].daily == DAY && upsets.at[0].was_first);
}

static bool remove_records(const Rules *only, const char *which)
{
    const Store store = test_store();
    Error error;
    FILE *out = fopen("out", "w");
    const bool removed = admin_remove_records(out, &store, only, which, &error);
    fclose(out);
    return removed;
}

TEST(a_removed_record_gives_way_to_the_one_before_it)
{
    append_record(record_of(1, 10, 0));
    append_record(record_of(1, 99, 0));
    append_record(record_of(2, 20, 0));
    append_record(record_of(2, 30, DAY));
    Record top[TOP_TEN];
    ck_assert(remove_records(rules_of("astro"), "1"));
    ck_assert_str_eq(test_read("out"), "astro: removed 99 by user 1, of 2027-01-02\n");
    ck_assert(top_of(0, top) == 2 && top[1].score == 10);
    ck_assert(remove_records(NULL, "user 2") && !remove_records(NULL, "user 2"));
    ck_assert(top_of(0, top) == 1 && !remove_records(rules_of("astro"), "2"));
}

TEST(a_removed_game_cannot_return)
{
    install_board();
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert(submit((Call){"a"}) && remove_records(rules_of("astro"), "1"));
    ck_assert_int_eq(offer("a"), BOARD_REPEAT);
    ck_assert_int_eq(count_files("replays/*/*"), 0);
}
