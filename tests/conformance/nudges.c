/*
 * Positions that differ in one word of their saved text, which no single step need tell apart. If
 * a player's view shows the change, each form of his observation must too.
 */
#include <ctype.h>

#include "conformance/conformance.h"
#include "core/view/view.h"

enum {
    MOST_TRIES = 3 /* for each kind of word, to find a change of it that loads */
};

/* A saved position, and the word of it that is to change. */
typedef struct {
    const wg_state *state;
    const char *text;
    const char *line;
    const char *word;
    int length;
} spot;

/* An exception: the fixed layout of wg_state_observe lacks Battle Cry's mark "spare". */
static bool has_no_room(const spot *at)
{
    return strncmp(at->word, "spare\n", 6) == 0;
}

static bool try_word(const spot *at, const char *word)
{
    char *text =
        formatted("%.*s%s%s", (int)(at->word - at->text), at->text, word, at->word + at->length);
    wg_state *nudged = NULL;
    const bool loads = wg_state_load(at->state->rules, text, strlen(text), &nudged, NULL) == WG_OK;
    if (loads)
        check_observers_differ(at->state, nudged, has_no_room(at));
    wg_state_free(nudged);
    free(text);
    return loads;
}

/* A number or a cell's label is counted up, or else down. Any other word is left out. */
static bool nudge(const spot *at)
{
    const int stem = at->length - 1;
    const char last = at->word[stem];
    if (strncmp(at->word - 4, " id ", 4) == 0) /* a number that only names a piece */
        return true;
    if (!isdigit((unsigned char)last))
        return try_word(at, "");
    char *up = formatted("%.*s%c", stem, at->word, last == '9' ? '7' : last + 1);
    char *down = formatted("%.*s%c", stem, at->word, last == '0' ? '2' : last - 1);
    const bool loads = try_word(at, up) || try_word(at, down);
    free(up);
    free(down);
    return loads;
}

/* Shorter words are mostly the ids of pieces, which would each count as a kind of word. */
static bool is_name(const spot *at)
{
    return at->length > 3 && !isdigit((unsigned char)at->word[at->length - 1]);
}

/*
 * Words mean the same if they follow the same name on the same kind of line, at the same step. For
 * a field the same fields must also be in use, as one of them may decide who knows another.
 */
static char *meaning_of(const spot *at, const char *name, int since_name, uint64_t fields_in_use)
{
    const bool is_field = strncmp(at->line, "field ", 6) == 0;
    const int keyword = (int)strcspn(at->line, " \n");
    const int kind = keyword + (is_field ? 1 + (int)strcspn(at->line + 6, " \n") : 0);
    return formatted("%s %.*s %.*s %d %" PRIx64, wgi_step_name(at->state, WG_REFEREE), kind,
                     at->line, (int)strcspn(name, " \n"), name, since_name,
                     is_field ? fields_in_use : 0);
}

void check_nudges(const wg_state *state, uint64_t fields_in_use, json_t *tried)
{
    char *text = saved_state(state);
    spot at = {.state = state, .text = text, .line = strstr(text, "begin position\n")};
    for (; strncmp(at.line, "mode ", 5) != 0; at.line = at.word + 1) {
        const char *name = at.line;
        int since_name = 0;
        for (at.word = at.line + strcspn(at.line, " \n"); *at.word != '\n'; at.word += at.length) {
            at.length = (int)strcspn(++at.word, " \n");
            since_name++;
            if (is_name(&at)) {
                name = at.word;
                since_name = 0;
            }
            char *meaning = meaning_of(&at, name, since_name, fields_in_use);
            const int tries = integer_at(tried, meaning);
            if (tries < MOST_TRIES)
                json_object_set_new(tried, meaning,
                                    json_integer(nudge(&at) ? MOST_TRIES : tries + 1));
            free(meaning);
        }
    }
    free(text);
}
