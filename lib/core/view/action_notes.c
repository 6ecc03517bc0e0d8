#include "core/view/action_notes.h"

#include <string.h>

#include "core/state/words/action_text.h"
#include "core/state/words/sentences.h"
#include "core/variant/variant_steps.h"

#define NOTE_BYTES 512

static const char *const ends[] = {[WGI_ENDS_NOTHING] = "",
                                   [WGI_ENDS_MOVE] = "move",
                                   [WGI_ENDS_PHASE] = "phase",
                                   [WGI_ENDS_TURN] = "turn"};

static void annotate(const wg_state *state, wg_action action, wgi_note *note)
{
    int32_t value;
    if (wg_rules_decode(state->rules, action, &value) == WG_ACTION_CELL)
        note->cell = value;

    const wgi_step_kind *kind = &wgi_top_entry(state)->kind;
    if (kind->annotate != NULL && action < state->rules->first_variant_choice)
        kind->annotate(state, wgi_top(state), action, note);
}

int32_t wgi_cell_touched(const wg_state *state, wg_action action)
{
    wgi_note note = {.cell = WGI_NO_CELL};
    annotate(state, action, &note);
    return note.cell;
}

static void replace(wgi_writer *part, const char *words)
{
    *part = wgi_writer_on(part->buf, part->capacity);
    wgi_write(part, words);
}

bool wgi_reword(wgi_note *note, const char *part, const char *words)
{
    const int32_t ended = wgi_find_name(words, ends, WGI_COUNT(ends));
    if (strcmp(part, "label") == 0)
        replace(&note->label, words);
    else if (strcmp(part, "hint") == 0)
        replace(&note->hint, words);
    else if (strcmp(part, "warning") == 0)
        wgi_write_word(&note->warning, words);
    else if (strcmp(part, "ends") == 0 && ended >= 0)
        note->ends = (wgi_ends)ended;
    else
        return false;
    return true;
}

/* Adds one word of an action's text to its label. `direction` is the action's, or -1. */
static void add_to_label(const wg_rules *rules, const char *word, int32_t direction, wgi_note *note)
{
    wgi_writer *out = &note->label;
    wgi_write_word(out, "");
    if (note->cell != WGI_NO_CELL && strcmp(word, wgi_cell_label(&rules->grid, note->cell)) == 0) {
        wgi_write(out, wgi_place_name(rules, note->cell));
    } else if (direction >= 0 && strcmp(word, rules->grid.direction_names[direction]) == 0) {
        wgi_write(out, wgi_compass_point(rules, direction));
    } else if (rules->game->write_name == NULL || !rules->game->write_name(rules, "", word, out)) {
        wgi_write_spaced(out, word);
    }
}

static void label_by_text(const wg_state *state, wg_action action, wgi_note *note)
{
    int32_t value;
    const bool is_direction = state->player != WG_CHANCE &&
                              wg_rules_decode(state->rules, action, &value) == WG_ACTION_DIRECTION;
    char text[WGI_MAX_ACTION_TEXT];
    wg_state_action_text(state, action, text, sizeof text);
    for (char *word = text, *next; *word != '\0'; word = next) {
        next = word + strcspn(word, " ");
        if (*next == ' ')
            *next++ = '\0';
        add_to_label(state->rules, word, is_direction ? value : -1, note);
    }
}

/*
 * Finds whether an action passes the turn with no die rolled and no other choice made. It is tried
 * on the player's guess at the position, so that the answer tells no secret.
 */
static wg_status try_action(const wg_state *state, wg_action action, bool *is_last)
{
    const wgi_game *game = state->rules->game;
    wg_state *guess = NULL;
    const wg_status status = wg_state_clone(state, &guess, NULL);
    if (status != WG_OK)
        return status;
    guess->mode = 0;
    if (wg_state_resample(guess, state->player, 0, NULL) == WG_OK) {
        const wg_rng dice = guess->streams[WGI_DICE_STREAM];
        *is_last = wg_state_apply(guess, action, NULL) == WG_OK &&
                   memcmp(&dice, &guess->streams[WGI_DICE_STREAM], sizeof dice) == 0 &&
                   (guess->ending == WG_CUT_SHORT || game->active_player(guess) != state->player);
    }
    wg_state_free(guess);
    return WG_OK;
}

