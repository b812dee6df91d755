libarcade_a_SOURCES += \
	src/term/input/decoder.c src/term/input/decoder.h \
	src/term/input/layouts.c src/term/input/layouts.h
