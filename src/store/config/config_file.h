/* Settings and the configuration files that keep them. See docs/formats.md. */
#ifndef STORE_CONFIG_CONFIG_FILE_H
#define STORE_CONFIG_CONFIG_FILE_H

#include "store/config/settings.h"
#include "store/file.h"
#include "store/messages.h"

#define CONFIG_SYSTEM_FILE SYSCONFDIR "/" PACKAGE "/config.ini"

typedef struct {
    Settings settings; /* change these freely, then call config_file_save */
    bool read_only;    /* set it to make config_file_save do nothing, as a kiosk must */

    Settings system; /* what the player's file starts from */
    Settings saved;  /* `settings`, without the changes that are yet to be saved */
    Path path;
} ConfigFile;

/*
 * Reads the system's file and then `file`, or the player's own if that is NULL. Each bad line adds
 * a message and the rest applies. False, with a message, only if `file` is given and unreadable.
 */
bool config_file_load(ConfigFile *config, const char *system_file, const char *file,
                      Messages *messages);

/* Sets one of SETTINGS by name for this run alone. */
bool config_file_override(ConfigFile *config, const char *name, const char *value, Error *error);

/* Puts what has changed into the player's file as it now stands. With no change it does nothing. */
bool config_file_save(ConfigFile *config, Error *error);

#endif
