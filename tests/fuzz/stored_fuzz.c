/* Any file among the scores or the saves is listed or reported, and a damaged one stays. */
#include "fuzz/fuzz.h"
#include "games/rulebook.h"
#include "store/scores.h"

#include <glob.h>
#include <unistd.h>

enum { TICKS_PLAYED = 3000 };

const char FUZZ_SAMPLES[] = SOURCE_DIR "/tests/samples/data*/*/astro/*.replay";

/* Copies that were set aside would pile up, and slow every later listing. */
static void remove_with_copies(const char *path)
{
    glob_t files;
    const bool found = glob(path_format("%s*", path).text, 0, NULL, &files) == 0;
    for (size_t i = 0; found && i < files.gl_pathc; i++)
        unlink(files.gl_pathv[i]);
    globfree(&files);
}

static void try_file(ShelfKind kind, Entries (*list)(const Store *, const Rules *, Messages *),
                     const uint8_t *data, size_t size)
{
    const Rules *rules = rulebook_at(rulebook_find("astro"));
    Store store;
    Error error;
    store_init(&store, "data", false);
    const Path path = path_format("%s/a.replay", store_shelf(&store, kind, rules, 1).text);
    REQUIRE(file_make_folders(path.text, &error));
    fuzz_write(path.text, data, size);

    Messages messages = {0};
    Entries entries = list(&store, rules, &messages);
    REQUIRE(entries.count + messages.count > 0 || file_is_missing(path.text));
    for (int i = 0; i < messages.count; i++)
        REQUIRE(fuzz_is_printable(messages.lines[i]) && !file_is_missing(path.text));
    REQUIRE(!entries.count || fuzz_is_printable(entries.at[0].label.name));

    if (list == saves_list && entries.count && entries.at[0].outcome.ticks <= TICKS_PLAYED) {
        Match *match;
        Label label;
        Save *save = save_open(&store, &entries.at[0], &match, &label, &messages);
        REQUIRE((save && match_hash(match) == entries.at[0].outcome.hash) || messages.count > 0);
        REQUIRE(!save || match_core(match)->ticks <= entries.at[0].outcome.ticks);
        save_close(save);
        match_free(match);
    }
    entries_free(&entries);
    messages_free(&messages);
    remove_with_copies(path.text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_file(SHELF_SCORES, scores_list, data, size);
    try_file(SHELF_SAVES, saves_list, data, size);
    return 0;
}
