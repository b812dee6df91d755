libarcade_a_SOURCES += \
	src/term/output/compact_writer.c src/term/output/compact_writer.h \
	src/term/output/cost.h \
	src/term/output/curses_writer.c src/term/output/curses_writer.h \
	src/term/output/delivery.h \
	src/term/output/diff.c src/term/output/diff.h \
	src/term/output/drop.c src/term/output/drop.h \
	src/term/output/ecma.c src/term/output/ecma.h \
	src/term/output/patches.c src/term/output/patches.h \
	src/term/output/ration.c src/term/output/ration.h \
	src/term/output/screen.c src/term/output/screen.h \
	src/term/output/slide.c src/term/output/slide.h \
	src/term/output/spool.c src/term/output/spool.h \
	src/term/output/terminfo.c src/term/output/terminfo.h \
	src/term/output/tile.c src/term/output/tile.h
