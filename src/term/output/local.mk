libarcade_a_SOURCES += \
	src/term/output/cursor.c src/term/output/cursor.h \
	src/term/output/diff.c src/term/output/diff.h \
	src/term/output/drop.c src/term/output/drop.h \
	src/term/output/ecma.h \
	src/term/output/lean.c src/term/output/lean.h \
	src/term/output/pens.c src/term/output/pens.h \
	src/term/output/ration.c src/term/output/ration.h \
	src/term/output/screen.c src/term/output/screen.h \
	src/term/output/shift.c src/term/output/shift.h \
	src/term/output/shorthand.h \
	src/term/output/slide.c src/term/output/slide.h \
	src/term/output/spool.c src/term/output/spool.h \
	src/term/output/terminfo.c src/term/output/terminfo.h \
	src/term/output/trim.c src/term/output/trim.h
