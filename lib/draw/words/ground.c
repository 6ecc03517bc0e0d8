#include "draw/words/ground.h"

#include <string.h>

#include "base/bits.h"
#include "draw/words/values.h"

enum {
    SUBJECT_REACH = 3, /* the steps that each grade adds around the subject; around a piece, 1 */
    SHORTEST_RUN = 3
};

static int id_of(const dr_scene *scene, const dr_cell *cell)
{
    return (int)(cell - scene->cells);
}

/* ---- What is worth telling ------------------------------------------------------------------ */

static const dr_symbol *commonest_terrain(const dr_scene *scene)
{
    const dr_symbol *commonest = NULL;
    int most = 0;
    DR_EACH_LINKED (dr_legend_entry, entry, scene->legend) {
        int count = 0;
        DR_EACH_CELL (cell, scene)
            count += cell->terrain == &entry->symbol;
        commonest = count > most ? &entry->symbol : commonest;
        most = wgi_max(most, count);
    }
    return commonest;
}

/* The steps from each cell to the nearest piece, or to the subject. NULL if memory ran out. */
static int *distances_to(dr_draft *draft, bool is_to_subject)
{
    const dr_scene *scene = draft->scene;
    int *steps = wgi_dr_take(draft, scene->cell_count, sizeof *steps);
    int *queue = wgi_dr_take(draft, scene->cell_count, sizeof *queue);
    if (steps == NULL || queue == NULL)
        return NULL;
    int count = 0;
    DR_EACH_CELL (cell, scene) {
        const bool is_start = is_to_subject ? cell == draft->subject : cell->pieces != NULL;
        steps[id_of(scene, cell)] = is_start ? 0 : INT16_MAX;
        if (is_start)
            queue[count++] = id_of(scene, cell);
    }
    for (int at = 0; at < count; at++)
        for (int direction = 0; direction < DR_DIRECTIONS; direction++) {
            const dr_cell *next = scene->cells[queue[at]].neighbours[direction];
            if (next == NULL || steps[id_of(scene, next)] != INT16_MAX)
                continue;
            steps[id_of(scene, next)] = steps[queue[at]] + 1;
            queue[count++] = id_of(scene, next);
        }
    return steps;
}

void wgi_dr_survey(dr_draft *draft)
{
    draft->plain = commonest_terrain(draft->scene);
    draft->remoteness = distances_to(draft, false);
    const int *steps = distances_to(draft, true);
    for (int id = 0; !draft->is_out_of_memory && id < draft->scene->cell_count; id++) {
        const int from_piece = wgi_max(draft->remoteness[id], 1) + 1;
        const int from_subject = (steps[id] + SUBJECT_REACH - 1) / SUBJECT_REACH;
        draft->remoteness[id] = wgi_min(wgi_min(from_piece, from_subject), DR_WHOLE_MAP);
    }
}

static bool is_near(const dr_draft *draft, const dr_cell *cell, int grade)
{
    return cell != NULL && draft->remoteness[id_of(draft->scene, cell)] <= grade;
}

static bool is_landmark(const dr_draft *draft, const dr_cell *cell)
{
    return cell->objective[0] || cell->objective[1] || wgi_dr_has_feature(draft, cell, DR_LANDMARK);
}

void wgi_dr_list_ground(const dr_draft *draft, const dr_cell *cell, dr_list *list)
{
    if (cell->terrain != draft->plain)
        wgi_write(wgi_dr_next(list), cell->terrain->name);
    DR_EACH_SYMBOL (feature, cell->features)
        if (!wgi_dr_is_feature(draft, feature, DR_NEVER))
            wgi_write(wgi_dr_next(list), feature->name);
}

/* ---- Terrain -------------------------------------------------------------------------------- */

/* A landmark's features are told with it. */
static bool shows(const dr_draft *draft, const dr_cell *cell, const dr_symbol *symbol, int grade)
{
    bool is_there = cell->terrain == symbol;
    DR_EACH_SYMBOL (feature, cell->features)
        is_there |= feature == symbol;
    if (!is_there || !is_near(draft, cell, grade))
        return false;
    if (wgi_dr_has_feature(draft, cell, DR_CLOSED))
        return wgi_dr_is_feature(draft, symbol, DR_CLOSED);
    return symbol == cell->terrain ||
           (!is_landmark(draft, cell) && !wgi_dr_is_feature(draft, symbol, DR_NEVER));
}

