/* What a game gives for the form "tokens". docs/tokens.md describes every column. */
#ifndef WGI_GAME_TOKENS_H
#define WGI_GAME_TOKENS_H

#include <string.h>

#include "core/observe/form.h"

/* The columns that every game's rows start with. */
enum {
    WGI_TYPE,
    WGI_SIDE,
    WGI_PLACE,
    WGI_KIND = WGI_PLACE + 4,
    WGI_VALUE, /* two bytes */
    WGI_PENDING = WGI_VALUE + 2,
    WGI_GAME_COLUMNS
};

/* The types of row that every game has. */
enum {
    WGI_PADDING,
    WGI_STEP_ROW, /* with its first argument; the next two types are for the others */
    WGI_FIELD_ROW = WGI_STEP_ROW + WGI_STEP_ARGS,
    WGI_GAME_TYPES
};

#define WGI_NO_SIDE (-1)
#define WGI_MOST_GAME_COLUMNS 32

/* A cell's distances from the four edges, counted from 1. A flip only swaps them. */
typedef struct wgi_place {
    uint8_t left, right, top, bottom;
} wgi_place;

/* Where a flip takes one byte of a part. */
typedef int32_t wgi_flipper(const wg_rules *rules, const wgi_flip *flip, int32_t index);

wgi_flipper wgi_flip_by_place, wgi_flip_by_direction, wgi_flip_by_cell, wgi_flip_by_card;

/* Some neighbouring columns of a table, or bytes of the global vector. */
typedef struct wgi_token_part {
    const char *name;
    int32_t width, max;
    wgi_flipper *flipper; /* NULL if no flip moves them */
} wgi_token_part;

/* A pending step, as it is about to be written. */
typedef struct wgi_token_step {
    const wgi_step *step;
    uint8_t types[WGI_STEP_ARGS]; /* WG_ARG_ types */
    int16_t values[WGI_STEP_ARGS];
} wgi_token_step;

/* An observation that is being written. It starts as zeros. */
typedef struct wgi_sheet {
    wgi_outlook outlook;
    const void *prepared;    /* what the game's `prepare` made for this player */
    const wgi_place *places; /* by cell, as he sees it; WGI_NO_CELL has one too */
    const int32_t *offsets;  /* of the game's parts of the global vector */
    uint8_t *bytes, *table;
    size_t width;

    uint8_t *next, *end; /* the rows that are still free, after the pieces' */
    int32_t left_out;
    uint8_t overflow[WGI_MOST_GAME_COLUMNS];
} wgi_sheet;

typedef struct wgi_game_tokens {
    const wgi_token_part *globals, *columns, *cell_columns; /* those after the common ones */
    int32_t global_count, column_count, cell_column_count;
    int32_t type_count;
    int32_t rows, cells; /* enough for every shipped scenario, whatever variants are on */

    /* Optional: the width of one of `globals`, for those that are listed with none. */
    int32_t (*global_width)(const wg_observer *observer, int32_t part);

    /* The most rows that `write` adds to the pieces'. */
    int32_t (*added_rows)(const wg_rules *rules);

    /* Optional: works out what `write` would otherwise work out each time. NULL: no memory. */
    const void *(*prepare)(const wg_rules *rules, const wgi_outlook *outlook, wgi_arena *arena);

    /* Writes a cell's row of the static table, but for its place. */
    void (*write_cell)(const wg_rules *rules, const wgi_outlook *outlook, int32_t cell,
                       uint8_t *row);

    /* Writes the rows as the player sees them, and the globals unflipped: the core flips those. */
    void (*write)(const wg_state *state, wgi_sheet *sheet);

    /* Adjusts a step that the core would show. False hides it. */
    bool (*show_step)(const wg_state *state, const wgi_outlook *outlook, wgi_token_step *shown);

    /* Optional: corrects the actions' rows, after the core has given a cell its first row. */
    void (*link_actions)(const wg_rules *rules, const uint8_t *table, int32_t rows, size_t width,
                         int32_t *tokens);
} wgi_game_tokens;

static inline uint8_t wgi_byte(int32_t value)
{
    return (uint8_t)wgi_max(0, wgi_min(value, UINT8_MAX));
}

/* Writes two bytes, low byte first, in one store. */
static inline void wgi_put_wide(uint8_t *bytes, int32_t value)
{
    const uint16_t one = 1;
    const uint16_t low_first = (uint16_t)value;
    const uint16_t stored =
        *(const uint8_t *)&one == 1 ? low_first : (uint16_t)(low_first << 8 | low_first >> 8);
    memcpy(bytes, &stored, sizeof stored);
}

/* Writes a byte for each of a set of directions, as the player sees them. */
static inline void wgi_put_directions(uint8_t *bytes, const wgi_flip *flip, uint32_t directions)
{
    WGI_EACH_BIT (direction, directions)
        bytes[flip->directions[direction]] = 1;
}

static inline uint8_t *wgi_global(const wgi_sheet *sheet, int32_t part)
{
    return sheet->bytes + sheet->offsets[part];
}

/* 1 for the player's own side, 2 for the other, and 0 for WGI_NO_SIDE. */
static inline uint8_t wgi_side_seen(const wgi_outlook *outlook, int32_t side)
{
    return (uint8_t)(side != WGI_NO_SIDE ? 1 + (side ^ outlook->player) : 0);
}

static inline void wgi_start_row(const wgi_sheet *sheet, uint8_t *row, int32_t type, int32_t side,
                                 int32_t cell)
{
    const uint8_t seen = wgi_side_seen(&sheet->outlook, side);
    memcpy(row + WGI_PLACE, &sheet->places[cell], sizeof(wgi_place));
    row[WGI_TYPE] = (uint8_t)type;
    row[WGI_SIDE] = seen;
}

/* Starts the next free row. If there is none, it is counted and what is written to it is lost. */
static inline uint8_t *wgi_add_row(wgi_sheet *sheet, int32_t type, int32_t side, int32_t cell)
{
    uint8_t *row = sheet->next;
    if (WGI_RARELY(row == sheet->end)) {
        sheet->left_out++;
        return sheet->overflow;
    }
    sheet->next += sheet->width;
    wgi_start_row(sheet, row, type, side, cell);
    return row;
}

/* The cell of a row, by the numbers that its player sees, or WGI_NO_CELL. */
static inline int32_t wgi_cell_of_row(const wg_rules *rules, const uint8_t *row)
{
    wgi_place place;
    memcpy(&place, row + WGI_PLACE, sizeof place);
    return wgi_cell_at(&rules->grid, place.left - 1, place.top - 1);
}

#endif
