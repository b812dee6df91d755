#include "ui/pages/company/room.h"

#include "base/text.h"
#include "net/survey.h"

#include <glob.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define SLICE_SECONDS 0.002
#define LOOK_SECONDS 0.5

enum { MOST_PTYS = 6, MOST_WORDS = 40 };

static const char *const HOMES[WHO_COUNT] = {"ann", "bob", "cat"};
static Pty *ptys[MOST_PTYS];

bool room_has_users(void)
{
    if (geteuid() != 0)
        test_skip("only root can be several users");
    return geteuid() == 0;
}

uid_t room_uid(Who who)
{
    return geteuid() == 0 ? 1 + (uid_t)who : geteuid();
}

const char *room_name(Who who)
{
    static Person people[WHO_COUNT];
    people[who] = (Person){room_uid(who)};
    person_find_name(&people[who], false);
    return people[who].name;
}

static void run(const char *const *command)
{
    char out[512];
    ck_assert_msg(process_run(command, NULL, out, sizeof out) == 0, "%s", out);
}

void room_configure(Who who, const char *lines)
{
    char owner[24];
    configure(lines);
    test_write(path_format("%s/" CONFIG, HOMES[who]).text, test_read(CONFIG));
    run(LIST("chown", "-R", text_format(owner, sizeof owner, "%d", (int)room_uid(who)),
             HOMES[who]));
}

/* The build folder may be closed to other users, so they get a copy of the program. */
const char *const *room_command(Who who, const char *const *outside, const char *const *inside,
                                const char *const *arguments)
{
    static const char *words[MOST_WORDS];
    static Path home, program, space;
    static char user[32];
    char here[PATH_MAX];
    ck_assert(getcwd(here, sizeof here) && chmod(".", 0755) == 0 && chmod("..", 0711) == 0);
    if (access(HOMES[who], F_OK) != 0)
        room_configure(who, "");
    if (access("astro-defender", F_OK) != 0 && link(GAME, "astro-defender") != 0)
        run(LIST("cp", GAME, "."));
    home = path_format("HOME=%s/%s", here, HOMES[who]);
    space = path_format("ASTRO_DEFENDER_SPACE=%s", getenv("ASTRO_DEFENDER_SPACE"));
    program = path_format("%s/astro-defender", here);
    text_format(user, sizeof user, "--reuid=%d", (int)room_uid(who));
    const char *const *const parts[] = {
        outside,
        geteuid() == 0 ? LIST("setpriv", user, "--regid=1", "--clear-groups") : NULL,
        LIST("env", home.text, space.text),
        inside,
        LIST(program.text),
        arguments};
    int count = 0;
    for (int i = 0; i < COUNT(parts); i++)
        for (const char *const *word = parts[i]; word && *word; word++)
            words[count++] = *word;
    words[count] = NULL;
    return words;
}

static Pty **slot_of(const Pty *pty)
{
    int i = 0;
    while (i < MOST_PTYS - 1 && ptys[i] != pty)
        i++;
    return &ptys[i];
}

Pty *room_add(const char *const *command, PtyOptions options)
{
    options.rows = 23;
    return *slot_of(NULL) = pty_start(command, options);
}

Pty *room_start(Who who, const char *const *arguments)
{
    return room_add(room_command(who, NULL, NULL, arguments), (PtyOptions){0});
}

void room_pass(double seconds)
{
    const double until = clock_seconds() + seconds;
    do {
        for (int i = 0; i < MOST_PTYS; i++)
            if (ptys[i])
                pty_run(ptys[i], SLICE_SECONDS);
        sleep_seconds(SLICE_SECONDS / 4);
    } while (clock_seconds() < until);
}

const char *room_run(Who who, const char *const *arguments, int status)
{
    unlink("output");
    Process process =
        process_start_logged(room_command(who, NULL, NULL, arguments), NULL, "output");
    while (process_status(&process) < 0)
        room_pass(0);
    ck_assert_msg(process_status(&process) == status, "%s", test_read("output"));
    process_stop(&process);
    return test_read("output");
}

