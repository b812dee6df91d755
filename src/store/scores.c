#include "store/scores.h"

#include "base/i18n.h"
#include "games/rulebook.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const Rules *rules;
    Messages *messages;
    Entries entries;
} Listing;

static bool is_score(const Replay *replay, const Rules *rules)
{
    return replay->rules == rules && replay->label.ranking == RANKED &&
           replay->ending == ENDING_END && replay->result.wave &&
           replay->result.ticks == replay->outcome.ticks &&
           replay->result.score == replay->outcome.score;
}

/* A file that has gone, as when another copy prunes it, is not worth a message. */
static bool peek(const char *path, Replay *replay, Messages *messages)
{
    Error error;
    const bool sound = replay_peek(path, replay, &error) == SALVAGED_ALL;
    if (!sound && !file_is_missing(path))
        messages_add(messages, &error);
    return sound;
}

static void list_file(const char *path, void *data)
{
    Listing *listing = data;
    Replay replay;
    if (!peek(path, &replay, listing->messages))
        return;
    if (is_score(&replay, listing->rules)) {
        const Entry entry = entry_of(&replay, path);
        entries_add(&listing->entries, &entry);
    } else {
        Error error;
        error_set(&error, _("%s: this is not the score of a finished, ranked game of %s"), path,
                  listing->rules->id);
        messages_add(listing->messages, &error);
    }
}

static int best_first(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    if (a->outcome.score != b->outcome.score)
        return a->outcome.score > b->outcome.score ? -1 : 1;
    if (a->label.date != b->label.date)
        return a->label.date < b->label.date ? -1 : 1;
    return strcmp(a->path.text, b->path.text);
}

static Entries list_all(const Store *store, const Rules *rules, Messages *messages)
{
    Listing listing = {rules, messages};
    file_each_replay(store_path(store, STORE_SCORES, rules, "").text, list_file, &listing,
                     messages);
    if (listing.entries.count)
        qsort(listing.entries.at, listing.entries.count, sizeof(Entry), best_first);
    return listing.entries;
}

const Entry *scores_days_best(const Entries *scores, Day day)
{
    for (int i = 0; day && i < scores->count; i++)
        if (scores->at[i].label.daily == day)
            return &scores->at[i];
    return NULL;
}

/* The first of the days whose best is kept. */
static Day first_kept_day(const Entries *scores)
{
    Day day = INT32_MAX;
    for (int kept = 0; kept < DAILY_BESTS_KEPT; kept++) {
        Day before = 0;
        for (int i = 0; i < scores->count; i++)
            if (scores->at[i].label.daily < day)
                before = imax(before, scores->at[i].label.daily);
        day = before;
    }
    return day;
}

static bool is_sound(const char *path, Error *error)
{
    Replay replay;
    const bool sound = replay_salvage(path, &replay, error) == SALVAGED_ALL;
    tape_free(&replay.tape);
    return sound;
}

/* Whatever other copies add meanwhile, what has dropped off stays off: so this needs no lock. */
static Entries list_kept(const Store *store, const Rules *rules, bool prune, Messages *messages)
{
    Entries all = list_all(store, rules, messages), kept = {0};
    const Day first_day = first_kept_day(&all);
    for (int i = 0; i < all.count; i++) {
        const Entry *entry = &all.at[i];
        const Day day = entry->label.daily;
        Error damage;
        if (i < TOP_TEN || (day && day >= first_day && !scores_days_best(&kept, day)))
            entries_add(&kept, entry);
        else if (prune && is_sound(entry->path.text, &damage))
            unlink(entry->path.text);
    }
    entries_free(&all);
    return kept;
}

Entries scores_list(const Store *store, const Rules *rules, Messages *messages)
{
    return list_kept(store, rules, false, messages);
}

static Path last_path(const Store *store)
{
    return path_format("%s/last.replay", store->folder.text);
}

static bool write_game(const Store *store, const char *path, const Match *match, const Label *label,
                       Error *error)
{
    return (file_make_folders(path, error) && replay_write(path, match, label, error)) ||
           store_write_failed(&store->folder, error);
}

