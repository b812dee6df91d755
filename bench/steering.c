/*
 * What each way of steering without key releases is worth: a simulated player's median score, as a
 * share of its score where releases are reported. It counts simulated time, so load does not
 * matter.
 *
 *     bench/steering [GAME|all [SCHEME|all [SEEDS [FIRST-SEED]]]]
 */
#include "base/text.h"
#include "steering_player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SEEDS = 1000, BUNCHED = 3 };

static const Connection CONNECTIONS[] = {{0.25}, {0.5}, {0.66}, [BUNCHED] = {0.5, 0.1}};

typedef struct {
    const char *game, *scheme;
    uint64_t seeds, first_seed;
} Plan;

static int compare(const void *one, const void *other)
{
    const int64_t a = *(const int64_t *)one, b = *(const int64_t *)other;
    return (a > b) - (a < b);
}

static double median_score(const Plan *plan, Trial trial)
{
    int64_t scores[MOST_SEEDS];
    for (uint64_t i = 0; i < plan->seeds; i++)
        scores[i] = trial_score(&trial, plan->first_seed + i);
    qsort(scores, plan->seeds, sizeof *scores, compare);
    const int64_t middle_two = scores[plan->seeds / 2] + scores[(plan->seeds - 1) / 2];
    return (double)middle_two / 2;
}

static bool is_chosen(const char *choice, const char *name)
{
    return strcmp(choice, "all") == 0 || strcmp(choice, name) == 0;
}

/* Where releases are reported, the repeat delay makes no difference, but a link's bunching does. */
static void measure_habit(const Plan *plan, const Game *game, Habit habit, double held[2])
{
    static const char *const HABITS[] = {"newcomer", "adept", "driver"};
    const Setting *steering = setting_find(NULL, "steering");
    if (habit != HABIT_ADEPT) {
        const Steering aids = habit == HABIT_DRIVER ? STEERING_SMART : STEERING_TAP;
        held[0] = median_score(plan, (Trial){game, true, aids, habit, CONNECTIONS[0]});
        held[1] = median_score(plan, (Trial){game, true, aids, habit, CONNECTIONS[BUNCHED]});
        printf("%-8s %-9s %-6s %8.0f %8.0f %8.0f %8.0f\n", game->rules->id, HABITS[habit], "hold",
               held[0], held[0], held[0], held[1]);
    }
    for (Steering scheme = 0; (int)scheme <= steering->max; scheme++) {
        if (!is_chosen(plan->scheme, steering->choices[scheme]))
            continue;
        printf("%-8s %-9s %-6s", game->rules->id, HABITS[habit], steering->choices[scheme]);
        double score = 0;
        for (int i = 0; i < COUNT(CONNECTIONS); i++) {
            /* An adept never holds a key for long enough to repeat. */
            if (habit != HABIT_ADEPT || i == 0 || i == BUNCHED)
                score = median_score(plan, (Trial){game, false, scheme, habit, CONNECTIONS[i]});
            printf(" %7.0f%%", 100 * score / held[i == BUNCHED]);
        }
        printf("\n");
        fflush(stdout);
    }
}

static void measure_game(const Plan *plan, const Game *game)
{
    const Habit last = game->scheme == SCHEME_TWIN_STICK ? HABIT_DRIVER : HABIT_ADEPT;
    double held[2];
    for (Habit habit = 0; habit <= last; habit++)
        measure_habit(plan, game, habit, held);
}

int main(int argc, char **argv)
{
    text_init();
    Plan plan = {argc > 1 ? argv[1] : "all", argc > 2 ? argv[2] : "all", 60, 2000};
    if ((argc > 3 && (!text_number(argv[3], MOST_SEEDS, &plan.seeds) || plan.seeds == 0)) ||
        (argc > 4 && !text_number(argv[4], UINT32_MAX, &plan.first_seed))) {
        fprintf(stderr, "usage: %s [GAME|all [SCHEME|all [SEEDS [FIRST-SEED]]]]\n", argv[0]);
        return 2;
    }
    printf("%-25s %8s %8s %8s %8s\n", "repeat delay:", "250 ms", "500 ms", "660 ms", "bunched");
    for (int i = 0; i < rulebook_count(); i++)
        if (is_chosen(plan.game, rulebook_at(i)->id))
            measure_game(&plan, game_at(i));
    return 0;
}
