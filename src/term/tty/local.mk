libarcade_a_SOURCES += \
	src/term/tty/clipboard.c src/term/tty/clipboard.h \
	src/term/tty/probe.c src/term/tty/probe.h \
	src/term/tty/signals.c src/term/tty/signals.h \
	src/term/tty/tty.c src/term/tty/tty.h
