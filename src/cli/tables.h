/* The score tables as --scores prints them, the machine's included. */
#ifndef CLI_TABLES_H
#define CLI_TABLES_H

#include "store/store.h"

/* The brief form is a line for each game that has scores, for a message of the day. */
typedef enum { TABLES_TEXT, TABLES_JSON, TABLES_BRIEF } TablesFormat;

/*
 * Of one game, or of all if `only` is NULL. A damaged file is a message. A folder that cannot be
 * read is one too, and then nothing is printed and this returns false.
 */
bool tables_print(FILE *out, const Store *store, const Rules *only, Day today, TablesFormat format,
                  Messages *messages);

/* A further member of an object: ,"KEY":"TEXT" */
void tables_print_json_string(FILE *out, const char *key, const char *text);

#endif
