librules_a_SOURCES += \
	src/store/replay/reader.c src/store/replay/reader.h \
	src/store/replay/reader_header.c \
	src/store/replay/reader_input.c \
	src/store/replay/replay.c src/store/replay/replay.h \
	src/store/replay/replay_read.c \
	src/store/replay/replay_write.c
EXTRA_DIST += docs/replays.md
