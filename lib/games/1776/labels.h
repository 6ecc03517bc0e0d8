/* The words that the rules give to events, actions and hints. See view/. */
#ifndef WGI_AR_LABELS_H
#define WGI_AR_LABELS_H

#include "games/1776/position.h"

/* Opens a sentence with a side as its subject. `rest` is a literal, with a plural verb. */
#define AR_THEY(side, rest) ((side) == WG_AR_BRITISH ? "The British" rest : "The Americans" rest)

/* Both such sentences, by side. */
#define AR_EITHER_SIDE(rest)                                                                       \
    {                                                                                              \
        "The British" rest, "The Americans" rest                                                   \
    }

/* An event's `units`, such as "4 CA, 1 SUP, Greene". Its sentence spells them out. */
typedef struct ar_roster {
    char text[256];
} ar_roster;

const char *wgi_ar_list(const wg_state *state, int32_t cell, int32_t filter, ar_roster *roster);
const char *wgi_ar_list_lots(const ar_lots *lots, ar_roster *roster);

/* As "Continentals" or "supply", for any number of a kind. */
const char *wgi_ar_kind_title(int32_t kind);

/* For the event of a move: its side and both ends, and words such as " from {from} to {to}". */
#define AR_WAY_VALUES 5
int32_t wgi_ar_way_values(int32_t side, int32_t from, int32_t to, wg_value *values);
const char *wgi_ar_way_text(int32_t from, int32_t to);

struct ar_clash;

const char *wgi_ar_column_name(const wg_state *state, int32_t column);
void wgi_ar_write_odds(const wg_state *state, const struct ar_clash *clash, wgi_writer *out);
void wgi_ar_write_strength(wgi_writer *out, int32_t quarters);
const char *wgi_ar_result_text(ar_result result, ar_roster *roster);

/* A step's `describe` and `annotate`. */
typedef bool ar_describer(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_writer *out);

ar_describer wgi_ar_describe_pick, wgi_ar_describe_which, wgi_ar_describe_voyage;
void wgi_ar_annotate(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note);

extern const char *const wgi_ar_month_names[12];

#endif
