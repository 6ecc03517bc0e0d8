/* Battle Cry, as the core sees it. */
#include "games/battle-cry/ai/ai.h"
#include "games/battle-cry/ai/tolls.h"
#include "games/battle-cry/generator/generator.h"
#include "games/battle-cry/hooks.h"
#include "games/battle-cry/text/text.h"
#include "games/battle-cry/view/view.h"

extern const wgi_file wgi_battle_cry_files[];

static const char *const scenarios[] = {
    "antietam",         "first-bull-run", "pea-ridge",  "shiloh",         "fredericksburg",
    "gettysburg",       "chickamauga",    "new-market", "brandy-station", "gaines-mill",
    "chancellorsville", "seven-days",     "picket-duel"};

extern const wg_variant wgi_bc_plan_review, wgi_bc_edge_retreat, wgi_bc_sunken_road_all_sides,
    wgi_bc_dismounted_cavalry, wgi_bc_extra_terrain, wgi_bc_charges, wgi_bc_rear_assault,
    wgi_bc_boards, wgi_bc_board_join, wgi_bc_mulligan, wgi_bc_officer_initiative,
    wgi_bc_turn_the_guns, wgi_bc_strength_loss, wgi_bc_retreat_rally, wgi_bc_capturing_the_guns,
    wgi_bc_facing, wgi_bc_edition_2010;

static const wg_variant *const variants[] = {
    &wgi_bc_plan_review,
    &wgi_bc_edge_retreat,
    &wgi_bc_sunken_road_all_sides,
    &wgi_bc_dismounted_cavalry,
    &wgi_bc_extra_terrain,
    &wgi_bc_charges,
    &wgi_bc_rear_assault,
    &wgi_bc_boards,
    &wgi_bc_board_join,
    &wgi_bc_mulligan,
    &wgi_bc_officer_initiative,
    &wgi_bc_turn_the_guns,
    &wgi_bc_strength_loss,
    &wgi_bc_retreat_rally,
    &wgi_bc_capturing_the_guns,
    &wgi_bc_facing,
    &wgi_bc_edition_2010,
};

/* BC-X15: each author's whole set. */
static const wgi_preset presets[] = {
    {"mulder", "All of Walt Mulder's house rules, on the scenario's own board.",
     "plan-review+edge-retreat=figures+edge-retreat=lateral+edge-retreat=adjacent"
     "+sunken-road-all-sides+dismounted-cavalry+extra-terrain+charges+rear-assault"},
    {"stevenson", "All of Sean Stevenson's variant rules.",
     "mulligan+officer-initiative+turn-the-guns+strength-loss+retreat-rally"
     "+capturing-the-guns+facing"},
};

static const wgi_parameter parameters[] = {
    [BC_TURN_CAP] = {"turn-cap", "Players' turns after which a game is cut short.", 1, 60000, 5000},
};

static const char *const choices[BC_FIRST_CARD] = {
    "done", "section left",   "section centre", "section right",
    "call", "bring infantry", "bring cavalry",  "bring artillery"};

static const wgi_step_kind *const steps[] = {BC_STEP_LIST(WGI_STEP_ADDRESS)};

static wg_status compile(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    const wg_status status = wgi_bc_compile(rules, sources, err);
    return status == WG_OK ? wgi_bc_write_almanac(rules, err) : status;
}

static int32_t active_player(const wg_state *state)
{
    return bc_position_of(state)->active;
}

static int32_t piece_side(const wg_state *state, int32_t piece)
{
    return bc_pieces(state)[piece].side;
}

const wgi_game wgi_battle_cry = {
    .name = "battle-cry",
    .title = "Battle Cry",
    .summary = "Battles of the American Civil War, with cards, dice and hexes.",
    .credit = "Designed by Richard Borg (Avalon Hill, 2000). Unofficial; the card counts and some "
              "cards and terrain are our reconstruction.",
    .sides = {"Union", "Confederate"},
    .takes_side_names = true,
    .revision = 2,
    .versions = {.actions = 1, .hash = 1, .observation = 1, .bots = 1},

    .files = wgi_battle_cry_files,
    .defaults = "tables",
    .needs_rule = "BC-X2",
    .steps_rule = "BC-15",
    .ending_rules = {[WG_WON] = "BC-81", [WG_CUT_SHORT] = "BC-83"},

    .scenarios = scenarios,
    .scenario_count = WGI_COUNT(scenarios),
    .variants = variants,
    .variant_count = WGI_COUNT(variants),
    .later_variant_count = 1,
    .presets = presets,
    .preset_count = WGI_COUNT(presets),
    .parameters = parameters,
    .parameter_count = WGI_COUNT(parameters),
    .choices = choices,
    .choice_count = WGI_COUNT(choices),
    .steps = steps,
    .step_count = WGI_COUNT(steps),
    .queries = wgi_bc_queries,
    .query_count = WGI_COUNT(wgi_bc_queries),
    .hooks_size = sizeof(wg_bc_hooks),
    .effects = wgi_bc_effects,
    .ai = &wgi_bc_ai,
    .odds = &wgi_bc_game_odds,

    .keywords = wgi_bc_keywords,
    .spelling = &wgi_bc_spelling,
    .compile = compile,
    .generate = wgi_bc_generate,
    .clear = wgi_bc_clear,
    .set_up = wgi_bc_set_up,
    .save = wgi_bc_save,
    .load = wgi_bc_load,
    .check = wgi_bc_check,
    .hash = wgi_bc_hash,
    .resample = wgi_bc_resample,
    .active_player = active_player,
    .score = wgi_bc_score,
    .piece_side = piece_side,
    .is_gone = bc_is_gone,
    .place_name = wgi_bc_place_name,
    .write_name = wgi_bc_write_name,
    .finish_note = wgi_bc_finish_note,
    .legend = wgi_bc_legend,
    .primer = wgi_bc_primer,
    .view_cell = wgi_bc_view_cell,
    .view_info = wgi_bc_view_info,
    .view = wgi_bc_view,
    .view_edges = wgi_bc_view_edges,
};
