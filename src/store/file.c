#include "store/file.h"

#include "base/i18n.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define DRAFT_PREFIX "." PACKAGE "-draft-"

enum { LINKS_MAX = 40, RETRY_MS = 2, DRAFT_LIFE_SECONDS = 24 * 3600 };

/* How long a pipe may be without a reader, and how long its reader may take nothing. */
enum { READER_PATIENCE_MS = 1000, STALL_PATIENCE_MS = 3000 };

Path path_format(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length >= PATH_MAX)
        memset(path.text + PATH_MAX / 2, '.', PATH_MAX / 2 - 1);
    return path;
}

Path path_xdg(const char *variable, const char *fallback)
{
    const char *base = getenv(variable);
    if (base && *base == '/')
        return path_format("%s/" PACKAGE, base);
    const char *home = getenv("HOME");
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : "/nonexistent";
    }
    return path_format("%s/%s/" PACKAGE, home, fallback);
}

bool file_is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

char *file_read_text(const char *path, int max_kib, Error *error)
{
    FILE *file = fopen(path, "re");
    if (!file) {
        error_errno(error, path);
        return NULL;
    }
    const size_t limit = (size_t)max_kib << 10;
    char *text = xcalloc(limit + 2, 1);
    const size_t size = fread(text, 1, limit + 1, file);
    bool sound = true;
    if (ferror(file))
        sound = error_errno(error, path);
    else if (strlen(text) != size)
        sound = error_set(error, "%s: %s", path, _("this is not UTF-8 text: it holds a zero byte"));
    else if (size > limit)
        sound = error_set(error, _("%s: the file is over the limit of %d KiB"), path, max_kib);
    fclose(file);
    if (sound)
        return text;
    free(text);
    return NULL;
}

static Path beside(const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    return path_format("%.*s%s", slash ? (int)(slash + 1 - path) : 0, path, name);
}

/* Unlike realpath, this follows a link to a file that is yet to be made. */
static Path follow_links(const char *path)
{
    Path end = path_format("%s", path);
    for (int i = 0; i < LINKS_MAX; i++) {
        Path target = {""};
        if (readlink(end.text, target.text, sizeof target.text - 1) < 0)
            break;
        end = *target.text == '/' ? target : beside(end.text, target.text);
    }
    return end;
}

/* What root makes in another user's folder, as under `sudo -E`, is that user's. */
static bool give_to_folders_owner(int fd, const char *path)
{
    struct stat folder;
    return geteuid() == 0 && stat(beside(path, ".").text, &folder) == 0 && folder.st_uid != 0 &&
           fchown(fd, folder.st_uid, folder.st_gid) == 0;
}

static bool make_folder(const char *path)
{
    if (mkdir(path, 0700) != 0)
        return errno == EEXIST;
    const int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd >= 0) {
        give_to_folders_owner(fd, path);
        close(fd);
    }
    return true;
}

bool file_make_folders(const char *path, Error *error)
{
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        const Path folder = path_format("%.*s", (int)(slash - path), path);
        if (access(folder.text, F_OK) != 0 && !make_folder(folder.text))
            return error_errno(error, folder.text);
    }
    return true;
}

int file_open(const char *path, int flags)
{
    flags |= O_NONBLOCK | O_NOCTTY | O_CLOEXEC;
    if (!(flags & O_CREAT))
        return open(path, flags);
    const Path target = flags & O_EXCL ? path_format("%s", path) : follow_links(path);
    const int fd = open(target.text, flags | O_EXCL, 0666);
    if (fd >= 0)
        give_to_folders_owner(fd, target.text);
    return fd < 0 && errno == EEXIST && !(flags & O_EXCL) ? open(path, flags & ~O_CREAT) : fd;
}

static bool is_open_as(const struct stat *file, int fd)
{
    struct stat open;
    return fstat(fd, &open) == 0 && open.st_dev == file->st_dev && open.st_ino == file->st_ino;
}

bool file_is_replaced(const char *path, int fd)
{
    struct stat now;
    return stat(path, &now) == 0 ? !is_open_as(&now, fd) : errno == ENOENT;
}

/* False once `*patience_ms` has run out. */
static bool wait_to_retry(int *patience_ms)
{
    *patience_ms -= RETRY_MS;
    if (*patience_ms >= 0)
        nanosleep(&(struct timespec){.tv_nsec = RETRY_MS * 1000000L}, NULL);
    return *patience_ms >= 0;
}

/*
 * flock, because a POSIX lock is lost when its process closes any descriptor of the file. Only
 * another holder makes this fail: some network file systems have no locks at all.
 */
