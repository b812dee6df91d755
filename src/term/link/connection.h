/*
 * The kernel's view of an SSH login's TCP connection, as `ss -ti` shows it. It needs no privilege
 * and sends nothing. Only Linux offers it: elsewhere no connection is ever found.
 */
#ifndef TERM_LINK_CONNECTION_H
#define TERM_LINK_CONNECTION_H

#include "term/link/traffic.h"

typedef struct Connection Connection;

/* `ends` is as in SSH_CONNECTION. NULL if there is no such connection now. */
Connection *connection_find(const char *ends);
void connection_free(Connection *connection);

/* Whether it comes from this machine, as the last leg of a tunnel does. */
bool connection_is_loopback(const Connection *connection);

/* False once it has closed. Never waits. */
bool connection_read(Connection *connection, Traffic *traffic);

#endif
