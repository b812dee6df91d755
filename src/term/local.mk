libarcade_a_SOURCES += \
	src/term/bytes.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminal_events.c src/term/terminal_state.h

include src/term/input/local.mk
include src/term/link/local.mk
include src/term/output/local.mk
include src/term/tty/local.mk
