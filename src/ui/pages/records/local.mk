libarcade_a_SOURCES += \
	src/ui/pages/records/replays_page.c \
	src/ui/pages/records/saves_page.c \
	src/ui/pages/records/scores_page.c
