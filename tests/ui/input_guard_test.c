/* Input that was meant for the last page never acts on the next. */
#include "support/test.h"
#include "ui/input_guard.h"

static const TermEvent CLICK = {TERM_MOUSE, STROKE_PRESS, .button = MOUSE_LEFT};
static const TermEvent KEY = {TERM_KEY, STROKE_PRESS, 's'};

TEST(keys_may_be_typed_ahead_to_a_page_that_was_asked_for_but_clicks_may_not)
{
    InputGuard guard = {0};
    guard_page_changed(&guard, 10, true);
    ck_assert(guard_admits(&guard, &KEY, true, 10));
    ck_assert(!guard_admits(&guard, &CLICK, false, 10.15));
    ck_assert(guard_admits(&guard, &CLICK, false, 10.4));
}

TEST_EACH(firing_on_into_a_page_that_came_by_itself_does_nothing_however_long_it_lasts, 2)
{
    const TermEvent *event = _i ? &CLICK : &KEY;
    InputGuard guard = {0};
    guard_page_changed(&guard, 10, false);
    for (int press = 0; press <= 25; press++)
        ck_assert(!guard_admits(&guard, event, true, 10 + press * 0.2));
    ck_assert(guard_admits(&guard, event, true, 15.5));
}

TEST(an_impatient_key_that_is_no_control_gets_through)
{
    InputGuard guard = {0};
    guard_page_changed(&guard, 10, false);
    ck_assert(!guard_admits(&guard, &KEY, false, 10.1));
    ck_assert(!guard_admits(&guard, &KEY, false, 10.25));
    ck_assert(guard_admits(&guard, &KEY, false, 10.4));
}
