/* Shorthand for tests of a scenario's edits and warnings. */
#ifndef TESTS_TEXT_EDITED_H
#define TESTS_TEXT_EDITED_H

#include "support/test.h"

/* The first two lines of a scenario. */
#define BC_FILE "wargame scenario 1\ngame battle-cry\n"
#define TB_FILE "wargame scenario 1\ngame travelbattle\n"
#define W15_FILE "wargame scenario 1\ngame 1815\n"
#define AR_FILE "wargame scenario 1\ngame 1776\n"

/* Three lines, after which an edit is line 4. */
#define ANTIETAM BC_FILE "include antietam\n"
#define CROSSROADS TB_FILE "include crossroads\n"
#define QUATRE_BRAS W15_FILE "include quatre-bras\n"
#define SARATOGA AR_FILE "include saratoga\n"

/* Builds a scenario that must have no warning, and nor must its text when that is built again. */
wg_rules *rules_without_warning(const char *scenario);

/* A scenario's text as the library gives it, with one space between words and no comments. */
char *plain_text(const wg_rules *rules);

#endif
