/* Finding the saved games. */
#include "base/i18n.h"
#include "store/save_use.h"
#include "store/saves.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const Store *store;
    const Rules *rules;
    int players;
    Messages *messages;
    Entries entries;
} Listing;

static void list_save(Listing *listing, const char *path, SaveUse use)
{
    Replay replay;
    Error error;
    const Salvaged salvaged = replay_peek(path, &replay, &error);
    /* A file that is open elsewhere may be in the middle of a write, or just gone. */
    if (salvaged != SALVAGED_ALL && use == SAVE_FREE)
        messages_add(listing->messages, &error);
    if (salvaged == SALVAGED_NOTHING)
        return;
    Entry entry = entry_of(&replay, path);
    struct stat status = {0};
    stat(path, &status);
    entry.label.date = status.st_mtime;
    entry.use = use;
    if (replay.rules != listing->rules || replay.setup.players != listing->players) {
        error_set(&error, _("%s: this is not a game of %s"), path, listing->rules->id);
        messages_add(listing->messages, &error);
    } else if ((replay.outcome.ticks > 0 || use == SAVE_PLAYED_ELSEWHERE) &&
               !save_is_ranked(listing->store, &entry)) {
        entries_add(&listing->entries, &entry);
    } else if (salvaged == SALVAGED_ALL && use == SAVE_FREE) {
        save_mark_running(path, false);
        unlink(path);
    }
}

static void list_file(const char *path, void *data)
{
    Listing *listing = data;
    const int fd = file_lock(path, O_RDONLY, 0);
    if (fd >= 0 || errno == EWOULDBLOCK) {
        list_save(listing, path, save_use(path, fd));
    } else if (errno != ENOENT) {
        Error error;
        error_errno(&error, path);
        messages_add(listing->messages, &error);
    }
    if (fd >= 0)
        close(fd);
}

/* Those that are being played come last. */
static int newest_first(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    if ((a->use == SAVE_PLAYED_ELSEWHERE) != (b->use == SAVE_PLAYED_ELSEWHERE))
        return a->use == SAVE_PLAYED_ELSEWHERE ? 1 : -1;
    if (a->label.date != b->label.date)
        return a->label.date > b->label.date ? -1 : 1;
    return strcmp(b->path.text, a->path.text);
}

static Entries list_shelf(const Store *store, const Rules *rules, int players, Messages *messages)
{
    Listing listing = {store, rules, players, messages};
    if (!store->kiosk)
        file_each_replay(store_shelf(store, SHELF_SAVES, rules, players).text, list_file, &listing,
                         messages);
    if (listing.entries.count)
        qsort(listing.entries.at, listing.entries.count, sizeof(Entry), newest_first);
    return listing.entries;
}

static Entries list_idle(const Store *store, const Rules *rules, int players, Messages *messages)
{
    Entries saves = list_shelf(store, rules, players, messages);
    while (saves.count > 0 && saves.at[saves.count - 1].use == SAVE_PLAYED_ELSEWHERE)
        saves.count--;
    return saves;
}

Entries saves_list(const Store *store, const Rules *rules, Messages *messages)
{
    return list_idle(store, rules, 1, messages);
}

Entries saves_list_pairs(const Store *store, const Rules *rules, Messages *messages)
{
    return list_idle(store, rules, PLAYERS_MAX, messages);
}

Entries saves_list_all(const Store *store, const Rules *rules, Messages *messages)
{
    Entries saves = list_shelf(store, rules, 1, messages);
    Entries pairs = list_shelf(store, rules, PLAYERS_MAX, messages);
    for (int i = 0; i < pairs.count; i++)
        entries_add(&saves, &pairs.at[i]);
    entries_free(&pairs);
    return saves;
}
