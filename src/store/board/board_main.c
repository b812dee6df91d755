/*
 * astro-defender-board: plays the replay on standard input and adds its result to the machine's
 * board. It runs set-group-id, so nothing that its caller controls chooses a file.
 */
#include "base/text.h"
#include "store/board/board.h"

#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define PROGRAM PACKAGE "-board"

enum { EXIT_USAGE = 2, FILE_SIZE_MARGIN = 1 << 20 };

/* Or else the log could become standard error, and take in messages that quote the replay. */
static bool has_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0)
            return false;
    return true;
}

/* Setting the real group sets the saved one too, so there is no way back. */
static bool open_log_and_drop_group(int *log, Error *error)
{
    *log = open(BOARD_LOG, O_WRONLY | O_APPEND | O_NOFOLLOW | O_CLOEXEC);
    if (*log < 0)
        return error_errno(error, BOARD_LOG);
    return setregid(getgid(), getgid()) == 0 || error_errno(error, "setregid");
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

static bool is_admitted(const Record *record, Error *error)
{
    Board board;
    const bool admitted =
        board_read(BOARD_LOG, &board, error) && board_admits(&board, record, error);
    board_free(&board);
    return admitted;
}

/* A torn record harms no other, but it would grow the log without counting toward a quota. */
static bool append(int log, const Record *record, Error *error)
{
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) != 0 ||
        (size.rlim_cur != RLIM_INFINITY &&
         size.rlim_cur < (rlim_t)lseek(log, 0, SEEK_END) + FILE_SIZE_MARGIN))
        return error_set(error, "the limit on file size could cut the record short");
    char line[RECORD_LINE_SIZE];
    board_format(record, line);
    const ssize_t written = write(log, line, strlen(line));
    if (written < 0)
        return error_errno(error, BOARD_LOG);
    return (size_t)written == strlen(line) || error_set(error, "%s: the disk is full", BOARD_LOG);
}

static bool submit(Error *error)
{
    int log;
    Record record = {0};
    if (!open_log_and_drop_group(&log, error))
        return false;
    text_init();
    if (!identify_caller(&record, error) || !board_judge(stdin, "standard input", &record, error))
        return false;
    record.date = time(NULL);
    return is_admitted(&record, error) && append(log, &record, error);
}

int main(int argc, char **argv)
{
    (void)argv;
    if (argc != 1 || !has_standard_streams()) {
        fputs("usage: " PROGRAM " <REPLAY\n", stderr);
        return EXIT_USAGE;
    }
    Error error;
    if (submit(&error))
        return EXIT_SUCCESS;
    fprintf(stderr, PROGRAM ": %s\n", error.text);
    return EXIT_FAILURE;
}
