/* Any input gives only reports that the screens can use, and a silence ends whatever it began. */
#include "fuzz/fuzz.h"
#include "term/input/decoder.h"

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/term/input/*.keys";

static void require_usable(const TermEvent *event)
{
    const bool is_character = event->key < K_LEFT && text_char_width(event->key) >= 0;
    REQUIRE(event->type < TERM_STALL);
    if (event->type == TERM_KEY)
        REQUIRE(is_character || (event->key >= K_LEFT && event->key <= K_F12));
    if (event->type == TERM_PASTE)
        REQUIRE(is_character);
    if (event->type == TERM_MOUSE)
        REQUIRE(event->button <= MOUSE_DOWN && event->column >= 0 && event->row >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {.slow_link = size % 2};
    TermEvent events[DECODER_MAX_EVENTS];
    for (size_t i = 0; i < size; i++) {
        const int count = decoder_feed(&decoder, data[i], events);
        REQUIRE(count >= 0 && count <= DECODER_MAX_EVENTS);
        for (int r = 0; r < count; r++)
            require_usable(&events[r]);
    }
    for (int silences = 0; silences < 2 && decoder_patience(&decoder) > 0; silences++)
        decoder_expire(&decoder, events);
    REQUIRE(decoder_feed(&decoder, '\003', events) == 1 && events[0].type == TERM_QUIT);
    return 0;
}
