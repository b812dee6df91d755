GAMES += classic
librules_a_SOURCES += \
	src/games/classic/rules.c src/games/classic/state.h
libarcade_a_SOURCES += src/games/classic/pilot.c
EXTRA_DIST += docs/games/classic.md
