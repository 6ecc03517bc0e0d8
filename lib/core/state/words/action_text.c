#include "core/state/words/action_text.h"

#include <string.h>

#include "base/utf8.h"
#include "core/state/chance.h"
#include "core/state/words/misplaced.h"

void wgi_write_outcome(const wg_state *state, const wgi_urn *urn, int32_t answer, wgi_writer *out)
{
    const char *verb = wgi_top_entry(state)->kind.verb;
    wgi_write(out, verb != NULL ? verb : "roll");
    wgi_write_faces(urn, answer, out);
}

static void write_name(const wg_state *state, const wgi_block *block, int32_t value,
                       wgi_writer *out)
{
    const wg_rules *rules = state->rules;
    if (block->prefix != NULL)
        wgi_write_word(out, block->prefix);
    wgi_write_word(out, "");
    if (block->names != NULL)
        wgi_write(out, block->names[value]);
    else if (block->kind == WG_ACTION_CELL)
        wgi_write(out, wgi_cell_label(&rules->grid, value));
    else if (block->kind == WG_ACTION_PIECE && rules->game->piece_name != NULL)
        rules->game->piece_name(state, value, out);
    else
        wgi_write_int(out, value);
}

static void write_decision(const wg_state *state, wg_action action, wgi_writer *out)
{
    const wgi_block *block = wgi_block_of(state->rules, action);
    const wgi_step_kind *kind = &wgi_top_entry(state)->kind;
    if (block == NULL ||
        (kind->describe != NULL && kind->describe(state, wgi_top(state), action, out)))
        return;
    if (block->kind != WG_ACTION_CHOICE && kind->verb != NULL)
        wgi_write(out, kind->verb);
    write_name(state, block, action - block->first, out);
}

size_t wg_state_action_text(const wg_state *state, wg_action action, char *buf, size_t capacity)
{
    wgi_writer out = wgi_writer_on(buf, capacity);
    if (state == NULL || state->player == WG_GAME_OVER)
        return 0;
    if (state->player != WG_CHANCE) {
        write_decision(state, action, &out);
        return out.length;
    }
    wgi_urn urn;
    wgi_pending_urn(state, &urn);
    if (wgi_below(action, wgi_outcome_count(&urn)))
        wgi_write_outcome(state, &urn, wgi_answer_of(&urn, action), &out);
    return out.length;
}

/* Lower case, with one space between words and none beside a comma. False if it is too long. */
static bool tidy(const char *text, char *out)
{
    size_t length = 0;
    for (bool gap = false; *text != '\0'; text++) {
        if (wgi_is_blank(*text)) {
            gap = length > 0 && out[length - 1] != ',';
            continue;
        }
        if (length + 2 >= WGI_MAX_ACTION_TEXT)
            return false;
        if (gap && *text != ',')
            out[length++] = ' ';
        out[length++] = wgi_lower(*text);
        gap = false;
    }
    out[length] = '\0';
    return true;
}

/* For dice, which may be typed in any order. */
static bool has_same_words(const char *a, const char *b)
{
    if (strlen(a) != strlen(b))
        return false;
    for (const char *word = a; *word != '\0'; word += *word == ' ') {
        const size_t length = strcspn(word, " ");
        if (wgi_count_word(a, word, length) != wgi_count_word(b, word, length))
            return false;
        word += length;
    }
    return true;
}

static bool reads_as(const wg_state *state, wg_action action, const char *wanted)
{
    char text[WGI_MAX_ACTION_TEXT];
    char tidied[WGI_MAX_ACTION_TEXT];
    if (wg_state_action_text(state, action, text, sizeof text) == 0 || !tidy(text, tidied))
        return false;
    return state->player == WG_CHANCE ? has_same_words(tidied, wanted)
                                      : strcmp(tidied, wanted) == 0;
}

static wg_action find_between(const wg_state *state, const char *wanted, wg_action first,
                              wg_action end)
{
    for (wg_action action = first; action < end; action++)
        if (reads_as(state, action, wanted))
            return action;
    return -1;
}

