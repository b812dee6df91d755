/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "net/card.h"
#include "ui/app.h"

typedef enum {
    COMMAND_PLAY,
    COMMAND_DEMO,
    COMMAND_REPLAY,
    COMMAND_WHO,
    COMMAND_WATCH,
    COMMAND_JOIN,
    COMMAND_SIMULATE,
    COMMAND_VERIFY,
    COMMAND_SCORES,
    COMMAND_STATS,
    COMMAND_REMOVE_SCORE,
    COMMAND_REMOVE_RECORD,
    COMMAND_CHECK_TERMINAL,
    COMMAND_HELP,
    COMMAND_VERSION,
} Command;

/* A setting for this run alone. */
typedef struct {
    const char *option, *setting, *value;
} Override;

enum { MOST_OVERRIDES = 6 };

typedef struct {
    Command command;
    const Game *game; /* NULL if none is named */
    Launch launch;
    Mode mode;        /* in which to wait for another player */
    const char *user; /* to watch or join */
    const char *record;
    const char *file; /* to watch, verify or race */
    uint32_t ticks;   /* to simulate */
    bool trace, json, brief;
    const char *which; /* score to remove */
    bool kiosk, kiosk_initials;
    const char *kiosk_refuse;
    int kiosk_idle;
    int kiosk_max;        /* 0 for no limit */
    double kiosk_minutes; /* the same */
    const char *config, *data;
    Override overrides[MOST_OVERRIDES]; /* those not given have no value */
} Options;

/* False for wrong usage. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

/* Puts the overrides into the settings. False for a value that the setting cannot take. */
bool options_apply(const Options *options, ConfigFile *config, Error *error);

void options_print_help(void);

#endif
