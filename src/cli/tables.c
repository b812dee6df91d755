#include "cli/tables.h"

#include "base/i18n.h"
#include "base/text.h"
#include "games/rulebook.h"
#include "store/scores.h"
#include "store/table.h"

#include <inttypes.h>

typedef enum { OWN, OWN_DAILY, MACHINE, MACHINE_DAILY, OWN_PAIRS, MACHINE_PAIRS, TABLE_COUNT } Kind;

static const struct {
    const char *key, *title;
} KINDS[TABLE_COUNT] = {
    [OWN] = {"scores", N_("%s: top ten")},
    [OWN_DAILY] = {"daily", N_("%s: today's challenge")},
    [MACHINE] = {"machine", N_("%s: this machine")},
    [MACHINE_DAILY] = {"machine_daily", N_("%s: today's challenge on this machine")},
    [OWN_PAIRS] = {"pairs", N_("%s: pairs")},
    [MACHINE_PAIRS] = {"machine_pairs", N_("%s: pairs on this machine")},
};

typedef void Printer(FILE *out, const Rules *rules, const Table *tables);

void tables_print_json_string(FILE *out, const char *key, const char *text)
{
    char clean[PATH_MAX];
    text_clean(clean, sizeof clean, text);
    fprintf(out, ",\"%s\":\"", key);
    for (const char *c = clean; *c; c++) {
        if (*c == '"' || *c == '\\')
            putc('\\', out);
        putc(*c, out);
    }
    putc('"', out);
}

static void print_json_row(FILE *out, int rank, const Row *row)
{
    const Standing standing = row->standing;
    const char *partner = row->entry ? row->entry->label.partner : row->record->partner;
    fprintf(out, "{\"rank\":%d", rank);
    tables_print_json_string(out, "name", row->entry ? row->entry->label.name : row->record->user);
    if (*partner)
        tables_print_json_string(out, "partner", partner);
    fprintf(out, ",\"score\":%" PRId64 ",\"wave\":%d,\"date\":\"%s\",\"revision\":%d",
            standing.score, row->wave, field_of_time(row->date).text, row->revision);
    if (row->outdated)
        fputs(",\"outdated\":true", out);
    if (standing.ticks)
        fprintf(out, ",\"ticks\":%" PRIu32, standing.ticks);
    if (standing.lives != LIVES_UNKNOWN)
        fprintf(out, ",\"lives\":%d", standing.lives);
    if (row->entry)
        tables_print_json_string(out, "replay", row->entry->path.text);
    else
        fprintf(out, ",\"uid\":%" PRIu32 ",\"fingerprint\":\"%" PRIu64 "\"", row->record->uid,
                row->record->fingerprint);
    putc('}', out);
}

static void print_json(FILE *out, const Rules *rules, const Table *tables)
{
    fprintf(out, "{\"game\":\"%s\"", rules->id);
    for (Kind kind = 0; kind < TABLE_COUNT; kind++) {
        fprintf(out, ",\"%s\":[", KINDS[kind].key);
        for (int i = 0; i < tables[kind].count; i++) {
            fputs(i ? "," : "", out);
            print_json_row(out, i + 1, &tables[kind].rows[i]);
        }
        putc(']', out);
    }
    putc('}', out);
}

/* printf pads by bytes; these columns go by display width. */
static void print_right(FILE *out, int width, const char *text)
{
    fprintf(out, "%*s%s", imax(width - text_width(text), 1), "", text);
}

typedef struct {
    const char *rank, *name, *score, *wave, *date, *time;
} Line;

static void print_line(FILE *out, Line line, int name_width)
{
    enum { SCORE_WIDTH = 11, WAVE_WIDTH = 10, DATE_WIDTH = 10, TIME_WIDTH = 10 };
    fprintf(out, "%4s  %s", line.rank, line.name);
    print_right(out, name_width + SCORE_WIDTH - text_width(line.name), line.score);
    print_right(out, WAVE_WIDTH, line.wave);
    fprintf(out, "  %s", line.date);
    print_right(out, DATE_WIDTH + TIME_WIDTH - text_width(line.date), line.time);
}

