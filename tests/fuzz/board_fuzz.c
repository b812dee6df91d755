/*
 * Any log gives tables in order, with each user once, under printable names; and printable news,
 * whatever the file of the last visit holds.
 */
#include "fuzz/fuzz.h"
#include "games/rulebook.h"
#include "store/rivals.h"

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

static void try_news(const uint8_t *data, size_t size)
{
    Store store;
    store_init(&store, ".", false);
    store.board_log = "log";
    FILE *visit = fopen("visit", "w");
    REQUIRE(visit && fputs(size % 2 ? "astro-defender visit 1\n" : "", visit) >= 0 &&
            fwrite(data, 1, size, visit) == size && fclose(visit) == 0);
    const Upsets upsets = rivals_news(&store, 1);
    for (int i = 0; i < upsets.count; i++)
        REQUIRE(fuzz_is_printable(upsets.at[i].record.user));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *log = fopen("log", "w+");
    REQUIRE(log && fwrite(data, 1, size, log) == size);
    append_mended(log, data, size);
    rewind(log);
    Board board;
    board_read_stream(log, &board);
    fclose(log);
    try_news(data, size);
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
