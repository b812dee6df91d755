#include "store/saves.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Long enough to outwait another copy that is only listing the file. */
enum { OPEN_PATIENCE_MS = 250 };

struct Save {
    Path folder, path;
    Label label;
    int fd;           /* holds the lock; -1 until there is a file */
    bool appendable;  /* or else the file has to be written anew */
    uint32_t written; /* ticks */
    void *state;      /* trails the match, to give the check line of a tick that has passed */
};

static Save *save_new(const Store *store, Path path, const Match *match, const Label *label)
{
    Save *save = xcalloc(1, sizeof *save);
    *save = (Save){store->folder, path, *label, .fd = -1,
                   .state = xcalloc(1, match->rules->state_size)};
    return save;
}

static void catch_up(Save *save, const Match *match, uint32_t ticks)
{
    const Core *core = save->state;
    const Tape *tape = &match->tape;
    Events ignored;
    for (size_t run = tape_find(tape, core->ticks); run < tape->count; run++)
        while (core->ticks < tape->runs[run].end) {
            if (core->ticks >= ticks || core_ended(core))
                return;
            rules_tick(match->rules, save->state, tape->runs[run].input, &ignored);
        }
}

static bool write_anew(Save *save, const Match *match, const Outcome *outcome, Error *error)
{
    const Replay replay = {match->rules, match->setup, save->label,
                           match->tape,  ENDING_CHECK, *outcome};
    const int fd = file_make_folders(save->path.text, error)
                       ? file_replace_locked(save->path.text, replay_print, &replay, error)
                       : -1;
    if (fd < 0)
        return store_write_failed(&save->folder, error);
    if (save->fd >= 0)
        close(save->fd);
    save->fd = fd;
    save->appendable = true;
    return true;
}

/* In one write, so that a kill leaves all of it or none; what a full disk cuts short is undone. */
static bool append(Save *save, const Match *match, const Outcome *outcome, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *lines = open_memstream(&text, &size);
    if (!lines)
        return error_errno(error, save->path.text);
    replay_print_input(lines, &match->tape, save->written, ENDING_CHECK, outcome);
    const off_t end = lseek(save->fd, 0, SEEK_END);
    bool whole = fclose(lines) == 0;
    for (size_t done = 0; whole && done < size;) {
        const ssize_t count = write(save->fd, text + done, size - done);
        whole = count > 0;
        done += (size_t)count;
    }
    if (!whole) {
        error_errno(error, save->path.text);
        store_write_failed(&save->folder, error);
        save->appendable = ftruncate(save->fd, end) == 0;
    }
    free(text);
    return whole;
}

bool save_upto(Save *save, const Match *match, uint32_t ticks, Error *error)
{
    if (!save)
        return true;
    catch_up(save, match, ticks);
    const Outcome outcome = replay_outcome(match->rules, save->state);
    if (save->fd >= 0 && outcome.ticks == save->written)
        return true;
    if (!(save->appendable ? append : write_anew)(save, match, &outcome, error))
        return false;
    save->written = outcome.ticks;
    return true;
}

bool save_create(const Store *store, const Match *match, const Label *label, Save **save,
                 Error *error)
{
    *save = NULL;
    if (store->kiosk)
        return true;
    const Rules *rules = match->rules;
    *save =
        save_new(store, store_path(store, STORE_SAVES, rules, store_new_name().text), match, label);
    rules_start(rules, (*save)->state, &match->setup);
    return save_upto(*save, match, 0, error);
}

static void release(Save *save, bool keep)
{
    if (!save)
        return;
    if (save->fd >= 0) {
        if (keep && save->written > 0)
            fsync(save->fd);
        else
            unlink(save->path.text);
        close(save->fd);
    }
    free(save->state);
    free(save);
}

void save_close(Save *save)
{
    release(save, true);
}

void save_discard(Save *save)
{
    release(save, false);
}

const char *save_name(const Save *save)
{
    return strrchr(save->path.text, '/') + 1;
}

/* Its process was killed between storing the score and removing the save. */
static bool is_ranked(const Store *store, const Rules *rules, const char *path)
{
    return access(store_path(store, STORE_SCORES, rules, strrchr(path, '/') + 1).text, F_OK) == 0;
}

typedef struct {
    const Store *store;
    const Rules *rules;
    Messages *messages;
    Entries entries;
} Listing;

