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

static int by_game(const void *first, const void *second)
{
    const Record *a = ((const Ref *)first)->record, *b = ((const Ref *)second)->record;
    const int order = compare_numbers(a->fingerprint, b->fingerprint);
    return order ? order : by_age(a, b);
}

static bool names_as_partner(const Record *record, const Record *other)
{
    return record->pair && record->uid != other->uid && record->partner_uid == other->uid;
}

/* Whether the last of one game's records, in a list of `count`, puts the game on the board. */
static bool completes(const Ref *game, int count)
{
    Record *last = game[count - 1].record;
    if (!last->pair) {
        last->role = RECORD_COUNTS;
        return true;
    }
    for (int i = 0; i < count - 1; i++) {
        Record *first = game[i].record;
        if (names_as_partner(first, last) && names_as_partner(last, first)) {
            first->role = RECORD_COUNTS;
            memcpy(first->partner, last->user, NAME_SIZE);
            last->role = RECORD_CONFIRMS;
            memcpy(last->partner, first->user, NAME_SIZE);
            return true;
        }
    }
    return false;
}

/* Two helpers can admit the same game at the same moment. The first to append has it. */
static void settle_game(const Ref *game, int count)
{
    bool settled = false;
    for (int i = 0; i < count; i++)
        if (game[i].record->role == RECORD_REMOVES)
            settled = true;
        else
            game[i].record->role = RECORD_VOID;
    for (int i = 0; i < count && !settled; i++)
        settled = completes(game, i + 1);
    for (int i = 0; i < count && !settled; i++)
        game[i].record->role = RECORD_WAITS;
}

void board_settle(Board *board)
{
    Ref *refs = xcalloc((size_t)board->count + 1, sizeof *refs);
    for (int i = 0; i < board->count; i++)
        refs[i].record = &board->at[i];
    qsort(refs, board->count, sizeof *refs, by_game);
    for (int start = 0, end = 0; start < board->count; start = end) {
        while (end < board->count &&
               refs[end].record->fingerprint == refs[start].record->fingerprint)
            end++;
        settle_game(refs + start, end - start);
    }
    free(refs);
}

bool record_is_in(const Record *record, Contest contest)
{
    return record->role == RECORD_COUNTS && record->rules == contest.rules &&
           (!contest.daily || record->daily == contest.daily) && record->pair == contest.pairs;
}

/* The same for a pair whichever of them was first. */
static uint64_t team_of(const Record *record)
{
    const uint64_t one = record->uid, other = record->partner_uid;
    return one < other ? one << 32 | other : other << 32 | one;
}

static int best_first(const void *first, const void *second)
{
    const Record *a = ((const Ref *)first)->record, *b = ((const Ref *)second)->record;
    const int order = standing_compare(record_standing(a), record_standing(b));
    return order ? order : by_age(a, b);
}

static int by_team(const void *first, const void *second)
{
    const int order = compare_numbers(team_of(((const Ref *)first)->record),
                                      team_of(((const Ref *)second)->record));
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
        if (teams == 0 || team_of(refs[i].record) != team_of(refs[teams - 1].record))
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
