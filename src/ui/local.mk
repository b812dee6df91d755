libarcade_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/loop.c \
	src/ui/stage.c src/ui/stage.h

include src/ui/input/local.mk
include src/ui/pages/local.mk
include src/ui/widgets/local.mk
