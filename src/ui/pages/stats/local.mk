libarcade_a_SOURCES += \
	src/ui/pages/stats/charts.c src/ui/pages/stats/charts.h \
	src/ui/pages/stats/debrief.c src/ui/pages/stats/debrief.h \
	src/ui/pages/stats/figures.c src/ui/pages/stats/figures.h \
	src/ui/pages/stats/overview.c src/ui/pages/stats/overview.h \
	src/ui/pages/stats/stats_page.c src/ui/pages/stats/stats_page.h
