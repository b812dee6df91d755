/* --check-terminal: what was found, and what would improve it. */
#ifndef CLI_CHECKUP_H
#define CLI_CHECKUP_H

#include "base/error.h"
#include "store/settings.h"

bool checkup_run(const Settings *settings, Error *error);

#endif
