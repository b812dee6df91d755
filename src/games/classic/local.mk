GAMES += classic
librules_a_SOURCES += \
	src/games/classic/rules.c src/games/classic/state.h \
	src/games/classic/tunables.c
libarcade_a_SOURCES += \
	src/games/classic/art.c \
	src/games/classic/game.c \
	src/games/classic/pilot.c \
	src/games/classic/tally.c \
	src/games/classic/view.c src/games/classic/view.h
EXTRA_DIST += docs/games/classic.md

if HAVE_CHECK
include tests/games/classic/local.mk
endif
