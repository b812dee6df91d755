check_PROGRAMS += tests/widgets.test
tests_widgets_test_SOURCES = \
	tests/ui/widgets/widgets_test.c
