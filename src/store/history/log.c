#include "store/history/log.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATIENCE_MS = 1000 };

Path log_path(const Store *store)
{
    return path_format("%s/history.log", store->folder.text);
}

static int open_log(const char *path, int flags, off_t *size, Error *error)
{
    struct stat file;
    const int fd = file_lock(path, flags, PATIENCE_MS);
    if (fd < 0 || fstat(fd, &file) != 0) {
        error_errno(error, path);
    } else if (!S_ISREG(file.st_mode)) {
        error_set(error, _("%s: the history is not a regular file"), path);
    } else if (file.st_size > (off_t)LOG_MAX_MIB << 20) {
        error_set(error, _("%s: the history is larger than %d MiB"), path, LOG_MAX_MIB);
    } else {
        *size = file.st_size;
        return fd;
    }
    if (fd >= 0)
        close(fd);
    return -1;
}

static void append_game(Log *log, const Played *played)
{
    log->games = xgrow(log->games, (size_t)log->count, sizeof *played);
    log->games[log->count++] = *played;
}

/* True if it is the new best. */
static bool offer_curve(Log *log, const Played *played, const Curve *curve)
{
    Curve *best = &log->bests[played->game];
    if (!curve->ticks || !played_competes(played) || curve_score(curve) <= curve_score(best))
        return false;
    *best = *curve;
    return true;
}

/* The slot that has that game, or else the empty one where it belongs. */
static int *slot_of(const Log *log, uint64_t id)
{
    size_t slot = (size_t)(id % log->slot_count);
    while (log->slots[slot] && log->games[log->slots[slot] - 1].id != id)
        slot = (slot + 1) % log->slot_count;
    return &log->slots[slot];
}

/* A game can end again, as when its score could not be stored. Its last line holds. */
static void drop_repeats(Log *log)
{
    const int lines = log->count;
    log->slot_count = 2 * (size_t)lines + 1;
    log->slots = xcalloc(log->slot_count, sizeof *log->slots);
    log->count = 0;
    for (int i = 0; i < lines; i++) {
        int *slot = slot_of(log, log->games[i].id);
        if (!*slot)
            *slot = ++log->count;
        log->games[*slot - 1] = log->games[i];
    }
}

typedef struct {
    int count, first;
} Sightings;

static void report(const char *path, const char *format, Sightings seen, Messages *messages)
{
    Error error;
    if (seen.count == 0)
        return;
    error_set(&error, format, path, seen.first, seen.count);
    messages_add(messages, &error);
}

static void read_lines(Log *log, FILE *file, const char *path, Messages *messages)
{
    Sightings seen[LINE_KINDS] = {0};
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length;
    for (int number = 1; (length = getline(&line, &capacity, file)) > 0; number++) {
        Played played;
        Curve curve;
        const LineKind kind =
            strlen(line) < (size_t)length ? LINE_DAMAGED : played_parse(line, &played, &curve);
        if (seen[kind].count++ == 0)
            seen[kind].first = number;
        if (kind == LINE_GAME) {
            append_game(log, &played);
            offer_curve(log, &played, &curve);
        }
    }
    free(line);
    report(path, _("%s:%d: this line is damaged or edited, and is not counted (%d in all)"),
           seen[LINE_DAMAGED], messages);
    report(path, _("%s:%d: this line is from a newer version, and is not counted (%d in all)"),
           seen[LINE_NEWER], messages);
}

Log log_read(const char *path, Messages *messages)
{
    Log log = {0};
    if (file_is_missing(path))
        return log;
    Error error;
    off_t size;
    const int fd = open_log(path, O_RDONLY, &size, &error);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "r");
    if (file)
        read_lines(&log, file, path, messages);
    if (fd < 0 || ((!file || ferror(file)) && !error_errno(&error, path)))
        messages_add(messages, &error);
    if (file)
        fclose(file);
    else if (fd >= 0)
        close(fd);
    drop_repeats(&log);
    return log;
}

void log_free(Log *log)
{
    free(log->games);
    free(log->slots);
    *log = (Log){0};
}

bool log_has(const Log *log, uint64_t id)
{
    return log->slots && *slot_of(log, id);
}

/* A line that a crash has torn is closed first, or it would spoil this one. */
static bool write_line(const Store *store, const char *line, Error *error)
{
    const Path path = log_path(store);
    off_t size;
    errno = 0;
    const int fd = file_make_folders(path.text, error)
                       ? open_log(path.text, O_RDWR | O_APPEND | O_CREAT, &size, error)
                       : -1;
    if (fd < 0)
        return store_write_failed(&store->folder, error);
    char last = '\n';
    const bool torn = size > 0 && pread(fd, &last, 1, size - 1) == 1 && last != '\n';
    const bool written = (!torn || file_append(fd, "\n", 1)) && file_append(fd, line, strlen(line));
    if (!written) {
        error_errno(error, path.text);
        store_write_failed(&store->folder, error);
    }
    close(fd);
    return written;
}

bool log_add(Log *log, const Store *store, const Played *played, const Curve *curve, Error *error)
{
    for (int i = 0; i < log->count; i++)
        if (log->games[i].id == played->id)
            memmove(&log->games[i], &log->games[i + 1],
                    (size_t)(--log->count - i) * sizeof *played);
    append_game(log, played);
    char line[PLAYED_LINE_SIZE];
    played_format(played, offer_curve(log, played, curve) ? curve : NULL, line);
    return store->kiosk || write_line(store, line, error);
}
