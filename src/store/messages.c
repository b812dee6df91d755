#include "store/messages.h"

#include <stdlib.h>
#include <string.h>

void messages_add(Messages *messages, const Error *error)
{
    if (!messages)
        return;
    const size_t size = strlen(error->text) + 1;
    messages->lines = xgrow(messages->lines, messages->count, sizeof *messages->lines);
    messages->lines[messages->count++] = memcpy(xcalloc(size, 1), error->text, size);
}

void messages_free(Messages *messages)
{
    for (int i = 0; i < messages->count; i++)
        free(messages->lines[i]);
    free(messages->lines);
    *messages = (Messages){0};
}
