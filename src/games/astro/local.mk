GAMES += astro
librules_a_SOURCES += \
	src/games/astro/barriers.c \
	src/games/astro/boss.c \
	src/games/astro/capsules.c \
	src/games/astro/curve.c src/games/astro/curve.h \
	src/games/astro/enemy_fire.c \
	src/games/astro/events.h \
	src/games/astro/flights.c \
	src/games/astro/formation.c \
	src/games/astro/gun.c \
	src/games/astro/inspect.c \
	src/games/astro/rules.c src/games/astro/rules.h \
	src/games/astro/saucer.c \
	src/games/astro/score.c \
	src/games/astro/shapes.h \
	src/games/astro/ship.c \
	src/games/astro/specials.c \
	src/games/astro/state.h \
	src/games/astro/tunables.c src/games/astro/tunables.h
libarcade_a_SOURCES += src/games/astro/pilot.c
libarcade_a_SOURCES += \
	src/games/astro/art.c src/games/astro/art.h \
	src/games/astro/effects.c \
	src/games/astro/game.c \
	src/games/astro/hud.c \
	src/games/astro/sounds.c \
	src/games/astro/tally.c \
	src/games/astro/threat.c src/games/astro/threat.h \
	src/games/astro/view.c src/games/astro/view.h \
	src/games/astro/view_banner.c \
	src/games/astro/view_boss.c \
	src/games/astro/view_lanes.c \
	src/games/astro/view_ship.c \
	src/games/astro/view_sky.c \
	src/games/astro/view_wreck.c
EXTRA_DIST += docs/games/astro.md

if HAVE_CHECK
include tests/games/astro/local.mk
endif
