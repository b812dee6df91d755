check_PROGRAMS += tests/vector.test
tests_vector_test_SOURCES = \
	tests/games/vector/barrier_test.c \
	tests/games/vector/fixture.h \
	tests/games/vector/pilot_test.c \
	tests/games/vector/rules_test.c \
	tests/games/vector/view_test.c
EXTRA_DIST += \
	tests/golden/vector-landing.replay \
	tests/golden/vector-mouse.replay \
	tests/golden/vector-opening.replay
