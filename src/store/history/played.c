#include "store/history/played.h"

#include "base/text.h"
#include "games/rulebook.h"
#include "sim/tape.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

enum { FORMAT = 1, CHECKSUM_DIGITS = 16 };

#define NONE "-"

const char *const FATE_NAMES[FATE_COUNT] = {
    [FATE_LEFT] = "left",           [FATE_WON] = "won",
    [FATE_SHOT] = "shot",           [FATE_AIMED_SHOT] = "aimed-shot",
    [FATE_DIVER] = "diver",         [FATE_BEAM] = "beam",
    [FATE_COLLISION] = "collision", [FATE_INVASION] = "invasion",
};

uint64_t played_id(const char *path)
{
    const char *slash = strrchr(path, '/');
    return field_checksum(slash ? slash + 1 : path);
}

static void add_text(char line[PLAYED_LINE_SIZE], const char *before, const char *text)
{
    const size_t length = strlen(line);
    text_format(line + length, PLAYED_LINE_SIZE - length, "%s%s", before, text);
}

void played_format(const Played *played, const Curve *curve, char line[PLAYED_LINE_SIZE])
{
    const Rules *rules = rulebook_at(played->game);
    const Tally *tally = &played->tally;
    char body[PLAYED_LINE_SIZE], number[24];
    text_format(body, sizeof body,
                "%d %s %d %" PRIu64 " %" PRId64 " %" PRId32 " %d %d %" PRId64 " %d %" PRIu32
                " %d %d %d %d %d %d %s ",
                FORMAT, rules->id, played->revision, played->id, played->date, played->daily,
                played->players, played->ranked, played->score, played->wave, played->ticks,
                tally->all.shots, tally->all.hits, tally->all.kills, tally->all.wounds,
                tally->combo, tally->multiplier, FATE_NAMES[tally->fate]);
    const TallyRules *own = tally_rules_of(rules);
    for (int i = 0, count = 0; i < own->medal_count; i++)
        if (medal_in(tally->medals, i))
            add_text(body, count++ ? "," : "", own->medals[i].id);
    add_text(body, "", tally->medals ? "" : NONE);
    for (int i = 0; curve && i < CURVE_POINTS; i++)
        add_text(body, " ", text_format(number, sizeof number, "%" PRId64, curve->at[i]));
    text_format(line, PLAYED_LINE_SIZE, "%016" PRIx64 " %s\n", field_checksum(body), body);
}

typedef struct {
    char *rest;
    bool faulty;
} Words;

/* Not by strtoull, which would take half the time that a long history needs to be read. */
static uint64_t take_number(Words *words, uint64_t max)
{
    uint64_t value = 0;
    char *end = words->rest;
    bool overflow = false;
    for (unsigned digit; (digit = (unsigned)(*end - '0')) <= 9; end++) {
        if (value >= UINT64_MAX / 10 && value > (UINT64_MAX - digit) / 10)
            overflow = true;
        value = 10 * value + digit;
    }
    const bool sound = end > words->rest && (*end == ' ' || !*end) && !overflow && value <= max;
    words->faulty |= !sound;
    words->rest = end + (*end == ' ');
    return sound ? value : 0;
}

static int take_int(Words *words, int max)
{
    return (int)take_number(words, (uint64_t)max);
}

/* A medal that this release does not know is passed over. */
static MedalSet read_medals(const char *list, const TallyRules *rules)
{
    MedalSet medals = 0;
    for (size_t length; *list; list += length + (list[length] == ',')) {
        length = strcspn(list, ",");
        for (int i = 0; i < rules->medal_count; i++) {
            const char *id = rules->medals[i].id;
            if (*id == *list && strncmp(id, list, length) == 0 && !id[length])
                medals |= (MedalSet)1 << i;
        }
    }
    return medals;
}

static Tally take_tally(Words *words, const Rules *rules)
{
    Tally tally = {0};
    tally.all.shots = take_int(words, INT_MAX);
    tally.all.hits = take_int(words, tally.all.shots);
    tally.all.kills = take_int(words, INT_MAX);
    tally.all.wounds = take_int(words, INT_MAX);
    tally.combo = take_int(words, INT_MAX);
    tally.multiplier = take_int(words, INT_MAX);
    const int fate = field_find(field_take_word(&words->rest), FATE_NAMES, FATE_COUNT);
    words->faulty |= fate < 0;
    tally.fate = (Fate)imax(fate, 0);
    tally.medals = read_medals(field_take_word(&words->rest), tally_rules_of(rules));
    return tally;
}

static bool parse_game(Words *words, Played *played, Curve *curve)
{
    played->revision = take_int(words, INT_MAX);
    played->id = take_number(words, UINT64_MAX);
    played->date = (int64_t)take_number(words, DATE_MAX);
    played->daily = take_int(words, day_of(DATE_MAX));
    played->players = take_int(words, PLAYERS_MAX);
    played->ranked = take_int(words, 1);
    played->score = (int64_t)take_number(words, INT64_MAX);
    played->wave = take_int(words, INT_MAX);
    played->ticks = (uint32_t)take_int(words, TAPE_MAX_TICKS);
    played->tally = take_tally(words, rulebook_at(played->game));
    curve->ticks = *words->rest ? played->ticks : 0;
    for (int i = 0; curve->ticks && i < CURVE_POINTS; i++)
        curve->at[i] = (int64_t)take_number(words, (uint64_t)played->score);
    return !words->faulty && !*words->rest;
}

LineKind played_parse(char *line, Played *played, Curve *curve)
{
    if (strncmp(line, BOM, strlen(BOM)) == 0)
        line += strlen(BOM);
    line[strcspn(line, "\r\n")] = '\0';
    Words words = {field_trim(line)};
    if (!*words.rest || *words.rest == '#')
        return LINE_BLANK;
    const char *sum = field_take_word(&words.rest);
    if (strlen(sum) != CHECKSUM_DIGITS || strtoull(sum, NULL, 16) != field_checksum(words.rest))
        return LINE_DAMAGED;
    const int format = take_int(&words, INT_MAX);
    *played = (Played){.game = rulebook_find(field_take_word(&words.rest))};
    if (format != FORMAT || played->game < 0)
        return format < FORMAT ? LINE_DAMAGED : LINE_NEWER;
    return parse_game(&words, played, curve) ? LINE_GAME : LINE_DAMAGED;
}
