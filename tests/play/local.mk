# The real program, on a pseudo-terminal. These mostly wait, so they are split to run side by side.

PLAYER = tests/play/files.c tests/play/files.h tests/play/player.c tests/play/player.h

check_PROGRAMS += tests/play-attraction.test
tests_play_attraction_test_SOURCES = $(PLAYER) \
	tests/play/attraction_test.c

check_PROGRAMS += tests/play-controls.test
tests_play_controls_test_SOURCES = $(PLAYER) \
	tests/play/controls_test.c

check_PROGRAMS += tests/play-exit.test
tests_play_exit_test_SOURCES = $(PLAYER) \
	tests/play/exit_test.c

check_PROGRAMS += tests/play-pause.test
tests_play_pause_test_SOURCES = $(PLAYER) \
	tests/play/pause_test.c

check_PROGRAMS += tests/play-resize.test
tests_play_resize_test_SOURCES = $(PLAYER) \
	tests/play/resize_test.c

check_PROGRAMS += tests/play-terminals.test
tests_play_terminals_test_SOURCES = $(PLAYER) \
	tests/play/remote_test.c \
	tests/play/terminals_test.c

check_PROGRAMS += tests/play-saves.test
tests_play_saves_test_SOURCES = $(PLAYER) \
	tests/play/replays_test.c \
	tests/play/saves_test.c \
	tests/play/scores_test.c

check_PROGRAMS += tests/play-menus.test
tests_play_menus_test_SOURCES = $(PLAYER) \
	tests/play/settings_test.c \
	tests/play/title_test.c
