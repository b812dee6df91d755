GAMES += march
librules_a_SOURCES += \
	src/games/march/rules.c src/games/march/state.h
libarcade_a_SOURCES += \
	src/games/march/art.c \
	src/games/march/game.c \
	src/games/march/pilot.c \
	src/games/march/tally.c \
	src/games/march/view.c src/games/march/view.h
EXTRA_DIST += docs/games/march.md

if HAVE_CHECK
include tests/games/march/local.mk
endif
