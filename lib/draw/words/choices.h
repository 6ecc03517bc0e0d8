/* The pending step in words, with the choices of the player who is to answer it. */
#ifndef WGI_DR_CHOICES_H
#define WGI_DR_CHOICES_H

#include "draw/words/draft.h"

/* The cell of the selected piece, or else one that the pending step is about; or NULL. */
const dr_cell *wgi_dr_find_subject(dr_draft *draft);

/* Grade 1 has each choice's hint. */
dr_part wgi_dr_write_question;

#endif
