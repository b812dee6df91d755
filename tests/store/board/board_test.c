/* These run a copy of the helper whose log is "board.log" in the working folder. */
#include "cli/tables.h"
#include "store/board/board_client.h"
#include "store/board/helper.h"
#include "store/support.h"

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { GAMES_GROUP = 60, DAY = 20820 };

static void install(void)
{
    FILE *from = fopen(BUILD_DIR "/tests/store/board-helper", "r"), *to = fopen("helper", "w");
    ck_assert(from && to);
    for (int byte; (byte = getc(from)) != EOF;)
        putc(byte, to);
    ck_assert(fclose(from) == 0 && fclose(to) == 0 && chmod("helper", 0755) == 0);
    test_write("board.log", "");
}

static void record_game(const char *path, uint64_t seed, uint32_t ticks, Label label)
{
    Match *match = play_astro(seed, ticks);
    Error error;
    ck_assert(replay_write(path, match, &label, &error));
    match_free(match);
}

typedef struct {
    const char *replay;
    uid_t uid;       /* 0 for the test's own */
    off_t disk_size; /* 0 for no limit */
    bool no_stderr;
} Call;

static void exec_helper(void *data)
{
    const Call *call = data;
    if (!freopen(call->replay, "r", stdin) || !freopen("said", "w", stderr) ||
        !freopen("verdict", "w", stdout))
        _exit(EXIT_FAILURE);
    if (call->uid && (setgroups(0, NULL) != 0 || setgid(call->uid) != 0 || setuid(call->uid) != 0))
        _exit(EXIT_FAILURE);
    if (call->disk_size)
        fill_disk(call->disk_size);
    if (call->no_stderr)
        close(STDERR_FILENO);
    setenv("USER", "impostor", 1);
    setenv("LOGNAME", "impostor", 1);
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
    execl("./helper", "helper", (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* Whether the log grew. */
static bool submit(Call call)
{
    const off_t before = file_size("board.log");
    ck_assert_int_gt(waitpid(start_job(exec_helper, &call), NULL, 0), 0);
    return file_size("board.log") > before;
}

static int top_of(Day daily, Record top[TOP_TEN])
{
    const Store store = test_store();
    Board board = board_load(&store, NULL);
    const int count = board_top(&board, rules_of("astro"), daily, top);
    board_free(&board);
    return count;
}

static Record record_of(uint32_t uid, int64_t score, Day daily)
{
    static Rng fingerprints;
    Record record = {rules_of("astro"),
                     score,
                     (int64_t)DAY * SECONDS_PER_DAY,
                     rng_next(&fingerprints),
                     uid,
                     1,
                     daily,
                     rules_of("astro")->revision};
    text_format(record.user, sizeof record.user, "user %u", uid);
    return record;
}

static void append_record(Record record, int bytes)
{
    char line[RECORD_LINE_SIZE];
    board_format(&record, line);
    FILE *log = fopen("board.log", "a");
    fprintf(log, "%.*s", bytes, line);
    fclose(log);
}

TEST(a_finished_game_goes_on_the_board_under_the_login_name)
{
    install();
    const Store store = test_store();
    Match *match = play_astro(daily_seed(day_of(time(NULL)) - 1), TAPE_MAX_TICKS);
    const Label label = {.name = "typed", .daily = (Day)(day_of(time(NULL)) - 1)};
    const Placing placing = scores_finish(&store, NULL, match, &label, NULL);
    board_submit(&store, &placing.entry);
    ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), -1);

    Record top[TOP_TEN];
    while (top_of(label.daily, top) == 0)
        nanosleep(&(struct timespec){.tv_nsec = 5000000}, NULL);
    const struct passwd *user = getpwuid(getuid());
    ck_assert_str_eq(top[0].user, user->pw_name);
    ck_assert(top[0].score == match_core(match)->score && top[0].wave == match_core(match)->wave);
    match_free(match);
}

TEST(without_a_log_there_is_no_board_and_no_word_of_it)
{
    install();
    const Store store = test_store();
    Messages messages = {0};
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert_int_eq(unlink("board.log"), 0);
    waitpid(start_job(exec_helper, &(Call){"a"}), NULL, 0);
    ck_assert(!board_load(&store, &messages).exists && messages.count == 0);
}

static void assert_refused(Call call, const char *reason)
{
    ck_assert(!submit(call));
    ASSERT_HAS(test_read("said"), reason);
}

TEST(only_a_whole_ranked_game_that_was_played_is_accepted)
{
    install();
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
    install();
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
    install();
    record_game("a", 1, TAPE_MAX_TICKS, (Label){0});
    ck_assert(!submit((Call){"a", .disk_size = 20}));
    ck_assert(submit((Call){"a"}));
}

TEST(a_stopped_helper_blocks_nobody)
{
    install();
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
        append_record(record_of(1, 10, 0), RECORD_LINE_SIZE);
        append_record(record_of(2, 99, 0), bytes);
        append_record(record_of(3, 30, 0), RECORD_LINE_SIZE);
        ck_assert(top_of(0, top) == 2 && top[0].score == 30 && top[1].score == 10);
    }
}

TEST(of_two_records_of_one_game_the_first_counts)
{
    Record record = record_of(1, 10, 0), top[TOP_TEN];
    append_record(record, RECORD_LINE_SIZE);
    record.uid = 2;
    append_record(record, RECORD_LINE_SIZE);
    ck_assert(top_of(0, top) == 1 && top[0].uid == 1);
}

TEST(the_board_shows_the_ten_best_users_once_each)
{
    enum { USERS = 30 };
    int64_t best[USERS] = {0};
    Rng rng = {1};
    for (int i = 0; i < 500; i++) {
        const int uid = rng_below(&rng, USERS);
        const int64_t score = 1 + rng_below(&rng, 1000) * USERS + uid;
        append_record(record_of(uid, score, 0), RECORD_LINE_SIZE);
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
    append_record(record_of(1, 50, 0), RECORD_LINE_SIZE);
    append_record(record_of(2, 20, DAY), RECORD_LINE_SIZE);
    append_record(record_of(3, 30, DAY - 1), RECORD_LINE_SIZE);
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
    ck_assert(setgroups(0, NULL) == 0 && setgid(1) == 0 && setuid(1) == 0);
    ck_assert_int_lt(open("board.log", O_WRONLY), 0);
}

TEST(two_users_share_a_log_that_neither_can_write)
{
    struct statvfs disk;
    if (getuid() != 0 || statvfs(".", &disk) != 0 || (disk.f_flag & ST_NOSUID) || !getpwuid(1) ||
        !getpwuid(2)) {
        puts("Skipped: two users need root, users 1 and 2, and set-group-id programs in /tmp.");
        return;
    }
    install();
    ck_assert(chown("helper", 0, GAMES_GROUP) == 0 && chmod("helper", 02755) == 0);
    ck_assert(chown("board.log", 0, GAMES_GROUP) == 0 && chmod("board.log", 0664) == 0);
    ck_assert_int_eq(chmod(".", 0755), 0);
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
