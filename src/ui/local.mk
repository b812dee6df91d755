libarcade_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/chase.c src/ui/chase.h \
	src/ui/driver.c src/ui/driver.h \
	src/ui/ghost.c src/ui/ghost.h \
	src/ui/input_guard.c src/ui/input_guard.h \
	src/ui/launch.c src/ui/launch.h \
	src/ui/loop.c \
	src/ui/session.c src/ui/session.h \
	src/ui/share.c src/ui/share.h \
	src/ui/stage.c src/ui/stage.h \
	src/ui/surround.c src/ui/surround.h

include src/ui/input/local.mk
include src/ui/pages/local.mk
include src/ui/widgets/local.mk
