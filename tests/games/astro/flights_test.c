#include "games/astro/stage.h"

static AstroFlyer *const flyer = &game.flyers[0];

static void launch_now(void)
{
    game.flight_timer = 1;
    play(1, 0);
}

/* The wave's only alien leaves from a place, on a tick after which it has just begun to hang. */
static void launch(int wave, AstroFlight flight, double x, double y)
{
    begin_calm(wave);
    lone_alien(4, x, y);
    game.next_flight = flight;
    launch_now();
    game.flight_timer = NEVER;
}

TEST(nothing_flies_on_wave_1_or_with_a_boss)
{
    for (int wave = 1; wave <= 5; wave++) {
        begin_calm(wave);
        launch_now();
        ck_assert_int_eq(game.flyer_count, wave != 1 && wave != 5);
        ck_assert_int_eq(game.flight_timer > 1, wave != 1 && wave != 5);
    }
}

static const struct {
    int wave, wait, cap, speed;
} WAVES[] = {
    {2, 330, 1, 169}, {3, 315, 2, 176}, {6, 270, 3, 197}, {13, 165, 3, 246}, {16, 150, 3, 260}};

TEST_EACH(flights_come_sooner_faster_and_more_at_once, COUNT(WAVES))
{
    begin_calm(WAVES[_i].wave);
    for (int i = 0; i < 5; i++)
        launch_now();
    ck_assert_int_eq(game.flight_timer, WAVES[_i].wait);
    ck_assert_int_eq(game.flyer_count, WAVES[_i].cap);
    ck_assert_int_eq(astro_alive(&game), 50);
    ck_assert_int_eq(game.next_flight, WAVES[_i].cap % 3);

    launch(WAVES[_i].wave, ASTRO_DIVE, 240, 100);
    play(39 + 60, 0);
    assert_near(flyer->at.y, 100 + WAVES[_i].speed);
}

TEST(launches_cycle_through_dive_zigzag_and_flank)
{
    static const AstroFlight CYCLE[] = {ASTRO_DIVE, ASTRO_ZIGZAG, ASTRO_FLANK, ASTRO_DIVE};
    begin_calm(2);
    for (int i = 0; i < COUNT(CYCLE); i++) {
        launch_now();
        ck_assert_int_eq(flyer->flight, CYCLE[i]);
        shoot(astro_flyer_box(&game, flyer));
        play(2, 0);
    }
}

TEST(any_alien_in_formation_may_be_the_one_to_leave)
{
    Spread slots = {0};
    for (int i = 0; i < 1000; i++) {
        begin_calm(2);
        launch_now();
        spread_add(&slots, flyer->slot.row * 10 + flyer->slot.column);
    }
    assert_uniform(&slots, 0, 49, 0.1);
}

TEST(a_flyer_first_hangs_where_it_was_for_39_ticks)
{
    launch(2, ASTRO_DIVE, 100, 200);
    play(38, 0);
    ck_assert_int_gt(flyer->hang, 0);
    play(1, 0);
    ck_assert(flyer->hang == 0 && flyer->at.x == 100 && flyer->at.y == 200);
    play(1, 0);
    ck_assert(flyer->at.y > 200);
}

TEST(a_dive_leans_toward_where_the_ship_was_at_launch)
{
    static const double PATHS[][2] = {{200, 220}, {300, 270}, {20, 110}, {440, 350}};
    for (int i = 0; i < COUNT(PATHS); i++) {
        launch(2, ASTRO_DIVE, PATHS[i][0], 100);
        play(39 + 60, BUTTON_LEFT);
        assert_near(flyer->at.x, PATHS[i][1]);
    }
}

TEST(a_zigzag_swings_54_each_way_and_stays_on_the_field)
{
    static const double STARTS[] = {200, 20, 440};
    for (int i = 0; i < COUNT(STARTS); i++) {
        launch(2, ASTRO_ZIGZAG, STARTS[i], 100);
        play(39, 0);
        for (int tick = 1; tick <= 90; tick++) {
            play(1, 0);
            assert_near(flyer->at.x, num_clamp(STARTS[i] + 54 * sin(5.0 * tick / 60), 5, 451));
            assert_near(flyer->at.y, 100 + 169.0 * tick / 60);
        }
    }
}

static const struct {
    double start, direction, back;
} FLANKS[] = {{239, -1, -28}, {240, 1, 484}};

TEST_EACH(a_flanker_leaves_by_its_own_side_and_crosses_from_there, COUNT(FLANKS))
{
    launch(2, ASTRO_FLANK, FLANKS[_i].start, 100);
    play(39 + 60, 0);
    assert_near(flyer->at.x, FLANKS[_i].start + 169 * FLANKS[_i].direction);
    play(35, 0);
    assert_near(flyer->at.y, 100);
    play(1, 0);
    ck_assert(flyer->at.x == FLANKS[_i].back && flyer->at.y == 420);
    play(30, 0);
    assert_near(flyer->at.x, FLANKS[_i].back - 1.5 * 169 / 2 * FLANKS[_i].direction);
    assert_near(flyer->at.y, 420 + 169.0 / 2);
}

