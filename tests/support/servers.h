/*
 * Private servers, with their files in the current folder, which must have a short path. Each is
 * ready when its function returns, and ends at process_stop() or with its owner.
 */
#ifndef SUPPORT_SERVERS_H
#define SUPPORT_SERVERS_H

#include "support/process.h"

/* Commands for them: pty_start(TMUX("new-session", GAME), ...), pty_start(SSH("-t", SSH_HOST,
 * ...)). */
#define TMUX(...) LIST("tmux", "-u", "-S", "tmux.socket", __VA_ARGS__)
#define SSH(...) LIST("ssh", "-F", "ssh_config", __VA_ARGS__)
#define SSH_HOST "loopback"

/* tmux with its defaults, but /bin/sh and no status line, and then `config`. Panes inherit `env`.
 */
Process tmux_start(const char *config, const char *const env[]);

/* False, with a note on standard error, if sshd could not give this account a terminal session. */
bool sshd_can_log_in(void);

/*
 * sshd on 127.0.0.1, for this account alone, with keys of its own. A session has the current folder
 * as its HOME, though it does not start there, and the LANG and ALSA_CONFIG_PATH of
 * process_start().
 */
Process sshd_start(void);

/* The same, at an address in a network namespace of the test's own. */
Process sshd_start_at(const char *address);

/* For writing such a server: exits, after showing `log`, if `ready` keeps failing. */
void server_await(const Process *server, const char *const ready[], const char *log);

/* Writes a file, or exits. */
void server_write(const char *path, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
