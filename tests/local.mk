# A test program is NAME.test, made of files that declare their tests with support/test.h.

EXTRA_DIST += tests/support/no-card.conf

if HAVE_CHECK
check_LIBRARIES = libtest.a
libtest_a_SOURCES = \
	tests/support/emulator.c tests/support/emulator.h \
	tests/support/expect.h \
	tests/support/files.c tests/support/files.h \
	tests/support/meter.c tests/support/meter.h \
	tests/support/offscreen.c tests/support/offscreen.h \
	tests/support/player.c tests/support/player.h \
	tests/support/process.c tests/support/process.h \
	tests/support/pty.c tests/support/pty.h \
	tests/support/pulse.c tests/support/pulse.h \
	tests/support/servers.c tests/support/servers.h \
	tests/support/skip.c \
	tests/support/test.c tests/support/test.h \
	tests/support/wire.c tests/support/wire.h
LDADD = libtest.a $(ARCADE_LIBS) $(CHECK_LIBS)

check_PROGRAMS += tests/harness.test
tests_harness_test_SOURCES = tests/support/harness_test.c

include tests/ui/local.mk
include tests/term/local.mk
include tests/net/local.mk
include tests/cli/local.mk
include tests/audio/local.mk
include tests/games/local.mk
include tests/gfx/local.mk
include tests/store/local.mk
include tests/sim/local.mk
include tests/base/local.mk
include tests/package/local.mk
else
check-local:
	@echo "The tests need Check and libvterm: install them and run configure again." >&2; false
endif
include tests/fuzz/local.mk
