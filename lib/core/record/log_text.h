/* What the log of a record and the history of a viewer's own file read alike. */
#ifndef WGI_LOG_TEXT_H
#define WGI_LOG_TEXT_H

#include "core/state/words/action_text.h"

/* Reads the rest of a line as the text of an action, into WGI_MAX_ACTION_TEXT bytes. */
static inline void wgi_read_action_text(wgi_reader *in, char *out)
{
    wgi_writer text = wgi_writer_on(out, WGI_MAX_ACTION_TEXT);
    do {
        const char *word = wgi_read_typed(in, "action");
        if (!wgi_is_bare_word(word))
            wgi_read_fail(in, "this is no word of an action; leave out the quotation marks");
        wgi_write_word(&text, word);
    } while (wgi_read_more(in));
    if (text.length >= WGI_MAX_ACTION_TEXT)
        wgi_read_limit(in, "this is too long to be an action");
}

/* WG_RESIGNED or WG_TIMED_OUT if that is what the text of an action says; otherwise 0. */
static inline uint8_t wgi_concession_in(const char *text)
{
    const int32_t ending = wgi_find_name(text, wgi_ending_names, WGI_COUNT(wgi_ending_names));
    return (uint8_t)(ending >= WG_RESIGNED ? ending : 0);
}

#endif
