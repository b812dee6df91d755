libarcade_a_SOURCES += \
	src/gfx/ink.h \
	src/gfx/theme.c src/gfx/theme.h
