check_PROGRAMS += tests/completion.test
tests_completion_test_SOURCES = tests/package/completion_test.c

check_PROGRAMS += tests/includes.test
tests_includes_test_SOURCES = tests/package/includes_test.c

# The rest is run by .ci/run.
EXTRA_PROGRAMS += tests/verify
tests_verify_SOURCES = tests/package/verify.c
tests_verify_LDADD = librules.a
EXTRA_DIST += tests/package/deb tests/package/prove.sh tests/package/tarball
