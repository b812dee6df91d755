/* The log's lines. */
#include "store/board/board.h"

#include "base/text.h"
#include "games/rulebook.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define REMOVAL "remove"
#define NO_PARTNER "-"

enum { RECORD_FORMAT = 2, CHECKSUM_DIGITS = 16 };

/* The first newline parts the record from any torn one before it. */
void board_format(const Record *record, char line[RECORD_LINE_SIZE])
{
    char body[RECORD_LINE_SIZE], partner[16] = NO_PARTNER;
    if (record->pair)
        text_format(partner, sizeof partner, "%" PRIu32, record->partner_uid);
    if (record->role == RECORD_REMOVES)
        text_format(body, sizeof body, "%d " REMOVAL " %" PRId64 " %" PRIu64 " %" PRIu32 " %s",
                    RECORD_FORMAT, record->date, record->fingerprint, record->uid, partner);
    else
        text_format(body, sizeof body,
                    "%d %s %d %" PRId64 " %d %" PRId64 " %" PRId32 " %" PRIu64 " %" PRIu32
                    " %d %" PRIu32 " %s %s",
                    RECORD_FORMAT, record->rules->id, record->revision, record->score, record->wave,
                    record->date, record->daily, record->fingerprint, record->uid, record->lives,
                    record->ticks, partner, record->user);
    text_format(line, RECORD_LINE_SIZE, "\n%016" PRIx64 " %s\n", field_checksum(body), body);
}

bool board_append(int log, const char *path, const Record *record, Error *error)
{
    char line[RECORD_LINE_SIZE];
    board_format(record, line);
    const ssize_t written = write(log, line, strlen(line));
    if (written < 0)
        return error_errno(error, path);
    return (size_t)written == strlen(line) || error_set(error, "%s: the disk is full", path);
}

static bool parse_partner(const char *word, Record *record)
{
    uint64_t uid = 0;
    record->pair = strcmp(word, NO_PARTNER) != 0;
    if (record->pair && !text_number(word, UINT32_MAX, &uid))
        return false;
    record->partner_uid = (uint32_t)uid;
    return true;
}

static bool parse_removal(char *line, Record *record)
{
    uint64_t date, uid;
    if (!field_take_number(&line, DATE_MAX, &date) ||
        !field_take_number(&line, UINT64_MAX, &record->fingerprint) ||
        !field_take_number(&line, UINT32_MAX, &uid) ||
        !parse_partner(field_take_word(&line), record))
        return false;
    record->uid = (uint32_t)uid;
    record->date = (int64_t)date;
    record->role = RECORD_REMOVES;
    return true;
}

static bool parse_score(char *line, uint64_t format, Record *record)
{
    uint64_t revision, score, wave, date, daily, uid, lives = 0, ticks = 0;
    if (!field_take_number(&line, INT_MAX, &revision) ||
        !field_take_number(&line, INT64_MAX, &score) || !field_take_number(&line, INT_MAX, &wave) ||
        !field_take_number(&line, DATE_MAX, &date) ||
        !field_take_number(&line, (uint64_t)day_of(DATE_MAX), &daily) ||
        !field_take_number(&line, UINT64_MAX, &record->fingerprint) ||
        !field_take_number(&line, UINT32_MAX, &uid) ||
        (format > 1 && !(field_take_number(&line, INT_MAX, &lives) &&
                         field_take_number(&line, TAPE_MAX_TICKS, &ticks))))
        return false;
    if (format > 1 && !parse_partner(field_take_word(&line), record))
        return false;
    record->revision = (int)revision;
    record->score = (int64_t)score;
    record->wave = (int)wave;
    record->date = (int64_t)date;
    record->daily = (Day)daily;
    record->uid = (uint32_t)uid;
    record->lives = format > 1 ? (int)lives : LIVES_UNKNOWN;
    record->ticks = (uint32_t)ticks;
    text_clean(record->user, sizeof record->user, line);
    return true;
}

static bool parse_record(char *line, Record *record)
{
    line[strcspn(line, "\r\n")] = '\0';
    const char *sum = field_take_word(&line);
    uint64_t format;
    if (strlen(sum) != CHECKSUM_DIGITS || strtoull(sum, NULL, 16) != field_checksum(line) ||
        !field_take_number(&line, RECORD_FORMAT, &format))
        return false;
    const char *kind = field_take_word(&line);
    if (strcmp(kind, REMOVAL) == 0)
        return parse_removal(line, record);
    const int game = rulebook_find(kind);
    record->rules = game < 0 ? NULL : rulebook_at(game);
    return parse_score(line, format, record);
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
    board_settle(board);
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
