#include "support/servers.h"

#include "base/text.h"
#include "support/test.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

void server_write(const char *path, const char *format, ...)
{
    FILE *file = fopen(path, "w");
    must(file, path);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    must(fclose(file) == 0, path);
}

void server_await(const Process *server, const char *const ready[], const char *log)
{
    char output[4096];
    double limit = clock_seconds() + PATIENCE;
    while (process_run(ready, NULL, output, sizeof output) != 0) {
        if (process_status(server) >= 0 || clock_seconds() > limit) {
            fprintf(stderr, "A server did not start:\n%s", output);
            process_run(LIST("cat", log), NULL, output, sizeof output);
            fputs(output, stderr);
            exit(EXIT_FAILURE);
        }
        sleep_seconds(0.02);
    }
}

Process tmux_start(const char *config, const char *const env[])
{
    server_write("tmux.conf", "set -g default-shell /bin/sh\nset -g status off\n%s\n", config);
    Process tmux = process_start_logged(TMUX("-f", "tmux.conf", "-D"), env, "tmux.log");
    server_await(&tmux, TMUX("-N", "show-options", "-s"), "tmux.log");
    return tmux;
}

/* sshd gives each terminal to the group tty, and ends the session if it may not. */
static bool may_give_away_terminals(void)
{
    const struct group *tty = getgrnam("tty");
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    must(master >= 0 && grantpt(master) == 0, "pty");
    bool may = !tty || chown(ptsname(master), getuid(), tty->gr_gid) == 0;
    close(master);
    return may;
}

bool sshd_can_log_in(void)
{
    const struct passwd *account = getpwuid(getuid());
    const char *obstacle = NULL;
    if (!account || strstr(account->pw_shell, "/nologin") || strstr(account->pw_shell, "/false"))
        obstacle = "this account has no login shell";
    else if (!may_give_away_terminals())
        obstacle = "new terminals here are not in the group tty, and nor is this account";
    if (obstacle)
        test_skip(obstacle);
    return !obstacle;
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    must(fd >= 0 && bind(fd, (struct sockaddr *)&address, size) == 0 &&
             getsockname(fd, (struct sockaddr *)&address, &size) == 0,
         "loopback port");
    close(fd);
    return ntohs(address.sin_port);
}

static void make_key(const char *path)
{
    unlink(path);
    must(process_run(LIST("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path), NULL, NULL,
                     0) == 0,
         "ssh-keygen");
}

Process sshd_start(void)
{
    return sshd_start_at("127.0.0.1");
}

Process sshd_start_at(const char *address)
{
    char here[PATH_MAX], config[PATH_MAX];
    must(getcwd(here, sizeof here), "getcwd");
    const char *space = getenv("ASTRO_DEFENDER_SPACE");
    int port = free_port();
    unlink("known_hosts");
    make_key("host_key");
    make_key("user_key");
    server_write(
        "sshd_config",
        "ListenAddress %s:%d\nHostKey %s/host_key\nPidFile none\n"
        "AuthorizedKeysFile %s/user_key.pub\nAuthenticationMethods publickey\n"
        "StrictModes no\nPermitUserRC no\nPrintMotd no\nPrintLastLog no\n"
        "ClientAliveInterval 20\nClientAliveCountMax 2\n" /* ends a login that a test has cut off */
        "SetEnv HOME=%s LANG=C.UTF-8 \"%s\" ASTRO_DEFENDER_SPACE=%s\n",
        address, port, here, here, here, NO_SOUND_CARD, space ? space : here);
    server_write("ssh_config",
                 "Host " SSH_HOST "\nHostName %s\nPort %d\nIdentityFile %s/user_key\n"
                 "IdentitiesOnly yes\nUserKnownHostsFile %s/known_hosts\n"
                 "StrictHostKeyChecking accept-new\nBatchMode yes\nLogLevel ERROR\n"
                 "KexAlgorithms curve25519-sha256\n",
                 address, port, here, here);

    /* As root, sshd insists on this empty folder, which only its service would have made. */
    if (getuid() == 0)
        mkdir("/run/sshd", 0755);
    text_format(config, sizeof config, "%s/sshd_config", here);
    Process sshd =
        process_start_logged(LIST("/usr/sbin/sshd", "-D", "-e", "-f", config), NULL, "sshd.log");
    server_await(&sshd, SSH(SSH_HOST, "true"), "sshd.log");
    return sshd;
}
