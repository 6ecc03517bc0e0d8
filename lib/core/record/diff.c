#include "core/record/diff.h"

#include <string.h>

/* How many lines ahead to look for the place where two texts agree again. */
#define WINDOW 64

/* With its newline; 0 at the end of the text. */
static size_t line_bytes(const char *line)
{
    const char *end = strchr(line, '\n');
    return end != NULL ? (size_t)(end - line) + 1 : 0;
}

/* The starts of the next lines. The end of the text counts as a line, and is repeated. */
typedef struct window {
    const char *starts[WINDOW + 1];
} window;

static void look_ahead(window *ahead, const char *text)
{
    for (int32_t at = 0; at <= WINDOW; at++, text += line_bytes(text))
        ahead->starts[at] = text;
}

static bool agree(const window *old, int32_t in_old, const window *new, int32_t in_new)
{
    const ptrdiff_t bytes = old->starts[in_old + 1] - old->starts[in_old];
    return bytes == new->starts[in_new + 1] - new->starts[in_new] &&
           memcmp(old->starts[in_old], new->starts[in_new], (size_t)bytes) == 0;
}

/* Finds the nearest lines that agree. If none do, it skips the whole of both windows. */
static void find_agreement(const window *old, const window *new, int32_t *dropped, int32_t *added)
{
    for (int32_t distance = 1; distance <= 2 * (WINDOW - 1); distance++) {
        const int32_t most = wgi_min(distance, WINDOW - 1);
        for (*dropped = distance - most; *dropped <= most; ++*dropped) {
            *added = distance - *dropped;
            if (agree(old, *dropped, new, *added))
                return;
        }
    }
    *dropped = *added = WINDOW;
}

/* Of the first `count` lines of a window, those that come before the end of the text. */
static int32_t real_lines(const window *ahead, int32_t count)
{
    while (count > 0 && *ahead->starts[count - 1] == '\0')
        count--;
    return count;
}

bool wgi_next_edit(wgi_diff *diff, wgi_edit *edit)
{
    for (size_t bytes;
         (bytes = line_bytes(diff->old)) > 0 && strncmp(diff->old, diff->new, bytes) == 0;) {
        diff->old += bytes;
        diff->new += bytes;
        diff->lines_done++;
    }
    if (*diff->old == '\0' && *diff->new == '\0')
        return false;

    window old;
    window new;
    int32_t dropped;
    int32_t added;
    look_ahead(&old, diff->old);
    look_ahead(&new, diff->new);
    find_agreement(&old, &new, &dropped, &added);
    *edit =
        (wgi_edit){diff->lines_done + 1, real_lines(&old, dropped), diff->new, new.starts[added]};
    *diff = (wgi_diff){old.starts[dropped], new.starts[added],
                       diff->lines_done + real_lines(&new, added)};
    return true;
}
