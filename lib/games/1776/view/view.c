/* What a viewer sees of a position. */
#include "games/1776/view/view.h"

#include "core/view/view.h"

static const char *const arms[WG_AR_KINDS] = {"regulars", "militia",  "indians",   "regulars",
                                              "militia",  "regulars", "artillery", "supply",
                                              "magazine", "decoy",    "leader"};

bool wgi_ar_sees_all(const wg_state *state, int32_t viewer)
{
    return !ar_tables_of(state)->conceals || wgi_sees(viewer, WG_AR_AMERICAN);
}

const wgi_step *wgi_ar_visible_step(const wg_state *state, int32_t viewer)
{
    if (state->depth == 0 || (wgi_ar_is_veiled(state) && !wgi_ar_sees_all(state, viewer)))
        return NULL;
    const wgi_step *step = wgi_game_step(state);
    while (wgi_ar_is_private(state, step) && !wgi_ar_sees_all(state, viewer))
        step = wgi_game_step_below(state, step);
    return wgi_is_among(step, AR_PICK_DETAIL_STEPS) ? step - 1 : step;
}

/* AR-85: outside a fort, American control would show that a stack has regulars. */
int32_t wgi_ar_visible_owner(const wg_state *state, int32_t viewer, int32_t cell)
{
    const bool is_shown = wgi_ar_sees_all(state, viewer) ||
                          !wgi_ar_is_unseen(state, WG_AR_AMERICAN, cell) ||
                          ar_any(state, cell, WG_AR_AMERICAN_ONLY | WG_AR_REGULARS | WG_AR_IN_FORT);
    if (wgi_ar_controls(state, WG_AR_BRITISH, cell))
        return WG_AR_BRITISH;
    return is_shown && wgi_ar_controls(state, WG_AR_AMERICAN, cell) ? WG_AR_AMERICAN : AR_NONE;
}

static void view_features(const wg_state *state, int32_t cell, wgi_json *json)
{
    const ar_hex *hex = ar_hex_of(state, cell);
    const struct {
        bool is_there;
        const char *name;
    } features[] = {{hex->town != NULL, "town"},
                    {hex->is_strategic, "strategic"},
                    {hex->zone != 0, "port"},
                    {ar_has_fort(state, 0, cell) || ar_has_fort(state, 1, cell), "fort"},
                    {ar_any(state, cell, WG_AR_ENTRENCHED), "entrenchment"},
                    {wgi_cells_has(ar_set(state, AR_COMMERCE_SET), cell), "commerce"},
                    {hex->zone != 0 && hex->zone == ar_facts_of(state)->fleet, "fleet"},
                    {hex->area != AR_NONE && !hex->in_play, "out-of-play"}};
    wgi_json_array(json, "features");
    for (int32_t at = 0; at < WGI_COUNT(features); at++)
        if (features[at].is_there)
            wgi_json_string(json, NULL, features[at].name);
    wgi_json_end_array(json);
}

void wgi_ar_view_cell(const wg_state *state, int32_t viewer, int32_t cell, wgi_json *json)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_hex *hex = &tables->hexes[cell];
    wgi_json_string(json, "terrain", tables->terrain_names[hex->terrain]);
    if (hex->area == AR_NONE)
        return;
    wgi_json_strings(json, "zones", &tables->area_names[hex->area], 1);
    view_features(state, cell, json);
    for (int32_t side = 0; side < 2; side++)
        if (ar_has_fort(state, side, cell))
            wgi_json_int(json, "fort", side);
    if (hex->zone != 0)
        wgi_json_int(json, "sea-zone", hex->zone);
    if (hex->town != NULL) {
        wgi_json_string(json, "name", hex->town);
        const int32_t owner = wgi_ar_visible_owner(state, viewer, cell);
        if (owner != AR_NONE)
            wgi_json_int(json, "owner", owner);
    }
}

