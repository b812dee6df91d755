/* Who is at an end of a socket. */
#ifndef NET_PERSON_H
#define NET_PERSON_H

#include "store/field.h"

#include <sys/types.h>

typedef struct {
    uid_t user;
    pid_t process;
    bool guest; /* of a kiosk, by their own word; all else is the kernel's */
    char name[NAME_SIZE];
} Person;

Person person_self(bool guest);

/*
 * Gives them their login as a name. A kiosk's guests share one, so they are "LOGIN:PROCESS", or
 * among themselves "guest:PROCESS".
 */
void person_find_name(Person *person, bool seen_from_kiosk);

/* The same user or, in a kiosk, the same visit. */
bool person_is(const Person *a, const Person *b);

#endif