/* Cells are numbered along rows or columns, so a run of numbers is a straight line. */
static bool has_next_beside(const dr_cell *cell)
{
    return cell->neighbours[DR_EAST] == cell + 1 || cell->neighbours[DR_SOUTH] == cell + 1;
}

static void write_cells_of(const dr_draft *draft, const dr_symbol *symbol, int grade,
                           wgi_writer *out)
{
    dr_list labels = {out, ": ", " ", 0};
    DR_EACH_CELL (cell, draft->scene) {
        if (!shows(draft, cell, symbol, grade))
            continue;
        dr_cell *last = cell;
        while (has_next_beside(last) && shows(draft, last + 1, symbol, grade))
            last++;
        const bool is_run = last - cell + 1 >= SHORTEST_RUN;
        if (!is_run && cell->pieces != NULL && grade < DR_EVERY_CELL)
            continue;
        wgi_write(out, labels.count == 0 ? symbol->name : "");
        wgi_write(wgi_dr_next(&labels), cell->label);
        if (is_run) {
            wgi_writef(out, "..%s", last->label);
            cell = last;
        }
    }
    wgi_dr_end(&labels, "\n");
}

/* Sets a bit for each side of a cell that has an edge of a kind, and says whether any has. */
static bool find_edges(const dr_draft *draft, const dr_symbol *kind, int grade, uint8_t *sides)
{
    const dr_scene *scene = draft->scene;
    bool has_any = false;
    memset(sides, 0, (size_t)scene->cell_count);
    DR_EACH_EDGE (edge, scene) {
        const dr_cell *other = edge->cell->neighbours[edge->direction];
        const bool is_cover = dr_has(kind, DR_INSET) && edge->cell->pieces != NULL;
        if (edge->kind != kind || wgi_dr_has_feature(draft, edge->cell, DR_CLOSED) ||
            !(is_cover || is_near(draft, edge->cell, grade) || is_near(draft, other, grade)))
            continue;
        has_any = true;
        sides[id_of(scene, edge->cell)] |= (uint8_t)(1U << edge->direction);
        if (dr_has(kind, DR_ROAD) && other != NULL)
            sides[id_of(scene, other)] |= (uint8_t)(1U << dr_opposite(edge->direction));
    }
    return has_any;
}

static void write_sides(const dr_scene *scene, const uint8_t *sides, wgi_writer *out)
{
    dr_list cells = {out, " on sides: ", "; ", 0};
    DR_EACH_CELL (cell, scene) {
        if (sides[id_of(scene, cell)] != 0)
            wgi_write(wgi_dr_next(&cells), cell->label);
        wgi_write_names(out, sides[id_of(scene, cell)], wgi_dr_direction_names);
    }
}

/* Follows a road as far as it goes, and clears what it has written. */
static void write_road(const dr_scene *scene, const dr_cell *cell, uint8_t *sides, wgi_writer *out)
{
    wgi_write(out, cell->label);
    while (sides[id_of(scene, cell)] != 0) {
        const dr_direction way = wgi_lowest_bit(sides[id_of(scene, cell)]);
        sides[id_of(scene, cell)] &= (uint8_t) ~(1U << way);
        cell = cell->neighbours[way];
        if (cell == NULL)
            return;
        sides[id_of(scene, cell)] &= (uint8_t) ~(1U << dr_opposite(way));
        wgi_writef(out, "-%s", cell->label);
    }
}

static bool has_odd_count(unsigned bits)
{
    return bits != 0 && !has_odd_count(bits & (bits - 1));
}

/* Starting at the ends and forks gives the fewest roads. What is left then is a ring. */
static void write_roads(const dr_scene *scene, uint8_t *sides, wgi_writer *out)
{
    dr_list roads = {out, " along: ", "; ", 0};
    DR_EACH_CELL (cell, scene)
        if (has_odd_count(sides[id_of(scene, cell)]))
            write_road(scene, cell, sides, wgi_dr_next(&roads));
    DR_EACH_CELL (cell, scene)
        while (sides[id_of(scene, cell)] != 0)
            write_road(scene, cell, sides, wgi_dr_next(&roads));
}

