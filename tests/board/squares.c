/* Lanes, lines and steps on squares, against looking at each piece or cell in turn. */
#include "board/squares.h"

#include "board/grids.h"

enum {
    SIDE = 20,
    CELLS = SIDE * SIDE,
    PIECES = 64
};

static uint64_t pieces_between(const int32_t *lane_of, int32_t first, int32_t last)
{
    uint64_t found = 0;
    for (int32_t piece = 0; piece < PIECES; piece++)
        if (lane_of[piece] != WGI_NO_LANE && lane_of[piece] >= first && lane_of[piece] <= last)
            found |= wgi_bit_of(piece);
    return found;
}

TEST(lanes_give_the_pieces_in_any_run)
{
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    wgi_lanes lanes = {{0}};
    int32_t lane_of[PIECES];
    for (int32_t piece = 0; piece < PIECES; piece++)
        lane_of[piece] = WGI_NO_LANE;
    for (int32_t move = 0; move < 2000; move++) {
        const int32_t piece = wg_rng_below(&rng, PIECES);
        const bool leaves = move % 8 == 0 && lane_of[piece] != WGI_NO_LANE;
        const int32_t to = leaves ? WGI_NO_LANE : wg_rng_below(&rng, WGI_MAX_LANES);
        wgi_lanes_move(&lanes, wgi_bit_of(piece), lane_of[piece], to);
        lane_of[piece] = to;

        const int32_t lane = wg_rng_below(&rng, WGI_MAX_LANES);
        const int32_t distance = wg_rng_below(&rng, WGI_MAX_LANES + 5);
        REQUIRE(wgi_lanes_between(&lanes, lane - 1, lane + 1) ==
                    pieces_between(lane_of, lane - 1, lane + 1),
                "beside lane %d", (int)lane);
        REQUIRE(wgi_lanes_near(&lanes, lane, distance) ==
                    pieces_between(lane_of, lane - distance, lane + distance),
                "within %d of lane %d", (int)distance, (int)lane);
    }
}

static bool is_like_beam(const wgi_grid *grid, wgi_diagonal line, int32_t from, int32_t to)
{
    wgi_area others;
    memset(&others, 0xFF, sizeof others);
    for (wgi_beam beam = wgi_beam_between(grid, from, to); wgi_beam_goes_on(&beam);) {
        wgi_area one = {{0}};
        wgi_cells_add(one.words, beam.cell);
        wgi_cells_remove(others.words, beam.cell);
        if (!wgi_diagonal_crosses(line, beam.cell) || !wgi_diagonal_meets(line, &one))
            return false;
    }
    return !wgi_diagonal_meets(line, &others);
}

TEST_EACH(a_diagonal_crosses_what_its_beam_does, 2)
{
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = square_grid(&arena, SIDE, _i == 0 ? SIDE / 2 : SIDE);
    wgi_diagonals lines;
    ck_assert(wgi_draw_diagonals(&lines, &grid, &arena));
    for (int32_t from = 0; from < grid.count; from++)
        for (int32_t to = 0; to < grid.count; to++)
            REQUIRE(is_like_beam(&grid, wgi_diagonal_between(&lines, from, to, SIDE), from, to),
                    "from %d to %d", (int)from, (int)to);
    wgi_arena_free(&arena);
}

static wgi_area random_area(wg_rng *rng, int32_t one_in)
{
    wgi_area area = {{0}};
    for (int32_t cell = 0; cell < CELLS; cell++)
        if (wg_rng_below(rng, one_in) == 0)
            wgi_cells_add(area.words, cell);
    return area;
}

TEST(an_area_spreads_by_one_step)
{
    wgi_arena arena = {.allocator = wgi_default_allocator()};
    const wgi_grid grid = square_grid(&arena, SIDE, SIDE);
    const wgi_row_steps steps = wgi_row_steps_of(&grid);
    wg_rng rng;
    wg_rng_seed(&rng, 1);
    for (int32_t trial = 0; trial < 100; trial++) {
        wgi_area area = random_area(&rng, 8);
        const wgi_area through = random_area(&rng, 2);
        const wgi_area onto = random_area(&rng, 2);
        wgi_area expected = area;
        for (int32_t step = 0; step < CELLS * 8; step++) {
            const int32_t to = wgi_neighbour(&grid, step / 8, step % 8);
            if (to != WGI_NO_CELL && wgi_area_has(&area, step / 8) &&
                wgi_area_has(&through, step / 8) && wgi_area_has(&onto, to))
                wgi_cells_add(expected.words, to);
        }
        wgi_area_spread(&area, &through, &onto, &steps, SIDE, (CELLS + 63) / 64);
        ck_assert_mem_eq(&area, &expected, sizeof area);
    }
    wgi_arena_free(&arena);
}
