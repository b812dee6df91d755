/* Plays replays with nothing but the rules, so that a cross compiler needs no other library. */
#include "base/text.h"
#include "store/replay/replay.h"

#include <inttypes.h>
#include <stdlib.h>

static bool verify(const char *path, Error *error)
{
    Replay replay;
    Match *match;
    if (!replay_read(path, &replay, error))
        return false;
    const bool agrees = replay_play(&replay, path, &match, error);
    printf("%016" PRIx64 " %s\n", match_hash(match), path);
    match_free(match);
    return agrees;
}

int main(int argc, char **argv)
{
    int status = EXIT_SUCCESS;
    text_init();
    for (int i = 1; i < argc; i++) {
        Error error;
        if (!verify(argv[i], &error)) {
            fprintf(stderr, "%s\n", error.text);
            status = EXIT_FAILURE;
        }
    }
    return status;
}
