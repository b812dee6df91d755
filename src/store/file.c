#include "store/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define DRAFT_PREFIX "." PACKAGE "-draft-"

enum { LINKS_MAX = 40, LOCK_POLL_MS = 2, DRAFT_LIFE_SECONDS = 24 * 3600 };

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

bool file_make_folders(const char *path, Error *error)
{
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        const Path folder = path_format("%.*s", (int)(slash - path), path);
        if (access(folder.text, F_OK) != 0 && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return error_errno(error, folder.text);
    }
    return true;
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

static bool is_open_as(const struct stat *file, int fd)
{
    struct stat open;
    return fstat(fd, &open) == 0 && open.st_dev == file->st_dev && open.st_ino == file->st_ino;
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
        const int fd = open(draft->text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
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
    if (fd >= 0 && inherit_mode(fd, target.text) && flock(fd, LOCK_EX) == 0 &&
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
            return print_and_close(open(path, O_WRONLY | O_NOCTTY | O_CLOEXEC), print, data) ||
                   error_errno(error, path);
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

/* flock, because a POSIX lock is lost when its process closes any descriptor of the file. */
int file_lock(const char *path, int flags, int patience_ms)
{
    const int kind = (flags & O_ACCMODE) == O_RDONLY ? LOCK_SH : LOCK_EX;
    for (;;) {
        const int fd = open(path, flags | O_NONBLOCK | O_NOCTTY | O_CLOEXEC, 0666);
        if (fd < 0)
            return -1;
        while (flock(fd, kind | LOCK_NB) != 0) {
            patience_ms -= LOCK_POLL_MS;
            if (errno != EWOULDBLOCK || patience_ms < 0) {
                close_keeping_errno(fd);
                return -1;
            }
            nanosleep(&(struct timespec){.tv_nsec = LOCK_POLL_MS * 1000000L}, NULL);
        }
        /* The last holder may have replaced or removed the file. */
        struct stat now;
        if (stat(path, &now) == 0 && is_open_as(&now, fd))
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
