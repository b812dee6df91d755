#include "cli/stats.h"

#include "base/text.h"
#include "store/history/history.h"
#include "ui/pages/stats/figures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

enum { LABEL_WIDTH = 15, TITLE_WIDTH = 16, HOW_WIDTH = 46, SPARK_GAMES = 40 };

/* printf pads by bytes; these columns go by display width. */
static void print_padded(FILE *out, const char *text, int width)
{
    fprintf(out, "%s%*s", text, imax(1, width - text_width(text)), "");
}

static void print_figure(FILE *out, const char *label, const char *value)
{
    fputs("  ", out);
    print_padded(out, label, LABEL_WIDTH);
    fprintf(out, "%s\n", value);
}

/* The latest games, each as a share of its own game's best. */
static void print_recent(FILE *out, const Statistics *statistics, const Totals *totals)
{
    static const uint32_t BARS[] = U"▁▂▃▄▅▆▇█";
    char line[4 * SPARK_GAMES + 1] = "";
    for (int i = imax(0, totals->recent_count - SPARK_GAMES); i < totals->recent_count; i++) {
        const double share = statistics_share(statistics, &totals->recent[i]);
        text_append(line, sizeof line, BARS[(int)(share * (COUNT(BARS) - 2))]);
    }
    if (*line)
        print_figure(out, _("RECENT"), line);
}

static void print_medals(FILE *out, const Totals *totals)
{
    for (int i = 0; i < totals->medal_count; i++) {
        const bool won = medal_in(totals->won, i);
        const char *how = _(totals->medals[i].how);
        fputs(won ? "  * " : "  - ", out);
        print_padded(out, _(totals->medals[i].title), TITLE_WIDTH);
        if (won)
            print_padded(out, how, HOW_WIDTH);
        fprintf(out, "%s\n", won ? field_of_day(day_of(totals->won_at[i])).text : how);
    }
}

static void print_text(FILE *out, const Statistics *statistics, int game)
{
    const Totals *totals = statistics_of(statistics, game);
    char text[96];
    Hud hud = {0};
    Awards awards;
    figures_of_totals(&hud, statistics, game);
    statistics_awards(statistics, game, &awards);
    fprintf(out, "%s\n", figures_title(game));
    for (int i = 0; i < (totals->games ? hud.count : 1); i++)
        print_figure(out, hud.items[i].label, hud.items[i].value);
    print_recent(out, statistics, totals);
    if (game == ALL_GAMES)
        print_figure(out, _("DAILY STREAK"),
                     text_format(text, sizeof text, _("%d (longest %d)"), statistics->streak,
                                 statistics->longest_streak));
    print_figure(out, _("MEDALS"),
                 text_format(text, sizeof text, "%d/%d", awards.won, awards.count));
    print_medals(out, totals);
}

/* Medals' texts stay in English, like the rest of the JSON, and hold nothing to escape. */
static void print_json_medals(FILE *out, const Totals *totals)
{
    fputs("\"medals\":[", out);
    for (int i = 0; i < totals->medal_count; i++) {
        const Medal *medal = &totals->medals[i];
        fprintf(out, "%s{\"id\":\"%s\",\"title\":\"%s\",\"how\":\"%s\",\"won\":", i ? "," : "",
                medal->id, medal->title, medal->how);
        if (medal_in(totals->won, i))
            fprintf(out, "\"%s\"}", field_of_time(totals->won_at[i]).text);
        else
            fputs("null}", out);
    }
    putc(']', out);
}

static void print_json_totals(FILE *out, const Totals *totals)
{
    fprintf(out,
            "\"played\":%d,\"ranked\":%d,\"seconds\":%.0f,\"shots\":%" PRId64 ",\"hits\":%" PRId64
            ",\"kills\":%" PRId64 ",\"best_combo\":%d,\"endings\":{",
            totals->games, totals->ranked, totals->seconds, totals->shots, totals->hits,
            totals->kills, totals->combo);
    for (Fate fate = 0; fate < FATE_COUNT; fate++)
        fprintf(out, "%s\"%s\":%d", fate ? "," : "", FATE_NAMES[fate], totals->fates[fate]);
    fputs("},", out);
    print_json_medals(out, totals);
}

static void print_json_game(FILE *out, const Totals *totals)
{
    fprintf(out,
            "{\"game\":\"%s\",\"best\":%" PRId64 ",\"average\":%.0f,\"furthest_wave\":%d,"
            "\"best_multiplier\":%d,",
            totals->rules->id, totals->best, totals->mean, totals->furthest_wave,
            totals->multiplier);
    print_json_totals(out, totals);
    fputs(",\"recent\":[", out);
    for (int i = 0; i < totals->recent_count; i++) {
        const Played *played = &totals->recent[i];
        fprintf(out, "%s{\"score\":%" PRId64 ",\"wave\":%d,\"date\":\"%s\"}", i ? "," : "",
                played->score, played->wave, field_of_time(played->date).text);
    }
    fputs("]}", out);
}

static void print_json(FILE *out, const Statistics *statistics, int first, int end, Day today)
{
    fprintf(out, "{\"today\":\"%s\",\"days_played\":%d,\"streak\":%d,\"longest_streak\":%d,",
            field_of_day(today).text, statistics->days_played, statistics->streak,
            statistics->longest_streak);
    print_json_totals(out, &statistics->arcade);
    fputs(",\"games\":[", out);
    for (int game = first; game < end; game++) {
        fputs(game > first ? "," : "", out);
        print_json_game(out, &statistics->games[game]);
    }
    fputs("]}\n", out);
}

void stats_print(FILE *out, const Store *store, const Rules *only, bool json, Messages *messages)
{
    const Day today = day_of(time(NULL));
    const int first = only ? rulebook_find(only->id) : 0, end = only ? first + 1 : rulebook_count();
    Statistics *statistics = xcalloc(1, sizeof *statistics);
    History history = history_open(store, messages);
    history_work(&history, INFINITY, messages);
    statistics_add_up(statistics, &history.log, today);
    history_close(&history);
    if (json)
        print_json(out, statistics, first, end, today);
    for (int game = only ? first : ALL_GAMES; !json && game < end; game++) {
        print_text(out, statistics, game);
        fputs(game + 1 < end ? "\n" : "", out);
    }
    free(statistics);
}
