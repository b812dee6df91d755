/* The commands that open the arcade's pages. */
#ifndef CLI_ARCADE_H
#define CLI_ARCADE_H

#include "cli/options.h"

/* What went wrong meanwhile is added to `messages`, which are shown on the first page too. */
bool arcade_run(const Options *options, ConfigFile *config, const Store *store, Messages *messages,
                Error *error);

#endif
