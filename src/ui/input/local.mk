libarcade_a_SOURCES += \
	src/ui/input/control_context.h \
	src/ui/input/control_hints.c src/ui/input/control_hints.h \
	src/ui/input/controls.c src/ui/input/controls.h \
	src/ui/input/keys.c src/ui/input/keys.h \
	src/ui/input/line_steering.c src/ui/input/line_steering.h \
	src/ui/input/release_guess.c src/ui/input/release_guess.h \
	src/ui/input/twin_stick.c src/ui/input/twin_stick.h

EXTRA_PROGRAMS += bench/steering
bench_steering_SOURCES = bench/steering.c \
	bench/steering_keyboard.c bench/steering_keyboard.h \
	bench/steering_player.c bench/steering_player.h
bench_steering_LDADD = $(ARCADE_LIBS)

.PHONY: bench-steering
bench-steering: all
	$(MAKE) $(AM_MAKEFLAGS) bench/steering$(EXEEXT)
	bench/steering$(EXEEXT)
EXTRA_DIST += docs/controls.md
