#include "store/rivals.h"

#include "base/text.h"
#include "store/scores.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define VISIT_HEADING "astro-defender visit 1\n"

static Board load_ranked(const Store *store, Contest contest)
{
    Board board = board_load(store, NULL);
    const Board ranked = board_rank(&board, contest);
    board_free(&board);
    return ranked;
}

static void add_rival(Rivals *rivals, const Row *row, bool own)
{
    rivals->at = xgrow(rivals->at, rivals->count, sizeof *rivals->at);
    Rival *rival = &rivals->at[rivals->count++];
    *rival = (Rival){row->standing.score, "", rivals->count, own};
    memcpy(rival->name, row->name, sizeof rival->name);
}

Rivals rivals_load(const Store *store, Contest contest)
{
    Board ranked = load_ranked(store, contest);
    Rivals rivals = {.from_board = ranked.count > 0};
    for (int i = 0; i < ranked.count; i++) {
        const Row row = row_of_record(&ranked.at[i]);
        add_rival(&rivals, &row, record_is_of(&ranked.at[i], getuid()));
    }
    board_free(&ranked);
    if (rivals.from_board)
        return rivals;

    Entries scores = (contest.pairs ? scores_list_pairs : scores_list)(store, contest.rules, NULL);
    const Table table = table_of_scores(&scores, contest.daily);
    for (int i = 0; i < table.count; i++)
        add_rival(&rivals, &table.rows[i], !store->kiosk);
    entries_free(&scores);
    return rivals;
}

void rivals_free(Rivals *rivals)
{
    free(rivals->at);
    *rivals = (Rivals){0};
}

const Rival *rivals_next(const Rivals *rivals, int64_t score)
{
    int ahead = 0;
    while (ahead < rivals->count && rivals->at[ahead].score >= score)
        ahead++;
    return ahead ? &rivals->at[ahead - 1] : NULL;
}

/* Its index, or -1. */
static int find_user(const Board *ranked, uint32_t uid)
{
    for (int i = 0; i < ranked->count; i++)
        if (record_is_of(&ranked->at[i], uid))
            return i;
    return -1;
}

Place rivals_place(const Store *store, Contest contest)
{
    Board ranked = load_ranked(store, contest);
    const Place place = {find_user(&ranked, getuid()) + 1, ranked.count};
    board_free(&ranked);
    return place;
}

static void print_visit(FILE *file, const void *data)
{
    const Record *last = data;
    fprintf(file, VISIT_HEADING "%" PRId64 " %" PRIu64 "\n", last->date, last->fingerprint);
}

/*
 * How many of the board's records were there at the last visit, whose file names the last of them.
 * If an administrator has deleted that line, its date serves.
 */
static int count_seen(const char *path, const Board *board)
{
    char text[sizeof(Field)] = "";
    const int fd = file_open(path, O_RDONLY);
    const bool known = fd >= 0 && read(fd, text, sizeof text - 1) > 0 &&
                       strncmp(text, VISIT_HEADING, strlen(VISIT_HEADING)) == 0;
    if (fd >= 0)
        close(fd);
    if (!known)
        return 0;
    char *rest;
    const int64_t date = strtoll(text + strlen(VISIT_HEADING), &rest, 10);
    const uint64_t fingerprint = strtoull(rest, NULL, 10);
    int by_date = 0;
    for (int i = board->count - 1; i >= 0; i--) {
        if (board->at[i].fingerprint == fingerprint && board->at[i].date == date)
            return i + 1;
        if (!by_date && board->at[i].date <= date)
            by_date = i + 1;
    }
    return by_date;
}

/* The best of those who are ahead of the player by a record that came after the player's own. */
static void find_upset(const Board *board, int seen, Contest contest, Upsets *upsets)
{
    Board now = board_rank(board, contest);
    const int place = find_user(&now, getuid());
    for (int i = seen; place > 0 && i < board->count; i++)
        if (records_share_entry(&board->at[i], &now.at[place]))
            seen = i + 1;
    Board before = board_rank(&(Board){board->at, place > 0 ? seen : 0}, contest);
    const int old_place = find_user(&before, getuid());
    for (int i = 0; i < place; i++) {
        const int was = find_user(&before, now.at[i].uid);
        if (was < 0 || was > old_place) {
            upsets->at[upsets->count++] = (Upset){now.at[i], contest.daily, old_place == 0};
            break;
        }
    }
    board_free(&before);
    board_free(&now);
}

static int weightiest_first(const void *first, const void *second)
{
    const Upset *a = first, *b = second;
    if (a->was_first != b->was_first)
        return a->was_first ? -1 : 1;
    if (a->daily != b->daily)
        return a->daily ? 1 : -1;
    return (a->record.date < b->record.date) - (a->record.date > b->record.date);
}

Upsets rivals_news(const Store *store, Day today)
{
    Upsets upsets = {0};
    Board board = board_load(store, NULL);
    const Path path = path_format("%s/visit", store->folder.text);
    const int seen = board.count ? count_seen(path.text, &board) : 0;
    for (int game = 0; seen < board.count && game < rulebook_count(); game++) {
        find_upset(&board, seen, (Contest){rulebook_at(game)}, &upsets);
        find_upset(&board, seen, (Contest){rulebook_at(game), today}, &upsets);
    }
    qsort(upsets.at, upsets.count, sizeof *upsets.at, weightiest_first);
    /* What was no news this time will be none next time. If this fails, it is told again. */
    Error unheeded;
    if (upsets.count && file_make_folders(path.text, &unheeded))
        file_replace(path.text, print_visit, &board.at[board.count - 1], &unheeded);
    board_free(&board);
    return upsets;
}
