libarcade_a_SOURCES += \
	src/ui/pages/company/company.c \
	src/ui/pages/company/company.h \
	src/ui/pages/company/duo.c \
	src/ui/pages/company/live_page.c \
	src/ui/pages/company/roster.c \
	src/ui/pages/company/roster.h \
	src/ui/pages/company/news.c src/ui/pages/company/news.h \
	src/ui/pages/company/pair.c \
	src/ui/pages/company/pair.h \
	src/ui/pages/company/pair_menu.c \
	src/ui/pages/company/race.c \
	src/ui/pages/company/spectator.c \
	src/ui/pages/company/spectator.h \
	src/ui/pages/company/watch_page.c \
	src/ui/viewer.c \
	src/ui/viewer.h
