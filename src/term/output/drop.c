#include "term/output/drop.h"

#include "term/output/cost.h"

enum { FARTHEST = 4, KINDS = 64, CROWDED = 16, CELL_BYTES = COST_BLOCK + 1 };

/* In bytes. It allows for cells of the right kind in the wrong place, which a census misses. */
enum { LEAST_GAIN = 200 };

/* How many cells of each kind a row holds, which no move sideways changes. */
typedef struct {
    int16_t counts[KINDS];
} Census;

static Census census_of(const Tile *row, int columns)
{
    Census census = {0};
    for (int column = 0; column < columns; column++)
        if (row[column].ink || row[column].paper)
            census.counts[(row[column].character + 5U * row[column].ink) % KINDS]++;
    return census;
}

/* About the bytes that make a row as it is wanted, after a slide. Wiping takes one for a cell. */
static int distance(const Census *wanted, const Census *shown)
{
    int missing = 0, spare = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        missing += imax(0, wanted->counts[kind] - shown->counts[kind]);
        spare += imax(0, shown->counts[kind] - wanted->counts[kind]);
    }
    return missing * CELL_BYTES + imax(0, spare - missing);
}

/* The best drop by some distance that ends at the row in hand. */
typedef struct {
    int top, gain;
} Run;

static Drop search(const Diff *diff)
{
    static const Census BLANK;
    Drop best = {0};
    int best_gain = LEAST_GAIN;
    /* Index n is for the row n above the one in hand, or for a drop by n. */
    Census shown[FARTHEST + 1] = {0};
    int gain_if_blank[FARTHEST + 1] = {0};
    Run runs[FARTHEST + 1] = {0};
    for (int row = 0; row < diff->last.rows; row++) {
        for (int n = FARTHEST; n > 0; n--) {
            shown[n] = shown[n - 1];
            gain_if_blank[n] = gain_if_blank[n - 1];
        }
        shown[0] = census_of(diff->rows[row].shown, diff->last.columns);
        const Census wanted = census_of(diff->rows[row].wanted, diff->last.columns);
        const int cost = distance(&wanted, &shown[0]);
        gain_if_blank[0] = cost - distance(&wanted, &BLANK);

        for (int by = 1, opening = 0; by <= imin(FARTHEST, row); by++) {
            opening += gain_if_blank[by];
            if (row == by || opening >= runs[by].gain)
                runs[by] = (Run){row - by, opening};
            runs[by].gain += cost - distance(&wanted, &shown[by]);
            if (runs[by].gain > best_gain) {
                best_gain = runs[by].gain;
                best = (Drop){by, runs[by].top, row};
            }
        }
    }
    return best;
}

/* The search takes time, so it is only for frames that have crowded rows to write anew. */
Drop drop_find(const Diff *diff, const Slide *slides)
{
    int cells = 0;
    for (int row = 0; row < diff->last.rows; row++)
        if (diff->rows[row].count >= CROWDED && !slides[row].by)
            cells += diff->rows[row].count;
    return cells * CELL_BYTES > LEAST_GAIN ? search(diff) : (Drop){0};
}

/* Some terminals open rows in the default background, whatever their description says. */
void drop_apply(Drop drop, const Diff *diff)
{
    for (int row = drop.bottom; row >= drop.top; row--) {
        DiffRow *line = &diff->rows[row];
        for (int column = 0; column < diff->last.columns; column++)
            line->shown[column] =
                row - drop.by < drop.top ? TILE_UNKNOWN : line[-drop.by].shown[column];
        diff_recount(diff, line);
    }
}
