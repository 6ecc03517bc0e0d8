/* The words that may go before any line: `amend`, `replace`, `drop`, `add`, `with`, `without`. */
#ifndef WGI_EDITS_H
#define WGI_EDITS_H

#include "edit/notes.h"

#define WGI_MAX_EDITS 1000 /* each searches all the lines before it */

/*
 * Carries out the first four, so that the text is as if it had been typed that way. `standard` is
 * read before the text, and cannot be changed: a line that amends or replaces one of its lines
 * follows it. The ledger learns of the names that are taken away.
 */
wg_status wgi_apply_edits(wgi_ledger *ledger, wgi_text standard, wgi_text *text, wg_error *err);

/* Takes `with VARIANT` and `without VARIANT` off the front of each line, or strikes the line. */
wg_status wgi_apply_conditions(const wgi_language *language, wgi_text text, wg_error *err);

#endif
