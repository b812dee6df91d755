libarcade_a_SOURCES += \
	src/ui/pages/practice/practice.c src/ui/pages/practice/practice.h \
	src/ui/pages/practice/practice_page.c src/ui/pages/practice/practice_page.h \
	src/ui/pages/practice/sextants_page.c src/ui/pages/practice/sextants_page.h
