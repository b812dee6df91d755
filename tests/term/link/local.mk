check_PROGRAMS += tests/link.test
tests_link_test_SOURCES = \
	tests/term/link/line.c tests/term/link/line.h \
	tests/term/link/pacer_test.c \
	tests/term/link/remote.c tests/term/link/remote.h \
	tests/term/link/slow_test.c \
	tests/term/output/vterm_screen.c

EXTRA_PROGRAMS += bench/tcp
bench_tcp_SOURCES = bench/tcp.c tests/term/link/network.c

bench-tcp: all
	$(MAKE) $(AM_MAKEFLAGS) bench/tcp$(EXEEXT)
	bench/tcp$(EXEEXT)

check_PROGRAMS += tests/panes.test
tests_panes_test_SOURCES = \
	tests/term/link/panes.c tests/term/link/panes.h \
	tests/term/link/panes_test.c

check_PROGRAMS += tests/tcp.test
tests_tcp_test_SOURCES = \
	tests/term/link/network.c tests/term/link/network.h \
	tests/term/link/panes.c \
	tests/term/link/tcp_test.c
EXTRA_DIST += tests/term/link/sample.answer
