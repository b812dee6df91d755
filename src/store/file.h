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

/* Makes the folders that lead to a file. */
bool file_make_folders(const char *path, Error *error);

typedef void FilePrinter(FILE *file, const void *data);

/*
 * Leaves the old file or the whole new one, with the old one's mode, at the end of any symbolic
 * links. A pipe, a device or the program's own output is simply written to.
 */
bool file_replace(const char *path, FilePrinter *print, const void *data, Error *error);

/* Whether file_replace looks likely to work: for failing before a game, not after it. */
bool file_can_replace(const char *path, Error *error);

/* Replaces a regular file with one that is locked before it appears. Returns that, or -1. */
int file_replace_locked(const char *path, FilePrinter *print, const void *data, Error *error);

/*
 * Opens and locks a file: shared if `flags` only read, else exclusively. Returns -1 with errno set,
 * to EWOULDBLOCK if someone else still holds it after `patience_ms`.
 */
int file_lock(const char *path, int flags, int patience_ms);

/* Calls `visit` for each NAME.replay in a folder, which need not exist. */
typedef void FileVisitor(const char *path, void *data);
void file_each_replay(const char *folder, FileVisitor *visit, void *data, Messages *messages);

#endif
