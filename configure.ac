AC_PREREQ([2.69])
dnl The address and the id are placeholders; docs/packaging.md says how to replace them.
AC_INIT([astro-defender], [1.1.0], [astro-defender@example.org])
AC_SUBST([APP_ID], [org.example.astro_defender])
AC_CONFIG_SRCDIR([src/sim/rules.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-extra-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AC_PROG_RANLIB
AC_SUBST([ARFLAGS], [cr])
AC_PROG_MKDIR_P
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([sqrt], [m])

# A replay must give the same result everywhere: no fused multiply-add, and no x87 registers.
EXACT_CFLAGS="-ffp-contract=off"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[#ifndef __i386__
#error
#endif]])], [EXACT_CFLAGS="$EXACT_CFLAGS -msse2 -mfpmath=sse"])
AC_SUBST([EXACT_CFLAGS])

WARN_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 \
-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wundef -Wvla \
-Wno-missing-field-initializers -Wno-format-nonliteral"
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1])
PKG_CHECK_MODULES([INIH], [inih])

AC_ARG_WITH([portaudio], [AS_HELP_STRING([--without-portaudio], [build a silent game])])
AS_IF([test "x$with_portaudio" != xno], [
    PKG_CHECK_MODULES([PORTAUDIO], [portaudio-2.0], [],
        [AC_MSG_ERROR([PortAudio is missing: install it, or pass --without-portaudio])])
    AC_DEFINE([HAVE_PORTAUDIO], [1], [Define to play sound through PortAudio.])
])
AM_CONDITIONAL([PORTAUDIO], [test "x$with_portaudio" != xno])

AC_ARG_ENABLE([nls], [AS_HELP_STRING([--disable-nls], [build without translations])])
AS_IF([test "x$enable_nls" != xno], [
    AC_SEARCH_LIBS([bindtextdomain], [intl], [],
        [AC_MSG_ERROR([libintl is missing: install it, or pass --disable-nls])])
    AC_CHECK_PROG([MSGFMT], [msgfmt], [msgfmt])
    AS_IF([test -z "$MSGFMT"],
        [AC_MSG_ERROR([msgfmt is missing: install gettext, or pass --disable-nls])])
    AC_DEFINE([ENABLE_NLS], [1], [Define to translate messages.])
])
AM_CONDITIONAL([NLS], [test "x$enable_nls" != xno])

PKG_CHECK_MODULES([CHECK], [check >= 0.13 vterm], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "x$have_check" = xyes])

AC_CHECK_PROG([PULSEAUDIO], [pulseaudio], [yes], [no])
AM_CONDITIONAL([CAN_LISTEN], [test "x$with_portaudio" != xno && test "x$PULSEAUDIO" = xyes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