static void print_table(FILE *out, const Rules *rules, const Table *table)
{
    int name_width = NAME_COLUMNS;
    for (int i = 0; i < table->count; i++)
        name_width = imax(name_width, text_width(table->rows[i].name));
    print_line(out, (Line){"#", _("Name"), _("Score"), _("Wave"), _("Date"), _("Time")},
               name_width);
    putc('\n', out);
    for (int i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        char rank[16], score[24], wave[16];
        print_line(out,
                   (Line){text_format(rank, sizeof rank, "%d", i + 1), row->name,
                          text_format(score, sizeof score, "%" PRId64, row->standing.score),
                          text_format(wave, sizeof wave, "%d", row->wave),
                          field_of_day(day_of(row->date)).text, row_time(row, rules).text},
                   name_width);
        const Field note = row_note(row);
        fprintf(out, "%s%s\n", *note.text ? "  " : "", note.text);
    }
}

static void print_text(FILE *out, const Rules *rules, const Table *tables)
{
    if (tables[OWN].count == 0) {
        fprintf(out, _("%s: no scores yet"), rules->id);
        putc('\n', out);
    }
    for (Kind kind = 0; kind < TABLE_COUNT; kind++)
        if (tables[kind].count) {
            fprintf(out, _(KINDS[kind].title), rules->id);
            putc('\n', out);
            print_table(out, rules, &tables[kind]);
        }
}

static void print_brief(FILE *out, const Rules *rules, const Table *tables)
{
    enum { PLACES = 3, LINE_WIDTH = 79 };
    const Table *table = &tables[tables[MACHINE].count ? MACHINE : OWN];
    if (table->count == 0)
        return;
    int width = fprintf(out, "%-7s", rules->id);
    for (int i = 0; i < imin(table->count, PLACES); i++) {
        const Row *row = &table->rows[i];
        char place[2 * ROW_NAME_SIZE];
        width +=
            text_width(text_format(place, sizeof place, "  %d. %s %" PRId64 "%s", i + 1, row->name,
                                   row->standing.score, row->outdated ? OUTDATED_MARK : ""));
        if (i == 0 || width <= LINE_WIDTH)
            fputs(place, out);
    }
    putc('\n', out);
}

static void print_game(FILE *out, Printer *print, const Store *store, const Board *board,
                       Contest today, Messages *messages)
{
    const Rules *rules = today.rules;
    Entries scores = scores_list(store, rules, messages);
    Entries pairs = scores_list_pairs(store, rules, messages);
    Board ranked[] = {board_rank(board, (Contest){rules}), board_rank(board, today),
                      board_rank(board, (Contest){rules, .pairs = true})};
    const Table tables[TABLE_COUNT] = {
        [OWN] = table_of_scores(&scores, 0),
        [OWN_DAILY] = table_of_scores(&scores, today.daily),
        [MACHINE] = table_of_records(ranked[0].at, ranked[0].count),
        [MACHINE_DAILY] = table_of_records(ranked[1].at, ranked[1].count),
        [OWN_PAIRS] = table_of_scores(&pairs, 0),
        [MACHINE_PAIRS] = table_of_records(ranked[2].at, ranked[2].count)};
    print(out, rules, tables);
    for (int i = 0; i < COUNT(ranked); i++)
        board_free(&ranked[i]);
    entries_free(&pairs);
    entries_free(&scores);
}

bool tables_print(FILE *out, const Store *store, const Rules *only, Day today, TablesFormat format,
                  Messages *messages)
{
    static const struct {
        Printer *print;
        const char *between, *after;
    } FORMATS[] = {[TABLES_TEXT] = {print_text, "\n", ""},
                   [TABLES_JSON] = {print_json, ",", "]}\n"},
                   [TABLES_BRIEF] = {print_brief, "", ""}};
    Error error;
    if (!scores_are_readable(store, &error)) {
        messages_add(messages, &error);
        return false;
    }
    Board board = board_load(store, messages);
    if (format == TABLES_JSON)
        fprintf(out, "{\"today\":\"%s\",\"games\":[", field_of_day(today).text);
    for (int game = 0; game < (only ? 1 : rulebook_count()); game++) {
        fputs(game ? FORMATS[format].between : "", out);
        print_game(out, FORMATS[format].print, store, &board,
                   (Contest){only ? only : rulebook_at(game), today}, messages);
    }
    fputs(FORMATS[format].after, out);
    board_free(&board);
    return true;
}
