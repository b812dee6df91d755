check_PROGRAMS += tests/march.test
tests_march_test_SOURCES = \
	tests/games/march/rules_test.c \
	tests/games/march/view_test.c \
	tests/support/picture.h tests/support/trial.h
EXTRA_DIST += \
	tests/golden/march-bombed.replay \
	tests/golden/march-landing.replay \
	tests/golden/march-win.replay
