#include "board/odds.h"

#include <string.h>

#define MAX_TOTAL 999

/* Takes up to three digits from the front of a text. Gives 0 if there are none. */
static int32_t take_number(const char **text)
{
    int32_t number = 0;
    for (int32_t digits = 0; digits < 3 && **text >= '0' && **text <= '9'; digits++)
        number = number * 10 + *(*text)++ - '0';
    return number;
}

wgi_ratio wgi_read_ratio(wgi_reader *in)
{
    const char *word = wgi_read_typed(in, "ratio");
    const char *rest = word;
    wgi_ratio ratio = {.attack = take_number(&rest)};
    if (*rest == ':' || *rest == '-') {
        rest++;
        ratio.defence = take_number(&rest);
    }
    if (ratio.attack == 0 || ratio.defence == 0 || *rest != '\0') {
        wgi_read_fail(in, "a ratio is two numbers from 1 to 999, such as 3:2, not \"%.40s\"", word);
        return (wgi_ratio){1, 1, "1:1"};
    }
    memcpy(ratio.text, word, (size_t)(rest - word));
    return ratio;
}

static void *take(wgi_reader *in, wgi_arena *arena, int32_t count, size_t size)
{
    void *memory = wgi_arena_take(arena, (size_t)count, size);
    if (memory == NULL && in->status == WG_OK)
        in->status = wgi_out_of_memory(in->err);
    return memory;
}

void wgi_read_odds_columns(wgi_reader *in, wgi_arena *arena, wgi_odds *odds)
{
    *odds = (wgi_odds){.ratios = take(in, arena, in->line->count, sizeof(wgi_ratio))};
    if (odds->ratios == NULL)
        return;
    do {
        wgi_ratio *ratio = &odds->ratios[odds->columns++];
        *ratio = wgi_read_ratio(in);
        if (odds->columns > 1 && wgi_reaches_ratio(ratio, ratio[-1].attack, ratio[-1].defence))
            wgi_read_fail(in, "the odds must rise from column to column");
    } while (wgi_read_more(in));
}

static bool add_row(wgi_reader *in, wgi_arena *arena, wgi_odds *odds)
{
    if (odds->rows == odds->room) {
        const int32_t room = 2 * odds->room + 8;
        int32_t *cells = take(in, arena, room * odds->columns, sizeof *cells);
        if (cells == NULL)
            return false;
        if (odds->rows > 0)
            memcpy(cells, odds->cells, (size_t)(odds->rows * odds->columns) * sizeof *cells);
        odds->cells = cells;
        odds->room = room;
    }
    odds->rows++;
    return true;
}

void wgi_read_odds_row(wgi_reader *in, wgi_arena *arena, wgi_odds *odds,
                       int32_t (*read_cell)(wgi_reader *in))
{
    if (odds->columns == 0)
        wgi_read_fail(in, "the table's odds must come before its rows");
    const int32_t total = wgi_read_int(in, "total", -MAX_TOTAL, MAX_TOTAL);
    if (odds->rows == 0)
        odds->first_total = total;

    const int32_t row = total - odds->first_total;
    if (!wgi_below(row, odds->rows + 1))
        wgi_read_fail(in, "the table's next row is for a total of %d",
                      (int)(odds->first_total + odds->rows));
    if (in->status != WG_OK || (row == odds->rows && !add_row(in, arena, odds)))
        return;
    for (int32_t column = 0; column < odds->columns; column++)
        odds->cells[row * odds->columns + column] = read_cell(in);
}

int32_t wgi_odds_column(const wgi_odds *odds, int32_t attack, int32_t defence)
{
    int32_t column = odds->columns - 1;
    while (column >= 0 && !wgi_reaches_ratio(&odds->ratios[column], attack, defence))
        column--;
    return column;
}