static bool lock(int fd, int kind)
{
    return flock(fd, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static int lock_kind(int fd)
{
    return (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDONLY ? LOCK_SH : LOCK_EX;
}

bool file_is_locked(int fd)
{
    return flock(fd, lock_kind(fd) | LOCK_NB) == 0;
}

static void close_keeping_errno(int fd)
{
    const int cause = errno;
    close(fd);
    errno = cause;
}

/* Closes `fd`, which may be the -1 of a call that failed. */
static bool print_and_close(int fd, FilePrinter *print, const void *data)
{
    if (fd < 0)
        return false;
    FILE *file = fdopen(fd, "w");
    if (!file) {
        close_keeping_errno(fd);
        return false;
    }
    print(file, data);
    const bool printed = !ferror(file);
    return fclose(file) == 0 && printed;
}

static int open_draft(const char *target, Path *draft)
{
    for (unsigned attempt = 0;; attempt++) {
        *draft = beside(target, path_format(DRAFT_PREFIX "%ld-%u", (long)getpid(), attempt).text);
        const int fd = file_open(draft->text, O_RDWR | O_CREAT | O_EXCL);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
}

/* Also fails if the old file is write-protected, which a rename would not notice. */
static bool inherit_mode(int fd, const char *target)
{
    struct stat old;
    if (stat(target, &old) != 0)
        return errno == ENOENT;
    const bool same_owner = fchown(fd, old.st_uid, old.st_gid) == 0;
    fchmod(fd, old.st_mode & (same_owner ? 07777 : 0777));
    return access(target, W_OK) == 0;
}

/* So that a power cut cannot undo a rename yet keep what the caller does next. */
static void sync_folder_of(const char *path)
{
    const int fd = open(beside(path, ".").text, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
}

int file_replace_locked(const char *path, FilePrinter *print, const void *data, Error *error)
{
    const Path target = follow_links(path);
    Path draft;
    const int fd = open_draft(target.text, &draft);
    if (fd >= 0 && inherit_mode(fd, target.text) && lock(fd, LOCK_EX) &&
        print_and_close(fcntl(fd, F_DUPFD_CLOEXEC, 0), print, data) && fsync(fd) == 0 &&
        rename(draft.text, target.text) == 0) {
        sync_folder_of(target.text);
        return fd;
    }
    error_errno(error, path);
    if (fd >= 0) {
        const int cause = errno;
        unlink(draft.text);
        close(fd);
        errno = cause;
    }
    return -1;
}

bool file_print_to_memory(FilePrinter *print, const void *data, char **text, size_t *size)
{
    *text = NULL;
    FILE *memory = open_memstream(text, size);
    if (!memory)
        return false;
    print(memory, data);
    return fclose(memory) == 0;
}

bool file_write_all(int fd, const char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t count = write(fd, bytes, size);
        if (count > 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (errno != EAGAIN ||
                   poll(&(struct pollfd){fd, POLLOUT}, 1, STALL_PATIENCE_MS) == 0) {
            return false;
        }
    }
    return true;
}

bool file_append(int fd, const char *bytes, size_t size)
{
    const off_t end = lseek(fd, 0, SEEK_END);
    if (file_write_all(fd, bytes, size))
        return true;
    const int cause = errno;
    if (ftruncate(fd, end) == 0)
        errno = cause;
    return false;
}

static bool print_to_stream(const char *path, FilePrinter *print, const void *data, Error *error)
{
    int fd, patience_ms = READER_PATIENCE_MS;
    while ((fd = file_open(path, O_WRONLY)) < 0 && errno == ENXIO && wait_to_retry(&patience_ms))
        ;
    char *text = NULL;
    size_t size;
    const bool written = fd >= 0 && file_print_to_memory(print, data, &text, &size) &&
                         file_write_all(fd, text, size);
    if (!written && (patience_ms < 0 || errno == EAGAIN))
        error_set(error, _("%s: nothing is reading from it"), path);
    else if (!written)
        error_errno(error, path);
    free(text);
    if (fd >= 0)
        close(fd);
    return written;
}

bool file_replace(const char *path, FilePrinter *print, const void *data, Error *error)
{
    struct stat old;
    if (stat(path, &old) == 0) {
        for (int fd = STDOUT_FILENO; fd <= STDERR_FILENO; fd++)
            if (is_open_as(&old, fd)) {
                fflush(stdout);
                return print_and_close(dup(fd), print, data) || error_errno(error, path);
            }
        if (!S_ISREG(old.st_mode))
            return print_to_stream(path, print, data, error);
    }
    const int fd = file_replace_locked(path, print, data, error);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

bool file_can_replace(const char *path, Error *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return error_errno(error, path);
    }
    const bool needs_folder = !exists || S_ISREG(old.st_mode);
    return ((!exists || access(path, W_OK) == 0) &&
            (!needs_folder || access(beside(follow_links(path).text, ".").text, W_OK) == 0)) ||
           error_errno(error, path);
}

int file_lock(const char *path, int flags, int patience_ms)
{
    for (;;) {
        const int fd = file_open(path, flags);
        if (fd < 0)
            return -1;
        while (!lock(fd, lock_kind(fd)))
            if (!wait_to_retry(&patience_ms)) {
                close(fd);
                errno = EWOULDBLOCK;
                return -1;
            }
        if (!file_is_replaced(path, fd)) /* by the last holder */
            return fd;
        close(fd);
    }
}

void file_each_replay(const char *folder, FileVisitor *visit, void *data, Messages *messages)
{
    DIR *listing = opendir(folder);
    if (!listing) {
        Error error;
        error_errno(&error, folder);
        if (!file_is_missing(folder))
            messages_add(messages, &error);
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *name = entry->d_name, *dot = strrchr(name, '.');
        const Path path = path_format("%s/%s", folder, name);
        struct stat status;
        if (*name != '.' && dot && strcmp(dot, ".replay") == 0)
            visit(path.text, data);
        else if (strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0 &&
                 stat(path.text, &status) == 0 && time(NULL) - status.st_mtime > DRAFT_LIFE_SECONDS)
            unlink(path.text); /* left by a process that was killed while writing */
    }
    closedir(listing);
}
