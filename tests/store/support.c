#include "store/support.h"

#include "games/game.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/ptrace.h>
#endif

enum { NOBODY = 65534 };

const Rules *rules_of(const char *id)
{
    ck_assert_int_ge(rulebook_find(id), 0);
    return rulebook_at(rulebook_find(id));
}

Store test_store(void)
{
    Store store;
    store_init(&store, "data", false);
    store.named = false; /* so it need not exist yet */
    store.board_log = "board.log";
    store.board_helper = "./helper";
    return store;
}

void play_more(Match *match, uint32_t ticks)
{
    Rng rng = {match->setup.seed + match_core(match)->ticks};
    Input input = {BUTTON_FIRE};
    for (uint32_t i = 0; i < ticks && match_play(match, input); i++) {
        if (!rng_chance(&rng, 0.05))
            continue;
        input = (Input){(uint8_t)(rng_below(&rng, 256) | BUTTON_FIRE)};
        input.pointing = rng_chance(&rng, 0.3);
        if (input.pointing) {
            input.x = (int16_t)(rng_below(&rng, 900) - 200);
            input.y = (int16_t)(rng_below(&rng, 900) - 200);
        }
    }
}

Match *play_astro(uint64_t seed, uint32_t ticks)
{
    const Setup setup = rules_setup(rules_of("astro"), seed);
    Match *match = match_new(rules_of("astro"), &setup, (Tape){0});
    play_more(match, ticks);
    return match;
}

Match *play_march(int deaths, uint32_t longer_than)
{
    const Rules *rules = rules_of("march");
    for (uint64_t seed = 1;; seed++) {
        const Setup setup = rules_setup(rules, seed);
        Match *match = match_new(rules, &setup, (Tape){0});
        const Core *core = match_core(match);
        const int lives = core->lives - deaths;
        while (match_play(match,
                          core->lives > lives ? (Input){0} : game_of(rules)->pilot(match->state)))
            ;
        if (core->phase == PHASE_WON && core->lives == lives && core->ticks > longer_than)
            return match;
        match_free(match);
    }
}

Match *play_duo(uint64_t seed)
{
    Setup setup = rules_setup(rules_of("astro"), seed);
    setup.players = 2;
    Match *match = match_new(rules_of("astro"), &setup, (Tape){0});
    while (match_play_duo(match, (Input){BUTTON_FIRE}, (Input){BUTTON_FIRE | BUTTON_RIGHT}))
        ;
    return match;
}

Placing finish_with(const Store *store, int64_t score, const char *name, Day daily)
{
    Match *match = play_astro(daily ? daily_seed(daily) : 1, 100);
    ((Core *)match->state)->score = score;
    Label label = {.daily = daily};
    name_fit(label.name, name);
    const Placing placing = scores_finish(store, NULL, match, &label, NULL);
    match_free(match);
    return placing;
}

void write_long_score(const char *path, uint32_t ticks)
{
    Replay replay = {rules_of("astro"), rules_setup(rules_of("astro"), 1), .ending = ENDING_END,
                     .outcome = {ticks, 5, 1}};
    for (uint32_t i = 0; i < ticks; i++)
        tape_append(&replay.tape, (Input){BUTTON_FIRE, true, (int16_t)(i % 400), 580}, 1);
    Error error;
    ck_assert(file_make_folders(path, &error) && file_replace(path, replay_print, &replay, &error));
    tape_free(&replay.tape);
}

int count_in_play(const Store *store)
{
    Entries saves = saves_list_all(store, rules_of("astro"), NULL);
    int count = 0;
    for (int i = 0; i < saves.count; i++)
        count += saves.at[i].use == SAVE_PLAYED_ELSEWHERE;
    entries_free(&saves);
    return count;
}

int count_files(const char *pattern)
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

off_t file_size(const char *path)
{
    struct stat status;
    ck_assert_msg(stat(path, &status) == 0, "%s is missing", path);
    return status.st_size;
}

pid_t start_job(Job *job, void *data)
{
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        job(data);
        _exit(EXIT_SUCCESS);
    }
    return child;
}

void await_job(pid_t job)
{
    int status;
    if (waitpid(job, &status, 0) != job || status != 0)
        _exit(EXIT_FAILURE); /* without an assertion, which would hide the child's */
}

static void drop_root(void *job)
{
    if (getuid() == 0)
        ck_assert(chown(".", NOBODY, NOBODY) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
    (**(Job **)job)(NULL);
}

void run_unprivileged(Job *job)
{
    await_job(start_job(drop_root, &job));
}

bool kill_job_at(int n, Job *job, void *data)
{
    const pid_t child = fork();
    if (child == 0) {
#ifdef __linux__
        if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0)
            raise(SIGSTOP);
#endif
        job(data);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    while (waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
        if (n-- == 0)
            kill(child, SIGKILL);
#ifdef __linux__
        else
            ptrace(PTRACE_SYSCALL, child, NULL, NULL);
#endif
    }
    ck_assert(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : status == 0);
    return WIFSIGNALED(status);
}

/* Check reports through a file, so nothing may be asserted until the limit is lifted. */
void fill_disk(off_t size)
{
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size < 0 ? limit.rlim_max : (rlim_t)size;
    setrlimit(RLIMIT_FSIZE, &limit);
}
