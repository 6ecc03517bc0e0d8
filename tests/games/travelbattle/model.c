/* Reach, shots and fights on random fields, against a slow model that shares nothing with lib/. */
#include "support/test.h"

enum {
    COLUMNS = 20,
    ROWS = 10,
    CELLS = COLUMNS * ROWS,
    MOST_PIECES = 40,
    LONGEST_RANGE = 6
};

enum {
    OPEN,
    FIELD,
    HILL,
    WOODS,
    BUILT_UP
};

enum {
    INFANTRY,
    CAVALRY,
    GUN,
    BRIGADIER
};

static const char *const terrain_names[] = {"open", "field", "hill", "woods", "built-up"};
static const char *const side_names[] = {"red", "blue"};
static const char *const kind_names[] = {"line", "light-cavalry", "artillery"};
static const int moves[] = {1, 2, 1, 2}; /* TB-14 */

typedef struct {
    int side;
    int kind;
    int cell;
    bool square;
} piece;

typedef struct {
    int terrain[CELLS];
    bool road[CELLS];
    piece pieces[MOST_PIECES];
    int count;
} field;

typedef struct {
    char text[16];
} label;

/* ---- The model ------------------------------------------------------------------------------ */

/* TB-2 */
static label label_of(int cell)
{
    label name;
    snprintf(name.text, sizeof name.text, "%c%d", 'a' + cell % COLUMNS, 1 + cell / COLUMNS);
    return name;
}

/* TB-6 */
static int distance(int a, int b)
{
    int across = abs(a % COLUMNS - b % COLUMNS);
    int along = abs(a / COLUMNS - b / COLUMNS);
    return across > along ? across : along;
}

static bool is_cover(const field *f, int cell)
{
    return f->terrain[cell] == WOODS || f->terrain[cell] == BUILT_UP;
}

static int count_in(const field *f, int cell)
{
    int count = 0;
    for (int i = 0; i < f->count; i++)
        count += f->pieces[i].cell == cell;
    return count;
}

static const piece *first_in(const field *f, int cell)
{
    for (int i = 0; i < f->count; i++)
        if (f->pieces[i].cell == cell)
            return &f->pieces[i];
    return NULL;
}

/* TB-10 */
static bool may_enter(const field *f, const piece *p, int cell)
{
    return f->terrain[cell] != WOODS || p->kind == INFANTRY;
}

/* TB-35, TB-37, TB-43 */
static bool has_room(const field *f, const piece *p, int cell)
{
    const piece *other = first_in(f, cell);
    if (!other)
        return may_enter(f, p, cell);
    return other->side == p->side && other->kind == INFANTRY && p->kind == INFANTRY &&
           !other->square && !p->square && !is_cover(f, cell) && count_in(f, cell) == 1;
}

/* TB-33, TB-34, TB-40, TB-86: tries every path. */
static void walk(const field *f, const piece *p, int from, int step, bool *reached)
{
    for (int to = 0; to < CELLS; to++) {
        if (distance(from, to) != 1 || to == p->cell)
            continue;
        const piece *other = first_in(f, to);
        bool room = has_room(f, p, to);
        bool displaces = other && other->side != p->side && other->kind == BRIGADIER &&
                         p->kind != BRIGADIER && may_enter(f, p, to);
        if ((room || displaces) && (step <= moves[p->kind] || (f->road[p->cell] && f->road[to])))
            reached[to] = true;
        if (room && step <= moves[p->kind])
            walk(f, p, to, step + 1, reached);
    }
}

/* TB-51 */
static bool crosses(int from, int to, int cell)
{
    int x = to % COLUMNS - from % COLUMNS;
    int y = to / COLUMNS - from / COLUMNS;
    int i = cell % COLUMNS - from % COLUMNS;
    int j = cell / COLUMNS - from / COLUMNS;
    return cell != from && cell != to && i * (x - i) >= 0 && j * (y - j) >= 0 &&
           2 * abs(i * y - j * x) < abs(x) + abs(y);
}

/* TB-52, TB-53 */
static bool sees(const field *f, int from, int to)
{
    bool raised = f->terrain[from] == HILL || f->terrain[to] == HILL;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!crosses(from, to, cell))
            continue;
        const piece *other = first_in(f, cell);
        bool unit = other && other->kind != BRIGADIER;
        bool hill = f->terrain[cell] == HILL;
        if (is_cover(f, cell) || (raised ? hill && unit : hill || unit))
            return false;
    }
    return true;
}

/* TB-59 */
static bool in_contact(const piece *a, const piece *b)
{
    return a->side != b->side && a->kind != BRIGADIER && b->kind != BRIGADIER &&
           distance(a->cell, b->cell) == 1;
}

