/* Odds tables, apart from any game. */
#include "board/odds.h"

#include "support/test.h"

static int32_t read_number(wgi_reader *in)
{
    return wgi_read_int(in, "cell", 0, 999);
}

/* The first line gives the columns, and each other a row. */
static wg_status read_table(wgi_arena *arena, const char *text, wgi_odds *odds, wg_error *err)
{
    wgi_text lines;
    wg_status status = wgi_split_text(arena, text, strlen(text), &lines, err);
    for (int32_t at = 0; status == WG_OK && at < lines.count; at++) {
        wgi_reader in = wgi_reader_on(&lines.lines[at], err);
        if (at == 0)
            wgi_read_odds_columns(&in, arena, odds);
        else
            wgi_read_odds_row(&in, arena, odds, read_number);
        status = wgi_read_end(&in);
    }
    return status;
}

TEST(odds_round_down_and_totals_stop_at_the_ends)
{
    char *text = formatted("odds 1-2 1-1 3-2");
    for (int total = -1; total < 40; total++)
        append(&text, "\nrow %d %d %d %d", total, 101 + total, 201 + total, 301 + total);
    append(&text, "\nrow 0 7 8 9");
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    wgi_odds odds = {0};
    wg_error err;
    REQUIRE_OK(read_table(&arena, text, &odds, &err));

    ck_assert_int_eq(wgi_odds_column(&odds, 4, 9), WGI_BELOW_THE_ODDS);
    ck_assert_int_eq(wgi_odds_column(&odds, 4, 8), 0);
    ck_assert_int_eq(wgi_odds_column(&odds, 7, 5), 1);
    ck_assert_int_eq(wgi_odds_column(&odds, 6, 4), 2);
    ck_assert_int_eq(wgi_odds_column(&odds, 1, 0), 2);
    ck_assert_int_eq(wgi_odds_shift(&odds, 1, -5), 0);
    ck_assert_int_eq(wgi_odds_shift(&odds, 1, 5), 2);
    ck_assert_int_eq(wgi_odds_cell(&odds, 0, -9), 100);
    ck_assert_int_eq(wgi_odds_cell(&odds, 1, 0), 8);
    ck_assert_int_eq(wgi_odds_cell(&odds, 1, 3), 204);
    ck_assert_int_eq(wgi_odds_cell(&odds, 2, 99), 340);
    wgi_arena_free(&arena);
    free(text);
}

TEST(a_faulty_table_is_refused_with_its_cause)
{
    static const char *const faults[][2] = {{"odds 1:1 2:2", "must rise"},
                                            {"odds 1:0", "a ratio is"},
                                            {"odds 1000:1", "a ratio is"},
                                            {"odds 1:1\nrow 1 5\nrow 3 5", "total of 2"},
                                            {"odds 1:1 2:1\nrow 1 5", "ends too soon"}};
    for (int at = 0; at < COUNT_OF(faults); at++) {
        wgi_arena arena = {.allocator = wgi_default_allocator()};
        wgi_odds odds = {0};
        wg_error err;
        ck_assert_int_eq(read_table(&arena, faults[at][0], &odds, &err), WG_ERROR_TEXT);
        REQUIRE(strstr(err.message, faults[at][1]), "%s: %s", faults[at][0], err.message);
        wgi_arena_free(&arena);
    }
}