static wg_action find_action(const wg_state *state, const char *wanted)
{
    /* The legal actions come first: they are few, and win if an illegal one reads alike. */
    WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words)
        if (reads_as(state, action, wanted))
            return action;
    if (state->player == WG_CHANCE)
        return find_between(state, wanted, 0, WGI_MAX_OUTCOMES);

    /* Two variants may name a choice alike, so prefer one that is on. */
    for (wgi_variant *const *on = state->rules->on; *on != NULL; on++) {
        const int32_t choice =
            wgi_find_name(wanted, (*on)->choice_names.at, (*on)->choice_names.count);
        if (choice >= 0 && reads_as(state, (*on)->first_choice + choice, wanted))
            return (*on)->first_choice + choice;
    }

    /* A piece may be named by its cell, so prefer the sort of action that the step asks for. */
    wg_action last = 0;
    WGI_EACH_CELL (action, wgi_legal_words(state), state->legal_words)
        last = action;
    const wgi_block *block = wgi_block_of(state->rules, last);
    const wg_action alike = find_between(state, wanted, block->first, block->first + block->count);
    return alike >= 0 ? alike : find_between(state, wanted, 0, state->rules->action_count);
}

static void suggest_action(const wg_state *state, const char *wanted, wg_error *err)
{
    wg_action legal[WGI_MAX_OUTCOMES];
    const int32_t count = wgi_min(wg_state_legal(state, legal, WGI_COUNT(legal)), WGI_COUNT(legal));
    wgi_guess guess = {.typed = wanted};
    for (int32_t at = 0; at < count; at++) {
        char text[WGI_MAX_ACTION_TEXT];
        wg_state_action_text(state, legal[at], text, sizeof text);
        wgi_guess_consider(&guess, text);
    }
    wgi_guess_suggest(&guess, err);
}

/* Turns "to new york" into "to 26,28". False if the text does not end with a cell. */
static bool label_place(const wg_rules *rules, char *text)
{
    for (char *name = strchr(text, ' '); name != NULL; name = strchr(name, ' ')) {
        const int32_t cell = wg_rules_cell_named(rules, ++name);
        if (cell >= 0) {
            wgi_give_text(wgi_cell_label(&rules->grid, cell), name,
                          (size_t)(text + WGI_MAX_ACTION_TEXT - name));
            return true;
        }
    }
    return false;
}

/* The last word of a text, if that looks like a cell and is none. */
static const char *misspelt_cell(const wg_rules *rules, const char *text)
{
    const char *word = strrchr(text, ' ') != NULL ? strrchr(text, ' ') + 1 : text;
    const bool is_like = strchr(word, ',') != NULL || (*word != '\0' && wgi_is_digit(word[1]));
    return rules->grid.spelling != NULL && is_like && wg_rules_cell_named(rules, word) < 0 ? word
                                                                                           : NULL;
}

static bool has_pending_verb(const wg_state *state, const char *text)
{
    const char *verb = wgi_top_entry(state)->kind.verb;
    return verb != NULL && wgi_count_word(verb, text, strcspn(text, " ")) > 0;
}

int32_t wgi_cell_typed(const wg_rules *rules, const char *text)
{
    char name[WGI_MAX_ACTION_TEXT];
    return tidy(text, name) ? wgi_max(wg_rules_cell_named(rules, name), WGI_NO_CELL) : WGI_NO_CELL;
}

wg_status wg_state_parse_action(const wg_state *state, const char *text, wg_action *out,
                                wg_error *err)
{
    if (state == NULL || text == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    if (state->player == WG_GAME_OVER)
        return wgi_forbid(err, state->rules->game->ending_rules[state->ending], "the game is over");

    char wanted[WGI_MAX_ACTION_TEXT];
    if (!tidy(text, wanted))
        return wgi_fail(err, WG_ERROR_TEXT, "\"%.40s...\" is too long to be an action", text);
    wg_action action = find_action(state, wanted);
    if (action < 0 && label_place(state->rules, wanted))
        action = find_action(state, wanted);
    if (action >= 0) {
        *out = action;
        return WG_OK;
    }
    if (!has_pending_verb(state, wanted) &&
        wgi_refuse_misplaced_text(state->rules, wanted, err) != WG_OK)
        return WG_ERROR_ILLEGAL;
    wgi_fail(err, WG_ERROR_TEXT, "\"%.60s\" is not one of the choices now", wanted);
    const char *cell = misspelt_cell(state->rules, wanted);
    if (cell != NULL)
        state->rules->grid.spelling->explain(&state->rules->grid, cell, err);
    else if (err != NULL)
        suggest_action(state, wanted, err);
    return WG_ERROR_TEXT;
}
