AC_PREREQ([2.69])
AC_INIT([chomp3], [1.0])
AC_CONFIG_SRCDIR([src/game/position.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([forkpty], [util])

# CHOMP3_REQUIRE(PREFIX, MODULE, DEBIAN-PACKAGE)
AC_DEFUN([CHOMP3_REQUIRE],
  [PKG_CHECK_MODULES([$1], [$2], [], [AC_MSG_ERROR([$2 is missing (on Debian: $3)])])])

# CHOMP3_OPTIONAL(PREFIX, NAME, MODULE, DEBIAN-PACKAGE, FEATURE): sets have_NAME and HAVE_PREFIX.
AC_DEFUN([CHOMP3_OPTIONAL],
  [AC_ARG_WITH([$2], [AS_HELP_STRING([--without-$2], [build without $5])])
   have_$2="no (needs $3; on Debian: $4)"
   AS_IF([test "x$with_$2" != xno],
     [PKG_CHECK_MODULES([$1], [$3],
        [have_$2=yes
         AC_DEFINE([HAVE_$1], [1], [Define to 1 to build with $5.])],
        [AS_IF([test "x$with_$2" = xyes], [AC_MSG_ERROR([$3 is missing (on Debian: $4)])])])])])

CHOMP3_REQUIRE([NCURSES], [ncursesw >= 6.1], [libncurses-dev])
CHOMP3_REQUIRE([TERMKEY], [termkey], [libtermkey-dev])
CHOMP3_OPTIONAL([LIBPNG], [libpng], [libpng], [libpng-dev], [kitty graphics])
CHOMP3_OPTIONAL([LIBSIXEL], [libsixel], [libsixel], [libsixel-dev], [sixel graphics])
CHOMP3_OPTIONAL([CAIRO], [cairo], [cairo >= 1.16], [libcairo2-dev], [PNG, SVG and PDF files])

# Not every system has a pkg-config file for giflib.
AC_ARG_WITH([giflib], [AS_HELP_STRING([--without-giflib], [build without GIF files])])
have_giflib="no (needs cairo and giflib 5.1; on Debian: libcairo2-dev libgif-dev)"
AS_IF([test "x$with_giflib" != xno && test "x$have_cairo" = xyes],
  [AC_CHECK_DECL([GifErrorString], [AC_CHECK_LIB([gif], [EGifGCBToExtension], [have_giflib=yes])],
     [], [[#include <gif_lib.h>
#if GIFLIB_MAJOR * 100 + GIFLIB_MINOR < 501
#error
#endif]])])
AS_IF([test "x$have_giflib" = xyes],
  [AC_SUBST([GIFLIB_LIBS], [-lgif])
   AC_DEFINE([HAVE_GIFLIB], [1], [Define to 1 to build with GIF files.])],
  [test "x$with_giflib" = xyes],
  [AC_MSG_ERROR([giflib or cairo is missing (on Debian: libgif-dev libcairo2-dev)])])

AC_SUBST([PORTABLE_MODULES], ["${LIBPNG_LIBS:+libpng} ${LIBSIXEL_LIBS:+libsixel}"])

PKG_CHECK_MODULES([CHECK], [check >= 0.13 vterm], [have_tests=yes],
  [have_tests="no (needs Check and libvterm; on Debian: check libvterm-dev)"])
AM_CONDITIONAL([HAVE_TESTS], [test "x$have_tests" = xyes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AC_MSG_NOTICE([

  $PACKAGE_STRING

  kitty graphics:      $have_libpng
  sixel graphics:      $have_libsixel
  PNG, SVG, PDF files: $have_cairo
  GIF files:           $have_giflib
  tests:               $have_tests
])
