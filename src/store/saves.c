#include "store/saves.h"

#include "base/i18n.h"
#include "store/save_use.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

struct Save {
    Path folder, path;
    const Rules *rules;
    Label label;
    int fd;           /* holds the lock; -1 until there is a file */
    bool appendable;  /* or else the file has to be written anew */
    bool continued;   /* so it stays, however short it is */
    bool outdated;    /* it holds ticks that have been taken back */
    uint32_t written; /* ticks */
    void *state;      /* trails the match, to give the check line of a tick that has passed */
};

static Save *save_new(const Store *store, Path path, const Match *match, const Label *label)
{
    Save *save = xcalloc(1, sizeof *save);
    *save = (Save){store->folder, path,     match->rules,
                   *label,        .fd = -1, .state = xcalloc(1, match->rules->state_size)};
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
            run_tick(&tape->runs[run], match->rules, save->state, &ignored);
        }
}

static void start_over(Save *save, const Match *match, uint32_t ticks)
{
    if (match_core(match)->ticks <= ticks)
        memcpy(save->state, match->state, match->rules->state_size);
    else
        rules_start(match->rules, save->state, &match->setup);
    save->outdated = true;
    save->appendable = false;
}

static bool write_anew(Save *save, const Match *match, const Outcome *outcome, Error *error)
{
    const Replay replay = {match->rules, match->setup, save->label,
                           match->tape,  ENDING_CHECK, *outcome};
    if (!file_make_folders(save->path.text, error))
        return store_write_failed(&save->folder, error);
    save_wake(save);
    const int fd = file_replace_locked(save->path.text, replay_print, &replay, error);
    if (fd < 0)
        return store_write_failed(&save->folder, error);
    if (save->fd >= 0)
        close(save->fd);
    save->fd = fd;
    save->appendable = true;
    return true;
}

typedef struct {
    const Tape *tape;
    uint32_t from;
    const Outcome *outcome;
} Addition;

static void print_addition(FILE *file, const void *data)
{
    const Addition *addition = data;
    replay_print_input(file, addition->tape, addition->from, ENDING_CHECK, addition->outcome);
}

/* In one write, so that a kill leaves all of it or none. */
static bool append(Save *save, const Match *match, const Outcome *outcome, Error *error)
{
    char *text;
    size_t size;
    const Addition addition = {&match->tape, save->written, outcome};
    const off_t end = lseek(save->fd, 0, SEEK_END);
    const bool whole = file_print_to_memory(print_addition, &addition, &text, &size) &&
                       file_append(save->fd, text, size);
    if (!whole) {
        error_errno(error, save->path.text);
        store_write_failed(&save->folder, error);
        save->appendable = lseek(save->fd, 0, SEEK_END) == end;
    }
    free(text);
    return whole;
}

bool save_upto(Save *save, const Match *match, uint32_t ticks, Error *error)
{
    if (!save)
        return true;
    if (save_is_taken(save))
        return error_set(error, "%s", _("This game has been continued in another window"));
    if (tape_ticks(&match->tape) < ((const Core *)save->state)->ticks)
        start_over(save, match, ticks);
    catch_up(save, match, ticks);
    const Outcome outcome = replay_outcome(match->rules, save->state);
    if (save->fd >= 0 && outcome.ticks == save->written && !save->outdated)
        return true;
    if (!(save->appendable ? append : write_anew)(save, match, &outcome, error))
        return false;
    save->written = outcome.ticks;
    save->outdated = false;
    return true;
}

bool save_create(const Store *store, const Match *match, const Label *label, Save **save,
                 Error *error)
{
    *save = NULL;
    if (store->kiosk)
        return true;
    const Path shelf = store_shelf(store, SHELF_SAVES, match->rules, match->setup.players);
    *save = save_new(store, path_format("%s/%s", shelf.text, store_new_name().text), match, label);
    rules_start(match->rules, (*save)->state, &match->setup);
    return save_upto(*save, match, 0, error);
}

bool save_is_taken(const Save *save)
{
    return save && save->fd >= 0 && file_is_replaced(save->path.text, save->fd);
}

static void mark_running(const Save *save, bool running)
{
    if (save && !save_is_taken(save))
        save_mark_running(save->path.text, running);
}

void save_rest(const Save *save)
{
    mark_running(save, false);
}

void save_wake(const Save *save)
{
    mark_running(save, true);
}

static void release(Save *save, bool keep)
{
    if (!save)
        return;
    save_rest(save);
    if (save->fd >= 0) {
        if (keep)
            fsync(save->fd);
        else if (!save_is_taken(save))
            unlink(save->path.text);
        close(save->fd);
    }
    free(save->state);
    free(save);
}

void save_close(Save *save)
{
    release(save, save && (save->continued ||
                           !game_barely_begun(&(Match){save->rules, .state = save->state})));
}

void save_discard(Save *save)
{
    release(save, false);
}

const char *save_name(const Save *save)
{
    return strrchr(save->path.text, '/') + 1;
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
    const Salvaged salvaged = replay_restore(path, &replay, match, &damage);
    if (salvaged == SALVAGED_NOTHING ||
        (salvaged == SALVAGED_PART && !store_set_aside(path, &damage, messages))) {
        messages_add(messages, &damage);
        match_free(*match);
        *match = NULL;
        return NULL;
    }
    Save *save = save_new(store, path_format("%s", path), *match, &replay.label);
    memcpy(save->state, (*match)->state, replay.rules->state_size);
    save->fd = fd;
    save->written = replay.outcome.ticks;
    save->continued = save->written > 0;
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
    const int fd = save_claim(entry, &error);
    if (fd < 0) {
        messages_add(messages, &error);
        return NULL;
    }
    save_mark_running(path, true);
    Save *save = NULL;
    if (save_is_ranked(store, entry)) {
        error_set(&error, _("%s: this game has been finished in another window"), path);
        messages_add(messages, &error);
    } else {
        save = load(store, path, fd, match, messages);
    }
    if (save) {
        *label = save->label;
    } else {
        save_mark_running(path, false);
        close(fd);
    }
    return save;
}

bool saves_remove(const Entry *entry, Error *error)
{
    const int fd = save_claim(entry, error);
    if (fd < 0)
        return false;
    save_mark_running(entry->path.text, false);
    const bool removed = unlink(entry->path.text) == 0 || error_errno(error, entry->path.text);
    close(fd);
    return removed;
}
