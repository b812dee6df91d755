#include "store/board/fixture.h"

#include <grp.h>
#include <poll.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GAMES_GROUP = 60 };

void install_board(void)
{
    FILE *from = fopen(BUILD_DIR "/tests/store/board-helper", "r"), *to = fopen("helper", "w");
    ck_assert(from && to);
    for (int byte; (byte = getc(from)) != EOF;)
        putc(byte, to);
    ck_assert(fclose(from) == 0 && fclose(to) == 0 && chmod("helper", 0755) == 0);
    test_write("board.log", "");
    ck_assert_int_eq(mkdir("replays", 0770), 0);
}

void record_match(const char *path, Match *match, Label label)
{
    Error error;
    ck_assert(replay_write(path, match, &label, &error));
    match_free(match);
}

void record_game(const char *path, uint64_t seed, uint32_t ticks, Label label)
{
    record_match(path, play_astro(seed, ticks), label);
}

void exec_helper(void *data)
{
    const Call *call = data;
    if (!freopen(call->replay, "r", stdin) || !freopen("said", "w", stderr) ||
        !freopen("verdict", "w", stdout))
        _exit(EXIT_FAILURE);
    if (call->uid)
        become(call->uid);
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

bool submit(Call call)
{
    const off_t before = file_size("board.log");
    ck_assert_int_gt(waitpid(start_job(exec_helper, &call), NULL, 0), 0);
    return file_size("board.log") > before;
}

int top_of(Day daily, Record top[TOP_TEN])
{
    const Store store = test_store();
    Board board = board_load(&store, NULL);
    const int count = board_top(&board, rules_of("astro"), daily, top);
    board_free(&board);
    return count;
}

Record record_of(uint32_t uid, int64_t score, Day daily)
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

void append_part_of_record(Record record, int bytes)
{
    char line[RECORD_LINE_SIZE];
    board_format(&record, line);
    FILE *log = fopen("board.log", "a");
    fprintf(log, "%.*s", bytes, line);
    fclose(log);
}

void append_record(Record record)
{
    append_part_of_record(record, RECORD_LINE_SIZE);
}

void assert_refused(Call call, const char *reason)
{
    ck_assert(!submit(call));
    ASSERT_HAS(test_read("said"), reason);
}

bool share_board(void)
{
    struct statvfs disk;
    if (getuid() != 0 || statvfs(".", &disk) != 0 || (disk.f_flag & ST_NOSUID) || !getpwuid(1) ||
        !getpwuid(2) || !getpwuid(3)) {
        test_skip("it needs root, users 1 to 3, and set-group-id programs in /tmp");
        return false;
    }
    install_board();
    ck_assert(chown("helper", 0, GAMES_GROUP) == 0 && chmod("helper", 02755) == 0);
    ck_assert(chown("board.log", 0, GAMES_GROUP) == 0 && chmod("board.log", 0664) == 0);
    ck_assert(chown("replays", 0, GAMES_GROUP) == 0 && chmod("replays", 0770) == 0);
    ck_assert_int_eq(chmod(".", 0755), 0);
    return true;
}

void become(uid_t uid)
{
    if (setgroups(0, NULL) != 0 || setgid(uid) != 0 || setuid(uid) != 0)
        _exit(EXIT_FAILURE);
}

Verdict await_verdict(Submission submission)
{
    while (submission.verdict == BOARD_PENDING && !board_collect(&submission))
        poll(&(struct pollfd){submission.fd, POLLIN}, 1, -1);
    return submission.verdict;
}

Verdict offer(const char *path)
{
    const Store store = test_store();
    const Entry entry = {rules_of("astro"), .path = path_format("%s", path)};
    return await_verdict(board_submit(&store, &entry));
}

Board ranking(Contest contest)
{
    const Store store = test_store();
    Board board = board_load(&store, NULL);
    const Board ranked = board_rank(&board, contest);
    board_free(&board);
    return ranked;
}
