/* The words that go with actions and events. */
#ifndef WGI_W15_LABELS_H
#define WGI_W15_LABELS_H

#include "core/state/state.h"

/* A step's `describe` and `annotate`. */
typedef bool w15_describer(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out);
typedef void w15_hinter(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note);

w15_describer wgi_w15_describe_step, wgi_w15_describe_assign, wgi_w15_describe_hide;
w15_hinter wgi_w15_hint_piece, wgi_w15_hint_step, wgi_w15_hint_cost, wgi_w15_hint_target,
    wgi_w15_hint_assign, wgi_w15_hint_charge, wgi_w15_hint_resolve, wgi_w15_hint_hide;

/* These put an event into words, which is work to skip unless somebody listens. */
void wgi_w15_report_turn(const wg_state *state);
void wgi_w15_report_declaration(const wg_state *state, int32_t number, const char *rule);

#endif
