GAMES += arena
librules_a_SOURCES += \
	src/games/arena/enemies.c src/games/arena/enemies.h \
	src/games/arena/rules.c src/games/arena/state.h
libarcade_a_SOURCES += \
	src/games/arena/art.c \
	src/games/arena/game.c \
	src/games/arena/pilot.c \
	src/games/arena/tally.c \
	src/games/arena/threat.c src/games/arena/threat.h \
	src/games/arena/view.c src/games/arena/view.h
EXTRA_DIST += docs/games/arena.md

if HAVE_CHECK
include tests/games/arena/local.mk
endif
