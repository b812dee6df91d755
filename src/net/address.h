/*
 * Where games listen: Unix sockets in Linux's abstract name space. Such a name needs no folder that
 * all may write to, cannot be removed or replaced by anyone, and goes when its process does. Anyone
 * can make up a name, so it is only a hint: who is behind it is asked of the kernel.
 *
 * On other systems nothing listens and nothing is found.
 */
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

#include "base/util.h"

#include <sys/types.h>

/* Who is welcome. It is part of the name, so that the others need not wake a game to learn it. */
typedef enum { SIGN_OWN, SIGN_OPEN, SIGN_TABLE, SIGN_COUNT } Sign;

typedef struct {
    uid_t user;
    uint64_t id; /* random, so that nobody can take the name first */
    Sign sign;
} Address;

/* These return a descriptor that never blocks, or -1. */

/* Chooses the address's id anew. */
int address_listen(Address *address);
int address_accept(int listener);

/* Fails unless the listener is the user that the address names. */
int address_connect(const Address *address);

bool address_peer(int fd, uid_t *user, pid_t *process);

/* Every address that is being listened on. */
void address_each(void (*visit)(const Address *address, void *context), void *context);

#endif
