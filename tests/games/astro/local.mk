check_PROGRAMS += tests/astro.test
tests_astro_test_SOURCES = \
	tests/games/astro/barriers_test.c \
	tests/games/astro/boss_test.c \
	tests/games/astro/capsules_test.c \
	tests/games/astro/duo_test.c \
	tests/games/astro/enemy_fire_test.c \
	tests/games/astro/flights_test.c \
	tests/games/astro/formation_test.c \
	tests/games/astro/golden_test.c \
	tests/games/astro/inspect_test.c \
	tests/games/astro/phases_test.c \
	tests/games/astro/pilot_test.c \
	tests/games/astro/saucer_test.c \
	tests/games/astro/score_test.c \
	tests/games/astro/ship_test.c \
	tests/games/astro/specials_test.c \
	tests/games/astro/stage.c tests/games/astro/stage.h \
	tests/games/astro/tunables_test.c \
	tests/games/astro/view_test.c
EXTRA_DIST += \
	tests/golden/astro-2-bullet-hell.replay \
	tests/golden/astro-2-campaign.replay \
	tests/golden/astro-2-saucer.replay \
	tests/golden/astro-boss-6.replay \
	tests/golden/astro-campaign.replay \
	tests/golden/astro-duo-campaign.replay \
	tests/golden/astro-duo-lasers.replay \
	tests/golden/astro-invasion.replay \
	tests/golden/astro-mouse.replay
