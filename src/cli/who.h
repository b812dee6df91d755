/* --who: the players on this machine who allow it to be known. */
#ifndef CLI_WHO_H
#define CLI_WHO_H

#include <stdbool.h>
#include <stdio.h>

void who_print(FILE *out, bool kiosk, bool json);

#endif
