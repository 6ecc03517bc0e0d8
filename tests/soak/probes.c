#include "soak/probes.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "soak/digest.h"
#include "soak/specs.h"

enum {
    MAX_PIECES = 1024,
    MAX_NAME = 64,
    MAX_PHRASE = 512,
    ROW_SPAN = 64, /* cells; a neighbour's number is seldom further off */
    NEIGHBOUR_DRAWS = 8
};

typedef struct {
    int32_t cell;
    char name[MAX_NAME];
} piece;

/* The pieces on the board. It has a stand-in at cell 0 if there are none. */
typedef struct {
    piece at[MAX_PIECES];
    int32_t count;
} roster;

static char text[MAX_TEXT];

/* Where a member's value starts, if that is before `end`. `key` has its quotes and colon. */
static const char *find_value(const char *json, const char *end, const char *key)
{
    const size_t length = strlen(key);
    for (; json < end; json++)
        if (*json == *key && strncmp(json, key, length) == 0)
            return json + length;
    return NULL;
}

/* The roster lasts until the next call. */
static const roster *list_pieces(const wg_state *state)
{
    static roster pieces;
    pieces.at[0] = (piece){0};
    pieces.count = 0;
    wg_state_view(state, WG_REFEREE, text, MAX_TEXT);
    const char *json = strstr(text, "\"pieces\":[");
    while (json != NULL && pieces.count < MAX_PIECES) {
        const char *end = json + strcspn(json, "}");
        const char *cell = find_value(json, end, "\"cell\":");
        const char *name = find_value(json, end, "\"name\":\"");
        if (cell != NULL && isdigit((unsigned char)*cell)) {
            piece *next = &pieces.at[pieces.count++];
            next->cell = (int32_t)strtol(cell, NULL, 10);
            name = name != NULL ? name : "";
            snprintf(next->name, MAX_NAME, "%.*s", (int)strcspn(name, "\""), name);
        }
        json = strncmp(end, "},{", 3) == 0 ? end + 2 : NULL;
    }
    pieces.count += pieces.count == 0;
    return &pieces;
}

static const piece *any_piece(const roster *pieces, wg_rng *rng)
{
    return &pieces->at[wg_rng_below(rng, pieces->count)];
}

/* A piece that is likely to stand near another, and not in its cell. */
static const piece *piece_near(const roster *pieces, const piece *other, wg_rng *rng)
{
    const piece *best = other;
    for (int32_t draw = 0; draw < NEIGHBOUR_DRAWS; draw++) {
        const piece *next = any_piece(pieces, rng);
        const int32_t gap = abs(next->cell - other->cell);
        if (gap > 0 && (best == other || gap < abs(best->cell - other->cell)))
            best = next;
    }
    return best;
}

static void try_action(wg_state *state, const uint8_t *legal, wg_action action)
{
    wg_error err;
    if (!legal[action] && note_status(REFUSALS, wg_state_apply(state, action, &err), &err) == WG_OK)
        stop("the illegal action %d was applied", (int)action);
}

static wg_action first_cell_action(const wg_rules *rules)
{
    wg_action action = 0;
    while (wg_rules_decode(rules, action, NULL) != WG_ACTION_CELL)
        action++;
    return action;
}

/* Half are not cells, and most of the cells are at a piece or near one. */
static void try_sample(wg_state *state, const uint8_t *legal, int32_t count, wg_rng *rng)
{
    static const int32_t spans[] = {0, 2, ROW_SPAN, INT16_MAX};
    const wg_rules *rules = wg_state_rules(state);
    const int32_t cells = wg_rules_cell_count(rules);
    const wg_action first_cell = first_cell_action(rules);
    const roster *pieces = list_pieces(state);
    for (int32_t tried = 0; tried < count; tried += 2) {
        const int32_t span = spans[wg_rng_below(rng, (int32_t)(sizeof spans / sizeof *spans))];
        const int32_t offset = wg_rng_below(rng, 2 * span + 1) - span;
        try_action(state, legal, first_cell + abs(any_piece(pieces, rng)->cell + offset) % cells);
        try_action(state, legal, wg_rng_below(rng, first_cell));
    }
}

