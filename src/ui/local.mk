libarcade_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/controls.c src/ui/controls.h \
	src/ui/cover.c \
	src/ui/daily_page.c \
	src/ui/demo.c \
	src/ui/help_page.c \
	src/ui/keys_page.c \
	src/ui/layout.c src/ui/layout.h \
	src/ui/legend.c src/ui/legend.h \
	src/ui/logo.c src/ui/logo.h \
	src/ui/loop.c \
	src/ui/menu.c src/ui/menu.h \
	src/ui/notices.c src/ui/notices.h \
	src/ui/pages.h \
	src/ui/pause.c \
	src/ui/play.c src/ui/play.h \
	src/ui/prompt.c \
	src/ui/readings.c src/ui/readings.h \
	src/ui/replays_page.c \
	src/ui/results.c \
	src/ui/saves_page.c \
	src/ui/scores_page.c \
	src/ui/settings_page.c \
	src/ui/sheet.c src/ui/sheet.h \
	src/ui/stage.c src/ui/stage.h \
	src/ui/text_field.c src/ui/text_field.h \
	src/ui/theme_editor.c \
	src/ui/themes_page.c \
	src/ui/title.c \
	src/ui/twin_stick.c src/ui/twin_stick.h \
	src/ui/watch.c \
	src/ui/widgets.c src/ui/widgets.h
