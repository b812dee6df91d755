/* The score tables as --scores prints them, the machine's included. */
#ifndef CLI_TABLES_H
#define CLI_TABLES_H

#include "store/store.h"

typedef enum { TABLES_TEXT, TABLES_JSON } TablesFormat;

/* Of one game, or of all if `only` is NULL. */
void tables_print(FILE *out, const Store *store, const Rules *only, Day today, TablesFormat format,
                  Messages *messages);

#endif
