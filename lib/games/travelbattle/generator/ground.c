/* The two boards of a generated battle. Woods never cut off a cell from cavalry or guns. */
#include <string.h>

#include "games/travelbattle/generator/generator.h"

#define LAST (TB_DRAFT_SIDE - 1)

enum {
    NORTH,
    EAST,
    SOUTH,
    WEST
};

/* The cell of a board's edge that is `along` cells from its start, counting clockwise. */
static int32_t cell_on_edge(int32_t board, int32_t edge, int32_t along)
{
    const int32_t xs[] = {along, LAST, LAST - along, 0};
    const int32_t ys[] = {0, along, LAST, LAST - along};
    return wgi_sketch_cell(board * TB_DRAFT_SIDE + xs[edge], ys[edge]);
}

/* A road comes straight in from an edge, and makes for the hub until it meets another. */
static void draw_road(wgi_sketch *map, int32_t cell, int32_t edge, int32_t hub)
{
    const int32_t inward = (edge + 2) % 4;
    int32_t way = inward;
    for (int32_t length = 0; map->ground[cell] == WGI_OPEN; length++) {
        const bool has_met = wgi_sketch_count_around(map, cell, "r") > (length > 0);
        map->ground[cell] = TB_SIGN_ROAD;
        if (has_met && length > 0)
            return;
        const int32_t dx = wgi_sketch_x(hub) - wgi_sketch_x(cell);
        const int32_t dy = wgi_sketch_y(hub) - wgi_sketch_y(cell);
        const int32_t gains[] = {-dy, dx, dy, -dx};
        wgi_pick next = {.choice = inward};
        for (int32_t turn = NORTH; length > 0 && turn <= WEST; turn++)
            wgi_sketch_offer(map, &next, turn, gains[turn] * (turn == way ? 3 : 1));
        way = next.choice;
        cell = wgi_sketch_step(map, cell, way);
    }
}

/* Boards that may be turned have a road at the same place on every edge, so that theirs meet. */
static void draw_roads(tb_draft *draft, int32_t board, int32_t hub, int32_t along)
{
    wgi_sketch *map = &draft->map;
    const int32_t join = board == 0 ? EAST : WEST;
    map->ground[hub] = TB_SIGN_ROAD;
    draw_road(map, cell_on_edge(board, join, along), join, hub);
    const int32_t left_out = wgi_sketch_roll(map, 1, 5);
    for (int32_t turn = 1; turn < 4; turn++) {
        const int32_t edge = (join + turn) % 4;
        if (draft->opening == TB_WHOLE_GAME)
            draw_road(map, cell_on_edge(board, edge, along), edge, hub);
        else if (turn != left_out)
            draw_road(map, cell_on_edge(board, edge, wgi_sketch_roll(map, 2, LAST - 2)), edge, hub);
    }
}

/* An open cell beside a road, within `reach` of a cell; or 0. */
static int32_t find_roadside(wgi_sketch *map, int32_t near, int32_t reach)
{
    wgi_pick site = {0};
    WGI_EACH_SKETCHED (cell, map)
        if (map->ground[cell] == WGI_OPEN && tb_draft_distance(cell, near) <= reach)
            wgi_sketch_offer(map, &site, cell, wgi_sketch_count_around(map, cell, "rB"));
    return site.choice;
}

static void draw_houses(wgi_sketch *map, int32_t hub)
{
    const bool has_village = wgi_sketch_chance(map, 50);
    if (has_village) {
        map->ground[hub] = TB_SIGN_STREET;
        for (int32_t houses = wgi_sketch_roll(map, 1, 3); houses > 0; houses--)
            wgi_sketch_clump(map, find_roadside(map, hub, 1), TB_SIGN_HOUSES, 1);
    }
    for (int32_t farms = wgi_sketch_roll(map, 1, 2) - has_village; farms > 0; farms--) {
        const int32_t house = find_roadside(map, hub, 3);
        wgi_sketch_clump(map, house, TB_SIGN_HOUSES, 1);
        const int32_t beside = wgi_sketch_find_beside(map, house);
        wgi_sketch_clump(map, beside, TB_SIGN_FIELD, wgi_sketch_roll(map, 2, 4));
    }
}

