/* The pieces in words. */
#ifndef WGI_DR_FORCES_H
#define WGI_DR_FORCES_H

#include "draw/words/draft.h"

/* At grade 0, a letter stands for each state that several pieces share. */
dr_part wgi_dr_write_forces;

bool wgi_dr_has_selected_mark(const dr_piece *piece);

#endif