static wg_status finish_note(const wg_state *state, wg_action action, wgi_note *note)
{
    const wgi_game *game = state->rules->game;
    int32_t value;
    const int32_t kind = wg_rules_decode(state->rules, action, &value);
    bool is_last = false;
    wg_status status = WG_OK;

    /* A caller's variant may do more than play when it is called, so a view does not play on it. */
    if ((kind == WG_ACTION_CHOICE || kind == WG_ACTION_CARD) &&
        !state->rules->has_callers_variant && game->active_player(state) == state->player)
        status = try_action(state, action, &is_last);
    game->finish_note(state, action, is_last, note);
    if (is_last && action == WGI_DONE) {
        note->ends = WGI_ENDS_TURN;
        wgi_write(&note->label, note->label.length > 0 ? ", and end turn" : "End turn");
    }
    return status;
}

/* A variant has no names for cells, so its label leaves a gap for one. */
static void name_cell(const wg_rules *rules, wgi_note *note)
{
    char words[NOTE_BYTES];
    if (note->cell == WGI_NO_CELL || strstr(note->label.buf, "{cell}") == NULL)
        return;
    (void)wgi_give_text(note->label.buf, words, sizeof words);
    replace(&note->label, "");
    const wg_value cell = WG_CELL("cell", note->cell);
    wgi_write_sentence(&note->label, rules, words, &cell, 1);
}

/* A note, and the room for its words. */
typedef struct whole_note {
    wgi_note note;
    char label[NOTE_BYTES];
    char hint[NOTE_BYTES];
    char warning[NOTE_BYTES];
} whole_note;

static wg_status make_note(const wg_state *state, wg_action action, whole_note *whole)
{
    wgi_note *note = &whole->note;
    *note = (wgi_note){.cell = WGI_NO_CELL,
                       .label = wgi_writer_on(whole->label, NOTE_BYTES),
                       .hint = wgi_writer_on(whole->hint, NOTE_BYTES),
                       .warning = wgi_writer_on(whole->warning, NOTE_BYTES)};
    wg_status status = WG_OK;
    if (state->player != WG_CHANCE) {
        annotate(state, action, note);
        wgi_describe_for_variants(state, action, note);
        if (state->rules->game->finish_note != NULL)
            status = finish_note(state, action, note);
        name_cell(state->rules, note);
    }
    if (note->label.length == 0)
        label_by_text(state, action, note);
    if (whole->label[0] >= 'a' && whole->label[0] <= 'z')
        whole->label[0] = (char)(whole->label[0] - 'a' + 'A');
    return status;
}

wg_status wgi_write_label(const wg_state *state, wg_action action, wgi_writer *out)
{
    whole_note whole;
    const wg_status status = make_note(state, action, &whole);
    wgi_write(out, whole.label);
    return status;
}

wg_status wgi_json_note(const wg_state *state, wg_action action, wgi_json *json)
{
    whole_note whole;
    const wg_status status = make_note(state, action, &whole);
    const wgi_note *note = &whole.note;
    wgi_json_string(json, "label", whole.label);
    if (note->hint.length > 0)
        wgi_json_string(json, "hint", whole.hint);
    if (note->warning.length > 0)
        wgi_json_string(json, "warning", whole.warning);
    if (note->ends != WGI_ENDS_NOTHING)
        wgi_json_string(json, "ends", ends[note->ends]);
    if (note->cell != WGI_NO_CELL)
        wgi_json_int(json, "cell", note->cell);
    return status;
}
