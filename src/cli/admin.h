/* What an administrator does to the tables. */
#ifndef CLI_ADMIN_H
#define CLI_ADMIN_H

#include "store/store.h"

/* Puts a kiosk's rules for names into its store. `refused` is a file of words, or NULL. */
bool admin_restrict_names(Store *store, bool initials, const char *refused, Error *error);

/*
 * Removes stored scores, or records of the machine's board, and prints each. `which` is a place in
 * the table of the game `only`; or a name, all of whose go, from every game if `only` is NULL.
 * False if nothing matches.
 */
bool admin_remove_scores(FILE *out, const Store *store, const Rules *only, const char *which,
                         Error *error);
bool admin_remove_records(FILE *out, const Store *store, const Rules *only, const char *which,
                          Error *error);

#endif
