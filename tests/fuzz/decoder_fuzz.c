/* Any input gives only reports that the screens can use, and a silence ends whatever it began. */
#include "fuzz/fuzz.h"
#include "term/decoder.h"

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/term/*.keys";

static void require_usable(const Report *report)
{
    const bool is_character = report->key < K_LEFT && text_char_width(report->key) >= 0;
    REQUIRE(report->type < REPORT_STALL);
    if (report->type == REPORT_KEY)
        REQUIRE(is_character || (report->key >= K_LEFT && report->key <= K_F12));
    if (report->type == REPORT_PASTE)
        REQUIRE(is_character);
    if (report->type == REPORT_MOUSE)
        REQUIRE(report->button <= MOUSE_DOWN && report->column >= 0 && report->row >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {0};
    Report reports[DECODER_MAX_REPORTS];
    for (size_t i = 0; i < size; i++) {
        const int count = decoder_feed(&decoder, data[i], reports);
        REQUIRE(count >= 0 && count <= DECODER_MAX_REPORTS);
        for (int r = 0; r < count; r++)
            require_usable(&reports[r]);
    }
    if (decoder_patience(&decoder) > 0)
        decoder_expire(&decoder, reports);
    REQUIRE(decoder_feed(&decoder, '\003', reports) == 1 && reports[0].type == REPORT_QUIT);
    return 0;
}
