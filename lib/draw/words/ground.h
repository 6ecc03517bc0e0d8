/* The map in words. */
#ifndef WGI_DR_WORDS_GROUND_H
#define WGI_DR_WORDS_GROUND_H

#include "draw/words/draft.h"

/* Grades of terrain. The lower ones reach ever farther from the subject and from the pieces. */
enum {
    DR_WHOLE_MAP = 6,
    DR_EVERY_CELL /* even those whose ground is told with a piece */
};

/* Sets the draft's `plain` and `remoteness`, once it has its `subject`. */
void wgi_dr_survey(dr_draft *draft);

/* Adds a cell's terrain, unless it is plain, and its features. */
void wgi_dr_list_ground(const dr_draft *draft, const dr_cell *cell, dr_list *list);

dr_part wgi_dr_write_terrain;

/* Objectives and landmarks; at grade 1, every cell that has a name. */
dr_part wgi_dr_write_places;

#endif
