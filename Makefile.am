# Each folder lists its own files in a local.mk.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests -Igenerated \
	-DLOCALEDIR='"$(localedir)"' -DSYSCONFDIR='"$(sysconfdir)"' \
	-DLOCALSTATEDIR='"$(localstatedir)"' -DSOURCE_DIR='"$(abs_srcdir)"' \
	-DBUILD_DIR='"$(abs_builddir)"'
AM_CFLAGS = -std=c11 -pthread $(EXACT_CFLAGS) $(WARN_CFLAGS) \
	$(CURSES_CFLAGS) $(INIH_CFLAGS) $(PORTAUDIO_CFLAGS) $(CHECK_CFLAGS)

# librules.a is all that it takes to verify a replay; libarcade.a is the rest of the game.
noinst_LIBRARIES = librules.a libarcade.a
librules_a_SOURCES =
libarcade_a_SOURCES =
ARCADE_LIBS = libarcade.a librules.a $(CURSES_LIBS) $(INIH_LIBS) $(PORTAUDIO_LIBS)

bin_PROGRAMS = astro-defender
astro_defender_SOURCES = src/main.c
astro_defender_LDADD = $(ARCADE_LIBS)

EXTRA_PROGRAMS =
check_PROGRAMS =
TESTS = $(check_PROGRAMS)
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS)
EXTRA_DIST = .clang-format .clang-tidy README.md docs/architecture.md docs/performance.md \
	docs/images/astro.gif docs/images/games.png

include src/base/local.mk
include src/sim/local.mk
include src/gfx/local.mk
include src/audio/local.mk
include src/games/local.mk
include src/store/local.mk
include src/net/local.mk
include src/term/local.mk
include src/ui/local.mk
include src/cli/local.mk
include po/local.mk
include man/local.mk
include data/local.mk
include docs/local.mk
include packaging/local.mk
include build-aux/local.mk
include tests/local.mk
include bench/local.mk

.PHONY: bench bench-crowd bench-sound check-threads lint
lint: $(BUILT_SOURCES)
	@cd $(srcdir) && build-aux/lint $(FILES) -- -I$(abs_builddir) -I$(abs_builddir)/generated \
		-Isrc -Itests $(AM_CPPFLAGS) $(AM_CFLAGS)