bool room_has_exited(Pty *pty, const void *unused)
{
    (void)unused;
    return process_status(pty_process(pty)) >= 0;
}

void room_quit(Pty *pty)
{
    pty_send(pty, "\003");
    room_that(pty, room_has_exited, NULL);
    expect_clean_exit(pty, 0);
    room_drop(pty);
}

void room_drop(Pty *pty)
{
    *slot_of(pty) = NULL;
    pty_close(pty);
}

static void resume_held_up(void)
{
    for (int i = 0; i < MOST_PTYS; i++)
        if (ptys[i] && pty_shows(ptys[i], IN_PAUSE) &&
            (pty_shows(ptys[i], "held up") || pty_shows(ptys[i], "The link stalled"))) {
            room_pass(LOOK_SECONDS);
            pty_tap(ptys[i], 'p');
            room_pass(LOOK_SECONDS);
        }
}

bool room_wait(Pty *pty, bool (*done)(Pty *, const void *), const void *context)
{
    for (const double until = clock_seconds() + PATIENCE; clock_seconds() < until;) {
        if (done(pty, context))
            return true;
        resume_held_up();
        room_pass(0.01);
    }
    for (int i = 0; i < MOST_PTYS; i++)
        if (ptys[i])
            fprintf(stderr, "%s:\n%s", ptys[i] == pty ? "The screen" : "Another",
                    pty_text(ptys[i]));
    return false;
}

bool room_shows(Pty *pty, const void *text)
{
    return pty_shows(pty, text);
}

bool room_lacks(Pty *pty, const void *text)
{
    return !pty_shows(pty, text);
}

bool room_scores_over(Pty *pty, const void *score)
{
    return shown_score(pty) > *(const long *)score;
}

void room_choose(Pty *pty, const char *label)
{
    char selected[96];
    text_format(selected, sizeof selected, "▸ %s", label);
    room_expect(pty, label);
    /* A page that has come by itself ignores keys at first. One that has obeyed Down is past that.
     */
    if (pty_shows(pty, selected))
        room_pass(LOOK_SECONDS);
    for (const double until = clock_seconds() + PATIENCE; !pty_shows(pty, selected);) {
        ck_assert(expect_or_show(pty, clock_seconds() < until));
        const TextPlace before = place_of(pty, "▸ ");
        pty_tap(pty, K_DOWN);
        for (int i = 0; i < 100 && place_of(pty, "▸ ").row == before.row; i++)
            room_pass(0.01);
    }
    pty_tap(pty, K_ENTER);
}

void room_pause(Pty *pty)
{
    for (int i = 0; i < 10 && !pty_shows(pty, IN_PAUSE); i++) {
        pty_tap(pty, 'p');
        for (int j = 0; j < 100 && !pty_shows(pty, IN_PAUSE); j++)
            room_pass(0.01);
    }
    room_expect(pty, IN_PAUSE);
}

int room_files(Who who, const char *pattern, Path *path)
{
    glob_t found = {0};
    glob(path_format("%s/" DATA "/%s", HOMES[who], pattern).text, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    if (count && path)
        *path = path_format("%s", found.gl_pathv[count - 1]);
    globfree(&found);
    return count;
}

Channel *room_join_table(void)
{
    Presence table;
    Error error;
    for (int i = 0; !survey_find(false, room_name(ANN), true, &table, &error); i++) {
        ck_assert_msg(i < 100, "%s", error.text);
        room_pass(0.1);
    }
    Channel *channel = channel_call(&table.address, false, "join");
    ck_assert(channel);
    return channel;
}

void room_hear(Channel *channel, const char *word)
{
    PollSet set = {0};
    bool heard = false;
    for (const double until = clock_seconds() + PATIENCE; !heard; room_pass(0)) {
        ck_assert_msg(clock_seconds() < until && !channel->ended, "no \"%s\" came", word);
        poll_set_clear(&set);
        poll_set_until(&set, 0);
        channel_prepare(channel, &set);
        poll_set_sleep(&set);
        for (channel_collect(channel, &set); !heard && channel_next(channel);)
            heard = reader_takes(&channel->reader, word);
    }
    poll_set_free(&set);
}
