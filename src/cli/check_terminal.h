/* --check-terminal: what was found, and what would improve it. */
#ifndef CLI_CHECK_TERMINAL_H
#define CLI_CHECK_TERMINAL_H

#include "base/error.h"
#include "store/config/settings.h"

bool check_terminal(const Settings *settings, Error *error);

#endif
