#include "net/address.h"

#ifdef __linux__

#include "base/text.h"
#include "store/field.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define FLAGS (SOCK_NONBLOCK | SOCK_CLOEXEC)

static const char *const SIGNS[SIGN_COUNT] = {"own", "open", "table"};

/* "astro-defender/SPACE/". A digest stands for the space, which may be any text. */
static Field prefix(void)
{
    Hash hash = {0};
    for (const char *space = getenv("ASTRO_DEFENDER_SPACE"); space && *space; space++)
        hash_int(&hash, (unsigned char)*space);
    Field field;
    snprintf(field.text, sizeof field.text, PACKAGE "/%" PRIx64 "/", hash.value);
    return field;
}

static socklen_t spell(const Address *address, struct sockaddr_un *name)
{
    *name = (struct sockaddr_un){AF_UNIX};
    text_format(name->sun_path + 1, sizeof name->sun_path - 1, "%s%lu/%" PRIu64 "/%s",
                prefix().text, (unsigned long)address->user, address->id, SIGNS[address->sign]);
    return (socklen_t)(offsetof(struct sockaddr_un, sun_path) + 1 + strlen(name->sun_path + 1));
}

static int keep_if(bool good, int fd)
{
    if (!good && fd >= 0)
        close(fd);
    return good ? fd : -1;
}

int address_listen(Address *address)
{
    if (getentropy(&address->id, sizeof address->id) != 0)
        return -1;
    struct sockaddr_un name;
    const socklen_t size = spell(address, &name);
    const int fd = socket(AF_UNIX, SOCK_STREAM | FLAGS, 0);
    return keep_if(
        fd >= 0 && bind(fd, (struct sockaddr *)&name, size) == 0 && listen(fd, SOMAXCONN) == 0, fd);
}

int address_accept(int listener)
{
    return accept4(listener, NULL, NULL, FLAGS);
}

int address_connect(const Address *address)
{
    struct sockaddr_un name;
    const socklen_t size = spell(address, &name);
    const int fd = socket(AF_UNIX, SOCK_STREAM | FLAGS, 0);
    uid_t user;
    pid_t process;
    return keep_if(fd >= 0 && connect(fd, (struct sockaddr *)&name, size) == 0 &&
                       address_peer(fd, &user, &process) && user == address->user,
                   fd);
}

bool address_peer(int fd, uid_t *user, pid_t *process)
{
    struct ucred peer;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &(socklen_t){sizeof peer}) != 0)
        return false;
    *user = peer.uid;
    *process = peer.pid;
    return true;
}

/* "USER/ID/SIGN\n". */
static bool parse(char *text, Address *address)
{
    char *rest;
    const char *user = strtok_r(text, "/", &rest), *id = strtok_r(NULL, "/", &rest),
               *sign = strtok_r(NULL, "\n", &rest);
    uint64_t number;
    const int found = sign ? field_find(sign, SIGNS, SIGN_COUNT) : -1;
    if (found < 0 || !text_number(user, UINT32_MAX, &number) ||
        !text_number(id, UINT64_MAX, &address->id))
        return false;
    address->user = (uid_t)number;
    address->sign = (Sign)found;
    return true;
}

void address_each(void (*visit)(const Address *address, void *context), void *context)
{
    static const char LISTENING[] = " 00010000 0001 01 "; /* its flags, type and state */
    FILE *sockets = fopen("/proc/net/unix", "re");
    if (!sockets)
        return;
    const Field ours = prefix();
    const size_t length = strlen(ours.text);
    for (char line[256]; fgets(line, sizeof line, sockets);) {
        char *name = strchr(line, '@');
        Address address;
        if (name && strncmp(name + 1, ours.text, length) == 0 && strstr(line, LISTENING) &&
            parse(name + 1 + length, &address))
            visit(&address, context);
    }
    fclose(sockets);
}

#else

int address_listen(Address *address)
{
    (void)address;
    return -1;
}

int address_accept(int listener)
{
    (void)listener;
    return -1;
}

int address_connect(const Address *address)
{
    (void)address;
    return -1;
}

bool address_peer(int fd, uid_t *user, pid_t *process)
{
    (void)fd, (void)user, (void)process;
    return false;
}

void address_each(void (*visit)(const Address *address, void *context), void *context)
{
    (void)visit, (void)context;
}

#endif
