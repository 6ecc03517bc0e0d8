/* The plan of the form "tokens": plan.c makes it, and write.c follows it. */
#ifndef WGI_TOKENS_PLAN_H
#define WGI_TOKENS_PLAN_H

#include "core/observe/game_tokens.h"

/* Rows that are kept for the pending steps. The shipped rules stay well within them. */
#define WGI_USUAL_STEP_ROWS 20

/* The bytes that every game's global vector starts with. */
enum {
    WGI_PLAYER,
    WGI_TO_ACT,
    WGI_TOP_STEP,
    WGI_HOW_ENDED,
    WGI_WINNER,
    WGI_ROWS_IN_USE, /* two bytes */
    WGI_LEFT_OUT = WGI_ROWS_IN_USE + 2
};

typedef struct wgi_token_slot {
    wgi_token_part part;
    int32_t at;
    int32_t period; /* its flipper acts on each run of so many bytes */
} wgi_token_slot;

/* Room that is given out by name, so that rules with other variants find theirs in one layout. */
typedef struct wgi_token_slots {
    wgi_token_slot *slots;
    int32_t count, end;
} wgi_token_slots;

enum {
    WGI_GLOBALS,
    WGI_COLUMNS,
    WGI_CELL_COLUMNS,
    WGI_STEP_NUMBERS,  /* the kinds of a step's row */
    WGI_FIELD_NUMBERS, /* the kinds of a field's row */
    WGI_SLOT_LISTS
};

/* A field that is on, and its slot. */
typedef struct wgi_token_field {
    const wgi_field *field;
    wgi_flipper *flipper;                     /* of its values, or NULL */
    bool (*is_in_use)(const wg_state *state); /* or NULL */
    int32_t at;
    int32_t bytes; /* of one value */
} wgi_token_field;

typedef struct wgi_token_step_kind {
    uint8_t number;
    uint8_t types[WGI_STEP_ARGS];
    bool restarts;
} wgi_token_step_kind;

/* What differs between the two players. */
typedef struct wgi_token_seat {
    const void *prepared;
    const wgi_place *places;
    const int32_t *piece_rows;
    uint8_t *globals;     /* the bytes that never change */
    const int32_t *swaps; /* pairs of globals that his flip exchanges */
    int32_t swap_count;
} wgi_token_seat;

typedef struct wgi_token_plan {
    const wgi_game_tokens *game;
    wgi_token_slots lists[WGI_SLOT_LISTS];
    int32_t rows, cells;
    int32_t *offsets; /* of the game's globals */
    wgi_token_step_kind *steps;
    wgi_token_field *fields;
    int32_t field_count;
    wgi_token_seat seats[2];
} wgi_token_plan;

wg_status wgi_lay_out_tokens(wg_observer *observer, const wg_observer *like, wg_error *err);

/* Writes where a flip takes each byte of a list's slots, plus `base`. */
void wgi_flip_slots(const wg_rules *rules, const wgi_flip *flip, const wgi_token_slots *list,
                    int32_t base, int32_t *to);

#endif
