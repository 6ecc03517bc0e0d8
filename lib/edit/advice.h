/* Improving an error whose cause is in another line, which the reader that failed cannot see. */
#ifndef WGI_ADVICE_H
#define WGI_ADVICE_H

#include "edit/notes.h"

/* Adds to an error if its line of `text` clashes with a shipped one about the same thing. */
void wgi_advise_on_clash(wgi_text text, wg_error *err);

/* Explains an error about a name that an edit took away, or that a variant would bring. */
void wgi_advise_on_name(const wgi_ledger *ledger, const wgi_text *texts, int32_t count,
                        wg_error *err);

#endif
