/* Arena's enemies: a ball, a cross and a ring. Each is one flat ink, since so many move at once. */
#include "games/arena/view.h"

/* clang-format off */

static const Sprite BALL[] = {
    {{"##",
      "##"}},
    {{".#.",
      "###",
      ".#."}},
    {{".##.",
      "####",
      "####",
      ".##."}},
    {{".###.",
      "#.#.#",
      "#####",
      "#####",
      ".###."}},
    {{"..###..",
      ".#####.",
      "#..#..#",
      "##.#.##",
      "#######",
      ".#####.",
      "..###.."}},
};

static const Sprite CROSS[] = {
    {{"#.",
      ".#"}},
    {{"#.#",
      ".#.",
      "#.#"}},
    {{"#..#",
      ".##.",
      ".##.",
      "#..#"}},
    {{"##.##",
      ".###.",
      "..#..",
      ".###.",
      "##.##"}},
    {{"##...##",
      "###.###",
      ".#####.",
      "..###..",
      ".#####.",
      "###.###",
      "##...##"}},
};

static const Sprite RING[] = {
    {{"##",
      "#."}},
    {{"###",
      "#.#",
      "###"}},
    {{".##.",
      "#..#",
      "#..#",
      ".##."}},
    {{".###.",
      "#...#",
      "#.#.#",
      "#...#",
      ".###."}},
    {{"..###..",
      ".#...#.",
      "#..#..#",
      "#.###.#",
      "#..#..#",
      ".#...#.",
      "..###.."}},
};

/* clang-format on */

const Art arena_enemy_art[ARENA_COLOUR_COUNT] = {ART(BALL), ART(CROSS), ART(RING)};
const char *const arena_enemy_marks[ARENA_COLOUR_COUNT] = {"()", "><", "[]"};
const Hue arena_enemy_hues[ARENA_COLOUR_COUNT] = {HUE_RED, HUE_YELLOW, HUE_VIOLET};
