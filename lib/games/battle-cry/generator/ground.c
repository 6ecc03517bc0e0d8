/* The ground of a generated battle. Every hex that a piece can enter is joined to every other. */
#include <string.h>

#include "games/battle-cry/generator/generator.h"

enum {
    NE,
    E,
    SE,
    SW,
    W,
    NW
};

typedef struct stream {
    int32_t cells[BC_DRAFT_WIDTH], length;
} stream;

/* Runs from the west edge to the east, in two rows. */
static void flow_across(wgi_sketch *map, stream *water, int32_t first_row)
{
    const int32_t last_row = first_row + 1;
    const int32_t y = wgi_sketch_roll(map, first_row, last_row);
    for (int32_t cell = wgi_sketch_cell(y % 2, y), way = E; map->ground[cell] != '\0';) {
        water->cells[water->length++] = cell;
        const int32_t bend = wgi_sketch_roll(map, NE, SE);
        const int32_t row = wgi_sketch_y(wgi_sketch_step(map, cell, bend));
        way = way == E && row >= first_row && row <= last_row ? bend : E;
        cell = wgi_sketch_step(map, cell, way);
    }
}

/* Runs south near a flank until it leaves the board, by the side if it is to cut off a corner. */
static void flow_down(wgi_sketch *map, stream *water)
{
    const bool is_west = wgi_sketch_chance(map, 50);
    const bool is_northward = wgi_sketch_chance(map, 50);
    const bool cuts_corner = wgi_sketch_chance(map, 50);
    const int32_t inset =
        cuts_corner ? 2 * wgi_sketch_roll(map, 3, 5) : 2 * wgi_sketch_roll(map, 1, 2);
    for (int32_t x = inset, y = 0; x >= 0 && y < BC_DRAFT_ROWS;) {
        water->cells[water->length++] = wgi_sketch_cell(is_west ? x : BC_DRAFT_WIDTH - 1 - x,
                                                        is_northward ? BC_DRAFT_ROWS - 1 - y : y);
        if (cuts_corner && y > 1 && wgi_sketch_chance(map, 25 * (y - 1))) {
            x -= 2;
        } else {
            x += cuts_corner || x > 4 || (x > 0 && wgi_sketch_chance(map, 50)) ? -1 : 1;
            y++;
        }
    }
}

/* Each bridge is in its own stretch of the stream, where it has most dry land beside it. */
static void build_bridges(wgi_sketch *map, const stream *water, int32_t count)
{
    for (int32_t bridge = 0; bridge < count; bridge++) {
        wgi_pick site = {0};
        for (int32_t at = bridge * water->length / count + 1;
             at < (bridge + 1) * water->length / count - 1; at++)
            wgi_sketch_offer(map, &site, water->cells[at],
                             wgi_sketch_count_around(map, water->cells[at], ".") == 4);
        if (site.choice != 0)
            map->ground[site.choice] = BC_BRIDGE;
    }
}

static void draw_stream(bc_draft *draft)
{
    wgi_sketch *map = &draft->map;
    stream water = {.length = 0};
    const bool is_across = wgi_sketch_chance(map, 35);
    if (is_across) {
        static const int32_t rows[] = {0, 3, 3, 3, 4, 4, 4, 7}; /* seldom at an army's back */
        flow_across(map, &water, rows[wgi_sketch_roll(map, 0, WGI_COUNT(rows) - 1)]);
    } else {
        flow_down(map, &water);
    }
    for (int32_t at = 0; at < water.length; at++)
        map->ground[water.cells[at]] = BC_RIVER;
    const int32_t bridges = is_across ? wgi_sketch_roll(map, 2, 4) : wgi_sketch_roll(map, 1, 2);
    build_bridges(map, &water, bridges);
    draft->is_unfordable = wgi_sketch_chance(map, 35) && (!is_across || bridges == 4) &&
                           wgi_sketch_is_connected(map, "~");
}

/* Where a strong feature starts: up to three rows from an edge, most often the defender's. */
static int32_t find_position(bc_draft *draft, int32_t nearest)
{
    wgi_sketch *map = &draft->map;
    const bool is_defenders = draft->is_assault && wgi_sketch_chance(map, 75);
    const int32_t edge = is_defenders ? 1 - draft->first : wgi_sketch_roll(map, BC_NORTH, BC_SOUTH);
    const int32_t row = bc_from_edge(edge, wgi_sketch_roll(map, nearest, 3));
    return wgi_sketch_find_room(map, row, row);
}

static int32_t towards_centre(int32_t cell)
{
    return wgi_sketch_x(cell) < BC_DRAFT_WIDTH / 2 ? E : W;
}

