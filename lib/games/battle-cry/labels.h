/* The hints that a view gives with legal actions. They are written in view/labels.c. */
#ifndef WGI_BC_LABELS_H
#define WGI_BC_LABELS_H

#include "core/state/state.h"

typedef void bc_labeller(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note);

bc_labeller wgi_bc_label_card, wgi_bc_label_section, wgi_bc_label_piece, wgi_bc_label_arrival,
    wgi_bc_label_sides, wgi_bc_label_destination, wgi_bc_label_target, wgi_bc_label_retreat;

#endif
