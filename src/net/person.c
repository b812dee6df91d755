#include "net/person.h"

#include "base/text.h"

#include <pwd.h>
#include <unistd.h>

Person person_self(bool guest)
{
    Person self = {geteuid(), getpid(), guest};
    person_find_name(&self, guest);
    return self;
}

void person_find_name(Person *person, bool seen_from_kiosk)
{
    const bool fellow = person->guest && seen_from_kiosk && person->user == geteuid();
    const struct passwd *entry = fellow ? NULL : getpwuid(person->user);
    char number[24];
    const char *login =
        fellow  ? "guest"
        : entry ? entry->pw_name
                : text_format(number, sizeof number, "%lu", (unsigned long)person->user);
    char name[NAME_SIZE];
    text_format(name, sizeof name, person->guest ? "%s:%ld" : "%s", login, (long)person->process);
    text_clean(person->name, sizeof person->name, name);
}

bool person_is(const Person *a, const Person *b)
{
    return a->user == b->user && (a->user != geteuid() || !a->guest || a->process == b->process);
}
