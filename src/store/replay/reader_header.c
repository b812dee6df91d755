/* The lines of a replay before `play`. Those that depend on the game must follow `game`. */
#include "base/i18n.h"
#include "games/rulebook.h"
#include "store/replay/reader.h"

#include <limits.h>
#include <strings.h>

static bool read_game(Reader *reader, Replay *replay)
{
    const char *id = reader_word(reader);
    const int game = rulebook_find(id);
    if (game < 0)
        return reader_fail(reader, _("this version has no game called \"%s\""), id);
    replay->rules = rulebook_at(game);
    replay->setup = rules_setup(replay->rules, replay->setup.seed);
    return true;
}

static bool read_rules(Reader *reader, Replay *replay)
{
    uint64_t revision;
    if (!reader_number(reader, "rules", 1, INT_MAX, &revision))
        return false;
    replay->setup.revision = (int)revision;
    return replay->setup.revision <= replay->rules->revision ||
           reader_fail(reader, _("this needs revision %d of the rules of %s; this version has %d"),
                       replay->setup.revision, replay->rules->id, replay->rules->revision);
}

static bool read_seed(Reader *reader, Replay *replay)
{
    return reader_number(reader, "seed", 0, UINT64_MAX, &replay->setup.seed);
}

static bool read_wave(Reader *reader, Replay *replay)
{
    uint64_t wave;
    if (!reader_number(reader, "wave", 1, (uint64_t)replay->rules->last_wave, &wave))
        return false;
    replay->setup.wave = (int)wave;
    return true;
}

static bool read_players(Reader *reader, Replay *replay)
{
    uint64_t players;
    if (!reader_number(reader, "players", 1, PLAYERS_MAX, &players))
        return false;
    replay->setup.players = (int)players;
    return true;
}

static bool read_set(Reader *reader, Replay *replay)
{
    const Rules *rules = replay->rules;
    const char *name = reader_word(reader);
    const int i = field_find_tunable(rules, name);
    if (i < 0)
        return reader_fail(reader, _("%s has no rule called \"%s\""), rules->id, name);
    Error cause;
    return field_to_tunable(reader_word(reader), &rules->tunables[i], &replay->setup.tunables[i],
                            &cause) ||
           reader_fail(reader, "%s", cause.text);
}

static bool read_time(Reader *reader, int64_t *time)
{
    const char *word = reader_word(reader);
    return field_to_time(word, time) ||
           reader_fail(reader, _("\"%s\" is not a date like 2027-01-31 or 2027-01-31T18:30:00Z"),
                       word);
}

static bool read_date(Reader *reader, Replay *replay)
{
    return read_time(reader, &replay->label.date);
}

static bool read_daily(Reader *reader, Replay *replay)
{
    int64_t time;
    if (!read_time(reader, &time))
        return false;
    replay->label.daily = day_of(time);
    return true;
}

static bool read_name(Reader *reader, Replay *replay)
{
    reader_name(reader, replay->label.name);
    return true;
}

static bool read_partner(Reader *reader, Replay *replay)
{
    reader_name(reader, replay->label.partner);
    return true;
}

static bool read_users(Reader *reader, Replay *replay)
{
    for (int i = 0; i < PLAYERS_MAX; i++) {
        uint64_t user;
        if (!reader_number(reader, "users", 0, UINT32_MAX, &user))
            return false;
        replay->label.users[i] = (uint32_t)user;
    }
    return replay->label.has_users = true;
}

static bool read_unranked(Reader *reader, Replay *replay)
{
    const char *word = reader_word(reader);
    const int reason = field_find(word, RANKING_NAMES, RANKING_COUNT);
    if (reason < 0)
        return reader_fail(reader, _("\"%s\" is not a reason for a game to be unranked"), word);
    replay->label.ranking = (Ranking)reason;
    return true;
}

static bool read_result(Reader *reader, Replay *replay)
{
    return reader_outcome(reader, true, false, &replay->result);
}

static const struct {
    const char *word;
    bool (*read)(Reader *reader, Replay *replay);
    bool required, after_game, repeats;
} LINES[] = {
    {"game", read_game, .required = true},
    {"rules", read_rules, .required = true, .after_game = true},
    {"seed", read_seed, .required = true},
    {"players", read_players, .after_game = true},
    {"wave", read_wave, .after_game = true},
    {"set", read_set, .after_game = true, .repeats = true},
    {"date", read_date},
    {"name", read_name},
    {"partner", read_partner},
    {"users", read_users},
    {"daily", read_daily},
    {"unranked", read_unranked},
    {"result", read_result},
};

static bool read_signature(Reader *reader)
{
    if (!reader_takes(reader, "astro-defender") || !reader_takes(reader, "replay"))
        return reader_fail(reader, _("this is not a replay, which starts with \"%s\""),
                           "astro-defender replay 1");
    uint64_t format;
    if (!reader_number(reader, "format", 1, INT_MAX, &format))
        return false;
    if (format > REPLAY_FORMAT)
        return reader_fail(reader, _("replay format %d is newer than this version, which reads %d"),
                           (int)format, REPLAY_FORMAT);
    return reader_finish_line(reader);
}

static bool read_header_line(Reader *reader, uint32_t *seen, Replay *replay)
{
    const char *word = reader_word(reader);
    for (int i = 0; i < COUNT(LINES); i++) {
        if (strcasecmp(word, LINES[i].word) != 0)
            continue;
        if (*seen & 1U << i && !LINES[i].repeats)
            return reader_fail(reader, _("there is already a %s line"), LINES[i].word);
        if (LINES[i].after_game && !replay->rules)
            return reader_fail(reader, _("a %s line must come before this one"), "game");
        *seen |= 1U << i;
        return LINES[i].read(reader, replay) && reader_finish_line(reader);
    }
    if (*word >= '0' && *word <= '9')
        return reader_fail(reader, _("a %s line must come before this one"), "play");
    return reader_fail(reader, _("this version knows no \"%s\" line"), word);
}

static bool check_header(Reader *reader, uint32_t seen, Replay *replay)
{
    for (int i = 0; i < COUNT(LINES); i++)
        if (LINES[i].required && !(seen & 1U << i))
            return reader_fail(reader, _("a %s line must come before this one"), LINES[i].word);
    if (replay->setup.players > 1 && !rules_allow_duo(replay->rules, replay->setup.revision))
        return reader_fail(reader, _("revision %d of the rules of %s is not for two players"),
                           replay->setup.revision, replay->rules->id);
    Label *label = &replay->label;
    if (label->daily && replay->setup.seed != daily_seed(label->daily))
        return reader_fail(reader, _("the seed is not that of the challenge of %s"),
                           field_of_day(label->daily).text);
    label->ranking = replay_ranking(replay->rules, &replay->setup, label);
    return reader_finish_line(reader);
}

bool reader_header_line(Reader *reader, HeaderProgress *progress, Replay *replay)
{
    if (!progress->begun)
        return progress->begun = read_signature(reader);
    if (reader_takes(reader, "play"))
        return progress->complete = check_header(reader, progress->seen, replay);
    return read_header_line(reader, &progress->seen, replay);
}
