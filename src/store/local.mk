librules_a_SOURCES += \
	src/store/field.c src/store/field.h \
	src/store/file.c src/store/file.h \
	src/store/messages.c src/store/messages.h \
	src/store/standing.h
libarcade_a_SOURCES += \
	src/store/guests.c src/store/guests.h \
	src/store/rivals.c src/store/rivals.h \
	src/store/save_use.c src/store/save_use.h \
	src/store/saves.c src/store/saves.h \
	src/store/saves_list.c \
	src/store/scores.c src/store/scores.h \
	src/store/store.c src/store/store.h \
	src/store/table.c src/store/table.h
libarcade_a_SOURCES += src/cli/admin.c src/cli/admin.h
EXTRA_DIST += docs/formats.md

include src/store/board/local.mk
include src/store/config/local.mk
include src/store/replay/local.mk
include src/store/history/local.mk