void wgi_ar_view_map_edges(const wg_state *state, wgi_json *json)
{
    const wgi_grid *grid = &state->rules->grid;
    for (int32_t cell = 0; cell < grid->count; cell++) {
        for (int32_t direction = 0; direction < WG_AR_DIRECTIONS; direction++) {
            const int32_t kind = ar_hex_of(state, cell)->sides[direction];
            if (kind == WG_AR_PLAIN || ar_neighbour(state, cell, direction) > cell)
                continue;
            if (kind == WG_AR_FERRY)
                wgi_view_edge(json, grid, cell, direction, wgi_ar_hexside_names[WG_AR_WATER]);
            wgi_view_edge(json, grid, cell, direction, wgi_ar_hexside_names[kind]);
        }
    }
}

void wgi_ar_view_edges(const wg_state *state, wgi_json *json)
{
    const wgi_grid *grid = &state->rules->grid;
    AR_EACH_HEX (cell, state, 0) {
        const int32_t open = AR_ASK(state, exits, AR_ALL_SIDES, .side = 0, .cell = cell) &
                             AR_ASK(state, exits, AR_ALL_SIDES, .side = 1, .cell = cell);
        WGI_EACH_BIT (direction, (uint64_t)(open ^ AR_ALL_SIDES))
            wgi_view_edge(json, grid, cell, (int32_t)direction, "screen");
    }
}

static void open_piece(wgi_json *json, int32_t id, const ar_group *group, const char *kind)
{
    wgi_json_object(json, NULL);
    wgi_json_int(json, "id", id);
    wgi_json_int(json, "side", group->side);
    wgi_json_string(json, "kind", kind);
    wgi_json_index(json, "cell", group->cell);
    if (ar_is_open_sea(group->cell))
        wgi_json_int(json, "sea-zone", ar_zone_at(group->cell));
}

static void view_stack(const wg_state *state, int32_t id, const ar_group *first, wgi_json *json)
{
    const wg_ar_sign sign = wgi_ar_sign(state, first->cell);
    open_piece(json, id, first, "stack");
    wgi_json_bool(json, "hidden", true);
    if (sign.name != NULL)
        wgi_json_string(json, "name", sign.name);
    wgi_json_int(json, "fewest", sign.fewest);
    if (sign.most < WG_AR_MAX_UNITS)
        wgi_json_int(json, "most", sign.most);
    wgi_json_array(json, "marks");
    if (ar_any(state, first->cell, AR_STACK | WG_AR_ENTRENCHED))
        wgi_json_string(json, NULL, "entrenched");
    wgi_json_end_array(json);
    wgi_ar_json_stack_words(state, first->cell, &sign, json);
    wgi_json_end_object(json);
}

static void view_group(const wg_state *state, int32_t id, const ar_group *group, wgi_json *json)
{
    const ar_tables *tables = ar_tables_of(state);
    open_piece(json, id, group, wgi_ar_kind_names[group->kind]);
    wgi_json_string(json, "arm", arms[group->kind]);
    if (group->kind == WG_AR_LEADER) {
        wgi_json_string(json, "name", tables->leader_names[group->which]);
        wgi_json_int(json, "rating", tables->leaders[group->which].rating);
    } else {
        wgi_json_int(json, "strength", group->count);
    }
    if (ar_home_of(group) != AR_NONE)
        wgi_json_string(json, "home", tables->area_names[group->which]);
    if (ar_port_awaited(group->cell) >= 0)
        wgi_json_int(json, "to", tables->ports[ar_port_awaited(group->cell)]);
    wgi_json_int(json, "sp", ar_kind_passes(group->kind, WG_AR_SP) ? group->count : 0);
    wgi_json_int(json, "mp", ar_mp_left(state, group));

    wgi_json_array(json, "marks");
    if (group->posture != AR_FIELD)
        wgi_json_string(json, NULL, group->posture == AR_FORT ? "in-fort" : "entrenched");
    WGI_EACH_BIT (mark, group->marks)
        wgi_json_string(json, NULL, wgi_ar_mark_names[mark]);
    const bool lacks_supply = ar_kind_passes(group->kind, WG_AR_SP) && ar_is_on_map(group->cell) &&
                              wgi_ar_shows_supply(state, group->cell) &&
                              !wgi_ar_has_source(state, group->side, group->cell);
    if (lacks_supply)
        wgi_json_string(json, NULL, "out-of-supply");
    wgi_json_end_array(json);
    wgi_ar_json_group_words(state, group, lacks_supply, json);
    wgi_json_end_object(json);
}

