/* Any history can be added up and printed, and each game in it writes back as it was read. */
#include "cli/stats.h"
#include "fuzz/fuzz.h"
#include "store/history/log.h"

#include <inttypes.h>

enum { CHECKSUM_AND_SPACE = 17 };

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/store/history/samples/*.log";

/* No mutation would get past a checksum, so each line is given the right one. */
static void write_with_checksums(const char *path, const uint8_t *data, size_t size)
{
    char *text = memcpy(xcalloc(size + 1, 1), data, size), *rest = text;
    FILE *file = fopen(path, "w");
    REQUIRE(file);
    for (const char *line; (line = strtok_r(rest, "\n", &rest));) {
        line += strnlen(line, CHECKSUM_AND_SPACE);
        fprintf(file, "%016" PRIx64 " %s\n", field_checksum(line), line);
    }
    REQUIRE(fclose(file) == 0);
    free(text);
}

static void check_round_trip(const Played *played)
{
    char line[PLAYED_LINE_SIZE], again[PLAYED_LINE_SIZE];
    Played read;
    played_format(played, NULL, line);
    REQUIRE(played_parse(memcpy(again, line, sizeof line), &read, &(Curve){0}) == LINE_GAME);
    played_format(&read, NULL, again);
    REQUIRE(strcmp(line, again) == 0);
}

static void check_history(const Store *store)
{
    Messages messages = {0};
    Log log = log_read(log_path(store).text, &messages);
    for (int i = 0; i < log.count; i++)
        check_round_trip(&log.games[i]);
    for (int i = 0; i < messages.count; i++)
        REQUIRE(fuzz_is_printable(messages.lines[i]));
    messages_free(&messages);
    log_free(&log);

    FILE *nowhere = fopen("/dev/null", "w");
    REQUIRE(nowhere);
    stats_print(nowhere, store, NULL, false, NULL);
    stats_print(nowhere, store, NULL, true, NULL);
    fclose(nowhere);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Store store;
    store_init(&store, ".", false);
    fuzz_write(log_path(&store).text, data, size);
    check_history(&store);
    write_with_checksums(log_path(&store).text, data, size);
    check_history(&store);
    return 0;
}
