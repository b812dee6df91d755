/* A Duo on the board. */
#include "store/board/fixture.h"

#include <pwd.h>
#include <unistd.h>

static Label played_by(uint32_t first, uint32_t second)
{
    return (Label){
        .name = "typed", .partner = "typed", .has_users = true, .users = {first, second}};
}

static int count_pairs(void)
{
    Board ranked = ranking((Contest){rules_of("astro"), .pairs = true});
    const int count = ranked.count;
    board_free(&ranked);
    return count;
}

TEST(a_pairs_score_takes_the_word_of_both_users)
{
    if (!share_board())
        return;
    record_match("duo", play_duo(1), played_by(2, 1));
    record_match("claimed", play_duo(1), played_by(3, 1));
    assert_refused((Call){"duo", 3}, "not a game of");
    ck_assert(submit((Call){"claimed", 3}) && submit((Call){"duo", 1}));
    ck_assert_str_eq(test_read("verdict"), "awaits-partner\n");
    assert_refused((Call){"duo", 1}, "already on the board");
    ck_assert_int_eq(count_pairs(), 0);

    ck_assert(submit((Call){"duo", 2}));
    ck_assert_str_eq(test_read("verdict"), "added\n");
    Board ranked = ranking((Contest){rules_of("astro"), .pairs = true});
    Record top[TOP_TEN];
    ck_assert(ranked.count == 1 && top_of(0, top) == 0);

    const Store store = test_store();
    Replay replay;
    Error error;
    ck_assert(board_check(&store, &ranked.at[0], &error));
    ck_assert(board_fetch(&store, &ranked.at[0], &replay, &error));
    const struct passwd *user = getpwuid(2);
    ck_assert_str_eq(replay.label.name, user->pw_name);
    user = getpwuid(1);
    ck_assert_str_eq(replay.label.partner, user->pw_name);
    tape_free(&replay.tape);
    board_free(&ranked);
}

TEST(one_user_is_no_pair)
{
    install_board();
    record_match("alone", play_duo(1), played_by(getuid(), getuid()));
    ck_assert_int_eq(offer("alone"), BOARD_NOT_A_PAIR);
    record_match("nameless", play_duo(1), (Label){0});
    ck_assert_int_eq(offer("nameless"), BOARD_NOT_A_PAIR);
}

static Record word_of(uint32_t uid, uint32_t partner, int64_t score)
{
    Record record = record_of(uid, score, 0);
    record.fingerprint = (uint64_t)score;
    record.pair = true;
    record.partner_uid = partner;
    return record;
}

TEST(another_pair_cannot_offer_a_game_that_is_on_the_board)
{
    append_record(word_of(1, 2, 10));
    append_record(word_of(2, 1, 10));
    const Store store = test_store();
    Board board = board_load(&store, NULL);
    Error error;
    ck_assert_int_eq(board_admit(&board, (Record[]){word_of(3, 4, 10)}, &error), BOARD_REPEAT);
    board_free(&board);
}

TEST(a_pair_has_one_row_whoever_speaks_first_and_a_lone_word_holds_nothing_back)
{
    const Record words[] = {word_of(1, 2, 10), word_of(2, 1, 10), word_of(2, 1, 20),
                            word_of(1, 2, 20), word_of(1, 3, 15), word_of(3, 1, 15),
                            word_of(1, 2, 99)};
    for (int i = 0; i < COUNT(words); i++)
        append_record(words[i]);
    Board ranked = ranking((Contest){rules_of("astro"), .pairs = true});
    ck_assert(ranked.count == 2 && ranked.at[0].score == 20 && ranked.at[1].score == 15);
    ck_assert_str_eq(ranked.at[1].partner, "user 3");

    const Store store = test_store();
    Board board = board_load(&store, NULL);
    Error error;
    ck_assert_int_eq(board_admit(&board, (Record[]){word_of(1, 2, 30)}, &error), BOARD_ADDED);
    ck_assert_int_eq(board_admit(&board, (Record[]){word_of(1, 2, 19)}, &error), BOARD_NOT_BEST);
    ck_assert_int_eq(board_admit(&board, (Record[]){record_of(1, 5, 0)}, &error), BOARD_ADDED);
    board_free(&board);
    board_free(&ranked);
}
