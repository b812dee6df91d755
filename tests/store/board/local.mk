check_PROGRAMS += tests/board.test
tests_board_test_SOURCES = \
	tests/store/board/board_test.c \
	$(STORE_SUPPORT)
EXTRA_tests_board_test_DEPENDENCIES = tests/store/board-helper$(EXEEXT)

# The helper again, with its files in the working folder. It is never installed.
EXTRA_PROGRAMS += tests/store/board-helper
tests_store_board_helper_SOURCES = $(astro_defender_board_SOURCES)
tests_store_board_helper_CPPFLAGS = $(AM_CPPFLAGS) -DBOARD_FOLDER='"."'
tests_store_board_helper_LDADD = librules.a
