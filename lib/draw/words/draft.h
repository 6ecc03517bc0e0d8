/* What the parts of an account share: what is known of the scene, and room to compose phrases. */
#ifndef WGI_DR_DRAFT_H
#define WGI_DR_DRAFT_H

#include "draw/scene.h"
#include "text/json_read.h"

typedef struct dr_draft {
    const dr_scene *scene;
    const char *game, *variants, *primer; /* in JSON */
    int viewer, active;
    bool is_campaign;       /* the map is too large to tell in full, and pieces stack */
    const dr_symbol *plain; /* the commonest terrain, which goes without saying */
    const dr_cell *subject; /* what the pending step is about, or NULL */
    int *remoteness;        /* for each cell, the lowest grade of terrain that tells of it */
    bool *is_explained;     /* for each line of the primer */

    wgi_writer phrase; /* the one being composed */
    wgi_arena *arena;
    bool is_out_of_memory;
} dr_draft;

/* Writes one part of an account. Grade 0 has what a player needs, and a higher one adds to it. */
typedef void dr_part(dr_draft *draft, int grade, wgi_writer *out);

/* Zeroed memory, or NULL. The draft remembers a failure. */
void *wgi_dr_take(dr_draft *draft, int count, size_t size);

/* Gives a copy of the phrase, or "" if memory ran out, and starts the next. */
const char *wgi_dr_keep(dr_draft *draft);

typedef struct dr_entry {
    const char *heading, *item;
    const char
        *lead; /* NULL, or said once for a run of items, which have only spaces between them */
} dr_entry;

/* Writes a line for each heading, with its items and `joint` between them. It uses them up. */
void wgi_dr_write_groups(dr_entry *entries, int count, const char *joint, wgi_writer *out);

/* A list whose start is written only if it has an item. */
typedef struct dr_list {
    wgi_writer *out;
    const char *start, *joint;
    int count;
} dr_list;

/* Writes what comes before an item, and gives the writer for the item. */
wgi_writer *wgi_dr_next(dr_list *list);

void wgi_dr_end(const dr_list *list, const char *end);

int wgi_dr_count_of(const char *array);

#endif
