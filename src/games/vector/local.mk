GAMES += vector
librules_a_SOURCES += \
	src/games/vector/barrier.c src/games/vector/barrier.h \
	src/games/vector/rules.c \
	src/games/vector/species.c \
	src/games/vector/state.h
libarcade_a_SOURCES += \
	src/games/vector/art.c \
	src/games/vector/game.c \
	src/games/vector/pilot.c \
	src/games/vector/tally.c \
	src/games/vector/view.c src/games/vector/view.h
EXTRA_DIST += docs/games/vector.md

if HAVE_CHECK
include tests/games/vector/local.mk
endif