static void list_locked(Listing *listing, const char *path, int fd)
{
    Replay replay;
    Error error;
    struct stat status = {0};
    const Salvaged salvaged = replay_peek(path, &replay, &error);
    if (salvaged != SALVAGED_ALL)
        messages_add(listing->messages, &error);
    if (salvaged == SALVAGED_NOTHING)
        return;
    if (replay.rules != listing->rules) {
        error_set(&error, _("%s: this is not a game of %s"), path, listing->rules->id);
        messages_add(listing->messages, &error);
    } else if (replay.outcome.ticks > 0 && !is_ranked(listing->store, replay.rules, path)) {
        fstat(fd, &status);
        replay.label.date = status.st_mtime;
        const Entry entry = entry_of(&replay, path);
        entries_add(&listing->entries, &entry);
    } else if (salvaged == SALVAGED_ALL) {
        unlink(path);
    }
}

static void list_file(const char *path, void *data)
{
    Listing *listing = data;
    const int fd = file_lock(path, O_RDONLY, 0);
    if (fd >= 0) {
        list_locked(listing, path, fd);
        close(fd);
    } else if (errno != EWOULDBLOCK && errno != ENOENT) {
        Error error;
        error_errno(&error, path);
        messages_add(listing->messages, &error);
    }
}

static int newest_first(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    if (a->label.date != b->label.date)
        return a->label.date > b->label.date ? -1 : 1;
    return strcmp(b->path.text, a->path.text);
}

Entries saves_list(const Store *store, const Rules *rules, Messages *messages)
{
    Listing listing = {store, rules, messages};
    if (!store->kiosk)
        file_each_replay(store_path(store, STORE_SAVES, rules, "").text, list_file, &listing,
                         messages);
    if (listing.entries.count)
        qsort(listing.entries.at, listing.entries.count, sizeof(Entry), newest_first);
    return listing.entries;
}

static int claim(const char *path, Error *error)
{
    int fd = file_lock(path, O_RDWR, OPEN_PATIENCE_MS);
    if (fd < 0 && (errno == EACCES || errno == EROFS)) /* it can still be played */
        fd = file_lock(path, O_RDONLY, 0);
    if (fd < 0 && errno == EWOULDBLOCK)
        error_set(error, _("%s: this game is open in another window"), path);
    else if (fd < 0)
        error_errno(error, path);
    return fd;
}

static bool ends_in_newline(int fd)
{
    char last;
    return pread(fd, &last, 1, lseek(fd, 0, SEEK_END) - 1) == 1 && last == '\n';
}

static Save *load(const Store *store, const char *path, int fd, Match **match, Messages *messages)
{
    Replay replay;
    Error damage, error;
    const Salvaged salvaged = replay_salvage(path, &replay, &damage);
    if (salvaged == SALVAGED_NOTHING) {
        messages_add(messages, &damage);
        return NULL;
    }
    const bool agrees = replay_play(&replay, path, match, &error);
    if (!agrees || (salvaged == SALVAGED_PART && !store_set_aside(path, &damage, messages))) {
        messages_add(messages, agrees ? &damage : &error);
        match_free(*match);
        *match = NULL;
        return NULL;
    }
    Save *save = save_new(store, path_format("%s", path), *match, &replay.label);
    memcpy(save->state, (*match)->state, replay.rules->state_size);
    save->fd = fd;
    save->written = replay.outcome.ticks;
    save->appendable = salvaged == SALVAGED_ALL && replay.ending == ENDING_CHECK &&
                       (fcntl(fd, F_GETFL) & O_ACCMODE) == O_RDWR && ends_in_newline(fd);
    if (salvaged == SALVAGED_PART && !write_anew(save, *match, &replay.outcome, &error))
        messages_add(messages, &error);
    return save;
}

Save *save_open(const Store *store, const Entry *entry, Match **match, Label *label,
                Messages *messages)
{
    const char *path = entry->path.text;
    Error error;
    *match = NULL;
    const int fd = claim(path, &error);
    if (fd < 0) {
        messages_add(messages, &error);
        return NULL;
    }
    Save *save = NULL;
    if (is_ranked(store, entry->rules, path)) {
        error_set(&error, _("%s: this game has been finished in another window"), path);
        messages_add(messages, &error);
    } else {
        save = load(store, path, fd, match, messages);
    }
    if (save)
        *label = save->label;
    else
        close(fd);
    return save;
}

bool saves_remove(const Entry *entry, Error *error)
{
    const int fd = claim(entry->path.text, error);
    if (fd < 0)
        return false;
    const bool removed = unlink(entry->path.text) == 0 || error_errno(error, entry->path.text);
    close(fd);
    return removed;
}
