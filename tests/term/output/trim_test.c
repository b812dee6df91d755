#include "support/test.h"
#include "term/output/trim.h"

#include <stdlib.h>

static void expect_trimmed(Trim trim, const char *in, const bool *due, const char *expected)
{
    Bytes out = {0};
    trim_copy(&trim, &out, in, strlen(in), due);
    bytes_add(&out, "", 1);
    ck_assert_str_eq(out.data, expected);
    free(out.data);
}

typedef struct {
    const char *in, *out;
} Case;

static const Case TRIMS[] = {
    {"\033[m\033[38;5;9m\033[48;5;16ma\033[38;5;9m\033[48;5;16mb", "\033[m\033[38;5;9;48;5;16mab"},
    {"\033[m\033[31m\033[40ma\033[32m \033[31mb", "\033[m\033[31;40ma b"},
    {"\033[m\033[31ma\033(B\033[m\033[39;49m\033[5;5H\033[31mb", "\033[m\033[31ma\033[5;5Hb"},
    {"\033[m\033[91m\033[104m\033[K", "\033[m\033[104m\033[K"},
    {"\033[0;7m\033[31m \033[m", "\033[0;7m\033[31m \033[m"},
    {"\033[m\033[31m\033[38:2::1:2:3ma", "\033[m\033[31m\033[38:2::1:2:3ma"},
    {"\033Y  a\U00100003", "\033Y  a "},
};

TEST_EACH(a_colour_is_sent_only_when_a_character_needs_it, COUNT(TRIMS))
{
    expect_trimmed(trim_start(-1, (Cursor){0}), TRIMS[_i].in, NULL, TRIMS[_i].out);
}

static const Case MOVES[] = {
    {"\033[12;20Ha\033[13;20Hb", "\033[12;20Ha\n\bb"},
    {"\033[12;20Ha\033[14;40Hb", "\033[12;20Ha\n\n\033[19Cb"},
    {"\033[12;20Ha\033[2;2Hb\033[20;70H", "\033[12;20Ha\033[2;2Hb"},
    {"\033[5;15H\033[9;19H\033[7;1Ha", "\033[7;1Ha"},
    {"\033[12;20Ha\033[10;21Hb", "\033[12;20Ha\033[2Ab"},
    {"\033[H\033[Ja", "\033[1;1H\033[Ja"},
    {"\1\213\200\223\200\2\310\1\3\220\200a\1\214\200\223\200b",
     "\033[12;20H\033[38;5;200;48;5;16ma\n\bb"},
    /* Where terminals may differ on the cursor's place, the next move is absolute. */
    {"\033[12;80Ha\033[?25l\033[13;80Hb", "\033[12;80Ha\033[?25l\033[13;80Hb"},
    {"\033[12;20H点\033[12;24Hb", "\033[12;20H点\033[12;24Hb"},
};

TEST_EACH(the_cursor_moves_late_and_by_the_shortest_safe_way, COUNT(MOVES))
{
    expect_trimmed(trim_start(-1, (Cursor){80, true}), MOVES[_i].in, NULL, MOVES[_i].out);
}

TEST(no_line_feed_is_sent_where_the_terminal_has_another_way_down)
{
    expect_trimmed(trim_start(-1, (Cursor){80}), "\033[12;20Ha\033[13;21Hb", NULL,
                   "\033[12;20Ha\033[Bb");
}

/* The first and the sixth cell are due. */
static const Case GAPS[] = {
    {"\033[1;1H\033[31ma\033[34m░░░░\033[31mb", "\033[1;1H\033[31ma\033[4Cb"},
    {"\033[1;1Ha    b", "\033[1;1Ha\033[4Cb"},
    {"\033[1;3H   b", "\033[1;6Hb"},
};

TEST_EACH(unchanged_cells_are_passed_over, COUNT(GAPS))
{
    const bool due[80] = {[0] = true, [5] = true};
    expect_trimmed(trim_start(-1, (Cursor){80, true}), GAPS[_i].in, due, GAPS[_i].out);
}
