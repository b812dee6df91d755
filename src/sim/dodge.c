#include "sim/dodge.h"

enum { HERE = 32, PLACES = 64 };

/* The places at which the ship has moved by `from` to `to`. */
static uint64_t places(const Dodge *dodge, double from, double to)
{
    const int first = imax(0, HERE - num_floor(-from / dodge->step));
    const int last = imin(PLACES - 1, HERE + num_floor(to / dodge->step));
    return first > last ? 0 : (UINT64_MAX << first) & (UINT64_MAX >> (PLACES - 1 - last));
}

void dodge_start(Dodge *dodge, Box ship, double step, double min_x, double max_x)
{
    const double x = box_centre(ship).x;
    *dodge = (Dodge){.ship = ship, .step = step};
    dodge->allowed = places(dodge, min_x - x, max_x - x) | UINT64_C(1) << HERE;
}

void dodge_box(Dodge *dodge, Box box, int first, int last)
{
    const Box ship = dodge->ship;
    if (box.y > ship.y + ship.h || box.y + box.h < ship.y)
        return;
    const uint64_t hit = places(dodge, box.x - ship.x - ship.w, box.x + box.w - ship.x);
    for (int tick = imax(first, 1); tick <= imin(last, DODGE_TICKS); tick++)
        dodge->deadly[tick - 1] |= hit;
}

void dodge_mover(Dodge *dodge, Box box, Vec velocity)
{
    for (int tick = 1; tick <= DODGE_TICKS; tick++) {
        box.x += velocity.x;
        box.y += velocity.y;
        dodge_box(dodge, box, tick, tick);
    }
}

/* Of the three places open on the coming tick, those from which the ship lasts `ticks`. */
static uint64_t safe_moves(const Dodge *dodge, int ticks)
{
    uint64_t safe = UINT64_MAX;
    for (int tick = imin(ticks, DODGE_TICKS) - 1; tick >= 0; tick--)
        safe = (safe | safe << 1 | safe >> 1) & dodge->allowed & ~dodge->deadly[tick];
    return safe >> (HERE - 1) & 7;
}

bool dodge_can_survive(const Dodge *dodge, int ticks)
{
    return safe_moves(dodge, ticks) != 0;
}

void dodge_outlook(const Dodge *dodge, Input move, Outlook *outlook)
{
    _Static_assert((int)OUTLOOK_TICKS <= PLACES - HERE, "every place on the way has a bit");
    const int heading = input_axis(move, BUTTON_LEFT, BUTTON_RIGHT);
    for (int run = 0; run < OUTLOOK_TICKS && (dodge->allowed >> (HERE + heading * run) & 1);
         run++) {
        bool safe = true;
        for (int tick = 1; safe && tick <= DODGE_TICKS; tick++)
            safe = !(dodge->deadly[tick - 1] >> (HERE + heading * imin(tick, run)) & 1);
        outlook->risk[outlook->count++] = safe ? 0 : 1;
    }
}

uint8_t dodge_toward(const Dodge *dodge, double goal_x)
{
    static const uint8_t BUTTONS[] = {BUTTON_LEFT, 0, BUTTON_RIGHT};
    uint64_t moves = 0;
    for (int ticks = DODGE_TICKS; !moves; ticks = ticks * 2 / 3)
        moves = safe_moves(dodge, ticks);

    const double wanted = (goal_x - box_centre(dodge->ship).x) / dodge->step + 1;
    int best = -1;
    for (int move = 0; move < COUNT(BUTTONS); move++)
        if ((moves >> move & 1) && (best < 0 || fabs(move - wanted) < fabs(best - wanted)))
            best = move;
    return BUTTONS[imax(best, 0)];
}
