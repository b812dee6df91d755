/* What the helper takes, and the tables that the log makes. */
#include "cli/admin.h"
#include "cli/tables.h"
#include "store/board/fixture.h"

#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

TEST(a_finished_game_goes_on_the_board_under_the_login_name)
{
    install_board();
    const Store store = test_store();
    Match *match = play_astro(daily_seed(day_of(time(NULL)) - 1), TAPE_MAX_TICKS);
    const Label label = {.name = "typed", .daily = (Day)(day_of(time(NULL)) - 1)};
    const Placing placing = scores_finish(&store, NULL, match, &label, NULL);
    const Submission submission = board_submit(&store, &placing.entry);
    ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), -1);
    ck_assert_int_eq(await_verdict(submission), BOARD_ADDED);

    Record top[TOP_TEN];
    ck_assert_int_eq(top_of(label.daily, top), 1);
    const struct passwd *user = getpwuid(getuid());
    ck_assert_str_eq(top[0].user, user->pw_name);
    ck_assert(top[0].score == match_core(match)->score && top[0].wave == match_core(match)->wave);
    match_free(match);
}

TEST(without_a_log_there_is_no_board_and_no_word_of_it)
{
    install_board();
    const Store store = test_store();
    Messages messages = {0};
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert_int_eq(unlink("board.log"), 0);
    waitpid(start_job(exec_helper, &(Call){"a"}), NULL, 0);
    ck_assert(!board_load(&store, &messages).exists && messages.count == 0);
    ck_assert_int_eq(offer("a"), BOARD_SILENT);
    ck_assert_ptr_null(board_verdict_text(BOARD_SILENT));
}

/* The old one may not have exited yet, and a running program cannot be written to. */
static void replace_helper(const char *script)
{
    ck_assert_int_eq(unlink("helper"), 0);
    test_write("helper", script);
    ck_assert_int_eq(chmod("helper", 0755), 0);
}

TEST(the_game_is_told_why_a_score_stays_off_the_board)
{
    install_board();
    record_game("ended", 1, 600, (Label){0});
    ck_assert_int_eq(offer("ended"), BOARD_NOT_OVER);
    record_match("win", play_march(0, 0), (Label){0});
    record_match("worse", play_march(1, 0), (Label){0});
    ck_assert_int_eq(offer("win"), BOARD_ADDED);
    ck_assert_int_eq(offer("win"), BOARD_REPEAT);
    ck_assert_int_eq(offer("worse"), BOARD_NOT_BEST);
    test_write("junk", "junk");
    ck_assert_int_eq(offer("junk"), BOARD_UNSOUND);
    replace_helper("#!/bin/sh\nexit 1\n");
    ck_assert_int_eq(offer("win"), BOARD_FAILED);
}

TEST(a_helper_that_takes_its_time_does_not_hold_up_the_game)
{
    install_board();
    ck_assert_int_eq(mkfifo("go", 0600), 0);
    replace_helper("#!/bin/sh\ncat go\n");
    const Store store = test_store();
    Submission submission =
        board_submit(&store, &(Entry){rules_of("astro"), .path = {"board.log"}});
    ck_assert(!board_collect(&submission) && submission.verdict == BOARD_PENDING);
    test_write("go", "added\n");
    ck_assert_int_eq(await_verdict(submission), BOARD_ADDED);
}

TEST(a_game_under_earlier_rules_is_taken_and_keeps_its_revision)
{
    install_board();
    Setup setup = rules_setup(rules_of("astro"), 1);
    setup.revision = 1;
    Match *match = match_new(rules_of("astro"), &setup, (Tape){0});
    play_more(match, TAPE_MAX_TICKS);
    record_match("a", match, (Label){0});
    ck_assert_int_eq(offer("a"), BOARD_ADDED);
    append_record(record_of(getuid() + 1, 1, 0));
    Record top[TOP_TEN];
    ck_assert(top_of(0, top) == 2 && top[0].revision == 1 && top[1].revision > 1);
    const Store store = test_store();
    Error error;
    ck_assert_msg(board_check(&store, &top[0], &error), "%s", error.text);
}

TEST(equal_scores_go_by_lives_and_then_time_and_old_records_come_last)
{
    static const char OLD[] = "1 astro 1 2400 3 1700000000 0 %d %d old";
    static const Standing NEW[] = {{2400, 1, 100}, {2400, 2, 900}, {2400, 2, 800}, {2400, 2, 900}};
    FILE *log = fopen("board.log", "w");
    for (int uid = 11; uid >= 10; uid--) {
        Field line;
        text_format(line.text, sizeof line.text, OLD, uid, uid);
        fprintf(log, "%016llx %s\n", (unsigned long long)field_checksum(line.text), line.text);
    }
    fclose(log);
    for (int uid = 0; uid < COUNT(NEW); uid++) {
        Record record = record_of(uid, NEW[uid].score, 0);
        record.lives = NEW[uid].lives;
        record.ticks = NEW[uid].ticks;
        append_record(record);
    }
    static const uint32_t ORDER[] = {2, 1, 3, 0, 11, 10};
    Record top[TOP_TEN];
    ck_assert_int_eq(top_of(0, top), COUNT(ORDER));
    for (int i = 0; i < COUNT(ORDER); i++)
        ck_assert_uint_eq(top[i].uid, ORDER[i]);
}

