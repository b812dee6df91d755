#include "cli/admin.h"

#include "base/i18n.h"
#include "base/text.h"
#include "games/rulebook.h"
#include "store/guests.h"
#include "store/scores.h"
#include "store/table.h"

#include <fcntl.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

bool admin_restrict_names(Store *store, bool initials, const char *refused, Error *error)
{
    static NameRules rules;
    rules.initials = initials;
    store->names = &rules;
    return !refused || guests_read_refused(&rules, refused, error);
}

typedef struct {
    FILE *out;
    const char *name; /* NULL if it goes by place */
    int place;
    int removed;
} Removal;

static Removal removal_of(FILE *out, const Rules *only, const char *which)
{
    uint64_t place;
    return only && text_number(which, INT_MAX, &place) ? (Removal){out, NULL, (int)place}
                                                       : (Removal){out, which};
}

static bool is_named(const Removal *removal, const char *name, const char *partner)
{
    return removal->name &&
           (strcasecmp(removal->name, name) == 0 || strcasecmp(removal->name, partner) == 0);
}

static void report(Removal *removal, const Rules *rules, Row row)
{
    fprintf(removal->out, _("%s: removed %lld by %s, of %s"), rules->id,
            (long long)row.standing.score, row.name, field_of_day(day_of(row.date)).text);
    putc('\n', removal->out);
    removal->removed++;
}

static bool found_any(const Removal *removal, Error *error)
{
    if (removal->removed)
        return true;
    return removal->name ? error_set(error, _("there is no score by \"%s\""), removal->name)
                         : error_set(error, _("there is no score in place %d"), removal->place);
}

static bool remove_from_shelf(Removal *removal, const Store *store, const Rules *rules, int players,
                              Error *error)
{
    Entries scores = scores_list_all(store, rules, players, NULL);
    bool sound = true;
    for (int i = 0; sound && i < scores.count; i++) {
        const Entry *entry = &scores.at[i];
        if (!is_named(removal, entry->label.name, entry->label.partner) &&
            (players > 1 || removal->place != i + 1))
            continue;
        sound = scores_remove(store, entry, error);
        if (sound)
            report(removal, rules, row_of_entry(entry));
    }
    entries_free(&scores);
    return sound;
}

bool admin_remove_scores(FILE *out, const Store *store, const Rules *only, const char *which,
                         Error *error)
{
    Removal removal = removal_of(out, only, which);
    if (!scores_are_readable(store, error))
        return false;
    for (int game = 0; game < rulebook_count(); game++)
        for (int players = 1; players <= PLAYERS_MAX; players++)
            if ((!only || only == rulebook_at(game)) &&
                !remove_from_shelf(&removal, store, rulebook_at(game), players, error))
                return false;
    return found_any(&removal, error);
}

/* By adding a line, which no helper's append can cross, and which keeps the game from returning. */
static bool remove_records(Removal *removal, const Store *store, const Rules *only, int log,
                           Error *error)
{
    Board board;
    bool sound = board_read(store->board_log, &board, error);
    Board ranked = board_rank(&board, (Contest){only});
    const Record *placed = removal->place > 0 && removal->place <= ranked.count
                               ? &ranked.at[removal->place - 1]
                               : NULL;
    for (int i = 0; sound && i < board.count; i++) {
        const Record *record = &board.at[i];
        if (record->role != RECORD_COUNTS || !record->rules || (only && record->rules != only) ||
            !(placed ? records_share_entry(placed, record)
                     : is_named(removal, record->user, record->partner)))
            continue;
        Record line = *record;
        line.date = time(NULL);
        line.role = RECORD_REMOVES;
        sound = board_append(log, store->board_log, &line, error);
        if (sound)
            report(removal, record->rules, row_of_record(record));
    }
    board_free(&ranked);
    board_free(&board);
    return sound;
}

bool admin_remove_records(FILE *out, const Store *store, const Rules *only, const char *which,
                          Error *error)
{
    Removal removal = removal_of(out, only, which);
    const int log = file_open(store->board_log, O_WRONLY | O_APPEND);
    if (log < 0)
        return error_errno(error, store->board_log);
    const bool sound = remove_records(&removal, store, only, log, error);
    close(log);
    return sound && found_any(&removal, error);
}
