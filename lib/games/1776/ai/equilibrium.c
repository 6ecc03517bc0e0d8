/* For the learned bots: solves a small zero-sum game by the simplex method, in fixed point. */
#include "games/1776/ai/expert.h"

#define UNIT ((int64_t)1 << 22)
#define TINY (UNIT >> 12) /* anything less may be an error of rounding */
#define LARGEST (UNIT << 9)
#define MAX_PIVOTS 64

/*
 * The column player's problem: make the sum of his weights as large as can be, while no row pays
 * more than 1. The last row and column hold the objective and the bounds.
 */
typedef struct tableau {
    int32_t rows, columns;
    int64_t cells[WG_AR_CARDS + 1][WG_AR_CARDS + 1];

    /* Whose weight stands there: a column's number, or WG_AR_CARDS more than a row's. */
    int32_t row_labels[WG_AR_CARDS], column_labels[WG_AR_CARDS];
} tableau;

/* The payoffs are scaled to lie from 1 to 2, which changes no equilibrium. */
static void set_up(const ar_matrix *matrix, tableau *table)
{
    int64_t least = INT32_MAX;
    int64_t most = INT32_MIN;
    for (int32_t row = 0; row < matrix->rows; row++) {
        for (int32_t column = 0; column < matrix->columns; column++) {
            const int32_t payoff = matrix->payoffs[row][column];
            least = payoff < least ? payoff : least;
            most = payoff > most ? payoff : most;
        }
    }
    *table = (tableau){.rows = matrix->rows, .columns = matrix->columns};
    for (int32_t row = 0; row < table->rows; row++) {
        for (int32_t column = 0; column < table->columns; column++) {
            table->cells[row][column] =
                UNIT + UNIT * (matrix->payoffs[row][column] - least) / (most - least + 1);
            table->cells[table->rows][column] = -UNIT;
            table->column_labels[column] = column;
        }
        table->cells[row][table->columns] = UNIT;
        table->row_labels[row] = WG_AR_CARDS + row;
    }
}

static int64_t bounded(int64_t value)
{
    return value < -LARGEST ? -LARGEST : value > LARGEST ? LARGEST : value;
}

static void pivot(tableau *table, int32_t row, int32_t column)
{
    int64_t *pivots = table->cells[row];
    const int64_t divisor = pivots[column];
    pivots[column] = UNIT;
    for (int32_t at = 0; at <= table->columns; at++)
        pivots[at] = bounded(pivots[at] * UNIT / divisor);
    for (int32_t other = 0; other <= table->rows; other++) {
        if (other == row)
            continue;
        int64_t *cells = table->cells[other];
        const int64_t factor = cells[column];
        cells[column] = 0;
        for (int32_t at = 0; at <= table->columns; at++)
            cells[at] = bounded(cells[at] - factor * pivots[at] / UNIT);
    }
    const int32_t label = table->row_labels[row];
    table->row_labels[row] = table->column_labels[column];
    table->column_labels[column] = label;
}

/* Takes one step towards the solution. False if there is none to take. */
static bool improve(tableau *table)
{
    const int64_t *objective = table->cells[table->rows];
    int32_t column = 0;
    for (int32_t at = 1; at < table->columns; at++)
        column = objective[at] < objective[column] ? at : column;
    if (objective[column] > -TINY / 8)
        return false;
    int32_t row = AR_NONE;
    for (int32_t at = 0; at < table->rows; at++) {
        const int64_t *cells = table->cells[at];
        if (cells[column] > TINY &&
            (row == AR_NONE || cells[table->columns] * table->cells[row][column] <
                                   table->cells[row][table->columns] * cells[column]))
            row = at;
    }
    if (row != AR_NONE)
        pivot(table, row, column);
    return row != AR_NONE;
}

static void share_out(const int64_t *weights, int32_t count, int32_t *mix)
{
    int64_t total = 0;
    for (int32_t at = 0; at < count; at++)
        total += weights[at] > 0 ? weights[at] : 0;
    for (int32_t at = 0; at < count; at++)
        mix[at] = total == 0        ? AR_MIX / count
                  : weights[at] > 0 ? (int32_t)(AR_MIX * weights[at] / total)
                                    : 0;
}

void wgi_ar_solve(const ar_matrix *matrix, int32_t *row_mix, int32_t *column_mix)
{
    tableau table;
    set_up(matrix, &table);
    for (int32_t left = MAX_PIVOTS; left > 0 && improve(&table);)
        left--;

    int64_t weights[2 * WG_AR_CARDS] = {0};
    for (int32_t row = 0; row < table.rows; row++)
        if (table.row_labels[row] < WG_AR_CARDS)
            weights[table.row_labels[row]] = table.cells[row][table.columns];
    for (int32_t column = 0; column < table.columns; column++)
        if (table.column_labels[column] >= WG_AR_CARDS)
            weights[table.column_labels[column]] = table.cells[table.rows][column];
    share_out(weights, table.columns, column_mix);
    share_out(weights + WG_AR_CARDS, table.rows, row_mix);
}
