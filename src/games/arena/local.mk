GAMES += arena
librules_a_SOURCES += \
	src/games/arena/enemies.c src/games/arena/enemies.h \
	src/games/arena/rules.c src/games/arena/state.h
libarcade_a_SOURCES += src/games/arena/pilot.c
EXTRA_DIST += docs/games/arena.md
