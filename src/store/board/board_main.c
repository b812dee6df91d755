/*
 * astro-defender-board: plays the replay on standard input and adds it to the machine's board, or
 * prints a replay that the board keeps. It runs set-group-id, so its caller chooses no file but by
 * two numbers, and it reads nothing until the group is gone.
 */
#include "base/text.h"
#include "store/board/helper.h"

#include <fcntl.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PROGRAM PACKAGE "-board"

enum { EXIT_USAGE = 2, FILE_SIZE_MARGIN = 1 << 20 };

typedef struct {
    int log;
    int replays; /* the caller's folder; -1 on a board that keeps none */
} Files;

/* Or else the log could become standard error, and take in messages that quote the replay. */
static bool has_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            return false;
    return true;
}

/* Setting the real group sets the saved one too, so there is no way back. */
static bool drop_group(Error *error)
{
    return setregid(getgid(), getgid()) == 0 || error_errno(error, "setregid");
}

static bool open_files_and_drop_group(Files *files, Error *error)
{
    files->log = open(BOARD_LOG, O_WRONLY | O_APPEND | O_NOFOLLOW | O_CLOEXEC);
    if (files->log < 0)
        return error_errno(error, BOARD_LOG);
    const Path folder = path_format(BOARD_REPLAYS "/%lu", (unsigned long)getuid());
    umask(022);
    mkdir(folder.text, 0755);
    files->replays = open(folder.text, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return drop_group(error);
}

static bool identify_caller(Record *record, Error *error)
{
    const struct passwd *user = getpwuid(getuid());
    if (!user)
        return error_set(error, "user %lu has no login name", (unsigned long)getuid());
    record->uid = user->pw_uid;
    text_clean(record->user, sizeof record->user, user->pw_name);
    return true;
}

/* A torn record harms no other, but it would grow the log without counting toward a quota. */
static bool has_room_to_append(int log, Error *error)
{
    struct rlimit size;
    return (getrlimit(RLIMIT_FSIZE, &size) == 0 &&
            (size.rlim_cur == RLIM_INFINITY ||
             size.rlim_cur >= (rlim_t)lseek(log, 0, SEEK_END) + FILE_SIZE_MARGIN)) ||
           error_set(error, "the limit on file size could cut the record short");
}

/* Reads the log, and clears away the replays that it no longer calls for. */
static bool read_and_tidy(const Files *files, const Record *record, Board *board, Error *error)
{
    if (!board_read(BOARD_LOG, board, error))
        return false;
    board_tidy_replays(files->replays, board, record->uid, day_of(record->date));
    return true;
}

static const Record *find_own(const Board *board, const Record *record)
{
    for (int i = 0; i < board->count; i++)
        if (records_share_entry(&board->at[i], record) && board->at[i].uid == record->uid)
            return &board->at[i];
    return NULL;
}

/* What has become of a record that was appended, now that any other helper has had its say. */
static Verdict outcome_of(const Files *files, const Record *own, Error *error)
{
    if (own && own->role == RECORD_WAITS)
        return BOARD_AWAITS_PARTNER;
    if (!own || own->role == RECORD_VOID) {
        error_set(error, ALREADY_THERE);
        return BOARD_REPEAT;
    }
    const bool kept =
        faccessat(files->replays, board_replay_name(own->fingerprint).text, F_OK, 0) == 0;
    return kept ? BOARD_ADDED : BOARD_ADDED_BARE;
}

/*
 * The replay goes in before its record, and the one that it beats goes out after: a kill at any
 * point leaves each record with its replay. A user's own old record can be given one too. The lock
 * is on that user's folder, so a helper that is stopped holds up nobody else.
 */
static Verdict enter(const Files *files, const Match *match, const Label *label, Record *record,
                     Error *error)
{
    flock(files->replays, LOCK_EX);
    record->date = time(NULL);
    Board board = {0};
    Verdict verdict =
        has_room_to_append(files->log, error) && read_and_tidy(files, record, &board, error)
            ? board_admit(&board, record, error)
            : BOARD_FAILED;
    const Record *old = find_own(&board, record);
    const bool changes = verdict == BOARD_ADDED || old;
    if (changes)
        board_keep_replay(files->replays, match, label, old ? old : record);
    board_free(&board);
    if (verdict == BOARD_ADDED && !board_append(files->log, BOARD_LOG, record, error))
        verdict = BOARD_FAILED;
    Error unheeded;
    if (changes && read_and_tidy(files, record, &board, &unheeded) && verdict == BOARD_ADDED)
        verdict = outcome_of(files, find_own(&board, record), error);
    board_free(&board);
    return verdict;
}

static Verdict submit(Error *error)
{
    Files files = {-1, -1};
    Record record = {0};
    Replay replay;
    if (!open_files_and_drop_group(&files, error))
        return BOARD_FAILED;
    text_init();
    if (!identify_caller(&record, error))
        return BOARD_FAILED;
    if (!replay_read_stream(stdin, "standard input", &replay, error))
        return BOARD_UNSOUND;
    Match *match = replay_start(&replay);
    Verdict verdict = board_judge(&replay, match, "standard input", &record, error);
    if (verdict == BOARD_ADDED)
        verdict = board_find_partner(&replay, &record, error);
    if (verdict == BOARD_ADDED)
        verdict = enter(&files, match, &replay.label, &record, error);
    match_free(match);
    return verdict;
}

static bool print_replay(uint64_t uid, uint64_t fingerprint, Error *error)
{
    const Path path =
        path_format(BOARD_REPLAYS "/%" PRIu64 "/%s", uid, board_replay_name(fingerprint).text);
    const int fd = open(path.text, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (fd < 0)
        return error_errno(error, path.text);
    if (!drop_group(error))
        return false;
    char bytes[BUFSIZ];
    for (ssize_t count; (count = read(fd, bytes, sizeof bytes)) != 0;)
        if (count < 0 || !file_write_all(STDOUT_FILENO, bytes, (size_t)count))
            return error_errno(error, path.text);
    return true;
}

int main(int argc, char **argv)
{
    uint64_t uid = 0, fingerprint = 0;
    const bool prints = argc == 3 && text_number(argv[1], UINT32_MAX, &uid) &&
                        text_number(argv[2], UINT64_MAX, &fingerprint);
    if ((argc != 1 && !prints) || !has_standard_streams()) {
        fputs("usage: " PROGRAM " <REPLAY\n       " PROGRAM " UID FINGERPRINT\n", stderr);
        return EXIT_USAGE;
    }
    Error error;
    bool done;
    if (prints) {
        done = print_replay(uid, fingerprint, &error);
    } else {
        const Verdict verdict = submit(&error);
        puts(VERDICT_NAMES[verdict]);
        done = verdict == BOARD_ADDED || verdict == BOARD_ADDED_BARE ||
               verdict == BOARD_AWAITS_PARTNER;
    }
    if (!done)
        fprintf(stderr, PROGRAM ": %s\n", error.text);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
