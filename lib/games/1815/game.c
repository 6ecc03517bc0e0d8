/* 1815: The Waterloo Campaign, as the core sees it. */
#include "games/1815/ai/ai.h"
#include "games/1815/view/view.h"

extern const wgi_file wgi_1815_files[];
extern const wg_variant wgi_w15_errata[], wgi_w15_off_board_movement,
    wgi_w15_wellingtons_reputation;

/* W-86 */
static const char *const scenarios[] = {"quatre-bras", "ligny", "waterloo", "campaign"};

static const wg_variant *const variants[] = {
    &wgi_w15_errata[0],
    &wgi_w15_errata[1],
    &wgi_w15_errata[2],
    &wgi_w15_errata[3],
    &wgi_w15_errata[4],
    &wgi_w15_errata[5],
    &wgi_w15_errata[6],
    &wgi_w15_errata[7],
    &wgi_w15_errata[8],
    &wgi_w15_errata[9],
    &wgi_w15_errata[10],
    &wgi_w15_errata[11],
    &wgi_w15_errata[12],
    &wgi_w15_errata[13],
    &wgi_w15_errata[14],
    &wgi_w15_off_board_movement,
    &wgi_w15_wellingtons_reputation,
};

static const char *const choices[W15_FIRST_DIRECTION] = {"done", "exit", "leave"};

static const wgi_step_kind *const steps[] = {W15_STEP_LIST(WGI_STEP_ADDRESS)};

static wg_status compile(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    wg_status status = wgi_w15_compile(rules, sources, err);
    if (status == WG_OK)
        status = wgi_w15_name_pieces(rules, err);
    return status == WG_OK ? wgi_w15_plan_marches(rules, err) : status;
}

static void piece_name(const wg_state *state, int32_t piece, wgi_writer *out)
{
    wgi_write(out, w15_id(state, piece));
}

const wgi_game wgi_1815 = {
    .name = "1815",
    .title = "1815: The Waterloo Campaign",
    .summary = "Three days between Charleroi and Brussels, with hexes, zones of control and odds.",
    .credit =
        "Designed by Frank Chadwick (GDW, 1975). Unofficial; it follows the published errata, "
        "and most other rules, the tables, the map and the counters are our reconstruction.",
    .sides = {"French", "Allied"},
    .revision = 2,
    .versions = {.actions = 1, .hash = 1, .observation = 1, .bots = 1},

    .files = wgi_1815_files,
    .steps_rule = "W-12",
    .ending_rules = {[WG_WON] = "W-77", [WG_DRAWN] = "W-77"},

    .scenarios = scenarios,
    .scenario_count = WGI_COUNT(scenarios),
    .variants = variants,
    .variant_count = WGI_COUNT(variants),
    .choices = choices,
    .choice_count = WGI_COUNT(choices),
    .steps = steps,
    .step_count = WGI_COUNT(steps),
    .queries = wgi_w15_queries,
    .query_count = WGI_COUNT(wgi_w15_queries),
    .hooks_size = sizeof(wg_w15_hooks),
    .effects = wgi_w15_effects,

    .ai = &wgi_w15_ai,
    .keywords = wgi_w15_scenario_keywords,
    .odds = &wgi_w15_game_odds,
    .compile = compile,
    .clear = wgi_w15_clear,
    .set_up = wgi_w15_set_up,
    .save = wgi_w15_save,
    .load = wgi_w15_load,
    .check = wgi_w15_check,
    .hash = wgi_w15_hash,
    .resample = wgi_w15_resample,
    .has_secrets = wgi_w15_has_secrets,
    .marching_steps = WGI_STEP(W15_STEP_MOVE_HEX),
    .reach = wgi_w15_reach,
    .step_to = wgi_w15_step_to,
    .marching_from = wgi_w15_marching_from,
    .active_player = w15_active,
    .phase = w15_phase,
    .score = wgi_w15_score,
    .piece_side = w15_side_of,
    .piece_name = piece_name,
    .place_name = wgi_w15_place_name,
    .write_name = wgi_w15_write_name,
    .primer = wgi_w15_primer,
    .view_cell = wgi_w15_view_cell,
    .view_info = wgi_w15_view_info,
    .view = wgi_w15_view,
    .view_map_edges = wgi_w15_view_map_edges,
};
