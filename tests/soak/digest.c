#include "soak/digest.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "soak/specs.h"

static const char *const part_names[PARTS] = {
    "states", "events", "views", "saves", "observations", "bots", "answers", "refusals", "loads"};
static uint64_t digests[PARTS];

/* FNV-1a, on values rather than bytes, so that byte order plays no part. */
void note(part which, uint64_t value)
{
    digests[which] = (digests[which] ^ value) * UINT64_C(0x100000001b3);
    digests[which] ^= digests[which] >> 32;
}

size_t note_text(part which, const char *text, size_t length)
{
    if (length == 0 || length >= MAX_TEXT)
        stop("a text of the %s has %lu bytes", part_names[which], (unsigned long)length);
    for (size_t at = 0; at < length; at++)
        note(which, (unsigned char)text[at]);
    return length;
}

wg_status note_status(part which, wg_status status, const wg_error *err)
{
    note(which, (uint64_t)status);
    if (status != WG_OK) {
        note(which, (uint64_t)err->line);
        note(which, (uint64_t)err->column);
        note_text(which, err->rule, strlen(err->rule) + 1);
        note_text(which, err->message, strlen(err->message));
    }
    return status;
}

void print_digests(const char *title)
{
    printf("%s", title);
    for (int which = 0; which < PARTS; which++)
        printf(" %s=%016" PRIx64, part_names[which], digests[which]);
    printf("\n");
    memset(digests, 0, sizeof digests);
}
