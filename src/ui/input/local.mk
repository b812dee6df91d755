libarcade_a_SOURCES += \
	src/ui/input/controls.c src/ui/input/controls.h \
	src/ui/input/twin_stick.c src/ui/input/twin_stick.h
libarcade_a_SOURCES += \
	src/base/key_spelling.c src/base/key_spelling.h