static void write_edges_of(const dr_draft *draft, const dr_symbol *kind, int grade, uint8_t *sides,
                           wgi_writer *out)
{
    if (!find_edges(draft, kind, grade, sides))
        return;
    wgi_write(out, kind->name);
    if (dr_has(kind, DR_ROAD))
        write_roads(draft->scene, sides, out);
    else
        write_sides(draft->scene, sides, out);
    wgi_write(out, "\n");
}

void wgi_dr_write_terrain(dr_draft *draft, int grade, wgi_writer *out)
{
    const bool has_cells = grade > 1 || (grade == 1 && draft->subject != NULL);
    dr_list bounds = {out, " within ", " or ", 0};
    wgi_write(out, has_cells ? "\nTerrain" : "\nTerrain is told only under the pieces.\n");
    if (grade > 1 && grade < DR_WHOLE_MAP)
        wgi_writef(wgi_dr_next(&bounds), "%d of a piece", grade - 1);
    if (grade > 0 && grade < DR_WHOLE_MAP && draft->subject != NULL)
        wgi_writef(wgi_dr_next(&bounds), "%d of %s", SUBJECT_REACH * grade, draft->subject->label);
    if (has_cells)
        wgi_writef(out, " is %s, except %s(a..b is a line):\n", draft->plain->name,
                   grade < DR_EVERY_CELL ? "as noted by pieces and here " : "");

    uint8_t *sides = wgi_dr_take(draft, draft->scene->cell_count, 1);
    DR_EACH_LINKED (dr_legend_entry, entry, draft->scene->legend) {
        const dr_symbol *symbol = &entry->symbol;
        if (symbol->layer <= DR_FEATURE && symbol != draft->plain && has_cells)
            write_cells_of(draft, symbol, grade, out);
        else if (symbol->layer == DR_EDGE && sides != NULL)
            write_edges_of(draft, symbol, grade, sides, out);
    }
}

/* ---- Places --------------------------------------------------------------------------------- */

static bool is_read_by_scene(const char *key)
{
    static const char *const keys[] = {"id",    "label", "x",        "y",         "terrain",
                                       "zones", "name",  "features", "objective", "owner"};
    for (int at = 0; at < WGI_COUNT(keys); at++)
        if (wgi_json_is(key, keys[at]))
            return true;
    return false;
}

static void list_stakes(const dr_draft *draft, const dr_cell *cell, dr_list *notes)
{
    const dr_symbol *sides = draft->scene->sides;
    if (cell->objective[0] != cell->objective[1])
        wgi_writef(wgi_dr_next(notes), "for %s", sides[cell->objective[1]].name);
    WGI_EACH_JSON (key, cell->json)
        if (!is_read_by_scene(key))
            wgi_dr_list_member(draft, wgi_dr_member(draft, key), notes);
    if (wgi_below(cell->owner, 2))
        wgi_writef(wgi_dr_next(notes), "held by %s", sides[cell->owner].name);
}

static dr_entry entry_for_place(dr_draft *draft, const dr_cell *cell)
{
    dr_entry entry = {0};
    wgi_writer *out = &draft->phrase;
    dr_list zones = {out, " in ", " and ", 0};
    wgi_write(out, cell->objective[0] || cell->objective[1] ? "Objectives" : "Places");
    WGI_EACH_BIT (zone, draft->is_campaign ? cell->zones : 0)
        wgi_write(wgi_dr_next(&zones), draft->scene->zones[zone].name);
    wgi_write(out, ": ");
    entry.heading = wgi_dr_keep(draft);

    dr_list notes = {out, " (", ", ", 0};
    wgi_write(out, cell->name);
    wgi_write_word(out, cell->label);
    if (draft->is_campaign || is_landmark(draft, cell))
        wgi_dr_list_ground(draft, cell, &notes);
    list_stakes(draft, cell, &notes);
    wgi_dr_end(&notes, ")");
    entry.item = wgi_dr_keep(draft);
    return entry;
}

void wgi_dr_write_places(dr_draft *draft, int grade, wgi_writer *out)
{
    dr_entry *entries = wgi_dr_take(draft, draft->scene->cell_count, sizeof *entries);
    if (entries == NULL)
        return;
    int count = 0;
    DR_EACH_CELL (cell, draft->scene)
        if ((is_landmark(draft, cell) || (grade > 0 && *cell->name != '\0')) &&
            !wgi_dr_has_feature(draft, cell, DR_CLOSED))
            entries[count++] = entry_for_place(draft, cell);
    wgi_dr_write_groups(entries, count, "; ", out);
}
