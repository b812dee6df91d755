#include "term/output/spool.h"

#include <fcntl.h>
#include <unistd.h>

enum { BLOCK = 4096 };

bool spool_open(Spool *spool)
{
    static const char FILLING[BLOCK];
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    for (int i = 0; i < COUNT(ends); i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    *spool = (Spool){fdopen(ends[1], "w"), ends[0]};
    for (ssize_t written; (written = write(ends[1], FILLING, sizeof FILLING)) > 0;)
        spool->capacity += (size_t)written;
    spool_empty(spool);
    return spool->inlet != NULL;
}

void spool_close(Spool *spool)
{
    fclose(spool->inlet);
    close(spool->outlet);
}

void spool_take(const Spool *spool, Bytes *out)
{
    const ssize_t size = read(spool->outlet, bytes_room(out, spool->capacity), spool->capacity);
    out->size += size > 0 ? (size_t)size : 0;
}

void spool_empty(const Spool *spool)
{
    char block[BLOCK];
    while (read(spool->outlet, block, sizeof block) > 0)
        continue;
}
