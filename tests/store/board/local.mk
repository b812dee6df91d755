BOARD_FIXTURE = tests/store/board/fixture.c tests/store/board/fixture.h $(STORE_SUPPORT)

check_PROGRAMS += tests/board.test
tests_board_test_SOURCES = \
	tests/store/board/board_test.c \
	tests/store/board/pairs_test.c \
	tests/store/board/replays_test.c \
	tests/store/board/rivals_test.c \
	$(BOARD_FIXTURE)
EXTRA_tests_board_test_DEPENDENCIES = tests/store/board-helper$(EXEEXT)

# Both programs again, with the board in the working folder. They are never installed.
LOCAL_BOARD = -DBOARD_FOLDER='"."' -DBOARD_HELPER='"./helper"'
EXTRA_PROGRAMS += tests/store/board-helper tests/store/game-with-board
tests_store_board_helper_SOURCES = $(astro_defender_board_SOURCES)
tests_store_board_helper_CPPFLAGS = $(AM_CPPFLAGS) $(LOCAL_BOARD)
tests_store_board_helper_LDADD = librules.a
tests_store_game_with_board_SOURCES = $(astro_defender_SOURCES) src/store/store.c
tests_store_game_with_board_CPPFLAGS = $(AM_CPPFLAGS) $(LOCAL_BOARD)
tests_store_game_with_board_LDADD = $(astro_defender_LDADD)