static bool differ_only_in_pick(const ar_group *a, const ar_group *b)
{
    return a->cell == b->cell && a->which == b->which && a->spent == b->spent &&
           a->side == b->side && a->posture == b->posture && a->kind == b->kind &&
           (a->marks ^ b->marks) == AR_PICKED;
}

int32_t wgi_ar_hide_pick(const ar_group *group, ar_group *shown)
{
    shown->marks &= (uint8_t)~AR_PICKED;
    if (!differ_only_in_pick(group, group + 1))
        return 0;
    shown->count = (int16_t)(shown->count + group[1].count);
    return 1;
}

bool wgi_ar_opens_stack(const wg_state *state, const ar_group *group)
{
    return !ar_is_reinforcement(group->cell) && ar_find(state, group->cell, AR_STACK) == group;
}

/* Pieces are numbered as they are listed, so that their ids tell nothing. */
static void view_pieces(const wg_state *state, int32_t viewer, wgi_json *json)
{
    const bool hides = !wgi_ar_sees_all(state, viewer);
    const bool hides_picks = hides && wgi_ar_is_secret_phase(state);
    int32_t id = 0;
    wgi_json_array(json, "pieces");
    AR_EACH_GROUP (group, state) {
        if (hides && ar_passes(group, AR_STACK) &&
            wgi_ar_is_unseen(state, group->side, group->cell)) {
            if (wgi_ar_opens_stack(state, group))
                view_stack(state, id++, group, json);
            continue;
        }
        ar_group shown = *group;
        if (hides_picks)
            group += wgi_ar_hide_pick(group, &shown);
        view_group(state, id++, &shown, json);
    }
    wgi_json_end_array(json);
}

static void view_name(wgi_json *json, const char *key, const char *const *names, int32_t value)
{
    if (value != AR_NONE)
        wgi_json_string(json, key, names[value]);
    else
        wgi_json_null(json, key);
}

static void view_battle(const wg_state *state, int32_t viewer, wgi_json *json)
{
    const ar_battle *battle = ar_battle_of(state);
    wgi_json_object(json, "battle");
    wgi_json_int(json, "cell", battle->cell);
    wgi_json_int(json, "attacker", battle->attacker);
    wgi_json_bool(json, "assault", battle->kind == AR_ASSAULT);
    wgi_json_bool(json, "counterattack", battle->kind == AR_COUNTERATTACK);
    wgi_json_bool(json, "supplied", battle->supplied);
    wgi_json_int(json, "round", battle->round);
    wgi_json_int(json, "british-lost", battle->british_lost);
    wgi_json_array(json, "cards");
    for (int32_t side = 0; side < 2; side++) /* AR-47: the two are shown together */
        view_name(json, NULL, wgi_ar_card_names,
                  wgi_sees(viewer, side) || ar_card_of(state, 1 - side) != AR_NONE
                      ? ar_card_of(state, side)
                      : AR_NONE);
    wgi_json_end_array(json);
    wgi_json_end_object(json);
}

