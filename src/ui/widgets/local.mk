libarcade_a_SOURCES += \
	src/ui/widgets/hud_draw.c src/ui/widgets/hud_draw.h \
	src/ui/widgets/layout.c src/ui/widgets/layout.h \
	src/ui/widgets/legend.c src/ui/widgets/legend.h \
	src/ui/widgets/logo.c src/ui/widgets/logo.h \
	src/ui/widgets/menu.c src/ui/widgets/menu.h \
	src/ui/widgets/notices.c src/ui/widgets/notices.h \
	src/ui/widgets/text_field.c src/ui/widgets/text_field.h \
	src/ui/widgets/widgets.c src/ui/widgets/widgets.h
