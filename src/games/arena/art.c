/* Arena's enemies: a ball, a cross and a ring. */
#include "games/arena/view.h"

/* clang-format off */

/* Shading rounds off the small ones, and tells each from any ball behind it. */
static const Sprite BALL[] = {
    {{"##",
      "##"}},
    {{"=#=",
      "#+#",
      "=#="}},
    {{".##.",
      "#++#",
      "#++#",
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
const Hue arena_enemy_hues[ARENA_COLOUR_COUNT] = {HUE_RED, HUE_YELLOW, HUE_VIOLET};
