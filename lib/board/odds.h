/*
 * A combat results table: a column for each ratio of attack to defence, and a row for each total
 * of the dice. The game decides what a cell means.
 */
#ifndef WGI_ODDS_H
#define WGI_ODDS_H

#include "text/reader.h"

#define WGI_BELOW_THE_ODDS (-1)

typedef struct wgi_ratio {
    int32_t attack, defence;
    char text[8]; /* as it was typed: "3:2" or "3-2" */
} wgi_ratio;

/* Start it zeroed. It is fit for use once it has a row. */
typedef struct wgi_odds {
    wgi_ratio *ratios; /* of each column, rising */
    int32_t *cells;    /* row by row */
    int32_t columns, rows;
    int32_t first_total; /* of the first row */
    int32_t room;        /* for rows */
} wgi_odds;

/* Reads a ratio of two numbers from 1 to 999, with ":" or "-" between them. */
wgi_ratio wgi_read_ratio(wgi_reader *in);

/* Reads the rest of a line as the ratios of the columns, and drops any rows read before. */
void wgi_read_odds_columns(wgi_reader *in, wgi_arena *arena, wgi_odds *odds);

/* Reads a total, then a cell for each column. The row replaces one, or follows the last. */
void wgi_read_odds_row(wgi_reader *in, wgi_arena *arena, wgi_odds *odds,
                       int32_t (*read_cell)(wgi_reader *in));

/* Whether the odds are at least a ratio. Any attack reaches it against no defence. */
static inline bool wgi_reaches_ratio(const wgi_ratio *ratio, int32_t attack, int32_t defence)
{
    return (int64_t)attack * ratio->defence >= (int64_t)defence * ratio->attack;
}

/* The highest column that the odds reach, or WGI_BELOW_THE_ODDS. */
int32_t wgi_odds_column(const wgi_odds *odds, int32_t attack, int32_t defence);

/* Moves a column to the right, or left if `by` is negative, and stops at the table's ends. */
static inline int32_t wgi_odds_shift(const wgi_odds *odds, int32_t column, int32_t by)
{
    return wgi_max(0, wgi_min(column + by, odds->columns - 1));
}

/* A total beyond the table uses the nearest row. */
static inline int32_t wgi_odds_cell(const wgi_odds *odds, int32_t column, int32_t total)
{
    const int32_t row = wgi_max(0, wgi_min(total - odds->first_total, odds->rows - 1));
    return odds->cells[row * odds->columns + column];
}

#endif
