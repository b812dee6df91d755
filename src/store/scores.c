#include "store/scores.h"

#include "base/i18n.h"
#include "games/rulebook.h"
#include "store/guests.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define NO_NAME "---"

typedef struct {
    const Rules *rules;
    int players;
    Messages *messages;
    Entries entries;
} Listing;

static bool is_score(const Replay *replay, const Listing *listing)
{
    return replay->rules == listing->rules && replay->setup.players == listing->players &&
           replay->label.ranking == RANKED && replay->ending == ENDING_END && replay->result.wave &&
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
    if (is_score(&replay, listing)) {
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
    const int order = standing_compare(entry_standing(a), entry_standing(b));
    if (order)
        return order;
    if (a->label.date != b->label.date)
        return a->label.date < b->label.date ? -1 : 1;
    return strcmp(a->path.text, b->path.text);
}

static int play_for_lives(const char *path)
{
    Replay replay;
    Match *match;
    Error unheeded; /* damage is reported when the score is watched */
    const bool sound = replay_restore(path, &replay, &match, &unheeded) == SALVAGED_ALL;
    const int lives = sound ? match_core(match)->lives : LIVES_UNKNOWN;
    match_free(match);
    return lives;
}

/* Page after page lists the same scores. The hash of a game's last state covers its lives. */
static int lives_left(const Entry *entry)
{
    static struct {
        uint64_t hash;
        int lives;
    } known[256];
    const uint64_t hash = entry->outcome.hash;
    const size_t slot = (size_t)(hash % COUNT(known));
    if (known[slot].hash != hash) {
        known[slot].hash = hash;
        known[slot].lives = play_for_lives(entry->path.text);
    }
    return known[slot].lives;
}

/* Only playing a replay tells its lives, so that is left to the ties that can show in a table. */
static void sort_scores(Entries *scores)
{
    if (scores->count == 0)
        return;
    Entry *at = scores->at;
    qsort(at, scores->count, sizeof *at, best_first);
    for (int first = 0, end = 0; first < scores->count; first = end) {
        while (end < scores->count && at[end].outcome.score == at[first].outcome.score)
            end++;
        for (int i = first; end - first > 1 && i < end; i++)
            if (first < TOP_TEN || at[i].label.daily)
                at[i].lives = lives_left(&at[i]);
    }
    qsort(at, scores->count, sizeof *at, best_first);
}

Entries scores_list_all(const Store *store, const Rules *rules, int players, Messages *messages)
{
    Listing listing = {rules, players, messages};
    file_each_replay(store_shelf(store, SHELF_SCORES, rules, players).text, list_file, &listing,
                     messages);
    sort_scores(&listing.entries);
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

/* Two logins of one user who play together both store their game, in one folder. */
static bool is_same_duo(const Entry *a, const Entry *b)
{
    return a->setup.players > 1 && a->outcome.hash == b->outcome.hash;
}

/* Whatever other copies add meanwhile, what has dropped off stays off: so this needs no lock. */
static Entries list_kept(const Store *store, const Rules *rules, int players, bool prune,
                         Messages *messages)
{
    Entries all = scores_list_all(store, rules, players, messages), kept = {0};
    const Day first_day = first_kept_day(&all);
    for (int i = 0, place = 0; i < all.count; i++) {
        const Entry *entry = &all.at[i];
        const Day day = entry->label.daily;
        const bool repeat = i > 0 && is_same_duo(entry, entry - 1);
        const bool days_best = day && day >= first_day && !scores_days_best(&kept, day);
        const bool in_reserve = store->kiosk && place < KIOSK_SCORES_KEPT;
        Error damage;
        if (!repeat && (place++ < TOP_TEN || days_best))
            entries_add(&kept, entry);
        else if (prune && (repeat || !in_reserve) && is_sound(entry->path.text, &damage))
            unlink(entry->path.text);
    }
    entries_free(&all);
    return kept;
}

Entries scores_list(const Store *store, const Rules *rules, Messages *messages)
{
    return list_kept(store, rules, 1, false, messages);
}

Entries scores_list_pairs(const Store *store, const Rules *rules, Messages *messages)
{
    return list_kept(store, rules, PLAYERS_MAX, false, messages);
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

/* The name on offer may be one that the rules for names do not allow. */
static void screen_name(const Store *store, char name[NAME_SIZE])
{
    char allowed[NAME_SIZE];
    Error unheeded;
    name_fit(name, guests_make_name(store->names, name, allowed, &unheeded) ? allowed : NO_NAME);
}

static Label final_label(const Store *store, const Match *match, const Label *label)
{
    Label final = *label;
    final.date = time(NULL);
    screen_name(store, final.name);
    if (match->setup.players > 1)
        screen_name(store, final.partner);
    return final;
}

static bool keep_last(const Store *store, const Match *match, const Label *label,
                      Messages *messages, Error *error)
{
    if (store->kiosk)
        return true;
    const Path path = last_path(store);
    const bool missing = file_is_missing(path.text);
    if (!missing && game_barely_begun(match))
        return true;
    /* A pipe or a device in its place is reported, and left alone. */
    struct stat status;
    const bool clear = missing || is_sound(path.text, error) ||
                       (stat(path.text, &status) == 0 && S_ISREG(status.st_mode) &&
                        store_set_aside(path.text, error, messages));
    return clear && write_game(store, path.text, match, label, error);
}

void scores_keep_last(const Store *store, const Match *match, const Label *label,
                      Messages *messages)
{
    const Label dated = final_label(store, match, label);
    Error error;
    if (!keep_last(store, match, &dated, messages, &error))
        messages_add(messages, &error);
}

static Placing place(const Store *store, const Match *match, const Label *label, const char *path)
{
    const Replay replay = replay_of(match, label, ENDING_END);
    const Entry stored = entry_of(&replay, path);
    if (store->kiosk)
        guests_log("stored", &stored);
    Placing placing = {0};
    Entries scores = list_kept(store, match->rules, match->setup.players, true, NULL);
    for (int i = 0; i < scores.count; i++) {
        const Entry *entry = &scores.at[i];
        if (strcmp(entry->path.text, path) == 0 || is_same_duo(entry, &stored))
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
    const Label dated = final_label(store, match, label);
    const bool ranked = core->score > 0 && replay_ranking(rules, &match->setup, label) == RANKED;
    const Field new_name = store_new_name();
    const Path shelf = store_shelf(store, SHELF_SCORES, rules, match->setup.players);
    const Path path = path_format("%s/%s", shelf.text, save ? save_name(save) : new_name.text);

    /* A disk that fails would fail all three, and one message says so. */
    Error error;
    save_wake(save);
    if (!save_upto(save, match, core->ticks, &error) && save_is_taken(save)) {
        messages_add(messages, &error);
        save_close(save);
        return (Placing){0};
    }
    const bool kept = keep_last(store, match, &dated, messages, &error);
    const bool lost = ranked && !write_game(store, path.text, match, &dated, &error);
    if (!kept || lost)
        messages_add(messages, &error);
    if (lost) {
        save_close(save);
        return (Placing){0};
    }
    save_discard(save);
    return ranked ? place(store, match, &dated, path.text) : (Placing){0};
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

static bool write_name(const Store *store, Entry *entry, const char *name, Error *error)
{
    Replay replay;
    if (!replay_read(entry->path.text, &replay, error))
        return false;
    name_fit(replay.label.name, name);
    bool renamed = file_replace(entry->path.text, replay_print, &replay, error);
    if (renamed)
        entry->label = replay.label;
    if (renamed && store->kiosk)
        guests_log("named", entry);

    Entry last;
    if (renamed && scores_last(store, &last, NULL) && last.label.date == entry->label.date &&
        last.outcome.hash == entry->outcome.hash)
        renamed = file_replace(last.path.text, replay_print, &replay, error);
    tape_free(&replay.tape);
    return renamed;
}

bool scores_rename(const Store *store, Entry *entry, const char *text, Error *error)
{
    char name[NAME_SIZE];
    name_fit(name, text);
    return strcmp(name, entry->label.name) == 0 ||
           (guests_make_name(store->names, text, name, error) &&
            write_name(store, entry, name, error));
}

bool scores_check(const Entry *entry, Error *error)
{
    Replay replay;
    Match *match;
    const bool sound = replay_restore(entry->path.text, &replay, &match, error) == SALVAGED_ALL;
    match_free(match);
    return sound;
}

bool scores_remove(const Store *store, const Entry *entry, Error *error)
{
    if (rename(entry->path.text, path_format("%s.removed", entry->path.text).text) != 0)
        return error_errno(error, entry->path.text);
    if (store->kiosk)
        guests_log("removed", entry);
    return true;
}

static bool is_readable(const char *folder, bool required, Error *error)
{
    return access(path_format("%s/.", folder).text, R_OK) == 0 || (errno == ENOENT && !required) ||
           error_errno(error, folder);
}

bool scores_are_readable(const Store *store, Error *error)
{
    bool readable = is_readable(store->folder.text, store->named, error);
    for (int game = 0; game < rulebook_count(); game++)
        for (int players = 1; readable && players <= PLAYERS_MAX; players++)
            readable = is_readable(
                store_shelf(store, SHELF_SCORES, rulebook_at(game), players).text, false, error);
    return readable;
}

Entries scores_replays(const Store *store, bool *has_last, Messages *messages)
{
    Entries replays = {0};
    Entry last;
    *has_last = scores_last(store, &last, messages);
    if (*has_last)
        entries_add(&replays, &last);
    for (int game = 0; game < rulebook_count(); game++)
        for (int players = 1; players <= PLAYERS_MAX; players++) {
            Entries scores = list_kept(store, rulebook_at(game), players, false, messages);
            for (int i = 0; i < scores.count; i++)
                entries_add(&replays, &scores.at[i]);
            entries_free(&scores);
        }
    return replays;
}
