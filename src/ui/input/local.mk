libarcade_a_SOURCES += \
	src/ui/input/control_context.h \
	src/ui/input/control_hints.c src/ui/input/control_hints.h \
	src/ui/input/controls.c src/ui/input/controls.h \
	src/ui/input/keys.c src/ui/input/keys.h \
	src/ui/input/line_steering.c src/ui/input/line_steering.h \
	src/ui/input/release_guess.c src/ui/input/release_guess.h \
	src/ui/input/twin_stick.c src/ui/input/twin_stick.h
