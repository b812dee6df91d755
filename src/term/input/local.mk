libarcade_a_SOURCES += \
	src/term/input/decoder.c src/term/input/decoder.h
