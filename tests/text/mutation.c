/* Damaged text of every game is either refused with a reason, or gives a game that can be played.
 */
#include "support/test.h"

enum {
    BYTES_TO_READ = 5000000, /* for each game and kind of text */
    MOST_MUTANTS = 1500,
    STEPS_PLAYED_ON = 60
};

typedef struct {
    size_t start;
    size_t length;
} span;

/* The run of bytes around a random one that holds none of `delimiters`. */
static span random_span(const char *text, size_t from, const char *delimiters, wg_rng *rng)
{
    size_t start = from + (size_t)wg_rng_below(rng, (int32_t)(strlen(text) - from) + 1);
    while (start > 0 && !strchr(delimiters, text[start - 1]))
        start--;
    return (span){start, strcspn(text + start, delimiters)};
}

static char *spliced(const char *text, span old, const char *with, size_t length)
{
    return formatted("%.*s%.*s%s", (int)old.start, text, (int)length, with,
                     text + old.start + old.length);
}

static char *mutated(const char *text, wg_rng *rng)
{
    static const char *const odd_words[] = {
        "0",   "1",   "2",     "3",          "7",           "-1",
        "127", "128", "255",   "256",        "99",          "none",
        "",    "\"",  "65535", "2147483647", "-2147483648", "18446744073709551615"};

    /* What a position or a record adds to its scenario comes last, so favour the end. */
    size_t from = strlen(text) - (strlen(text) >> wg_rng_below(rng, 5));
    span word = random_span(text, from, " \n", rng);
    span other_word = random_span(text, from, " \n", rng);
    span line = random_span(text, from, "\n", rng);
    span other_line = random_span(text, from, "\n", rng);
    const char *odd = odd_words[wg_rng_below(rng, COUNT_OF(odd_words))];
    char byte = (char)(1 + wg_rng_below(rng, 255));

    switch (wg_rng_below(rng, 10)) {
    case 0:
        return spliced(text, line, "", 0);
    case 1:
        return spliced(text, line, text + other_line.start, other_line.length);
    case 2:
        return spliced(text, (span){line.start, 0}, text + other_line.start, other_line.length + 1);
    case 3:
        return spliced(text, (span){word.start, word.length > 0}, &byte, 1);
    case 4:
        return formatted("%.*s", (int)(word.start + word.length / 2), text);
    case 5:
    case 6:
        return spliced(text, word, text + other_word.start, other_word.length);
    default:
        while (word.start > 0 && !strchr("0123456789", text[word.start]))
            word.start--;
        word.length = strspn(text + word.start, "0123456789");
        return spliced(text, word, odd, strlen(odd));
    }
}

static void require_playable(const wg_state *loaded, wg_rng *rng)
{
    wg_state *state = clone_of(loaded);
    wg_error err;
    REQUIRE_OK(wg_state_check(state, &err));
    REQUIRE(wg_state_view(state, WG_REFEREE, NULL, 0) > 0, "there is no view");
    free(saved_state(state));
    if (wg_rng_below(rng, 2))
        REQUIRE_OK(wg_state_resample(state, wg_rng_below(rng, 2), 1, &err));
    for (int i = 0; i < STEPS_PLAYED_ON && play_randomly(state, rng, 1); i++)
        REQUIRE_OK(wg_state_check(state, &err));
    wg_state_free(state);
}

static void require_usable(wg_record *record, wg_rng *rng)
{
    require_playable(wg_record_state(record), rng);
    free(saved_record(record));
    wg_record_seek(record, wg_rng_below(rng, wg_record_length(record) + 1), NULL);
    wg_record_undo(record, NULL);
    record_randomly(record, rng, 5);
    require_playable(wg_record_state(record), rng);
}

static wg_status load_and_play(int32_t kind, const wg_rules *given, const char *text, wg_rng *rng,
                               wg_error *err)
{
    wg_rules *rules = NULL;
    wg_state *state = NULL;
    wg_record *record = NULL;
    size_t length = strlen(text);
    wg_status status = kind == WG_TEXT_SCENARIO ? wg_builder_load(NULL, text, length, &rules, err)
                       : kind == WG_TEXT_POSITION
                           ? wg_state_load(given, text, length, &state, err)
                           : wg_record_load(given, text, length, &record, err);
    REQUIRE((status == WG_OK) == (rules || state || record), "the status belies the handle");
    if (rules)
        state = new_state(rules, 1, 0);
    if (state)
        require_playable(state, rng);
    if (record)
        require_usable(record, rng);
    wg_rules_free(rules);
    wg_state_free(state);
    wg_record_free(record);
    return status;
}

static char *sound_text(int32_t kind, const wg_rules *rules, wg_rng *rng)
{
    if (kind == WG_TEXT_SCENARIO)
        return scenario_text(rules);
    wg_record *record = new_record(rules, wg_rng_next(rng), wg_rng_below(rng, 4));
    record_randomly(record, rng, wg_rng_below(rng, kind == WG_TEXT_RECORD ? 60 : 300));
    char *text =
        kind == WG_TEXT_RECORD ? saved_record(record) : saved_state(wg_record_state(record));
    wg_record_free(record);
    return text;
}

/* The first line at which a mutant differs, to say what it was. */
static const char *first_change(const char *sound, const char *mutant)
{
    const char *line = mutant;
    for (; *mutant && *mutant == *sound; mutant++, sound++)
        line = *mutant == '\n' ? mutant + 1 : line;
    return line;
}

static void try_mutants(const char *spec, int32_t kind)
{
    wg_rules *rules = rules_from_spec(spec);
    wg_rng rng;
    wg_rng_seed(&rng, (uint64_t)kind);
    char *sound = NULL;
    long refused = 0;
    long bytes = scaled(BYTES_TO_READ);
    for (long i = 0; i < scaled(MOST_MUTANTS) && bytes > 0; i++) {
        if (i % 10 == 0) {
            free(sound);
            sound = sound_text(kind, rules, &rng);
        }
        char *mutant = mutated(sound, &rng);
        const char *change = first_change(sound, mutant);
        set_context("%s, mutant %ld, at \"%.*s\"", spec, i, (int)strcspn(change, "\n"), change);

        wg_error err = {0};
        wg_status status = load_and_play(kind, i % 4 ? rules : NULL, mutant, &rng, &err);
        json_t *message = json_string(err.message);
        REQUIRE(status == WG_OK || (err.status == status && *err.message && message &&
                                    (status != WG_ERROR_TEXT || err.line > 0)),
                "a refusal lacks a status, a line or a message in UTF-8: %s", err.message);
        refused += status != WG_OK;
        bytes -= (long)strlen(sound);
        json_decref(message);
        free(mutant);
    }
    REQUIRE(refused > 0, "no mutant was refused");
    free(sound);
    wg_rules_free(rules);
}

TEST_EACH(damaged_text_of_each_game, 3)
{
    for (int32_t game = 0; game < wg_game_count(); game++)
        try_mutants(wg_game_name(game), WG_TEXT_SCENARIO + _i);
}

TEST_EACH(damaged_text_with_variants, 3)
{
    try_mutants("battle-cry:brandy-station+mulder+stevenson+capturing-the-guns=off",
                WG_TEXT_SCENARIO + _i);
}
