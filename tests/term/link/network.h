/*
 * A real TCP link, slow and distant, with sshd at its far end. Server and client are two private
 * network namespaces, and a process between them holds back each IP packet. It needs Linux and
 * root. The caller stays on the server's side, and so does all that it starts but the logins.
 */
#ifndef TERM_LINK_NETWORK_H
#define TERM_LINK_NETWORK_H

#include "support/pty.h"

typedef struct Network Network;

/* The speed is toward the client; 0 is unlimited. NULL if no namespace or tunnel can be had. */
Network *network_open(double kbit, double rtt_ms);
void network_close(Network *network);

/* Runs a shell command through ssh, in the current folder. What follows is about the last login. */
Pty *network_log_in(Network *network, const char *command, PtyOptions options);

/* Its packets vanish and neither end is told, as when Wi-Fi drops; and get through again. */
void network_cut(Network *network);
void network_mend(Network *network);

/* Of the age of the oldest byte that sshd has sent and the slow stretch has not yet carried. */
typedef struct {
    double p95, worst;
} Backlog;

Backlog network_measure(Network *network, Pty *pty, double seconds);

#endif
