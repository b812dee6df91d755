librules_a_SOURCES += \
	src/store/board.c src/store/board.h src/store/board_judge.c \
	src/store/field.c src/store/field.h \
	src/store/file.c src/store/file.h \
	src/store/messages.c src/store/messages.h \
	src/store/reader.c src/store/reader.h src/store/reader_header.c \
	src/store/replay.c src/store/replay.h src/store/replay_read.c src/store/replay_write.c
libarcade_a_SOURCES += \
	src/store/board_submit.c \
	src/store/inifile.c src/store/inifile.h \
	src/store/prefs.c src/store/prefs.h \
	src/store/saves.c src/store/saves.h \
	src/store/scores.c src/store/scores.h \
	src/store/settings.c src/store/settings.h src/store/settings_themes.c \
	src/store/store.c src/store/store.h \
	src/store/tables.c src/store/tables.h

# The helper is installed without privileges. A package gives it its group and makes the log.
AM_CPPFLAGS += -DPKGLIBEXECDIR='"$(pkglibexecdir)"'
pkglibexec_PROGRAMS = astro-defender-board
astro_defender_board_SOURCES = src/store/board_main.c
astro_defender_board_LDADD = librules.a
EXTRA_DIST += docs/formats.md
