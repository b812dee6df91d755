check_PROGRAMS += tests/arena.test
tests_arena_test_SOURCES = \
	tests/games/arena/enemies_test.c \
	tests/games/arena/fixture.h \
	tests/games/arena/stick_test.c \
	tests/games/arena/tank_test.c \
	tests/games/arena/view_test.c \
	tests/support/picture.h tests/support/trial.h
EXTRA_DIST += \
	tests/golden/arena-crowd.replay \
	tests/golden/arena-keys.replay \
	tests/golden/arena-konami.replay
