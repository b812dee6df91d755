#include "term/link/login.h"

#include "base/text.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ENDS_VARIABLE "SSH_CONNECTION"

enum { MOST_ANCESTORS = 32, PATH_SIZE = 64, STAT_FIELDS = 4 };

typedef struct {
    char name[32];
    pid_t parent;
    dev_t tty; /* 0 if it has none */
} ProcessStatus;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static FILE *open_proc(pid_t process, const char *name)
{
    char path[PATH_SIZE];
    return fopen(text_format(path, sizeof path, "/proc/%d/%s", (int)process, name), "re");
}

/* The line is "pid (name) state parent group session tty ...", and a name may hold anything. */
static bool read_status(pid_t process, ProcessStatus *status)
{
    char line[256] = "";
    FILE *file = open_proc(process, "stat");
    if (!file)
        return false;
    const bool was_read = fread(line, 1, sizeof line - 1, file) > 0;
    fclose(file);
    char *opening = strchr(line, '('), *closing = strrchr(line, ')');
    if (!was_read || !opening || !closing || strlen(closing) < sizeof ") S")
        return false;
    *closing = '\0';
    text_format(status->name, sizeof status->name, "%s", opening + 1);
    long fields[STAT_FIELDS];
    char *next = closing + strlen(") S");
    for (int i = 0; i < STAT_FIELDS; i++)
        fields[i] = strtol(next, &next, 10);
    status->parent = (pid_t)fields[0];
    status->tty = (dev_t)fields[STAT_FIELDS - 1];
    return true;
}

static void read_ends(pid_t process, char ends[LOGIN_ENDS_SIZE])
{
    FILE *file = open_proc(process, "environ");
    if (!file)
        return;
    char *entry = NULL;
    for (size_t size = 0; !*ends && getdelim(&entry, &size, '\0', file) > 0;)
        if (starts_with(entry, ENDS_VARIABLE "="))
            text_format(ends, LOGIN_ENDS_SIZE, "%s", entry + sizeof ENDS_VARIABLE);
    free(entry);
    fclose(file);
}

static Login own_login(void)
{
    const char *ends = getenv(ENDS_VARIABLE);
    Login login = {getenv("SSH_CLIENT") || getenv("SSH_TTY") ? LOGIN_SSH : LOGIN_LOCAL};
    text_format(login.ends, sizeof login.ends, "%s", ends ? ends : "");
    return login;
}

static bool is_at_ssh_terminal(void)
{
    const char *given = getenv("SSH_TTY"), *own = ttyname(STDIN_FILENO);
    return given && own && strcmp(given, own) == 0;
}

Login login_of(pid_t process)
{
    Login login = process == getpid() ? own_login() : (Login){LOGIN_UNKNOWN};
    ProcessStatus status;
    dev_t tty = 0;
    for (int i = 0; i < MOST_ANCESTORS && read_status(process, &status); i++) {
        if (login.kind == LOGIN_UNKNOWN)
            login.kind = LOGIN_LOCAL;
        /* sudo makes a terminal of its own, but only to pass on the one that it was started in. */
        if (i > 0 && status.tty != tty && strcmp(status.name, "sudo") != 0) {
            login.host = process;
            break;
        }
        tty = status.tty;
        if (!tty)
            break;
        read_ends(process, login.ends);
        process = status.parent;
    }
    /* mosh is started through ssh, and inherits the name of a connection that has long closed. */
    if (login.host && starts_with(status.name, "mosh-server"))
        return (Login){LOGIN_MOSH, login.host};
    if (*login.ends || (login.host && starts_with(status.name, "sshd")))
        login.kind = LOGIN_SSH;
    /* With no ancestors to go by, a terminal that is not sshd's may be mosh's. */
    if (!login.host && login.kind == LOGIN_SSH && process == getpid() && !is_at_ssh_terminal())
        login.kind = LOGIN_UNKNOWN;
    return login;
}

static bool is_screen_at(pid_t process, dev_t tty)
{
    ProcessStatus status;
    return read_status(process, &status) && status.tty == tty && starts_with(status.name, "screen");
}

static pid_t find_screen_at(dev_t tty)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return -1;
    pid_t found = -1;
    uint64_t number;
    for (const struct dirent *entry; found < 0 && (entry = readdir(processes));)
        if (text_number(entry->d_name, INT32_MAX, &number) && is_screen_at((pid_t)number, tty))
            found = (pid_t)number;
    closedir(processes);
    return found;
}

/* The server holds each client's terminal open, and only the other side of its windows'. */
static bool is_client_terminal(DIR *descriptors, const char *name, struct stat *device)
{
    char target[PATH_SIZE] = "";
    return readlinkat(dirfd(descriptors), name, target, sizeof target - 1) > 0 &&
           (starts_with(target, "/dev/pts/") || starts_with(target, "/dev/tty")) &&
           !strstr(target, "ptmx") && fstatat(dirfd(descriptors), name, device, 0) == 0;
}

pid_t login_screen_client(pid_t server, pid_t last)
{
    char path[PATH_SIZE];
    DIR *descriptors = opendir(text_format(path, sizeof path, "/proc/%d/fd", (int)server));
    if (!descriptors)
        return -1;
    struct stat device, latest = {0};
    for (const struct dirent *entry; (entry = readdir(descriptors));)
        if (is_client_terminal(descriptors, entry->d_name, &device) &&
            device.st_atime >= latest.st_atime)
            latest = device;
    closedir(descriptors);
    if (!latest.st_rdev)
        return 0;
    return last > 0 && is_screen_at(last, latest.st_rdev) ? last : find_screen_at(latest.st_rdev);
}

uint64_t login_bytes_written(pid_t process)
{
    FILE *file = open_proc(process, "io");
    if (!file)
        return 0;
    uint64_t bytes = 0;
    for (char line[64]; !bytes && fgets(line, sizeof line, file);)
        if (starts_with(line, "wchar:"))
            bytes = strtoull(line + strlen("wchar:"), NULL, 10);
    fclose(file);
    return bytes;
}
