/* Check assertions about a Pty. Each waits for its condition, and prints the screen if it fails. */
#ifndef SUPPORT_EXPECT_H
#define SUPPORT_EXPECT_H

#include "support/pty.h"
#include "support/test.h"

#include <stdio.h>

static inline bool expect_or_show(Pty *pty, bool ok)
{
    if (!ok)
        fprintf(stderr, "The screen:\n%s", pty_text(pty));
    return ok;
}

#define expect_text(pty, text)                                                                     \
    ck_assert_msg(expect_or_show(pty, pty_wait_text(pty, text)), "\"%s\" never showed", text)

#define expect_gone(pty, text)                                                                     \
    ck_assert_msg(expect_or_show(pty, pty_wait_gone(pty, text)), "\"%s\" never went", text)

/* `done` and `context` are as for pty_wait(). */
#define expect_that(pty, done, context)                                                            \
    ck_assert_msg(expect_or_show(pty, pty_wait(pty, done, context, PATIENCE)), "never " #done)

#define expect_exit(pty, status)                                                                   \
    ck_assert_msg(expect_or_show(pty, pty_wait_exit(pty) == (status)), "status %d, not %d",        \
                  process_status(pty_process(pty)), status)

/* The same, with the terminal as it was found. */
#define expect_clean_exit(pty, status)                                                             \
    do {                                                                                           \
        expect_exit(pty, status);                                                                  \
        ck_assert_str_eq(pty_left_behind(pty), "");                                                \
    } while (0)

#endif
