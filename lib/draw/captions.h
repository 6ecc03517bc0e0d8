/* A scene's parts in words. */
#ifndef WGI_DR_CAPTIONS_H
#define WGI_DR_CAPTIONS_H

#include "draw/scene.h"

/* What does not fit is cut off, between characters. */
typedef struct dr_caption {
    char text[2048];
} dr_caption;

WGI_PRINTF(2, 3) void wgi_dr_append(dr_caption *caption, const char *format, ...);

/* The columns that UTF-8 text takes, not counting escape sequences. */
int wgi_dr_text_width(const char *text);

/* What people call a piece, such as "Foy"; "" unless that says more than its name. */
dr_caption wgi_dr_piece_title(const dr_piece *piece);

dr_caption wgi_dr_piece_caption(const dr_scene *scene, const dr_piece *piece);

/* Its label, name, ground, edges and zones, but not its pieces. */
dr_caption wgi_dr_cell_caption(const dr_scene *scene, const dr_cell *cell);

dr_caption wgi_dr_legend_caption(const dr_legend_entry *entry);

/* The turn, phase and score, or the result. */
dr_caption wgi_dr_status_caption(const dr_scene *scene);

/* Who is to act, and what he is asked; "" at the end. */
dr_caption wgi_dr_prompt_caption(const dr_scene *scene);

/* One of a view's `hands`. */
dr_caption wgi_dr_hand_caption(const dr_scene *scene, const char *hand);

/* Gives lines such as "Deck: 43 cards": the game's own facts, pieces off the board, and hands. */
void wgi_dr_each_note(const dr_scene *scene, void (*take)(void *user, const char *note),
                      void *user);

#endif