TEST(a_flyer_hits_a_vulnerable_ship_and_flies_on)
{
    launch(2, ASTRO_DIVE, 240, 500);
    place_enemy_shot(10, 300);
    play_until(ASTRO_EVENT_LIFE_LOST);
    assert_between(flyer->at.y, 564, 567);
    play(69 + 10, 0);
    ck_assert(game.core.lives == 2 && game.flyer_count == 1 && flyer->at.y > 590);
}

TEST(a_flanker_on_its_way_out_is_harmless)
{
    launch(2, ASTRO_FLANK, 300, 570);
    ship->x = 400;
    play(39 + 70, 0);
    ck_assert(flyer->at.x > 450 && game.core.lives == 3);
    ship->x = 250;
    play_until(ASTRO_EVENT_LIFE_LOST);
    ck_assert(!flyer->leaving);
}

TEST(from_wave_11_a_flyer_fires_one_aimed_shot_below_260)
{
    launch(9, ASTRO_DIVE, 100, 200);
    *flyer = (AstroFlyer){.at = {100, 300}};
    play(10, 0);
    ck_assert_int_eq(game.enemy_shots.count, 0);

    launch(11, ASTRO_DIVE, 100, 200);
    play(39 + 15, 0);
    ck_assert(flyer->at.y < 260 && game.enemy_shots.count == 0);
    play(1, 0);
    ck_assert(game.enemy_shots.count == 1 && game.enemy_shots.at[0].kind == ASTRO_SHOT_AIMED);
    play(20, 0);
    ck_assert_int_eq(game.enemy_shots.count, 1);
}

static const struct {
    AstroFlyer flyer; /* it sinks by 4.33 before it thinks of firing */
    int flying;
    bool fires;
} CHANCES[] = {
    {{.at = {100, 255.6}}, 0, false},
    {{.at = {100, 260 - 260.0 / 60}}, 0, false},
    {{.at = {100, 255.7}}, 0, true},
    {{.at = {100, 375.6}}, 0, true},
    {{.at = {100, 375.7}}, 0, false},
    {{.at = {0, 300}}, 0, false},
    {{.at = {0.1, 300}}, 0, true},
    {{.at = {455.9, 300}}, 0, true},
    {{.at = {456, 300}}, 0, false},
    {{.at = {100, 300}}, 8, true},
    {{.at = {100, 300}}, 9, false},
    {{.at = {100, 300}, .hang = 1}, 0, false},
    {{.at = {100, 300}, .leaving = true}, 0, false},
};

TEST_EACH(a_flyer_fires_only_while_descending_in_its_window_with_room, COUNT(CHANCES))
{
    launch(16, ASTRO_DIVE, 100, 100);
    *flyer = CHANCES[_i].flyer;
    for (int i = 0; i < CHANCES[_i].flying; i++)
        place_enemy_shot(10, 100);
    play(1, 0);
    ck_assert_int_eq(game.enemy_shots.count - CHANCES[_i].flying, CHANCES[_i].fires);
}

static const struct {
    Vec at;
    bool home;
} EXITS[] = {{{50, 633.6}, false}, {{50, 633.7}, true}, {{-60, 400}, false},
             {{-60.1, 400}, true}, {{540, 400}, false}, {{540.1, 400}, true}};

TEST_EACH(a_flyer_past_the_bottom_or_a_side_is_back_in_its_slot, COUNT(EXITS))
{
    launch(16, ASTRO_DIVE, 100, 100);
    *flyer = (AstroFlyer){.slot = flyer->slot, .at = EXITS[_i].at};
    play(1, 0);
    ck_assert_int_eq(fleet_has(&game.fleet, (Slot){0, 4}), EXITS[_i].home);
    ck_assert(astro_alive(&game) == 1 && game.core.phase == PHASE_PLAY);
}

TEST(shooting_the_last_flyer_ends_the_wave)
{
    launch(2, ASTRO_DIVE, 100, 100);
    shoot(astro_flyer_box(&game, flyer));
    ck_assert(game.core.phase == PHASE_CLEAR && trial.last[ASTRO_EVENT_KILL].value == 10);
}

TEST(shooting_one_flyer_leaves_the_others)
{
    begin_calm(6);
    for (int i = 0; i < 3; i++)
        launch_now();
    shoot(astro_flyer_box(&game, flyer));
    ck_assert_int_eq(game.flyer_count, 2);
    ck_assert(game.flyers[0].flight == ASTRO_ZIGZAG && game.flyers[1].flight == ASTRO_FLANK);
}
