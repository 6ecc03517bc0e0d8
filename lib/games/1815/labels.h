/* The words that go with actions and events. */
#ifndef WGI_W15_LABELS_H
#define WGI_W15_LABELS_H

#include "core/state/words/sentences.h"
#include "games/1815/tables.h"

#define W15_DECLARE_PROMPT "Pick a hex to attack. All attacks are declared before any is resolved."

/* What people call a piece, and a hex. */
static inline const char *w15_name(const wg_state *state, int32_t piece)
{
    return w15_tables_of(state)->words[piece].name;
}

static inline const char *w15_place(const wg_state *state, int32_t cell)
{
    return wgi_place_name(state->rules, cell);
}

const char *wgi_w15_gate_title(const wg_rules *rules, int32_t number);

/* A step's `describe` and `annotate`. */
typedef bool w15_describer(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out);
typedef void w15_annotator(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_note *note);

w15_describer wgi_w15_describe_step, wgi_w15_describe_assign, wgi_w15_describe_hide;
w15_annotator wgi_w15_note_move, wgi_w15_note_step, wgi_w15_note_declare, wgi_w15_note_assign,
    wgi_w15_note_charge, wgi_w15_note_resolve, wgi_w15_note_loss, wgi_w15_note_retreat,
    wgi_w15_note_advance, wgi_w15_note_after_combat, wgi_w15_note_hide;

/* These put an event into words, which is work to skip unless somebody listens. */
struct w15_odds;
void wgi_w15_report_turn(const wg_state *state);
void wgi_w15_report_arrivals(const wg_state *state);
void wgi_w15_report_declaration(const wg_state *state, int32_t number, const char *rule);
void wgi_w15_report_roll(const wg_state *state, int32_t number, const struct w15_odds *odds,
                         int32_t roll);
void wgi_w15_report_amendment(const wg_state *state, int32_t number, const wg_effect *effect);

#endif
