/* Vector's colours and details, the ship's outline, and sprites for small screens. */
#include "games/vector/view.h"

/* clang-format off */

static const Sprite SQUID[] = {
    {{"#",
      "#"}},
    {{"##",
      "#."}},
    {{".#.",
      "###",
      "#.#"}},
    {{".##.",
      "####",
      "####",
      "#..#"}},
    {{".##.",
      "####",
      ".##.",
      "####",
      "#..#"}},
    {{"..#..",
      "#o#o#",
      ".###.",
      "#.#.#"}},
    {{"..#..",
      ".###.",
      "#o#o#",
      ".###.",
      "#.#.#",
      "#...#"}},
};

static const Sprite CRAB[] = {
    {{"#",
      "#"}},
    {{"##",
      "##"}},
    {{"#.#",
      "###",
      "#.#"}},
    {{"#..#",
      "####",
      ".##.",
      "#..#"}},
    {{"#...#",
      "#o#o#",
      "#####",
      "#.#.#"}},
    {{"#....#",
      "##..##",
      "#o##o#",
      ".####.",
      "#.##.#",
      "#....#"}},
    {{"#.....#",
      "##...##",
      "##o#o##",
      ".#####.",
      "#.###.#",
      ".#.#.#."}},
};

static const Sprite HUMANOID[] = {
    {{"#",
      "#"}},
    {{".#",
      "##"}},
    {{"###",
      ".#.",
      "#.#"}},
    {{".##.",
      "####",
      ".##.",
      "#..#"}},
    {{".##.",
      "####",
      ".##.",
      ".##.",
      "#..#"}},
    {{"#.#.#",
      ".###.",
      "..#..",
      ".#.#."}},
    {{"..#..",
      "#.#.#",
      "#####",
      "..#..",
      ".###.",
      ".#.#."}},
};

static const Sprite SHIP[] = {
    {{".#.",
      "###"}},
    {{"..#..",
      "#####"}},
    {{"..#..",
      ".###.",
      "##.##"}},
};

const VectorLook vector_looks[VECTOR_KINDS] = {
    /* Eyes and a mouth line. */
    [VECTOR_SQUID] = {HUE_RED, ART(SQUID), 7, {{{5, -9, 4, 4}, 7}, {{0, -2, 5, 2}, 13}}},
    /* Eyes and claw highlights. */
    [VECTOR_CRAB] = {HUE_BLUE, ART(CRAB), 9, {{{4, -7, 4, 4}, 7}, {{16, -17, 3, 5}, 9}}},
    /* Eyes, arm highlights and a mouth dot. */
    [VECTOR_HUMANOID] = {HUE_YELLOW, ART(HUMANOID), 7,
                         {{{3, -14, 3, 3}, 7}, {{17, -14, 2, 6}, 9}, {{0, -7, 1, 2}, 13}}},
};

const Polygon vector_ship_outline = {12, {
    {0, -18}, {9, -1}, {22, 5}, {30, -6}, {30, 18}, {12, 18},
    {0, 10}, {-12, 18}, {-30, 18}, {-30, -6}, {-22, 5}, {-9, -1}}};

/* clang-format on */

const Art vector_ship_stand_in = ART(SHIP);
