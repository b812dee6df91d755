check_PROGRAMS += tests/store.test
tests_store_test_SOURCES = \
	tests/store/board_test.c \
	tests/store/prefs_test.c \
	tests/store/replay_test.c \
	tests/store/samples_test.c \
	tests/store/saves_test.c \
	tests/store/scores_test.c \
	tests/store/settings_test.c \
	tests/store/support.c tests/store/support.h
EXTRA_tests_store_test_DEPENDENCIES = tests/store/board-helper$(EXEEXT)

# The helper again, with its log in the working folder. It is never installed.
EXTRA_PROGRAMS += tests/store/board-helper
tests_store_board_helper_SOURCES = $(astro_defender_board_SOURCES)
tests_store_board_helper_CPPFLAGS = $(AM_CPPFLAGS) -DBOARD_LOG='"board.log"'
tests_store_board_helper_LDADD = librules.a

EXTRA_DIST += tests/samples
