libarcade_a_SOURCES += \
	src/cli/arcade.c src/cli/arcade.h \
	src/cli/check_terminal.c src/cli/check_terminal.h \
	src/cli/headless.c src/cli/headless.h \
	src/cli/kiosk.c src/cli/kiosk.h \
	src/cli/options.c src/cli/options.h \
	src/cli/stats.c src/cli/stats.h \
	src/cli/tables.c src/cli/tables.h
