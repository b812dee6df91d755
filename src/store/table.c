#include "store/table.h"

#include "base/text.h"
#include "store/scores.h"

static Row named(Row row, const char *name, const char *partner)
{
    text_format(row.name, sizeof row.name, "%s%s%s", name, *partner ? " + " : "", partner);
    return row;
}

Row row_of_entry(const Entry *entry)
{
    const int revision = entry->setup.revision;
    return named((Row){"", entry_standing(entry), entry->label.date, entry->outcome.wave, revision,
                       revision != entry->rules->revision, .entry = entry},
                 entry->label.name, entry->label.partner);
}

Row row_of_record(const Record *record)
{
    return named((Row){"", record_standing(record), record->date, record->wave, record->revision,
                       record->revision != record->rules->revision, .record = record},
                 record->user, record->partner);
}

static void add_row(Table *table, Row row)
{
    Row *above = table->count ? &table->rows[table->count - 1] : NULL;
    if (above && above->standing.score == row.standing.score)
        above->tied = row.tied = true;
    table->rows[table->count++] = row;
}

Table table_of_scores(const Entries *scores, Day daily)
{
    Table table = {0};
    const Entry *days_best = scores_days_best(scores, daily);
    if (days_best)
        add_row(&table, row_of_entry(days_best));
    for (int i = 0; !daily && i < imin(scores->count, TOP_TEN); i++)
        add_row(&table, row_of_entry(&scores->at[i]));
    return table;
}

Table table_of_records(const Board *ranked)
{
    Table table = {0};
    for (int i = 0; i < imin(ranked->count, TOP_TEN); i++)
        add_row(&table, row_of_record(&ranked->at[i]));
    return table;
}
