GAMES += march
librules_a_SOURCES += \
	src/games/march/rules.c src/games/march/state.h
libarcade_a_SOURCES += src/games/march/pilot.c
EXTRA_DIST += docs/games/march.md
