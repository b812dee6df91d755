libarcade_a_SOURCES += \
	src/cli/checkup.c src/cli/checkup.h \
	src/cli/headless.c src/cli/headless.h \
	src/cli/options.c src/cli/options.h
