#include "cli/options.h"

#include "base/text.h"
#include "cli/kiosk.h"
#include "games/rulebook.h"
#include "languages.h"

#include <getopt.h>
#include <inttypes.h>

typedef enum {
    /* The first MOST_OVERRIDES stand for settings. */
    OPTION_LANG,
    OPTION_SOUND,
    OPTION_CELLS,
    OPTION_FPS,
    OPTION_BANDWIDTH,
    OPTION_OUTPUT,
    OPTION_CONFIG,
    OPTION_DATA,
    OPTION_KIOSK,
    OPTION_KIOSK_INITIALS,
    OPTION_KIOSK_REFUSE,
    OPTION_KIOSK_MAX,
    OPTION_KIOSK_MINUTES,
    OPTION_KIOSK_IDLE,
    OPTION_SEED,
    OPTION_DAILY,
    OPTION_WAVE,
    OPTION_GHOST,
    OPTION_RECORD,
    OPTION_WHO,
    OPTION_WATCH,
    OPTION_DUO,
    OPTION_RACE,
    OPTION_JOIN,
    OPTION_DEMO,
    OPTION_REPLAY,
    OPTION_SIMULATE,
    OPTION_VERIFY,
    OPTION_TRACE,
    OPTION_SCORES,
    OPTION_STATS,
    OPTION_JSON,
    OPTION_BRIEF,
    OPTION_REMOVE_SCORE,
    OPTION_REMOVE_RECORD,
    OPTION_CHECK_TERMINAL,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

#define WITH(command) (1U << (command))
#define WITH_ANY (~0U)
#define WITH_NEW_GAMES (WITH(COMMAND_PLAY) | WITH(COMMAND_DEMO) | WITH(COMMAND_SIMULATE))

typedef struct {
    const char *name, *argument, *help;
    unsigned goes_with; /* the commands that it means something to */
    Command command;    /* that it is, if not COMMAND_PLAY */
    const char *setting;
} Option;

static const Option OPTIONS[OPTION_COUNT] = {
    [OPTION_SEED] = {"seed", "N", N_("play with a fixed seed"), WITH_NEW_GAMES},
    [OPTION_DAILY] = {"daily", NULL, N_("play with the seed of today's UTC date"), WITH_NEW_GAMES},
    [OPTION_WAVE] = {"wave", "N", N_("practise from that wave, level or round"), WITH_NEW_GAMES},
    [OPTION_GHOST] = {"ghost", "FILE", N_("race that replay, in its game and on its seed"),
                      WITH(COMMAND_PLAY)},
    [OPTION_RECORD] = {"record", "FILE", N_("also write the game's replay there"),
                       WITH_NEW_GAMES | WITH(COMMAND_JOIN)},
    [OPTION_WHO] = {"who", NULL, N_("print who is playing, or waiting for a partner"), WITH_ANY,
                    COMMAND_WHO},
    [OPTION_WATCH] = {"watch", "USER", N_("watch that player live"), WITH_ANY, COMMAND_WATCH},
    [OPTION_DUO] = {"duo", NULL, N_("wait for a partner: two ships on one field"),
                    WITH(COMMAND_PLAY)},
    [OPTION_RACE] = {"race", NULL, N_("wait for an opponent on the same seed"), WITH(COMMAND_PLAY)},
    [OPTION_JOIN] = {"join", "USER", N_("join the game for which that player is waiting"), WITH_ANY,
                     COMMAND_JOIN},
    [OPTION_DEMO] = {"demo", NULL, N_("let the autopilot play, game after game"), WITH_ANY,
                     COMMAND_DEMO},
    [OPTION_REPLAY] = {"replay", "FILE", N_("watch a replay"), WITH_ANY, COMMAND_REPLAY},
    [OPTION_SIMULATE] = {"simulate", "TICKS", N_("let the autopilot play unseen; print a summary"),
                         WITH_ANY, COMMAND_SIMULATE},
    [OPTION_VERIFY] = {"verify", "FILE", N_("play a replay unseen and check its result"), WITH_ANY,
                       COMMAND_VERIFY},
    [OPTION_TRACE] = {"trace", NULL, N_("with those two: print a line for every tick"),
                      WITH(COMMAND_SIMULATE) | WITH(COMMAND_VERIFY)},
    [OPTION_SCORES] = {"scores", NULL, N_("print the score tables"), WITH_ANY, COMMAND_SCORES},
    [OPTION_STATS] = {"stats", NULL, N_("print your statistics and medals"), WITH_ANY,
                      COMMAND_STATS},
    [OPTION_JSON] = {"json", NULL, N_("print JSON, for a program to read"),
                     WITH(COMMAND_SCORES) | WITH(COMMAND_STATS) | WITH(COMMAND_WHO) |
                         WITH(COMMAND_SIMULATE) | WITH(COMMAND_VERIFY)},
    [OPTION_BRIEF] = {"brief", NULL, N_("print only each game's best three scores"),
                      WITH(COMMAND_SCORES)},
    [OPTION_REMOVE_SCORE] = {"remove-score", "WHICH",
                             N_("remove the score in a place, or all by a name"), WITH_ANY,
                             COMMAND_REMOVE_SCORE},
    [OPTION_REMOVE_RECORD] = {"remove-record", "WHICH",
                              N_("the same on the machine's board, as root"), WITH_ANY,
                              COMMAND_REMOVE_RECORD},
    [OPTION_CHECK_TERMINAL] = {"check-terminal", NULL, N_("report what this terminal can do"),
                               WITH_ANY, COMMAND_CHECK_TERMINAL},
    [OPTION_HELP] = {"help", NULL, N_("print this help"), WITH_ANY, COMMAND_HELP},
    [OPTION_VERSION] = {"version", NULL, N_("print the version"), WITH_ANY, COMMAND_VERSION},
    [OPTION_LANG] = {"lang", LANGUAGES_BARRED, N_("the language"), WITH_ANY, .setting = "language"},
    [OPTION_SOUND] = {"sound", "auto|on|off", N_("auto is silent over SSH unless forwarded"),
                      WITH_ANY, .setting = "sound"},
    [OPTION_CELLS] = {"cells", "SHAPE", N_("auto, half, sextant or ascii"), WITH_ANY,
                      .setting = "cells"},
    [OPTION_FPS] = {"fps", "N", N_("draw at most N frames a second"), WITH_ANY, .setting = "fps"},
    [OPTION_BANDWIDTH] = {"bandwidth", "KBIT", N_("send at most KBIT kilobits a second"), WITH_ANY,
                          .setting = "bandwidth"},
    [OPTION_OUTPUT] = {"output", "WRITER", N_("auto, curses or compact"), WITH_ANY,
                       .setting = "output"},
    [OPTION_CONFIG] = {"config", "FILE", N_("keep the settings in that file"), WITH_ANY},
    [OPTION_DATA] = {"data", "DIR", N_("keep scores and saved games in that folder"), WITH_ANY},
    [OPTION_KIOSK] = {"kiosk", NULL, N_("run as a public arcade, for guests"),
                      WITH(COMMAND_PLAY) | WITH(COMMAND_DEMO) | WITH(COMMAND_SCORES) |
                          WITH(COMMAND_REMOVE_SCORE)},
    [OPTION_KIOSK_INITIALS] = {"kiosk-initials", NULL,
                               N_("let guests sign with three initials only"),
                               WITH(COMMAND_PLAY) | WITH(COMMAND_DEMO)},
    [OPTION_KIOSK_REFUSE] = {"kiosk-refuse", "FILE",
                             N_("refuse names that hold a word of that file"),
                             WITH(COMMAND_PLAY) | WITH(COMMAND_DEMO)},
    [OPTION_KIOSK_MAX] = {"kiosk-max", "N", N_("admit at most N guests at once"),
                          WITH(COMMAND_PLAY) | WITH(COMMAND_DEMO)},
    [OPTION_KIOSK_MINUTES] = {"kiosk-minutes", "N", N_("end a guest's visit after N minutes"),
                              WITH(COMMAND_PLAY) | WITH(COMMAND_DEMO)},
    [OPTION_KIOSK_IDLE] = {"kiosk-idle", "SECONDS", N_("close a kiosk after so long without a key"),
                           WITH(COMMAND_PLAY) | WITH(COMMAND_DEMO)},
};

enum { FIRST_CODE = 256, HELP_COLUMN = 24, KIOSK_IDLE_SECONDS = 180, DAY_SECONDS = 86400 };

/* Each option's argument; "" for one that takes none, NULL if it was not given. */
typedef struct {
    const char *of[OPTION_COUNT];
} Given;

static bool collect(Given *given, int argc, char **argv, Error *error)
{
    struct option table[OPTION_COUNT + 1] = {0};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] =
            (struct option){OPTIONS[i].name, OPTIONS[i].argument ? required_argument : no_argument,
                            NULL, FIRST_CODE + i};
    optind = 0; /* start over: the command line is read twice */
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == ':')
            return error_set(error, _("%s needs a value"), argv[optind - 1]);
        if (code == '?' && optopt >= FIRST_CODE)
            return error_set(error, _("--%s takes no value"), OPTIONS[optopt - FIRST_CODE].name);
        if (code == '?')
            return error_set(error, _("%s is not an option"),
                             optopt ? (char[]){'-', (char)optopt, '\0'} : argv[optind - 1]);
        const int id = code == 'h' ? OPTION_HELP : code - FIRST_CODE;
        char name[32];
        if (OPTIONS[id].argument && !*optarg)
            return error_set(error, _("%s needs a value"),
                             text_format(name, sizeof name, "--%s", OPTIONS[id].name));
        given->of[id] = OPTIONS[id].argument ? optarg : "";
    }
    return true;
}

