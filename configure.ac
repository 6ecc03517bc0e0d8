dnl configure only records the tools and folders in config.mk; the Makefile works without it.
AC_INIT([libwargame],
  m4_esyscmd_s([sed -n 's/^#define WG_VERSION "\(.*\)"/\1/p' include/wargame.h]))
AC_CONFIG_SRCDIR([include/wargame.h])
AS_IF([test ! -f include/wargame.h],
  [AC_MSG_ERROR([run configure in the source folder; "make B=DIR" builds elsewhere])])

AC_PROG_CC
AC_CHECK_TOOL([AR], [ar])
AC_CHECK_TOOL([PKG_CONFIG], [pkg-config], [false])

AC_DEFUN([WG_WANT], [
  AC_MSG_CHECKING([for $1])
  AS_IF([$PKG_CONFIG --exists $1], [AC_MSG_RESULT([yes])], [
    AC_MSG_RESULT([no])
    AC_MSG_WARN([pkg-config finds no $1, needed by $2; on Debian, run "make deps"])])])
WG_WANT([jansson], [the wargame command (the library builds without it)])
WG_WANT([check], [the tests])

AC_CONFIG_FILES([config.mk:lib/config.mk.in])
AC_OUTPUT
