libarcade_a_SOURCES += \
	src/ui/pages/daily_page.c \
	src/ui/pages/demo_page.c \
	src/ui/pages/game_page.c \
	src/ui/pages/guide_page.c \
	src/ui/pages/help_page.c \
	src/ui/pages/how_to_play_page.c \
	src/ui/pages/over_play.h \
	src/ui/pages/list_page.c src/ui/pages/list_page.h \
	src/ui/pages/pages.h \
	src/ui/pages/pause_page.c \
	src/ui/pages/play_open.c \
	src/ui/pages/play_page.c src/ui/pages/play_page.h \
	src/ui/pages/prompt_page.c \
	src/ui/pages/replay_page.c \
	src/ui/pages/results_page.c \
	src/ui/pages/title_page.c

include src/ui/pages/records/local.mk
include src/ui/pages/settings/local.mk
include src/ui/pages/company/local.mk
include src/ui/pages/practice/local.mk
include src/ui/pages/stats/local.mk