TEST(a_win_with_more_lives_or_in_less_time_is_a_new_best)
{
    install_board();
    record_match("a", play_march(1, 0), (Label){0});
    Match *best = play_march(0, 0);
    const uint32_t ticks = match_core(best)->ticks;
    record_match("b", play_march(0, ticks), (Label){0});
    record_match("c", best, (Label){0});
    ck_assert(submit((Call){"a"}) && submit((Call){"b"}) && submit((Call){"c"}));
    Board ranked = ranking((Contest){rules_of("march")});
    ck_assert(ranked.count == 1 && ranked.at[0].lives == 3 && ranked.at[0].ticks == ticks);
    board_free(&ranked);
}

TEST(only_a_whole_ranked_game_that_was_played_is_accepted)
{
    install_board();
    test_write("a", HEAD "play\n99999 -\nend 99999 1000000 0123456789abcdef\n");
    assert_refused((Call){"a"}, "the end line disagrees");
    test_write("a", HEAD "play\n99999 F\n");
    assert_refused((Call){"a"}, "no end line");
    test_write("a", HEAD "wave 9\nplay\n");
    assert_refused((Call){"a"}, "unranked (practice)");
    test_write("a", "astro-defender replay 1\ngame classic\nrules 1\nseed 1\n"
                    "set points_per_invader 99\nplay\n");
    assert_refused((Call){"a"}, "unranked (changed-rules)");
    record_game("a", 1, TAPE_MAX_TICKS, (Label){.ranking = UNRANKED_AUTOPILOT});
    assert_refused((Call){"a"}, "unranked (autopilot)");
    record_game("a", 1, 600, (Label){0});
    assert_refused((Call){"a"}, "not over");
    const Day future = day_of(time(NULL)) + 2;
    record_game("a", daily_seed(future), TAPE_MAX_TICKS, (Label){.daily = future});
    assert_refused((Call){"a"}, "has not begun");
    ck_assert(!submit((Call){"a", .no_stderr = true}));
}

TEST(a_game_on_the_board_is_refused_however_it_is_dressed)
{
    install_board();
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert(submit((Call){"a"}));
    assert_refused((Call){"a"}, "already on the board");

    Replay replay;
    Error error;
    ck_assert(replay_read("a", &replay, &error));
    for (size_t i = 0; i < replay.tape.count; i++)
        replay.tape.runs[i].input.buttons ^= BUTTON_GIVE_UP; /* which does nothing in astro */
    Match *match = replay_start(&replay);
    match_seek(match, TAPE_MAX_TICKS);
    ck_assert(replay_write("b", match, &(Label){.name = "someone else"}, &error));
    match_free(match);
    const char *text = test_read("b"), *end = strstr(text, "\nend ");
    FILE *padded = fopen("c", "w");
    fprintf(padded, "# mine\r\n%.*s\n500 l%s", (int)(end - text), text, end);
    fclose(padded);
    assert_refused((Call){"c"}, "already on the board");
}

TEST(a_limit_on_file_size_tears_no_record)
{
    install_board();
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert(!submit((Call){"a", .disk_size = 20}));
    ck_assert(submit((Call){"a"}));
}

TEST(a_stopped_helper_blocks_nobody)
{
    install_board();
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    const pid_t stopped = start_job(exec_helper, &(Call){"pipe"});
    FILE *pipe = fopen("pipe", "w");
    for (int i = 0; i < 1 << 20; i++) /* more than a pipe holds: it has opened the log by then */
        putc('\n', pipe);
    fflush(pipe);
    kill(stopped, SIGSTOP);
    ck_assert(submit((Call){"a"}));
    kill(stopped, SIGKILL);
    waitpid(stopped, NULL, 0);
    fclose(pipe);
}

TEST(a_torn_record_harms_no_other)
{
    Record top[TOP_TEN];
    for (int bytes = 1; bytes < 70; bytes++) {
        test_write("board.log", "");
        append_record(record_of(1, 10, 0));
        append_part_of_record(record_of(2, 99, 0), bytes);
        append_record(record_of(3, 30, 0));
        ck_assert(top_of(0, top) == 2 && top[0].score == 30 && top[1].score == 10);
    }
}

TEST(of_a_users_two_records_of_one_game_the_first_counts)
{
    Record record = record_of(1, 10, 0), top[TOP_TEN];
    append_record(record);
    record.lives++;
    append_record(record);
    ck_assert(top_of(0, top) == 1 && top[0].lives == record.lives - 1);
}

