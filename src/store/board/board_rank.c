/* Which of the log's records count, and the tables that they make. */
#include "store/board/board.h"

#include <stdlib.h>

/* A record, as an element of a list that is sorted while the log stays in its order. */
typedef struct {
    Record *record;
} Ref;

static int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int by_age(const Record *a, const Record *b)
{
    return (a > b) - (a < b);
}

static int by_entry(const void *first, const void *second)
{
    const Record *a = ((const Ref *)first)->record, *b = ((const Ref *)second)->record;
    const int order = a->fingerprint == b->fingerprint
                          ? compare_numbers(record_team(a), record_team(b))
                          : compare_numbers(a->fingerprint, b->fingerprint);
    return order ? order : by_age(a, b);
}

/* Of one entry's records the first counts; for a pair, once the other user has added theirs. */
static void settle_entry(const Ref *entry, int count)
{
    bool removed = false;
    for (int i = 0; i < count; i++)
        if (entry[i].record->role == RECORD_REMOVES)
            removed = true;
        else
            entry[i].record->role = RECORD_VOID;
    if (removed)
        return;
    Record *first = entry[0].record;
    first->role = first->pair ? RECORD_WAITS : RECORD_COUNTS;
    for (int i = 1; i < count && first->role == RECORD_WAITS; i++) {
        Record *second = entry[i].record;
        if (second->uid != first->uid) {
            first->role = RECORD_COUNTS;
            second->role = RECORD_CONFIRMS;
            memcpy(first->partner, second->user, NAME_SIZE);
            memcpy(second->partner, first->user, NAME_SIZE);
        }
    }
}

void board_settle(Board *board)
{
    Ref *refs = xcalloc((size_t)board->count + 1, sizeof *refs);
    for (int i = 0; i < board->count; i++)
        refs[i].record = &board->at[i];
    qsort(refs, board->count, sizeof *refs, by_entry);
    for (int start = 0, end = 0; start < board->count; start = end) {
        while (end < board->count && records_share_entry(refs[end].record, refs[start].record))
            end++;
        settle_entry(refs + start, end - start);
    }
    free(refs);
}

static bool record_is_in(const Record *record, Contest contest)
{
    return record->role == RECORD_COUNTS && record->rules == contest.rules &&
           (!contest.daily || record->daily == contest.daily) && record->pair == contest.pairs;
}

static int best_first(const void *first, const void *second)
{
    const Record *a = ((const Ref *)first)->record, *b = ((const Ref *)second)->record;
    const int order = standing_compare(record_standing(a), record_standing(b));
    return order ? order : by_age(a, b);
}

static int by_team(const void *first, const void *second)
{
    const int order = compare_numbers(record_team(((const Ref *)first)->record),
                                      record_team(((const Ref *)second)->record));
    return order ? order : best_first(first, second);
}

Board board_rank(const Board *board, Contest contest)
{
    Ref *refs = xcalloc((size_t)board->count + 1, sizeof *refs);
    int count = 0, teams = 0;
    for (int i = 0; i < board->count; i++)
        if (record_is_in(&board->at[i], contest))
            refs[count++].record = &board->at[i];
    qsort(refs, count, sizeof *refs, by_team);
    for (int i = 0; i < count; i++)
        if (teams == 0 || record_team(refs[i].record) != record_team(refs[teams - 1].record))
            refs[teams++] = refs[i];
    qsort(refs, teams, sizeof *refs, best_first);

    const Board ranked = {xcalloc((size_t)teams + 1, sizeof(Record)), teams, board->exists};
    for (int i = 0; i < teams; i++)
        ranked.at[i] = *refs[i].record;
    free(refs);
    return ranked;
}

int board_top(const Board *board, const Rules *rules, Day daily, Record top[TOP_TEN])
{
    Board ranked = board_rank(board, (Contest){rules, daily});
    const int count = imin(ranked.count, TOP_TEN);
    memcpy(top, ranked.at, (size_t)count * sizeof *top);
    board_free(&ranked);
    return count;
}
