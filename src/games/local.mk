# The table of games, in the order of the title screen. A game's local.mk lists its files and adds
# its id to GAMES; its folder defines ID_rules and ID_game.
GAMES =
include src/games/astro/local.mk
include src/games/march/local.mk
include src/games/classic/local.mk
include src/games/vector/local.mk
include src/games/arena/local.mk

librules_a_SOURCES += src/games/rulebook.c src/games/rulebook.h
libarcade_a_SOURCES += src/games/game.c src/games/game.h src/games/hud.c src/games/hud.h
libarcade_a_SOURCES += src/games/tally.c src/games/tally.h

BUILT_SOURCES += generated/games.def
CLEANFILES += generated/games.def
generated/games.def: Makefile
	$(AM_V_GEN)$(MKDIR_P) generated && for id in $(GAMES); do echo "GAME($$id)"; done >$@