static bool clash(Error *error, OptionId one, OptionId other)
{
    return error_set(error, _("--%s does not go with --%s"), OPTIONS[one].name,
                     OPTIONS[other].name);
}

static bool choose_command(Options *options, const Given *given, Error *error)
{
    static const OptionId RIVALS[][2] = {{OPTION_SEED, OPTION_DAILY}, {OPTION_BRIEF, OPTION_JSON},
                                         {OPTION_WAVE, OPTION_DAILY}, {OPTION_RECORD, OPTION_KIOSK},
                                         {OPTION_GHOST, OPTION_SEED}, {OPTION_GHOST, OPTION_DAILY},
                                         {OPTION_GHOST, OPTION_WAVE}, {OPTION_DUO, OPTION_RACE}};
    OptionId chosen =
        given->of[OPTION_JSON] || given->of[OPTION_BRIEF] ? OPTION_SCORES : OPTION_COUNT;
    for (OptionId id = 0, first = OPTION_COUNT; id < OPTION_COUNT; id++) {
        if (!given->of[id] || OPTIONS[id].command == COMMAND_PLAY)
            continue;
        if (first != OPTION_COUNT)
            return clash(error, id, first);
        chosen = first = id;
    }
    options->command = chosen == OPTION_COUNT ? COMMAND_PLAY : OPTIONS[chosen].command;
    if (given->of[OPTION_TRACE] && chosen == OPTION_COUNT)
        return error_set(error, _("--trace needs --verify or --simulate"));
    for (OptionId id = OPTION_KIOSK + 1; id <= OPTION_KIOSK_IDLE; id++)
        if (given->of[id] && !given->of[OPTION_KIOSK])
            return error_set(error, _("--%s needs --kiosk"), OPTIONS[id].name);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (given->of[id] && !(OPTIONS[id].goes_with & WITH(options->command)))
            return clash(error, id, chosen);
    /* Two players always get a fresh seed. */
    for (OptionId mode = OPTION_DUO; mode <= OPTION_RACE; mode++)
        for (OptionId id = OPTION_SEED; given->of[mode] && id <= OPTION_GHOST; id++)
            if (given->of[id])
                return clash(error, mode, id);
    for (int i = 0; i < COUNT(RIVALS); i++)
        if (given->of[RIVALS[i][0]] && given->of[RIVALS[i][1]])
            return clash(error, RIVALS[i][0], RIVALS[i][1]);
    return true;
}