static void draw_ridge(wgi_sketch *map)
{
    const int32_t cell = wgi_sketch_find_room(map, 1, LAST - 2);
    const int32_t way = wgi_sketch_x(cell) < TB_DRAFT_SIDE ? EAST : WEST;
    for (int32_t row = 0; cell != 0 && row < 2; row++) {
        const int32_t skipped = wgi_sketch_roll(map, 0, 1);
        const int32_t length = wgi_sketch_roll(map, 4, 7);
        for (int32_t at = skipped; at < length; at++)
            wgi_sketch_clump(map, cell + row * map->steps[SOUTH] + at * map->steps[way],
                             TB_SIGN_HILL, 1);
    }
}

static bool has_woods_on_an_edge(const wgi_sketch *map)
{
    for (int32_t board = 0; board < 2; board++)
        for (int32_t edge = NORTH; edge <= WEST; edge++)
            for (int32_t along = 0; along < LAST; along++)
                if (map->ground[cell_on_edge(board, edge, along)] == TB_SIGN_WOODS)
                    return true;
    return false;
}

/* With no woods on their edges, boards that are joined up stay so however they are turned. */
static void draw_wood(tb_draft *draft)
{
    wgi_sketch *map = &draft->map;
    char before[WGI_SKETCH_CELLS];
    memcpy(before, map->ground, sizeof before);
    const int32_t cell = wgi_sketch_find_room(map, 2, LAST - 2);
    wgi_sketch_clump(map, cell, TB_SIGN_WOODS, wgi_sketch_roll(map, 2, 4));
    if (!wgi_sketch_is_connected(map, "w") ||
        (draft->opening == TB_WHOLE_GAME && has_woods_on_an_edge(map)))
        memcpy(map->ground, before, sizeof before);
}

void wgi_tb_draft_ground(tb_draft *draft)
{
    wgi_sketch *map = &draft->map;
    const int32_t along = wgi_sketch_roll(map, 2, LAST - 2);
    int32_t hubs[2];
    for (int32_t board = 0; board < 2; board++) {
        const int32_t x = wgi_sketch_roll(map, 3, LAST - 3);
        const int32_t y = wgi_sketch_roll(map, 3, LAST - 3);
        hubs[board] = wgi_sketch_cell(board * TB_DRAFT_SIDE + x, y);
        draw_roads(draft, board, hubs[board], board == 0 ? along : LAST - along);
    }
    for (int32_t board = 0; board < 2; board++)
        draw_houses(map, hubs[board]);
    for (int32_t woods = wgi_sketch_roll(map, 2, 4); woods > 0; woods--)
        draw_wood(draft);
    for (int32_t ridges = wgi_sketch_roll(map, 0, 2); ridges > 0; ridges--)
        draw_ridge(map);
    for (int32_t hills = wgi_sketch_roll(map, 2, 4); hills > 0; hills--)
        wgi_sketch_scatter(map, TB_SIGN_HILL, 4, 11);
    for (int32_t fields = wgi_sketch_roll(map, 0, 2); fields > 0; fields--)
        wgi_sketch_scatter(map, TB_SIGN_FIELD, 3, 5);

    /* A road between two cells of hill, or of field, goes over it. */
    WGI_EACH_SKETCHED (cell, map) {
        for (int32_t way = NORTH; way <= EAST && map->ground[cell] == TB_SIGN_ROAD; way++) {
            const int32_t one = cell + map->steps[way];
            if (wgi_sketch_is(map, one, "hf") &&
                map->ground[one] == map->ground[cell - map->steps[way]])
                map->ground[cell] =
                    map->ground[one] == TB_SIGN_HILL ? TB_SIGN_HILL_ROAD : TB_SIGN_FIELD_ROAD;
        }
    }
}
