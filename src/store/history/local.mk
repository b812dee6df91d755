libarcade_a_SOURCES += \
	src/store/history/history.c src/store/history/history.h \
	src/store/history/log.c src/store/history/log.h \
	src/store/history/played.c src/store/history/played.h \
	src/store/history/statistics.c src/store/history/statistics.h
EXTRA_DIST += docs/statistics.md
