libarcade_a_SOURCES += \
	src/term/bytes.h \
	src/term/cursor.c src/term/cursor.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/diff.c src/term/diff.h \
	src/term/drop.c src/term/drop.h \
	src/term/ecma.h \
	src/term/lean.c src/term/lean.h \
	src/term/pacer.c src/term/pacer.h \
	src/term/probe.c src/term/probe.h \
	src/term/pens.c src/term/pens.h \
	src/term/ration.c src/term/ration.h \
	src/term/screen.c src/term/screen.h \
	src/term/shift.c src/term/shift.h \
	src/term/shorthand.h \
	src/term/signals.c src/term/signals.h \
	src/term/slide.c src/term/slide.h \
	src/term/spool.c src/term/spool.h \
	src/term/terminal.c src/term/terminal.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/trim.c src/term/trim.h \
	src/term/tty.c src/term/tty.h
