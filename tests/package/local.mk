check_PROGRAMS += tests/completion.test
tests_completion_test_SOURCES = tests/package/completion_test.c

check_PROGRAMS += tests/includes.test
tests_includes_test_SOURCES = tests/package/includes_test.c

check_PROGRAMS += tests/manual.test
tests_manual_test_SOURCES = tests/package/manual_test.c
EXTRA_tests_manual_test_DEPENDENCIES = astro-defender$(EXEEXT)

# The rest is run by .ci/run.
EXTRA_PROGRAMS += tests/verify
tests_verify_SOURCES = tests/package/verify.c
tests_verify_LDADD = librules.a
EXTRA_DIST += tests/package/deb tests/package/prove.sh tests/package/tarball
