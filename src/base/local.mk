librules_a_SOURCES += \
	src/base/error.c src/base/error.h \
	src/base/i18n.h \
	src/base/text.c src/base/text.h \
	src/base/util.c src/base/util.h
libarcade_a_SOURCES += \
	src/base/i18n.c \
	src/base/key.c src/base/key.h \
	src/base/key_spelling.c src/base/key_spelling.h \
	src/base/poll_set.c src/base/poll_set.h
