/* The log's lines, and the tables that they make. */
#include "store/board/board.h"

#include "base/text.h"
#include "games/rulebook.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { RECORD_FORMAT = 1, CHECKSUM_DIGITS = 16 };

/* The last second of the year 9999. */
#define DATE_MAX INT64_C(253402300799)

/* FNV-1a. It finds torn lines; the log's permissions keep out forged ones. */
uint64_t board_checksum(const char *text)
{
    uint64_t sum = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++)
        sum = (sum ^ (unsigned char)*text) * UINT64_C(0x100000001b3);
    return sum;
}

/* The first newline parts the record from any torn one before it. */
void board_format(const Record *record, char line[RECORD_LINE_SIZE])
{
    char body[RECORD_LINE_SIZE];
    text_format(body, sizeof body,
                "%d %s %d %" PRId64 " %d %" PRId64 " %" PRId32 " %" PRIu64 " %" PRIu32 " %s",
                RECORD_FORMAT, record->rules->id, record->rules->revision, record->score,
                record->wave, record->date, record->daily, record->fingerprint, record->uid,
                record->user);
    text_format(line, RECORD_LINE_SIZE, "\n%016" PRIx64 " %s\n", board_checksum(body), body);
}

static const char *take_word(char **rest)
{
    const char *word = *rest;
    *rest += strcspn(word, " ");
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static bool parse_record(char *line, Record *record)
{
    line[strcspn(line, "\n")] = '\0';
    const char *sum = take_word(&line);
    uint64_t format, revision, score, wave, date, daily, uid;
    if (strlen(sum) != CHECKSUM_DIGITS || strtoull(sum, NULL, 16) != board_checksum(line) ||
        !text_number(take_word(&line), RECORD_FORMAT, &format))
        return false;
    const int game = rulebook_find(take_word(&line));
    if (!text_number(take_word(&line), INT_MAX, &revision) ||
        !text_number(take_word(&line), INT64_MAX, &score) ||
        !text_number(take_word(&line), INT_MAX, &wave) ||
        !text_number(take_word(&line), DATE_MAX, &date) ||
        !text_number(take_word(&line), (uint64_t)day_of(DATE_MAX), &daily) ||
        !text_number(take_word(&line), UINT64_MAX, &record->fingerprint) ||
        !text_number(take_word(&line), UINT32_MAX, &uid))
        return false;
    record->rules = game < 0 ? NULL : rulebook_at(game);
    record->score = (int64_t)score;
    record->wave = (int)wave;
    record->date = (int64_t)date;
    record->daily = (Day)daily;
    record->uid = (uint32_t)uid;
    text_clean(record->user, sizeof record->user, line);
    return true;
}

/* Two helpers can admit the same game at the same moment. The first to append has it. */
static void void_repeats(Board *board)
{
    const size_t slots = 2 * (size_t)board->count + 1;
    int *seen = xcalloc(slots, sizeof *seen); /* 1 + an index, by fingerprint */
    for (int i = 0; i < board->count; i++) {
        const uint64_t fingerprint = board->at[i].fingerprint;
        size_t slot = (size_t)(fingerprint % slots);
        while (seen[slot] && board->at[seen[slot] - 1].fingerprint != fingerprint)
            slot = (slot + 1) % slots;
        if (seen[slot])
            board->at[i].rules = NULL;
        else
            seen[slot] = i + 1;
    }
    free(seen);
}

void board_read_stream(FILE *file, Board *board)
{
    *board = (Board){.exists = true};
    for (char line[RECORD_LINE_SIZE]; fgets(line, sizeof line, file);) {
        Record record = {0};
        if (parse_record(line, &record)) {
            board->at = xgrow(board->at, board->count, sizeof record);
            board->at[board->count++] = record;
        }
    }
    void_repeats(board);
}

bool board_read(const char *path, Board *board, Error *error)
{
    *board = (Board){0};
    FILE *file = fopen(path, "re");
    if (!file)
        return errno == ENOENT || error_errno(error, path);
    board_read_stream(file, board);
    const bool read = !ferror(file) || error_errno(error, path);
    fclose(file);
    return read;
}

Board board_load(const Store *store, Messages *messages)
{
    Board board = {0};
    Error error;
    if (!store->kiosk && !board_read(store->board_log, &board, &error))
        messages_add(messages, &error);
    return board;
}

void board_free(Board *board)
{
    free(board->at);
    *board = (Board){0};
}

int board_top(const Board *board, const Rules *rules, Day daily, Record top[TOP_TEN])
{
    int count = 0;
    for (int i = 0; i < board->count; i++) {
        const Record *record = &board->at[i];
        if (record->rules != rules || (daily && record->daily != daily))
            continue;
        /* The row to give up: the user's own, or else a new one, or else the last. */
        int row = 0;
        while (row < count && row < TOP_TEN - 1 && top[row].uid != record->uid)
            row++;
        if (row < count && top[row].score >= record->score)
            continue;
        count = imax(count, row + 1);
        for (; row > 0 && top[row - 1].score < record->score; row--)
            top[row] = top[row - 1];
        top[row] = *record;
    }
    return count;
}
