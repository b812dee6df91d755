/* The replays that the helper keeps for one user. */
#include "base/text.h"
#include "store/board/helper.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define DRAFT "draft"
#define ROOM ((off_t)BOARD_REPLAYS_MIB << 20)

Field board_replay_name(uint64_t fingerprint)
{
    Field name;
    text_format(name.text, sizeof name.text, "%" PRIu64 ".replay", fingerprint);
    return name;
}

void board_keep_replay(int folder, const Match *match, const Label *label, const Record *record)
{
    Label nameless = *label;
    *nameless.name = *nameless.partner = '\0';
    nameless.date = record->date;
    const Replay replay = replay_of(match, &nameless, ENDING_END);
    const int fd = openat(folder, DRAFT, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    char *text;
    size_t size;
    if (file_print_to_memory(replay_print, &replay, &text, &size) && (off_t)size <= ROOM &&
        fd >= 0 && file_write_all(fd, text, size) && fsync(fd) == 0)
        renameat(folder, DRAFT, folder, board_replay_name(record->fingerprint).text);
    free(text);
    if (fd >= 0)
        close(fd);
}

/* The best record for one row of one table. */
typedef struct {
    const Record *record;
    Day daily;
} Best;

typedef struct {
    Best *at;
    int count;
} Bests;

/* A word that waits has a row of its own, since it may never be confirmed. */
static bool is_same_row(const Record *a, const Record *b)
{
    return a->rules == b->rules && record_team(a) == record_team(b) &&
           (a->role == RECORD_WAITS) == (b->role == RECORD_WAITS);
}

static void offer(Bests *bests, const Record *record, Day daily)
{
    for (int i = 0; i < bests->count; i++) {
        Best *best = &bests->at[i];
        if (best->daily != daily || !is_same_row(best->record, record))
            continue;
        if (standing_compare(record_standing(record), record_standing(best->record)) < 0)
            best->record = record;
        return;
    }
    bests->at = xgrow(bests->at, bests->count, sizeof *bests->at);
    bests->at[bests->count++] = (Best){record, daily};
}

/* The order in which they get room: one player's before pairs', all-time, then the latest day. */
static int by_worth(const void *first, const void *second)
{
    const Best *a = first, *b = second;
    if (a->record->pair != b->record->pair)
        return a->record->pair ? 1 : -1;
    if (a->daily != b->daily)
        return !a->daily || (b->daily && a->daily > b->daily) ? -1 : 1;
    return (a->record < b->record) - (a->record > b->record);
}

static Bests find_bests(const Board *board, uint32_t uid, Day today)
{
    Bests bests = {0};
    for (int i = 0; i < board->count; i++) {
        const Record *record = &board->at[i];
        if (record->uid != uid || record->role == RECORD_VOID || record->role == RECORD_REMOVES)
            continue;
        offer(&bests, record, 0);
        if (record->daily > today - BOARD_DAILY_DAYS)
            offer(&bests, record, record->daily);
    }
    if (bests.count)
        qsort(bests.at, bests.count, sizeof *bests.at, by_worth);
    return bests;
}

static bool is_among(const Bests *bests, const char *name)
{
    for (int i = 0; i < bests->count; i++)
        if (strcmp(board_replay_name(bests->at[i].record->fingerprint).text, name) == 0)
            return true;
    return false;
}

void board_tidy_replays(int folder, const Board *board, uint32_t uid, Day today)
{
    const Bests bests = find_bests(board, uid, today);
    Bests kept = {bests.at};
    off_t used = 0;
    for (int i = 0; i < bests.count; i++) {
        const Field name = board_replay_name(bests.at[i].record->fingerprint);
        struct stat file;
        if (fstatat(folder, name.text, &file, 0) == 0 && used + file.st_size <= ROOM &&
            !is_among(&kept, name.text)) {
            used += file.st_size;
            kept.at[kept.count++] = bests.at[i];
        }
    }
    DIR *listing = fdopendir(openat(folder, ".", O_RDONLY | O_CLOEXEC));
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        if (*entry->d_name != '.' && !is_among(&kept, entry->d_name))
            unlinkat(folder, entry->d_name, 0);
    if (listing)
        closedir(listing);
    free(bests.at);
}
