/* Feeds a fuzz target its samples, changed at random from a fixed seed. */
#include "fuzz/fuzz.h"
#include "sim/rng.h"
#include "support/test.h"

#include <glob.h>

enum { ROUNDS = 1000, EDITS_MAX = 4, SPAN_MAX = 40, SIZE_LIMIT = 1 << 14 };

static size_t edit(Rng *rng, uint8_t *bytes, size_t size)
{
    static const char TELLING[] = "\n\r\t \"'#;-@,=[]0199\x1b\xff";
    const size_t at = (size_t)rng_below(rng, (int)size);
    const size_t span = (size_t)rng_below(rng, imin(SPAN_MAX, (int)(size - at))) + 1;
    switch (rng_below(rng, 5)) {
    case 0:
        bytes[at] = (uint8_t)rng_next(rng);
        return size;
    case 1:
        bytes[at] = (uint8_t)TELLING[rng_below(rng, sizeof TELLING)];
        return size;
    case 2:
        memmove(bytes + at, bytes + at + span, size - at - span);
        return size - span;
    case 3:
        memmove(bytes + at + span, bytes + at, size - at);
        return size + span;
    default:
        return at;
    }
}

TEST(no_changed_sample_breaks_the_reader)
{
    static uint8_t bytes[SIZE_LIMIT + EDITS_MAX * SPAN_MAX];
    glob_t samples;
    ck_assert_msg(glob(FUZZ_SAMPLES, 0, NULL, &samples) == 0, "nothing matches %s", FUZZ_SAMPLES);
    Rng rng = {1};
    for (size_t round = 0; round < ROUNDS; round++) {
        FILE *sample = fopen(samples.gl_pathv[round % samples.gl_pathc], "r");
        ck_assert(sample);
        size_t size = fread(bytes, 1, SIZE_LIMIT, sample);
        fclose(sample);
        for (int edits = rng_below(&rng, EDITS_MAX + 1); edits > 0 && size > 0; edits--)
            size = edit(&rng, bytes, size);
        ck_assert_int_eq(LLVMFuzzerTestOneInput(bytes, size), 0);
    }
    globfree(&samples);
}
