/*
 * How a process's terminal reaches this machine, from its environment and its ancestors. The
 * ancestors, and any process but this one, are known only where there is Linux's /proc.
 */
#ifndef TERM_LINK_LOGIN_H
#define TERM_LINK_LOGIN_H

#include "base/util.h"

#include <sys/types.h>

typedef enum { LOGIN_UNKNOWN, LOGIN_LOCAL, LOGIN_SSH, LOGIN_MOSH } LoginKind;

enum { LOGIN_ENDS_SIZE = 160 };

typedef struct {
    LoginKind kind;
    pid_t host;                 /* the process that made its terminal, such as sshd; 0 if unknown */
    char ends[LOGIN_ENDS_SIZE]; /* as in SSH_CONNECTION; may be empty */
} Login;

Login login_of(pid_t process);

/*
 * The client that a GNU screen server draws for: of several, the one last typed at. 0 if it is
 * detached, and -1 if that cannot be told. `last` is the answer before, which saves a search.
 */
pid_t login_screen_client(pid_t server, pid_t last);

/* All that a process has written, to anything; 0 if that cannot be told. */
uint64_t login_bytes_written(pid_t process);

#endif