static void view_areas(const wg_state *state, wgi_json *json)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_facts *facts = ar_facts_of(state);
    wgi_json_array(json, "areas");
    for (int32_t area = 0; area < tables->area_count; area++) {
        wgi_json_object(json, NULL);
        wgi_json_string(json, "name", tables->area_names[area]);
        wgi_json_int(json, "british-count", facts->british_counts[area]);
        view_name(json, "tory", wgi_ar_status_names, ar_status_of(state, WG_AR_BRITISH, area));
        view_name(json, "rebel", wgi_ar_status_names, ar_status_of(state, WG_AR_AMERICAN, area));
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

/* The steps under way, with their arguments as they are saved: they hold choices half made. */
static void view_pending(const wg_state *state, int32_t viewer, wgi_json *json)
{
    wgi_json_array(json, "pending");
    WGI_EACH_STEP (step, state) {
        if (!wgi_is_games_step(state, step) ||
            (wgi_ar_is_private(state, step) && !wgi_ar_sees_all(state, viewer)))
            continue;
        wgi_json_object(json, NULL);
        wgi_json_string(json, "step", wgi_1776.steps[step->kind]->name);
        wgi_json_array(json, "args");
        for (int32_t at = 0; at < WGI_COUNT(step->args); at++)
            wgi_json_int(json, NULL, step->args[at]);
        wgi_json_end_array(json);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

static void view_progress(const wg_state *state, int32_t viewer, wgi_json *json)
{
    static const char *const stages[] = {"counts",  "french-entry", "winter",
                                         "militia", "replacements", "over"};
    if (state->depth > 0 && ar_phase(state) == AR_STEP_INTERPHASE) {
        const ar_interphase now = wgi_ar_interphase(state);
        wgi_json_object(json, "interphase");
        wgi_json_string(json, "stage", stages[now.stage]);
        wgi_json_string(json, "area", ar_tables_of(state)->area_names[now.area]);
        wgi_json_end_object(json);
    }
    const wgi_step *step = wgi_ar_visible_step(state, viewer);
    if (step != NULL)
        view_pending(state, viewer, json);
    if (step != NULL &&
        wgi_is_among(step, WGI_STEP(AR_STEP_MARCH_ROLL) | WGI_STEP(AR_STEP_MARCH_ON))) {
        wgi_json_object(json, "march");
        wgi_json_int(json, "cell", step->args[AR_HEX]);
        wgi_json_int(json, "mp", wgi_max(0, step->args[AR_MARCH_MP]));
        wgi_json_end_object(json);
    }
    if (ar_battle_of(state)->kind != AR_NO_BATTLE)
        view_battle(state, viewer, json);
}

static void view_details(const wg_state *state, int32_t viewer, wgi_json *json)
{
    const ar_facts *facts = ar_facts_of(state);
    wgi_json_object(json, "details");
    wgi_json_int(json, "year", ar_date(state) / 12);
    wgi_json_int(json, "month", ar_month(state) + 1);
    wgi_json_bool(json, "winter", ar_is_winter(state));
    wgi_json_string(json, "france", wgi_ar_has_france(state) ? "in" : "out");
    wgi_json_int(json, "successes", facts->successes);
    wgi_json_index(json, "fleet", facts->fleet != 0 ? facts->fleet : AR_NONE);
    if (wgi_ar_active_side(state) == WG_AR_BRITISH || wgi_ar_sees_all(state, viewer))
        wgi_json_int(json, "lift-left", wgi_ar_lift_left(state));
    if (wgi_ar_sees_all(state, viewer))
        wgi_json_int(json, "decoys-left", wgi_ar_decoys_left(state));
    wgi_json_pair(json, "losses", facts->losses[WG_AR_BRITISH], facts->losses[WG_AR_AMERICAN]);
    wgi_json_array(json, "fallen");
    WGI_EACH_BIT (leader, ar_position_of(state)->fallen)
        wgi_json_string(json, NULL, ar_tables_of(state)->leader_names[leader]);
    wgi_json_end_array(json);
    wgi_json_array(json, "fought");
    WGI_EACH_CELL (cell, ar_set(state, AR_FOUGHT_SET), state->rules->grid.words)
        wgi_json_int(json, NULL, cell);
    wgi_json_end_array(json);
    view_areas(state, json);
    view_progress(state, viewer, json);
    wgi_json_end_object(json);
}

void wgi_ar_view(const wg_state *state, int32_t viewer, wgi_json *json)
{
    view_pieces(state, viewer, json);
    wgi_json_array(json, "hands");
    wgi_json_end_array(json);
    wgi_json_int(json, "turn", ar_facts_of(state)->turn + 1);
    const bool is_shared = state->player >= 0 && wgi_is_among(&state->steps[0], AR_OPENING_PHASES);
    wgi_json_int(json, "active", is_shared ? state->player : wgi_ar_active_side(state));
    wgi_json_string(json, "phase",
                    state->depth > 0 ? wgi_1776.steps[ar_phase(state)]->name : "over");
    view_details(state, viewer, json);
}
