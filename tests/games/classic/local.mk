check_PROGRAMS += tests/classic.test
tests_classic_test_SOURCES = \
	tests/games/classic/fixture.h \
	tests/games/classic/rules_test.c \
	tests/games/classic/settings_test.c \
	tests/games/classic/view_test.c \
	tests/support/picture.h tests/support/trial.h
EXTRA_DIST += \
	tests/golden/classic-landing.replay \
	tests/golden/classic-late.replay \
	tests/golden/classic-levels.replay \
	tests/golden/classic-settings.replay
