#include "store/table.h"

#include "base/i18n.h"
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

Field row_time(const Row *row, const Rules *rules)
{
    return row->standing.ticks ? field_of_duration(row->standing.ticks, rules->hz) : (Field){"-"};
}

Field row_note(const Row *row)
{
    Field lives = {""}, rules = {""}, note;
    if (row->tied && row->standing.lives > 0)
        text_format(lives.text, sizeof lives.text, _("lives left: %d"), row->standing.lives);
    if (row->outdated)
        text_format(rules.text, sizeof rules.text, _("%s revision %d of the rules"), OUTDATED_MARK,
                    row->revision);
    text_format(note.text, sizeof note.text, "%s%s%s", lives.text,
                *lives.text && *rules.text ? "  " : "", rules.text);
    return note;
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

Table table_of_records(const Record *ranked, int count)
{
    Table table = {0};
    for (int i = 0; i < imin(count, TOP_TEN); i++)
        add_row(&table, row_of_record(&ranked[i]));
    return table;
}
