/* Any log gives tables in order, with each user once, under printable names. */
#include "fuzz/fuzz.h"
#include "games/rulebook.h"
#include "store/board/board.h"

#include <inttypes.h>

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/samples/board*";

/* Adds each line again with the right checksum, or no changed line would get past that. */
static void append_mended(FILE *log, const uint8_t *data, size_t size)
{
    char *text = memcpy(xcalloc(size + 1, 1), data, size);
    for (const char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        const char *space = strchr(line, ' ');
        if (space)
            fprintf(log, "\n%016" PRIx64 "%s", field_checksum(space + 1), space);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *log = tmpfile();
    REQUIRE(log && fwrite(data, 1, size, log) == size);
    append_mended(log, data, size);
    rewind(log);
    Board board;
    board_read_stream(log, &board);
    fclose(log);
    for (int game = 0; game < rulebook_count(); game++) {
        Board pairs = board_rank(&board, (Contest){rulebook_at(game), .pairs = true});
        for (int i = 0; i < pairs.count; i++)
            REQUIRE(fuzz_is_printable(pairs.at[i].partner) &&
                    pairs.at[i].uid != pairs.at[i].partner_uid);
        board_free(&pairs);
        Record top[TOP_TEN];
        const int count = board_top(&board, rulebook_at(game), 0, top);
        for (int i = 0; i < count; i++) {
            REQUIRE(fuzz_is_printable(top[i].user) && *field_of_time(top[i].date).text);
            for (int above = 0; above < i; above++)
                REQUIRE(top[above].score >= top[i].score && top[above].uid != top[i].uid);
        }
    }
    board_free(&board);
    return 0;
}