void try_illegal_actions(wg_state *state, int32_t most, wg_rng *rng)
{
    const int32_t count = wg_rules_action_count(wg_state_rules(state));
    uint8_t *legal = calloc((size_t)count, 1);
    if (legal == NULL || wg_state_mask(state, legal, count) < 0)
        stop("no mask was written");
    if (count > most)
        try_sample(state, legal, most, rng);
    else
        for (wg_action action = 0; action < count; action++)
            try_action(state, legal, action);
    free(legal);
}

static void try_phrase(const wg_state *state, const char *phrase)
{
    wg_error err;
    wg_action action;
    if (note_status(REFUSALS, wg_state_parse_action(state, phrase, &action, &err), &err) == WG_OK)
        note(REFUSALS, (uint64_t)action);
}

void try_action_texts(const wg_state *state, int32_t count, wg_rng *rng)
{
    const int32_t actions = wg_rules_action_count(wg_state_rules(state));
    for (int32_t tried = 0; tried < count; tried++) {
        const wg_action action =
            tried % 2 == 0 ? random_action(state, rng) : wg_rng_below(rng, actions);
        char phrase[MAX_PHRASE];
        const size_t length = wg_state_action_text(state, action, phrase, sizeof phrase);
        if (length == 0 || length >= sizeof phrase)
            continue;
        note_text(REFUSALS, phrase, length);
        try_phrase(state, phrase);
        phrase[wg_rng_below(rng, (int32_t)length)] = 'q';
        try_phrase(state, phrase);
    }
}

/* Fills in a usage such as "reach [general] HEX", which ends at a quote. */
static void write_question(const wg_rules *rules, const roster *pieces, const char *usage,
                           char question[MAX_PHRASE], wg_rng *rng)
{
    const piece *subject = any_piece(pieces, rng);
    question[0] = '\0';
    for (; *usage != '"'; usage += strspn(usage, " ].")) {
        if (*usage == '[') {
            usage += wg_rng_below(rng, 2) == 0 ? strcspn(usage, "]") : 1;
            continue;
        }
        const size_t length = strcspn(usage, " ].\"");
        const char *filling = NULL;
        if (strncmp(usage, "SIDE", length) == 0) {
            filling = wg_rules_side_name(rules, wg_rng_below(rng, 2));
        } else if (isupper((unsigned char)*usage)) {
            filling = strncmp(usage, "ID", length) == 0 ? subject->name
                                                        : wg_rules_cell_label(rules, subject->cell);
            subject = piece_near(pieces, subject, rng);
        }
        const size_t used = strlen(question);
        snprintf(question + used, MAX_PHRASE - used, "%.*s ",
                 filling != NULL ? MAX_NAME : (int)length, filling != NULL ? filling : usage);
        usage += length;
    }
}

static void ask(const wg_state *state, int32_t viewer, const char *question)
{
    wg_error err;
    const size_t length = wg_state_query(state, viewer, question, text, MAX_TEXT, &err);
    if (length > 0)
        note_text(ANSWERS, text, length);
    else
        note_status(ANSWERS, err.status, &err);
}

void ask_questions(const wg_state *state, int32_t count, wg_rng *rng)
{
    static char description[MAX_TEXT];
    const wg_rules *rules = wg_state_rules(state);
    const roster *pieces = list_pieces(state);
    const char *end = description + wg_rules_describe(rules, description, MAX_TEXT);
    for (const char *usage = description; (usage = find_value(usage, end, "\"usage\":\""));) {
        for (int32_t asked = 0; asked < count; asked++) {
            char question[MAX_PHRASE];
            write_question(rules, pieces, usage, question, rng);
            ask(state, wg_rng_below(rng, WG_REFEREE + 1), question);
        }
    }
}

void note_ratings(const wg_state *state)
{
    wg_action actions[MAX_ACTIONS];
    int32_t ratings[MAX_ACTIONS];
    const int32_t count = wg_state_rate(state, actions, ratings, MAX_ACTIONS);
    for (int32_t at = 0; at < count && count <= MAX_ACTIONS; at++)
        note(BOTS, (uint64_t)actions[at] << 32 | (uint32_t)ratings[at]);
}
