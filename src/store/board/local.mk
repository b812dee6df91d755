librules_a_SOURCES += \
	src/store/board/board.h src/store/board/helper.h src/store/board/verdict.h \
	src/store/board/board_judge.c \
	src/store/board/board_log.c \
	src/store/board/board_rank.c \
	src/store/board/board_replays.c
libarcade_a_SOURCES += src/store/board/board_client.c src/store/board/board_client.h

# The helper is installed without privileges. A package gives it its group and makes its files.
AM_CPPFLAGS += -DPKGLIBEXECDIR='"$(pkglibexecdir)"'
pkglibexec_PROGRAMS = astro-defender-board
astro_defender_board_SOURCES = src/store/board/board_main.c
astro_defender_board_LDADD = librules.a
