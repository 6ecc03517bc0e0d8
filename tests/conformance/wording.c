/* Labels and events are in a player's words, and an action ends what it says that it ends. */
#include "conformance/conformance.h"

#include <ctype.h>

static bool is_in_word(char letter)
{
    return letter == '-' || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z');
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++)
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)]))
            return true;
    return false;
}

static bool is_english(const char *word)
{
    static const char *const words[] = {"north-east", "north-west", "south-east", "south-west",
                                        "re-roll",    "built-up",   "native-born"};
    for (int at = 0; at < COUNT_OF(words); at++)
        if (strcmp(word, words[at]) == 0)
            return true;
    return false;
}

/* An id gives itself away by a hyphen, or by being too short for a word: "probe-left", "ne". */
static bool looks_like_id(const char *word)
{
    const size_t length = strlen(word);
    const bool is_short = length <= 2 && strspn(word, "abcdefghijklmnopqrstuvwxyz") == length &&
                          !has_word("a at by in is no of on to up", word);
    const bool is_number = *word >= '0' && *word <= '9';
    return length > 0 && !is_number &&
           (is_short || (strchr(word + 1, '-') != NULL && !is_english(word)));
}

/* Requires that `words` repeat none of the ids in `source`, which is text for programs. */
static void require_no_id(const char *words, const char *source)
{
    REQUIRE(strpbrk(words, "{}_") == NULL, "\"%s\" has a gap that was not filled", words);
    while (*source != '\0') {
        const size_t length = strcspn(source, " ");
        char word[64];
        (void)snprintf(word, sizeof word, "%.*s", (int)length, source);
        REQUIRE(!looks_like_id(word) || !has_word(words, word), "\"%s\" shows the id \"%s\"", words,
                word);
        source += length + (source[length] == ' ');
    }
}

void check_event_wording(json_t *event)
{
    const char *key;
    json_t *value;
    json_object_foreach (event, key, value)
        if (json_is_string(value) && strstr(key, "text") == NULL && strcmp(key, "type") != 0)
            require_no_id(string_at(event, "text"), json_string_value(value));
    size_t i;
    json_array_foreach (json_object_get(event, "modifiers"), i, value) {
        const char *reason = string_at(value, "text");
        require_no_id(reason, strchr(reason, ' ') == NULL ? reason : "");
    }
}

static bool differ_in(const json_t *a, const json_t *b, const char *key)
{
    const json_t *first = json_object_get(a, key);
    const json_t *second = json_object_get(b, key);
    return first != second && !json_equal(first, second);
}

static bool is_other_turn(const json_t *before, const json_t *after)
{
    return differ_in(before, after, "turn") || differ_in(before, after, "active") ||
           differ_in(before, after, "ending");
}

/* Battle Cry's Hit and Run has two phases of movement, which only a detail tells apart. */
static bool is_other_phase(const json_t *before, const json_t *after)
{
    return is_other_turn(before, after) || differ_in(before, after, "phase") ||
           differ_in(json_object_get(before, "details"), json_object_get(after, "details"),
                     "moves-again");
}

/* Takes the action and what is forced after it, and looks at the next choice that anyone has. */
static void check_ending(const wg_state *state, const json_t *before, const json_t *entry)
{
    const char *ends = json_string_value(json_object_get(entry, "ends"));
    if (ends == NULL || strcmp(ends, "move") == 0)
        return;
    const bool ends_turn = strcmp(ends, "turn") == 0;
    wg_state *next = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_apply(next, (wg_action)json_integer_value(json_object_get(entry, "action")),
                              &err));
    json_t *after = view_json(next, WG_REFEREE);
    if (ends_turn || !is_other_phase(before, after)) {
        REQUIRE_OK(wg_state_set_mode(next, 0, &err));
        json_decref(after);
        after = view_json(next, WG_REFEREE);
    }
    REQUIRE(ends_turn ? is_other_turn(before, after) : is_other_phase(before, after),
            "\"%s\" does not end the %s", string_at(entry, "label"), ends);
    json_decref(after);
    wg_state_free(next);
}

static bool only_repeats(const char *hint, const char *label)
{
    char lower[512];
    (void)snprintf(lower, sizeof lower, "%c%s", tolower((unsigned char)*label), label + 1);
    return has_word(lower, hint);
}

void check_wording(const wg_state *state)
{
    if (wg_state_player(state) < 0)
        return;
    json_t *view = view_json(state, WG_REFEREE);
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(view, "legal"), i, entry) {
        const char *label = string_at(entry, "label");
        require_no_id(label, string_at(entry, "text"));
        REQUIRE(strcmp(label, "Done") != 0, "a label at \"%s\" does not say what is done",
                string_at(view, "step"));
        const char *hint = json_string_value(json_object_get(entry, "hint"));
        REQUIRE(hint == NULL || !only_repeats(hint, label), "the hint of \"%s\" is \"%s\"", label,
                hint);
        check_ending(state, view, entry);
    }
    json_decref(view);
}
