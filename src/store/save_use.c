#include "store/save_use.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Long enough to outwait another copy that is only listing the file. */
enum { CLAIM_PATIENCE_MS = 250 };

static Path mark_of(const char *path)
{
    const char *name = strrchr(path, '/') + 1;
    return path_format("%.*s.%s.running", (int)(name - path), path, name);
}

/* A mark that cannot be made only lets the game be taken over without a question. */
void save_mark_running(const char *path, bool running)
{
    const Path mark = mark_of(path);
    unlink(mark.text);
    const int fd = running ? file_open(mark.text, O_WRONLY | O_CREAT | O_EXCL) : -1;
    if (fd >= 0)
        close(fd);
}

static bool is_fresh(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           fabs(difftime(time(NULL), status.st_mtime)) <= SAVE_SILENCE_SECONDS;
}

SaveUse save_use(const char *path, int fd)
{
    if (fd >= 0 && file_is_locked(fd))
        return SAVE_FREE;
    const Path mark = mark_of(path);
    if (is_fresh(mark.text) || (access(mark.text, F_OK) == 0 && is_fresh(path)))
        return SAVE_PLAYED_ELSEWHERE;
    return fd >= 0 ? SAVE_FREE : SAVE_PAUSED_ELSEWHERE;
}

typedef struct {
    char *bytes;
    size_t size;
} Contents;

static void print_contents(FILE *file, const void *data)
{
    const Contents *contents = data;
    fwrite(contents->bytes, 1, contents->size, file);
}

static int replace_by_copy(const char *path, Error *error)
{
    const int old = file_open(path, O_RDONLY);
    struct stat status;
    Contents contents = {0};
    int fd = -1;
    if (old >= 0 && fstat(old, &status) == 0)
        contents = (Contents){xcalloc((size_t)status.st_size + 1, 1), (size_t)status.st_size};
    if (contents.bytes && read(old, contents.bytes, contents.size) == (ssize_t)contents.size)
        fd = file_replace_locked(path, print_contents, &contents, error);
    else
        error_errno(error, path);
    free(contents.bytes);
    if (old >= 0)
        close(old);
    return fd;
}

int save_claim(const Entry *entry, Error *error)
{
    const char *path = entry->path.text;
    int fd = file_lock(path, O_RDWR, CLAIM_PATIENCE_MS);
    if (fd < 0 && (errno == EACCES || errno == EROFS)) /* it can still be played */
        fd = file_lock(path, O_RDONLY, 0);
    if (fd < 0 && errno != EWOULDBLOCK) {
        error_errno(error, path);
        return -1;
    }
    if (fd >= 0 && file_is_locked(fd))
        return fd;
    if (save_use(path, fd) == SAVE_PLAYED_ELSEWHERE && entry->use != SAVE_PLAYED_ELSEWHERE) {
        error_set(error, _("%s: this game is being played in another window"), path);
        if (fd >= 0)
            close(fd);
        return -1;
    }
    /* Without locks any save may have a holder; but one that cannot be copied can be played. */
    const int copy = replace_by_copy(path, error);
    if (copy >= 0 && fd >= 0)
        close(fd);
    return copy >= 0 ? copy : fd;
}

bool save_is_ranked(const Store *store, const Entry *entry)
{
    const Path scores = store_shelf(store, SHELF_SCORES, entry->rules, entry->setup.players);
    return access(path_format("%s%s", scores.text, strrchr(entry->path.text, '/')).text, F_OK) == 0;
}