static bool is_engaged(const field *f, const piece *p)
{
    for (int i = 0; i < f->count; i++)
        if (in_contact(p, &f->pieces[i]))
            return true;
    return false;
}

/* TB-48, TB-49, TB-50, TB-54, TB-55: how many faces hit, or 0 if there is no shot. */
static int faces_that_hit(const field *f, const piece *gun, const piece *target)
{
    int range = distance(gun->cell, target->cell);
    if (target->side == gun->side || target->kind == BRIGADIER || range > LONGEST_RANGE ||
        is_engaged(f, gun) || is_engaged(f, target) || !sees(f, gun->cell, target->cell))
        return 0;
    return 7 - range + (target->square || count_in(f, target->cell) == 2);
}

/* TB-63, TB-64, TB-65, TB-66, TB-67, TB-68, with Red active. */
static int dice_of(const field *f, const piece *p)
{
    bool meets_square = false;
    bool meets_infantry = false;
    bool meets_only_cavalry = true;
    for (int i = 0; i < f->count; i++) {
        const piece *enemy = &f->pieces[i];
        if (!in_contact(p, enemy))
            continue;
        meets_square |= enemy->square;
        meets_infantry |= enemy->kind == INFANTRY;
        meets_only_cavalry &= enemy->kind == CAVALRY;
    }
    if (p->kind == CAVALRY)
        return 1 + (meets_infantry && !meets_square);
    if (p->square)
        return 1 + meets_only_cavalry;
    bool garrison = p->side == 1 && f->terrain[p->cell] == BUILT_UP;
    return 1 + (p->kind == INFANTRY && (meets_square || garrison));
}

/* TB-61 */
static void gather(const field *f, int member, bool *fighting)
{
    fighting[member] = true;
    for (int i = 0; i < f->count; i++)
        if (!fighting[i] && in_contact(&f->pieces[member], &f->pieces[i]))
            gather(f, i, fighting);
}

/* ---- Random fields -------------------------------------------------------------------------- */

static int below(wg_rng *rng, int bound)
{
    return wg_rng_below(rng, bound);
}

/* Each side's first piece is its brigadier. All stand within `width` columns, across the join. */
static void add_piece(field *f, wg_rng *rng, int side, bool first, int width)
{
    static const int kinds[] = {INFANTRY, INFANTRY, INFANTRY, CAVALRY, GUN};
    piece p = {side, first ? BRIGADIER : kinds[below(rng, COUNT_OF(kinds))], 0, false};
    do {
        p.cell = COLUMNS * below(rng, ROWS) + (COLUMNS - width) / 2 + below(rng, width);
        p.square = p.kind == INFANTRY && !is_cover(f, p.cell) && below(rng, 4) == 0;
    } while (!has_room(f, &p, p.cell));
    f->pieces[f->count++] = p;
}

static field random_field(wg_rng *rng)
{
    field f = {.count = 0};
    for (int cell = 0; cell < CELLS; cell++) {
        f.terrain[cell] = below(rng, 2) ? OPEN : below(rng, COUNT_OF(terrain_names));
        f.road[cell] = f.terrain[cell] != WOODS && below(rng, 3) == 0;
    }
    int width = 8 + below(rng, COLUMNS - 7);
    for (int i = 0; i < MOST_PIECES; i++)
        add_piece(&f, rng, i / (MOST_PIECES / 2), i % (MOST_PIECES / 2) == 0, width);
    return f;
}

static wg_rules *rules_of(const field *f, const char *phase)
{
    char *text = read_file("tests/cases/travelbattle/unstarted.txt");
    append(&text, "phase %s\n", phase);
    for (int cell = 0; cell < CELLS; cell++) {
        if (f->terrain[cell] != OPEN)
            append(&text, "cells %s %s\n", terrain_names[f->terrain[cell]], label_of(cell).text);
        if (f->road[cell])
            append(&text, "roads %s\n", label_of(cell).text);
    }
    for (const piece *p = f->pieces; p < f->pieces + f->count; p++) {
        if (p->kind == BRIGADIER)
            append(&text, "brigadier %s", side_names[p->side]);
        else
            append(&text, "unit %s %s", side_names[p->side], kind_names[p->kind]);
        append(&text, " %s brigade 1%s\n", label_of(p->cell).text, p->square ? " square" : "");
    }
    wg_rules *rules = rules_from_text(text);
    free(text);
    return rules;
}

/* ---- Comparing: each returns how much it found to compare ----------------------------------- */

