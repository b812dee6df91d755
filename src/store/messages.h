/* What went wrong in a job that carried on regardless. A zeroed list is empty. */
#ifndef STORE_MESSAGES_H
#define STORE_MESSAGES_H

#include "base/error.h"

typedef struct {
    char **lines; /* each safe to print */
    int count;
} Messages;

/* `messages` may be NULL, here and wherever a function takes a list to add to. */
void messages_add(Messages *messages, const Error *error);
void messages_free(Messages *messages);

#endif