TEST(a_game_is_on_the_board_once_and_its_player_can_have_it_when_a_copy_is_removed)
{
    if (!share_board())
        return;
    record_game("copy", 1, TAPE_MAX_TICKS, (Label){0});
    record_game("own", 1, TAPE_MAX_TICKS, (Label){.name = "typed"});
    ck_assert(submit((Call){"copy", 2}));
    assert_refused((Call){"own", 1}, "already on the board");

    const Store store = test_store();
    Record top[TOP_TEN];
    Error error;
    FILE *out = fopen("out", "w");
    ck_assert(admin_remove_records(out, &store, rules_of("astro"), "1", &error));
    fclose(out);
    ck_assert(submit((Call){"own", 1}));
    ck_assert(top_of(0, top) == 1 && top[0].uid == 1 && board_check(&store, &top[0], &error));
    assert_refused((Call){"own", 2}, "already on the board");
}

TEST(the_board_shows_the_ten_best_users_once_each)
{
    enum { USERS = 30 };
    int64_t best[USERS] = {0};
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        const int uid = rng_below(&rng, USERS);
        const int64_t score = 1 + rng_below(&rng, 1000) * USERS + uid;
        append_record(record_of(uid, score, 0));
        best[uid] = score > best[uid] ? score : best[uid];
    }
    Record top[TOP_TEN];
    ck_assert_int_eq(top_of(0, top), TOP_TEN);
    for (int row = 0; row < TOP_TEN; row++) {
        int better = 0;
        for (int uid = 0; uid < USERS; uid++)
            better += best[uid] > top[row].score;
        ck_assert(better == row && top[row].score == best[top[row].uid]);
    }
}

TEST(the_printed_tables_include_the_board)
{
    append_record(record_of(1, 50, 0));
    append_record(record_of(2, 20, DAY));
    append_record(record_of(3, 30, DAY - 1));
    const Store store = test_store();
    FILE *out = fopen("out", "w");
    tables_print(out, &store, NULL, DAY, TABLES_JSON, NULL);
    tables_print(out, &store, NULL, DAY, TABLES_TEXT, NULL);
    fclose(out);
    ASSERT_HAS(test_read("out"), "\"machine\":[{\"rank\":1,\"name\":\"user 1\",\"score\":50,");
    ASSERT_HAS(test_read("out"), "\"machine_daily\":[{\"rank\":1,\"name\":\"user 2\",\"score\":20,"
                                 "\"wave\":1,\"date\":\"2027-01-02T00:00:00Z\",");
    ASSERT_HAS(test_read("out"), "   3  user 2                   20         1  2027-01-02  ");
}

static bool admits(const Board *board, Record record)
{
    Error error;
    return board_admit(board, &record, &error) == BOARD_ADDED;
}

TEST(only_a_users_new_best_is_added)
{
    Record records[] = {record_of(1, 100, 0), record_of(1, 50, DAY)};
    const Board board = {records, COUNT(records)};
    ck_assert(admits(&board, record_of(1, 101, 0)) && !admits(&board, record_of(1, 100, 0)));
    ck_assert(admits(&board, record_of(1, 51, DAY)) && !admits(&board, record_of(1, 50, DAY)));
    ck_assert(admits(&board, record_of(1, 1, DAY - 1)) && admits(&board, record_of(2, 1, 0)));
}

TEST(each_user_has_a_quota_for_the_day_and_for_ever)
{
    Board board = {xcalloc(BOARD_TOTAL_QUOTA, sizeof(Record))};
    const Record one = record_of(1, 1, 0);
    for (int i = 0; i < BOARD_TOTAL_QUOTA; i++)
        board.at[i] = one;
    Record later = record_of(1, 2, 0);
    later.date += SECONDS_PER_DAY;

    board.count = BOARD_DAILY_QUOTA - 1;
    ck_assert(admits(&board, record_of(1, 2, 0)));
    board.count++;
    ck_assert(!admits(&board, record_of(1, 2, 0)) && admits(&board, later));
    board.count = BOARD_TOTAL_QUOTA;
    ck_assert(!admits(&board, later) && admits(&board, record_of(2, 2, 0)));
    board_free(&board);
}

static void fail_to_write_log(void *unused)
{
    (void)unused;
    become(1);
    ck_assert_int_lt(open("board.log", O_WRONLY), 0);
}

TEST(two_users_share_a_log_that_neither_can_write)
{
    if (!share_board())
        return;
    await_job(start_job(fail_to_write_log, NULL));

    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    record_game("b", 2, TAPE_MAX_TICKS, (Label){0});
    ck_assert_msg(submit((Call){"a", 1}), "%s", test_read("said"));
    assert_refused((Call){"a", 2}, "already on the board");
    ck_assert(submit((Call){"b", 2}));
    Record top[TOP_TEN];
    ck_assert(top_of(0, top) == 2 && top[0].uid + top[1].uid == 3);
    for (int i = 0; i < 2; i++) {
        const struct passwd *user = getpwuid(top[i].uid);
        ck_assert_str_eq(top[i].user, user->pw_name);
    }
}
