#include "sim/tape.h"

#include <stdlib.h>

uint32_t tape_ticks(const Tape *tape)
{
    return tape->count ? tape->runs[tape->count - 1].end : 0;
}

void tape_append(Tape *tape, Input input, uint32_t ticks)
{
    tape_append_duo(tape, input, (Input){0}, ticks);
}

void tape_append_duo(Tape *tape, Input input, Input second, uint32_t ticks)
{
    const uint32_t end = tape_ticks(tape) + ticks;
    if (ticks == 0)
        return;
    if (tape->count == 0 || !input_equal(tape->runs[tape->count - 1].input, input) ||
        !input_equal(tape->runs[tape->count - 1].second, second)) {
        if (tape->count == tape->capacity) {
            tape->capacity = tape->capacity ? 2 * tape->capacity : 4096;
            tape->runs = xrealloc(tape->runs, tape->capacity, sizeof *tape->runs);
        }
        tape->count++;
    }
    tape->runs[tape->count - 1] = (Run){end, input, second};
}

size_t tape_find(const Tape *tape, uint32_t ticks)
{
    size_t low = 0, high = tape->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (tape->runs[middle].end > ticks)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void tape_cut(Tape *tape, uint32_t ticks)
{
    if (ticks >= tape_ticks(tape))
        return;
    tape->count = ticks ? tape_find(tape, ticks - 1) + 1 : 0;
    if (tape->count)
        tape->runs[tape->count - 1].end = ticks;
}

void tape_free(Tape *tape)
{
    free(tape->runs);
    *tape = (Tape){0};
}
