librules_a_SOURCES += \
	src/store/board/board.c src/store/board/board.h \
	src/store/board/board_judge.c
libarcade_a_SOURCES += src/store/board/board_submit.c

# The helper is installed without privileges. A package gives it its group and makes the log.
AM_CPPFLAGS += -DPKGLIBEXECDIR='"$(pkglibexecdir)"'
pkglibexec_PROGRAMS = astro-defender-board
astro_defender_board_SOURCES = src/store/board/board_main.c
astro_defender_board_LDADD = librules.a