static int compare_reach(const field *f, wg_state *state)
{
    int compared = 0;
    for (const piece *p = f->pieces; p < f->pieces + f->count; p++) {
        bool reached[CELLS] = {false};
        if (!p->square)
            walk(f, p, p->cell, 1, reached);
        wg_error err;
        char *question = formatted("reach %s", label_of(p->cell).text);
        json_t *answer = query_json(state, WG_REFEREE, question, &err);
        REQUIRE(answer, "%s: %s", question, err.message);
        char *cells = json_dumps(json_object_get(answer, "cells"), 0);
        for (int cell = 0; cell < CELLS; cell++) {
            char *quoted = formatted("\"%s\"", label_of(cell).text);
            REQUIRE(reached[cell] == (strstr(cells, quoted) != NULL), "%s is wrong about %s",
                    question, quoted);
            compared += reached[cell];
            free(quoted);
        }
        free(cells);
        json_decref(answer);
        free(question);
    }
    return compared;
}

static int compare_shots(const field *f, wg_state *state)
{
    int compared = 0;
    for (const piece *gun = f->pieces; gun < f->pieces + f->count; gun++) {
        for (int i = 0; i < f->count && gun->kind == GUN; i++) {
            const piece *target = &f->pieces[i];
            wg_error err;
            char *question =
                formatted("shot %s %s", label_of(gun->cell).text, label_of(target->cell).text);
            json_t *answer = query_json(state, WG_REFEREE, question, &err);
            int faces = (int)json_array_size(json_object_get(answer, "hits-on"));
            REQUIRE(faces == faces_that_hit(f, gun, target), "%s hits on %d", question, faces);
            compared += faces > 0;
            json_decref(answer);
            free(question);
        }
    }
    return compared;
}

static void collect_rolls(void *rolls, const char *json, size_t length)
{
    json_t *event = json_loadb(json, length, 0, NULL);
    if (same_name(string_at(event, "type"), "rolled"))
        json_array_append(rolls, event);
    json_decref(event);
}

/* The `rolled` events of the fight that this unit is picked for. */
static json_t *rolls_of_fight(const wg_state *state, const piece *p)
{
    json_t *rolls = json_array();
    wg_state *copy = clone_of(state);
    char *text = formatted("fight %s", label_of(p->cell).text);
    wg_action action = action_named(copy, text);
    wg_error err;
    do
        REQUIRE_OK(wg_state_apply_and_listen(copy, action, WG_REFEREE, collect_rolls, rolls, &err));
    while (wg_state_player(copy) == WG_CHANCE && wg_state_legal(copy, &action, 1) > 0);
    free(text);
    wg_state_free(copy);
    return rolls;
}

static int compare_fights(const field *f, wg_state *state)
{
    bool fought[MOST_PIECES] = {false};
    int fights = 0;
    for (int first = 0; first < f->count; first++) {
        if (fought[first] || !is_engaged(f, &f->pieces[first]))
            continue;
        bool fighting[MOST_PIECES] = {false};
        gather(f, first, fighting);
        json_t *rolls = rolls_of_fight(state, &f->pieces[first]);
        size_t next = 0;
        for (int i = 0; i < f->count; i++) {
            if (!fighting[i])
                continue;
            json_t *roll = json_array_get(rolls, next++);
            REQUIRE(integer_at(roll, "cell") == f->pieces[i].cell &&
                        integer_at(roll, "dice") == dice_of(f, &f->pieces[i]),
                    "the unit on %s rolls wrongly", label_of(f->pieces[i].cell).text);
            fought[i] = true;
        }
        REQUIRE(next == json_array_size(rolls), "too many units fight");
        json_decref(rolls);
        fights++;
    }
    REQUIRE(fights == 0 || fights == wg_state_legal(state, NULL, 0), "expected %d fights", fights);
    return fights;
}

static void compare_on_random_fields(const char *phase, int (*compare)(const field *, wg_state *))
{
    long fields = scaled(100);
    long compared = 0;
    for (long seed = 0; seed < fields; seed++) {
        set_context("seed %ld", seed);
        wg_rng rng;
        wg_rng_seed(&rng, (uint64_t)seed);
        field f = random_field(&rng);
        wg_rules *rules = rules_of(&f, phase);
        wg_state *state = new_state(rules, 1, EVERY_STEP);
        compared += compare(&f, state);
        wg_state_free(state);
        wg_rules_free(rules);
    }
    ck_assert_int_gt(compared, fields);
}

TEST(reach_agrees_with_the_model)
{
    compare_on_random_fields("move", compare_reach);
}

TEST(shots_agree_with_the_model)
{
    compare_on_random_fields("move", compare_shots);
}

TEST(fights_and_their_dice_agree_with_the_model)
{
    compare_on_random_fields("fight", compare_fights);
}
