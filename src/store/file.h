/* Files that survive a crash, a full disk and a second copy of the game. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "store/messages.h"

#include <limits.h>
#include <stdio.h>

typedef struct {
    char text[PATH_MAX];
} Path;

/* A path that is too long comes out as one that the system refuses, never as another file's. */
Path path_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* The game's folder under an XDG variable, or under `fallback` in the home folder. */
Path path_xdg(const char *variable, const char *fallback);

/* Not merely out of reach. */
bool file_is_missing(const char *path);

/* Whether the file that is open as `fd` has lost that name, or given it up to another. */
bool file_is_replaced(const char *path, int fd);

/* The whole of a small text file or pipe, for the caller to free; or NULL. */
char *file_read_text(const char *path, int max_kib, Error *error);

/* Makes the folders that lead to a file. */
bool file_make_folders(const char *path, Error *error);

/*
 * open(), which never waits on a pipe. Here and in all of this module, what root creates in another
 * user's folder is given to that user.
 */
int file_open(const char *path, int flags);

/* Goes on after a short write, and waits a while for room in a pipe. False with errno set. */
bool file_write_all(int fd, const char *bytes, size_t size);

/* Adds to the end of a locked file in one write, and undoes what a full disk cuts short. */
bool file_append(int fd, const char *bytes, size_t size);

typedef void FilePrinter(FILE *file, const void *data);

/* The caller frees `*text`, even after a failure. */
bool file_print_to_memory(FilePrinter *print, const void *data, char **text, size_t *size);

/*
 * Leaves the old file or the whole new one, with the old one's mode, at the end of any symbolic
 * links. A pipe, a device or the program's own output is simply written to, and a pipe that
 * nobody reads is given up within seconds.
 */
bool file_replace(const char *path, FilePrinter *print, const void *data, Error *error);

/* Whether file_replace looks likely to work: for failing before a game, not after it. */
bool file_can_replace(const char *path, Error *error);

/* Replaces a regular file with one that is locked before it appears. Returns that, or -1. */
int file_replace_locked(const char *path, FilePrinter *print, const void *data, Error *error);

/*
 * Opens and locks a file: shared if `flags` only read, else exclusively. Returns -1 with errno set,
 * to EWOULDBLOCK if someone else still holds it after `patience_ms`. On a file system without locks
 * it only opens the file.
 */
int file_lock(const char *path, int flags, int patience_ms);

/* Whether what file_lock returned does hold a lock. */
bool file_is_locked(int fd);

/* Calls `visit` for each NAME.replay in a folder, which need not exist. */
typedef void FileVisitor(const char *path, void *data);
void file_each_replay(const char *folder, FileVisitor *visit, void *data, Messages *messages);

#endif
