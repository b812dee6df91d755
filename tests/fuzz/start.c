/* Starts a target under libFuzzer, with its samples copied into the folder "corpus". */
#include "fuzz/fuzz.h"

#include <glob.h>

int LLVMFuzzerInitialize(const int *argc, char ***argv);

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc, (void)argv;
    text_init();
    static uint8_t bytes[1 << 16];
    glob_t samples;
    REQUIRE(glob(FUZZ_SAMPLES, 0, NULL, &samples) == 0);
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        char copy[64];
        FILE *sample = fopen(samples.gl_pathv[i], "r");
        REQUIRE(sample);
        const size_t size = fread(bytes, 1, sizeof bytes, sample);
        fclose(sample);
        fuzz_write(text_format(copy, sizeof copy, "corpus/sample-%zu", i), bytes, size);
    }
    globfree(&samples);
    return 0;
}