static Label dated_now(const Label *label)
{
    Label dated = *label;
    dated.date = time(NULL);
    return dated;
}

static bool keep_last(const Store *store, const Match *match, const Label *label,
                      Messages *messages, Error *error)
{
    if (store->kiosk)
        return true;
    const Path path = last_path(store);
    const bool clear = file_is_missing(path.text) || is_sound(path.text, error) ||
                       store_set_aside(path.text, error, messages);
    return clear && write_game(store, path.text, match, label, error);
}

void scores_keep_last(const Store *store, const Match *match, const Label *label,
                      Messages *messages)
{
    const Label dated = dated_now(label);
    Error error;
    if (!keep_last(store, match, &dated, messages, &error))
        messages_add(messages, &error);
}

static Placing place(const Store *store, const Rules *rules, const char *path)
{
    Placing placing = {0};
    Entries scores = list_kept(store, rules, true, NULL);
    for (int i = 0; i < scores.count; i++) {
        const Entry *entry = &scores.at[i];
        if (strcmp(entry->path.text, path) == 0)
            placing = (Placing){i < TOP_TEN ? i + 1 : 0,
                                scores_days_best(&scores, entry->label.daily) == entry, *entry};
    }
    entries_free(&scores);
    return placing;
}

/* The score takes the save's name, which is how a save that outlives its score is known. */
Placing scores_finish(const Store *store, Save *save, const Match *match, const Label *label,
                      Messages *messages)
{
    const Rules *rules = match->rules;
    const Core *core = match_core(match);
    const Label dated = dated_now(label);
    const bool ranked = core->score > 0 && replay_ranking(rules, &match->setup, label) == RANKED;
    const Field new_name = store_new_name();
    const Path path =
        store_path(store, STORE_SCORES, rules, save ? save_name(save) : new_name.text);

    /* A disk that fails would fail all three, and one message says so. */
    Error error;
    save_upto(save, match, core->ticks, &error);
    const bool kept = keep_last(store, match, &dated, messages, &error);
    const bool lost = ranked && !write_game(store, path.text, match, &dated, &error);
    if (!kept || lost)
        messages_add(messages, &error);
    if (lost) {
        save_close(save);
        return (Placing){0};
    }
    save_discard(save);
    return ranked ? place(store, rules, path.text) : (Placing){0};
}

bool scores_last(const Store *store, Entry *entry, Messages *messages)
{
    const Path path = last_path(store);
    Replay replay;
    if (store->kiosk || !peek(path.text, &replay, messages))
        return false;
    *entry = entry_of(&replay, path.text);
    return true;
}

bool scores_rename(const Store *store, Entry *entry, const char *name, Error *error)
{
    char fitted[NAME_SIZE];
    name_fit(fitted, name);
    if (strcmp(fitted, entry->label.name) == 0)
        return true;
    Replay replay;
    if (!replay_read(entry->path.text, &replay, error))
        return false;
    memcpy(replay.label.name, fitted, sizeof fitted);
    bool renamed = file_replace(entry->path.text, replay_print, &replay, error);
    if (renamed)
        entry->label = replay.label;

    Entry last;
    if (renamed && scores_last(store, &last, NULL) && last.label.date == entry->label.date &&
        last.outcome.hash == entry->outcome.hash)
        renamed = file_replace(last.path.text, replay_print, &replay, error);
    tape_free(&replay.tape);
    return renamed;
}

Entries scores_replays(const Store *store, bool *has_last, Messages *messages)
{
    Entries replays = {0};
    Entry last;
    *has_last = scores_last(store, &last, messages);
    if (*has_last)
        entries_add(&replays, &last);
    for (int game = 0; game < rulebook_count(); game++) {
        Entries scores = scores_list(store, rulebook_at(game), messages);
        for (int i = 0; i < scores.count; i++)
            entries_add(&replays, &scores.at[i]);
        entries_free(&scores);
    }
    return replays;
}
