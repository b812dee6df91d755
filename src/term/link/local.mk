libarcade_a_SOURCES += \
	src/term/link/pacer.c src/term/link/pacer.h
