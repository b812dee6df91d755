/* Whatever tmux prints, a terminal's own name included, gives a sighting that can be used. */
#include "fuzz/fuzz.h"
#include "term/link/multiplexer.h"

#include <stdlib.h>
#include <string.h>

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/term/link/*.answer";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *answer = xcalloc(size + 1, 1);
    memcpy(answer, data, size);
    const Sighting seen = multiplexer_read(MULTIPLEXER_TMUX, answer, &(Sighting){0}, 0);
    REQUIRE(seen.state <= PANE_IN_FRONT);
    REQUIRE(seen.state >= PANE_ASIDE || (!seen.client && !*seen.terminal));
    REQUIRE(memchr(seen.terminal, '\0', sizeof seen.terminal) && !strchr(seen.terminal, '\n'));
    free(answer);
    return 0;
}
