/* A replay is refused in printable words, or else it plays, and is written as one that verifies. */
#include "fuzz/fuzz.h"
#include "store/replay/replay.h"

enum { TICKS_PLAYED = 300 };

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/samples/*.replay";

static void write_and_verify(const Match *match, const Label *label)
{
    const Replay written = replay_of(match, label, ENDING_END);
    FILE *file = tmpfile();
    REQUIRE(file);
    replay_print(file, &written);
    rewind(file);
    Replay replay;
    Match *again;
    Error error;
    REQUIRE(replay_read_stream(file, "copy", &replay, &error));
    REQUIRE(replay_play(&replay, "copy", &again, &error));
    REQUIRE(strcmp(replay.label.name, label->name) == 0 && replay.label.date == label->date &&
            replay.label.daily == label->daily && replay.label.ranking == label->ranking);
    match_free(again);
    fclose(file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_write("input", data, size);
    Replay replay;
    Error error;
    if (!replay_read("input", &replay, &error)) {
        REQUIRE(strncmp(error.text, "input:", 6) == 0 && fuzz_is_printable(error.text));
        return 0;
    }
    REQUIRE(tape_ticks(&replay.tape) <= TAPE_MAX_TICKS && fuzz_is_printable(replay.label.name));
    Match *match = replay_start(&replay);
    match_seek(match, TICKS_PLAYED);
    REQUIRE(!match->rules->audit(match->state));
    write_and_verify(match, &replay.label);
    match_free(match);
    return 0;
}
