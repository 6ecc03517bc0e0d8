#include "soak/damage.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "soak/digest.h"
#include "soak/specs.h"

/* A line with its newline, or a word. */
typedef struct {
    const char *start;
    size_t length;
} span;

typedef enum {
    DROP_LINE,
    REPEAT_LINE,
    SWAP_LINES,
    DROP_WORD,
    CHANGE_NUMBER,
    COPY_FROM_LIKE_LINE, /* a word of a line with the same keyword: a side, a cell, a step's name */
    COPY_FROM_ANY_LINE,
    FAULTS
} fault;

static char original[MAX_TEXT];
static char damaged[MAX_TEXT];

static span line_at(const char *start)
{
    const size_t length = strcspn(start, "\n");
    return (span){start, length + (start[length] == '\n')};
}

/* A line's word by its place, or its last word if it has too few. */
static span word_of(span line, int32_t place)
{
    span word = {line.start, 0};
    for (; place >= 0; place--) {
        const char *next = word.start + word.length;
        next += strspn(next, " ");
        if (*next == '\n' || *next == '\0')
            break;
        word = (span){next, strcspn(next, " \n")};
    }
    return word;
}

/* A random line of those that open with `prefix`, comments aside; the first if there is none. */
static span pick_line(const char *text, span prefix, wg_rng *rng)
{
    span picked = line_at(text);
    int32_t seen = 0;
    for (span line = picked; line.length > 0; line = line_at(line.start + line.length))
        if (line.length > 1 && *line.start != '#' &&
            strncmp(line.start, prefix.start, prefix.length) == 0 && wg_rng_below(rng, ++seen) == 0)
            picked = line;
    return picked;
}

/* Writes `original` to `damaged`, with two spans in place of one part of it. */
static void replace(span old, span first, span second)
{
    snprintf(damaged, MAX_TEXT, "%.*s%.*s%.*s%s", (int)(old.start - original), original,
             (int)first.length, first.start, (int)second.length, second.start,
             old.start + old.length);
}

static void change_number(span word, wg_rng *rng)
{
    static const char *const numbers[] = {"-1", "0", "1", "2", "3", "7", "40", "300", "70000"};
    const char *number = numbers[wg_rng_below(rng, (int32_t)(sizeof numbers / sizeof *numbers))];

    /* Of a label such as "12,4" only the last digits change, so that it may still name a cell. */
    size_t kept = word.length;
    while (kept > 0 && isdigit((unsigned char)word.start[kept - 1]))
        kept--;
    replace(word, (span){word.start, kept < word.length ? kept : 0},
            (span){number, strlen(number)});
}

/* Damages a line of `body`, which is the end of `original`, that opens with `prefix`. */
static void damage(const char *body, const char *prefix, wg_rng *rng)
{
    const span nothing = {"", 0};
    const span line = pick_line(body, (span){prefix, strlen(prefix)}, rng);
    const span next = line_at(line.start + line.length);
    const int32_t place = 1 + wg_rng_below(rng, 5);
    const span word = word_of(line, place);
    switch (wg_rng_below(rng, FAULTS)) {
    case DROP_LINE:
        replace(line, nothing, nothing);
        break;
    case REPEAT_LINE:
        replace(line, line, line);
        break;
    case SWAP_LINES:
        replace((span){line.start, line.length + next.length}, next, line);
        break;
    case DROP_WORD:
        replace(word, nothing, nothing);
        break;
    case CHANGE_NUMBER:
        change_number(word, rng);
        break;
    case COPY_FROM_LIKE_LINE:
        replace(word, word_of(pick_line(body, word_of(line, 0), rng), place), nothing);
        break;
    default:
        replace(word, word_of(pick_line(body, nothing, rng), place), nothing);
    }
}

/* Saves a position to `original` without its scenario, which is slow to read. Returns its body. */
static const char *save_briefly(const wg_state *state)
{
    wg_state_save(state, original, MAX_TEXT);
    char *scenario = strstr(original, "begin scenario\n");
    const char *position = strstr(original, "begin position\n");
    if (scenario == NULL || position == NULL)
        stop("a saved position lacks a block");
    memmove(scenario, position, strlen(position) + 1);
    return scenario;
}

void load_damaged_positions(const wg_state *state, int32_t count, wg_rng *rng)
{
    const char *body = save_briefly(state);
    for (int32_t tried = 0; tried < count; tried++) {
        damage(body, tried % 3 == 0 ? "step " : "", rng);
        wg_error err;
        wg_state *loaded = NULL;
        note_status(LOADS,
                    wg_state_load(wg_state_rules(state), damaged, strlen(damaged), &loaded, &err),
                    &err);
        note(LOADS, wg_state_hash(loaded));
        wg_state_free(loaded);
    }
}

static void start_damaged_scenario(const char *spec)
{
    wg_error err;
    wg_builder *builder;
    wg_rules *rules = NULL;
    wg_state *state = NULL;
    MUST(wg_builder_new(NULL, &builder, &err));
    wg_status status = wg_builder_set_scenario(builder, damaged, strlen(damaged), &err);
    if (status == WG_OK)
        status = wg_builder_build(builder, spec, &rules, &err);
    if (status == WG_OK)
        status = wg_state_new(rules, 1, &state, &err);
    note_status(LOADS, status, &err);
    note(LOADS, wg_state_hash(state));
    wg_state_free(state);
    wg_rules_free(rules);
    wg_builder_free(builder);
}

void load_damaged_scenarios(const wg_rules *rules, int32_t count, wg_rng *rng)
{
    wg_rules_scenario_text(rules, original, MAX_TEXT);
    for (int32_t tried = 0; tried < count; tried++) {
        damage(original, "", rng);
        start_damaged_scenario(wg_rules_spec(rules));
    }
}
