/* BC-2: a hex is written x,y; or by its row and its place in that row, as in r4h7. */
#include "base/utf8.h"
#include "games/battle-cry/text/text.h"

wgi_label wgi_bc_label(int32_t x, int32_t y)
{
    wgi_label label;
    wgi_writer out = wgi_writer_on(label.text, sizeof label.text);
    wgi_write_int(&out, x);
    wgi_write(&out, ",");
    wgi_write_int(&out, y);
    return label;
}

/* Rows count from 0, as in a `row` line, and places from 1. */
static int32_t x_of(int32_t row, int32_t place)
{
    return 2 * (place - 1) + row % 2;
}

/* Takes one or two digits from the front of a text, or gives -1. */
static int32_t take_number(const char **text)
{
    int32_t number = -1;
    for (int32_t digits = 0; digits < 2 && wgi_is_digit(**text); digits++)
        number = 10 * wgi_max(number, 0) + *(*text)++ - '0';
    return number;
}

static int32_t take_number_after(const char **text, char mark)
{
    if (wgi_lower(**text) != mark)
        return -1;
    ++*text;
    return take_number(text);
}

static bool label(const char *word, wgi_label *out)
{
    const int32_t row = take_number_after(&word, 'r');
    const int32_t place = row >= 0 ? take_number_after(&word, 'h') : -1;
    if (place < 1 || *word != '\0')
        return false;
    *out = wgi_bc_label(x_of(row, place), row);
    return true;
}

/* Whoever writes an impossible x,y has most likely counted whole hexes. */
static void explain(const wgi_grid *grid, const char *word, wg_error *err)
{
    const int32_t place = take_number(&word);
    const int32_t row = place >= 0 ? take_number_after(&word, ',') : -1;
    wgi_error_append(err, "; write x,y with x + y even, x up to %d and y up to %d, or ",
                     (int)grid->width - 1, (int)grid->height - 1);
    if (*word == '\0' && row >= 0 && wgi_cell_at(grid, x_of(row, place), row) != WGI_NO_CELL)
        wgi_error_append(err, "r%dh%d for hex %d of row %d", (int)row, (int)place, (int)place,
                         (int)row);
    else
        wgi_error_append(err, "a row and a hex in it");
    wgi_error_append(err, " (r0h1 is the north-west corner)");
    wgi_error_cite(err, "BC-2");
}

const wgi_cell_spelling wgi_bc_spelling = {label, explain};
