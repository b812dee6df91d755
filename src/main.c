/* Reads the command line and the settings, and hands over to whatever was asked for. */
#include "base/text.h"
#include "cli/admin.h"
#include "cli/arcade.h"
#include "cli/check_terminal.h"
#include "cli/headless.h"
#include "cli/stats.h"
#include "cli/tables.h"
#include "cli/who.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

enum { EXIT_USAGE = 2 };

static void print_messages(Messages *messages)
{
    for (int i = 0; i < messages->count; i++)
        fprintf(stderr, PACKAGE ": %s\n", messages->lines[i]);
    messages_free(messages);
}

static bool run(const Options *options, ConfigFile *config, Messages *messages, Error *error)
{
    Store store;
    store_init(&store, options->data, options->kiosk);
    config->read_only = options->kiosk;
    if (!admin_restrict_names(&store, options->kiosk_initials, options->kiosk_refuse, error))
        return false;
    const Rules *only = options->game ? options->game->rules : NULL;
    switch (options->command) {
    case COMMAND_HELP:
        options_print_help();
        return true;
    case COMMAND_VERSION:
        puts(PACKAGE_STRING);
        return true;
    case COMMAND_SIMULATE:
        return headless_simulate(options, &config->settings, error);
    case COMMAND_VERIFY:
        return headless_verify(options, error);
    case COMMAND_SCORES:
        return tables_print(stdout, &store, only, day_of(time(NULL)),
                            options->json    ? TABLES_JSON
                            : options->brief ? TABLES_BRIEF
                                             : TABLES_TEXT,
                            messages);
    case COMMAND_WHO:
        who_print(stdout, options->kiosk, options->json);
        return true;
    case COMMAND_REMOVE_SCORE:
        return admin_remove_scores(stdout, &store, only, options->which, error);
    case COMMAND_REMOVE_RECORD:
        return admin_remove_records(stdout, &store, only, options->which, error);
    case COMMAND_STATS:
        stats_print(stdout, &store, only, options->json, messages);
        return true;
    case COMMAND_CHECK_TERMINAL:
        return check_terminal(&config->settings, error);
    default:
        return arcade_run(options, config, &store, messages, error);
    }
}

/*
 * The settings choose the language, and the language words what is wrong with the settings. So a
 * file with faults is read again, unless it is a pipe.
 */
static bool load_settings(const Options *options, ConfigFile *config, Messages *messages)
{
    const bool loaded = config_file_load(config, CONFIG_SYSTEM_FILE, options->config, messages);
    options_apply(options, config, &(Error){""});
    i18n_use(config->settings.language);
    struct stat file;
    if (messages->count == 0 ||
        (options->config && stat(options->config, &file) == 0 && !S_ISREG(file.st_mode)))
        return loaded;
    messages_free(messages);
    return config_file_load(config, CONFIG_SYSTEM_FILE, options->config, messages);
}

int main(int argc, char **argv)
{
    static ConfigFile config;
    Options options;
    Messages messages = {0};
    Error error = {""};
    text_init();
    i18n_init(argv[0]);

    /* Once to find the settings, and again to be told off in the right language. */
    options_parse(&options, argc, argv, &(Error){""});
    const bool loaded = load_settings(&options, &config, &messages);
    if (!options_parse(&options, argc, argv, &error) || !options_apply(&options, &config, &error)) {
        messages_free(&messages);
        fprintf(stderr, PACKAGE ": %s (%s)\n", error.text, _("see --help"));
        return EXIT_USAGE;
    }
    bool done = loaded && run(&options, &config, &messages, &error);
    if (fflush(stdout) != 0 || ferror(stdout))
        done = error_errno(&error, _("standard output"));
    if (!done && *error.text)
        messages_add(&messages, &error);
    print_messages(&messages);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