static void draw_ridge(bc_draft *draft)
{
    static const int32_t turns[] = {-1, 0, 0, 0, 0, 1};
    wgi_sketch *map = &draft->map;
    int32_t cell = find_position(draft, wgi_sketch_roll(map, 1, 2));
    const int32_t way = towards_centre(cell);
    int32_t last = 0;
    for (int32_t size = wgi_sketch_roll(map, 2, 5); size > 0 && map->ground[cell] == WGI_OPEN;
         size--) {
        map->ground[cell] = BC_HILL;
        const int32_t turn = turns[wgi_sketch_roll(map, 0, WGI_COUNT(turns) - 1)];
        last = turn == -last ? 0 : turn; /* no hairpins */
        cell = wgi_sketch_step(map, cell, way + last);
    }
}

/* A fence or a sunken road, straight along the front. */
static void draw_line(bc_draft *draft, char letter)
{
    wgi_sketch *map = &draft->map;
    int32_t cell = find_position(draft, 2);
    const int32_t way = towards_centre(cell);
    for (int32_t size = wgi_sketch_roll(map, 2, 3); size > 0 && map->ground[cell] == WGI_OPEN;
         size--) {
        map->ground[cell] = letter;
        cell = wgi_sketch_step(map, cell, way);
    }
}

static void draw_farm(wgi_sketch *map)
{
    const int32_t house = wgi_sketch_find_room(map, 1, BC_DRAFT_ROWS - 2);
    wgi_sketch_clump(map, house, BC_BUILDINGS, 1);
    const int32_t beside = wgi_sketch_find_beside(map, house);
    if (wgi_sketch_chance(map, 35))
        wgi_sketch_clump(map, beside, BC_ORCHARD, wgi_sketch_roll(map, 1, 2));
    else
        wgi_sketch_clump(map, beside, BC_FIELD, wgi_sketch_roll(map, 0, 3));
}

/* Rocks with a hill beside them, unless they would cut the field in two or block a bridge. */
static void draw_crag(bc_draft *draft)
{
    wgi_sketch *map = &draft->map;
    char before[WGI_SKETCH_CELLS];
    memcpy(before, map->ground, sizeof before);
    const int32_t cell = wgi_sketch_find_room(map, 0, BC_DRAFT_ROWS - 1);
    wgi_sketch_clump(map, cell, BC_ROUGH, wgi_sketch_roll(map, 1, 4));
    const int32_t beside = wgi_sketch_find_beside(map, cell);
    wgi_sketch_clump(map, beside, BC_HILL, wgi_sketch_roll(map, 1, 2));

    bool is_in_the_way = !wgi_sketch_is_connected(map, bc_barriers(draft));
    WGI_EACH_SKETCHED (at, map)
        is_in_the_way |= map->ground[at] == BC_BRIDGE && wgi_sketch_count_around(map, at, "x") > 0;
    if (is_in_the_way)
        memcpy(map->ground, before, sizeof before);
}

static int32_t count_features(const wgi_sketch *map)
{
    int32_t count = 0;
    WGI_EACH_SKETCHED (cell, map)
        count += map->ground[cell] != WGI_OPEN;
    return count;
}

void wgi_bc_draft_ground(bc_draft *draft)
{
    wgi_sketch *map = &draft->map;
    if (wgi_sketch_chance(map, 55))
        draw_stream(draft);
    for (int32_t ridges = wgi_sketch_roll(map, 0, 3); ridges > 0; ridges--)
        draw_ridge(draft);
    for (int32_t fences = wgi_sketch_roll(map, -1, 2); fences > 0; fences--)
        draw_line(draft, BC_FENCE);
    if (wgi_sketch_chance(map, 25))
        draw_line(draft, BC_SUNKEN_ROAD);
    if (wgi_sketch_chance(map, 40))
        wgi_sketch_scatter(map, BC_BUILDINGS, 2, 5);
    for (int32_t farms = wgi_sketch_roll(map, 1, 3); farms > 0; farms--)
        draw_farm(map);
    if (wgi_sketch_chance(map, 30))
        draw_crag(draft);

    /* Woods and knolls make up the rest. */
    const int32_t wanted = wgi_max(wgi_sketch_roll(map, 18, 36), count_features(map) + 3);
    const int32_t largest_wood = wgi_sketch_roll(map, 2, 6);
    while (count_features(map) < wanted) {
        if (wgi_sketch_chance(map, 20))
            wgi_sketch_scatter(map, BC_HILL, 1, 2);
        else
            wgi_sketch_scatter(map, BC_WOODS, 1, largest_wood);
    }
}
