/* The digests that the replay prints. They are the same on every platform. */
#ifndef TESTS_SOAK_DIGEST_H
#define TESTS_SOAK_DIGEST_H

#include <wargame.h>

/* A digest for each, so that a difference says where to look. */
typedef enum {
    STATES,
    EVENTS,
    VIEWS,
    SAVES,
    OBSERVATIONS,
    BOTS,
    ANSWERS,
    REFUSALS,
    LOADS,
    PARTS
} part;

/* The size of a buffer that holds any text of the library's. */
enum {
    MAX_TEXT = 1 << 22
};

void note(part which, uint64_t value);

/* Notes what a text call has written to a buffer of MAX_TEXT, and returns its length. */
size_t note_text(part which, const char *text, size_t length);

/* Notes a status and, unless it is WG_OK, all of its error. Returns the status. */
wg_status note_status(part which, wg_status status, const wg_error *err);

/* Prints the digests as a line that opens with `title`, and starts them afresh. */
void print_digests(const char *title);

#endif
