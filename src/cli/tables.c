#include "cli/tables.h"

#include "base/i18n.h"
#include "base/text.h"
#include "games/rulebook.h"
#include "store/board/board.h"
#include "store/scores.h"

#include <inttypes.h>

typedef struct {
    char name[NAME_SIZE];
    int64_t score, date;
    int wave;
    const char *replay; /* NULL on the machine's board */
} Row;

typedef struct {
    Row rows[TOP_TEN];
    int count;
} Table;

enum { OWN, OWN_DAILY, MACHINE, MACHINE_DAILY, TABLE_COUNT };

static const struct {
    const char *key, *title;
} KINDS[TABLE_COUNT] = {
    [OWN] = {"scores", N_("%s: top ten")},
    [OWN_DAILY] = {"daily", N_("%s: today's challenge")},
    [MACHINE] = {"machine", N_("%s: this machine")},
    [MACHINE_DAILY] = {"machine_daily", N_("%s: today's challenge on this machine")},
};

static void add_row(Table *table, const char *name, Row row)
{
    memcpy(row.name, name, NAME_SIZE);
    table->rows[table->count++] = row;
}

static void add_entry(Table *table, const Entry *entry)
{
    add_row(
        table, entry->label.name,
        (Row){"", entry->outcome.score, entry->label.date, entry->outcome.wave, entry->path.text});
}

static void add_records(Table *table, const Board *board, const Rules *rules, Day daily)
{
    Record top[TOP_TEN];
    const int count = board_top(board, rules, daily, top);
    for (int i = 0; i < count; i++)
        add_row(table, top[i].user, (Row){"", top[i].score, top[i].date, top[i].wave});
}

static void print_json_string(FILE *out, const char *text)
{
    char clean[PATH_MAX];
    text_clean(clean, sizeof clean, text);
    putc('"', out);
    for (const char *c = clean; *c; c++) {
        if (*c == '"' || *c == '\\')
            putc('\\', out);
        putc(*c, out);
    }
    putc('"', out);
}

static void print_json(FILE *out, const Rules *rules, const Table *tables)
{
    fprintf(out, "{\"game\":\"%s\"", rules->id);
    for (int kind = 0; kind < TABLE_COUNT; kind++) {
        fprintf(out, ",\"%s\":[", KINDS[kind].key);
        for (int i = 0; i < tables[kind].count; i++) {
            const Row *row = &tables[kind].rows[i];
            fprintf(out, "%s{\"rank\":%d,\"name\":", i ? "," : "", i + 1);
            print_json_string(out, row->name);
            fprintf(out, ",\"score\":%" PRId64 ",\"wave\":%d,\"date\":\"%s\"", row->score,
                    row->wave, field_of_time(row->date).text);
            if (row->replay) {
                fputs(",\"replay\":", out);
                print_json_string(out, row->replay);
            }
            putc('}', out);
        }
        putc(']', out);
    }
    putc('}', out);
}

/* printf pads by bytes; these columns go by display width. */
static void print_line(FILE *out, const char *rank, const char *name, int name_width,
                       const char *score, const char *wave, const char *date)
{
    enum { SCORE_WIDTH = 11, WAVE_WIDTH = 10 };
    const int before_score = name_width + SCORE_WIDTH - text_width(name) - text_width(score);
    fprintf(out, "%4s  %s%*s%s%*s%s  %s\n", rank, name, imax(before_score, 1), "", score,
            imax(WAVE_WIDTH - text_width(wave), 1), "", wave, date);
}

static void print_table(FILE *out, const Table *table)
{
    int name_width = NAME_COLUMNS;
    for (int i = 0; i < table->count; i++)
        name_width = imax(name_width, text_width(table->rows[i].name));
    print_line(out, "#", _("Name"), name_width, _("Score"), _("Wave"), _("Date"));
    for (int i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        char rank[16], score[24], wave[16];
        print_line(out, text_format(rank, sizeof rank, "%d", i + 1), row->name, name_width,
                   text_format(score, sizeof score, "%" PRId64, row->score),
                   text_format(wave, sizeof wave, "%d", row->wave),
                   field_of_day(day_of(row->date)).text);
    }
}

static void print_text(FILE *out, const Rules *rules, const Table *tables)
{
    if (tables[OWN].count == 0) {
        fprintf(out, _("%s: no scores yet"), rules->id);
        putc('\n', out);
    }
    for (int kind = 0; kind < TABLE_COUNT; kind++)
        if (tables[kind].count) {
            fprintf(out, _(KINDS[kind].title), rules->id);
            putc('\n', out);
            print_table(out, &tables[kind]);
        }
}

void tables_print(FILE *out, const Store *store, const Rules *only, Day today, TablesFormat format,
                  Messages *messages)
{
    const bool json = format == TABLES_JSON;
    Board board = board_load(store, messages);
    if (json)
        fprintf(out, "{\"today\":\"%s\",\"games\":[", field_of_day(today).text);
    for (int game = 0; game < (only ? 1 : rulebook_count()); game++) {
        const Rules *rules = only ? only : rulebook_at(game);
        Entries scores = scores_list(store, rules, messages);
        const Entry *days_best = scores_days_best(&scores, today);
        Table tables[TABLE_COUNT] = {0};
        for (int i = 0; i < imin(scores.count, TOP_TEN); i++)
            add_entry(&tables[OWN], &scores.at[i]);
        if (days_best)
            add_entry(&tables[OWN_DAILY], days_best);
        add_records(&tables[MACHINE], &board, rules, 0);
        add_records(&tables[MACHINE_DAILY], &board, rules, today);

        if (game > 0)
            putc(json ? ',' : '\n', out);
        (json ? print_json : print_text)(out, rules, tables);
        entries_free(&scores);
    }
    if (json)
        fputs("]}\n", out);
    board_free(&board);
}