static const char *game_ids(char *text, size_t size)
{
    for (int i = 0, used = 0; i < rulebook_count(); i++)
        used += (int)strlen(
            text_format(text + used, size - (size_t)used, i ? ", %s" : "%s", rulebook_at(i)->id));
    return text;
}

static bool choose_game(Options *options, int count, char *const *words, Error *error)
{
    char ids[256];
    if (count == 0)
        return true;
    if (rulebook_find(words[0]) < 0)
        return error_set(error, _("there is no game \"%s\"; the games are %s"), words[0],
                         game_ids(ids, sizeof ids));
    options->game = game_at(rulebook_find(words[0]));
    return count == 1 || error_set(error, _("\"%s\" is one word too many"), words[1]);
}

/* Leaves `value` alone if the option was not given. */
static bool read_number(const Given *given, OptionId id, uint64_t min, uint64_t max,
                        uint64_t *value, Error *error)
{
    char range[64];
    if (!given->of[id] || (text_number(given->of[id], max, value) && *value >= min))
        return true;
    return error_set(
        error, _("--%s takes a whole number in the range %s, not \"%s\""), OPTIONS[id].name,
        text_format(range, sizeof range, "%" PRIu64 "-%" PRIu64, min, max), given->of[id]);
}

static bool read_kiosk(Options *options, const Given *given, Error *error)
{
    static const Tunable MINUTES = {"--kiosk-minutes", .min = 0.01, .max = DAY_SECONDS / 60.0};
    const char *minutes = given->of[OPTION_KIOSK_MINUTES];
    uint64_t idle = KIOSK_IDLE_SECONDS, seats = 0;
    if (!read_number(given, OPTION_KIOSK_IDLE, 1, DAY_SECONDS, &idle, error) ||
        !read_number(given, OPTION_KIOSK_MAX, 1, KIOSK_MOST_SEATS, &seats, error) ||
        (minutes && !field_to_tunable(minutes, &MINUTES, &options->kiosk_minutes, error)))
        return false;
    options->kiosk = given->of[OPTION_KIOSK];
    options->kiosk_initials = given->of[OPTION_KIOSK_INITIALS];
    options->kiosk_refuse = given->of[OPTION_KIOSK_REFUSE];
    options->kiosk_idle = (int)idle;
    options->kiosk_max = (int)seats;
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    Given given = {0};
    *options = (Options){0};
    const bool collected = collect(&given, argc, argv, error);
    for (int i = 0; i < MOST_OVERRIDES; i++)
        options->overrides[i] = (Override){OPTIONS[i].name, OPTIONS[i].setting, given.of[i]};
    options->config = given.of[OPTION_CONFIG];
    if (!collected)
        return false;
    if (given.of[OPTION_HELP] || given.of[OPTION_VERSION]) {
        options->command = given.of[OPTION_HELP] ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    if (!choose_command(options, &given, error) ||
        !choose_game(options, argc - optind, argv + optind, error))
        return false;

    const Rules *rules = options->game ? options->game->rules : rulebook_at(0);
    if (given.of[OPTION_WAVE] && rules->last_wave == 1)
        return error_set(error, _("%s has no waves"), rules->id);
    if (given.of[OPTION_DUO] && !rules_allow_duo(rules, rules->revision))
        return error_set(error, _("%s has no Duo; try --race"), rules->id);
    uint64_t seed = 0, wave = 0, ticks = 0;
    if (!read_number(&given, OPTION_SEED, 0, UINT64_MAX, &seed, error) ||
        !read_number(&given, OPTION_WAVE, 1, (uint64_t)rules->last_wave, &wave, error) ||
        !read_number(&given, OPTION_SIMULATE, 0, TAPE_MAX_TICKS, &ticks, error) ||
        !read_kiosk(options, &given, error))
        return false;
    options->launch = (Launch){given.of[OPTION_SEED], given.of[OPTION_DAILY], seed, (int)wave};
    options->launch.races = given.of[OPTION_GHOST];
    options->mode = given.of[OPTION_DUO] ? MODE_DUO : given.of[OPTION_RACE] ? MODE_RACE : MODE_SOLO;
    options->user = given.of[OPTION_WATCH] ? given.of[OPTION_WATCH] : given.of[OPTION_JOIN];
    options->record = given.of[OPTION_RECORD];
    options->file = given.of[OPTION_REPLAY]  ? given.of[OPTION_REPLAY]
                    : given.of[OPTION_GHOST] ? given.of[OPTION_GHOST]
                                             : given.of[OPTION_VERIFY];
    options->ticks = (uint32_t)ticks;
    options->trace = given.of[OPTION_TRACE];
    options->json = given.of[OPTION_JSON];
    options->brief = given.of[OPTION_BRIEF];
    options->which = given.of[OPTION_REMOVE_SCORE] ? given.of[OPTION_REMOVE_SCORE]
                                                   : given.of[OPTION_REMOVE_RECORD];
    options->data = given.of[OPTION_DATA];
    return true;
}

bool options_apply(const Options *options, ConfigFile *config, Error *error)
{
    for (const Override *one = options->overrides; one < options->overrides + MOST_OVERRIDES;
         one++) {
        Error cause;
        if (one->value && !config_file_override(config, one->setting, one->value, &cause))
            return error_set(error, "--%s: %s", one->option, cause.text);
    }
    return true;
}

static void print_options(const char *heading, OptionId first, OptionId last)
{
    printf("\n%s\n", heading);
    for (const Option *option = &OPTIONS[first]; option <= &OPTIONS[last]; option++) {
        const int used =
            printf("  --%s %s", option->name, option->argument ? option->argument : "");
        const bool fits = used < HELP_COLUMN;
        printf("%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? used : 0), "", _(option->help));
    }
}

void options_print_help(void)
{
    printf("%s\n%s\n\n%s\n", _("Usage: astro-defender [GAME] [OPTION]..."),
           _("An arcade in the terminal."), _("Games:"));
    for (int i = 0; i < rulebook_count(); i++)
        printf("  %-22s%s\n", rulebook_at(i)->id, _(game_at(i)->blurb));
    print_options(_("A new game:"), OPTION_SEED, OPTION_RECORD);
    print_options(_("With others on this machine:"), OPTION_WHO, OPTION_JOIN);
    print_options(_("Instead of playing:"), OPTION_DEMO, OPTION_VERSION);
    print_options(_("For this run only:"), OPTION_LANG, OPTION_KIOSK_IDLE);
    printf("\n%s\n%s\n",
           _("Arrows or A and D move, Space fires, P pauses, M mutes, Q saves and quits."),
           _("The whole manual: man 6 astro-defender"));
}
