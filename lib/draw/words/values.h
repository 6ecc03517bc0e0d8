/* A view's members and their values in words. */
#ifndef WGI_DR_VALUES_H
#define WGI_DR_VALUES_H

#include "draw/words/phrases.h"

/* Adds a member to a list, unless it is null, false or empty. */
void wgi_dr_list_member(const dr_draft *draft, dr_member member, dr_list *list);

/* Lists each member of a piece, or of its fields, whose flags of DR_PLACING are `placing`. */
void wgi_dr_list_members(const dr_draft *draft, const dr_piece *piece, int placing, dr_list *list);

/* Writes a line for each member of the view's `details` and `fields` that has such a `placing`. */
void wgi_dr_write_facts(const dr_draft *draft, int placing, wgi_writer *out);

/* The cell that an object gives, and that of the piece with an id. NULL if there is none. */
const dr_cell *wgi_dr_cell_at(const dr_scene *scene, const char *object);
const dr_cell *wgi_dr_cell_of_piece(const dr_scene *scene, int64_t id);

#endif
