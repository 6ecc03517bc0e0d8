/* 1776, as the core sees it. */
#include "games/1776/ai/ai.h"
#include "games/1776/text/text.h"

extern const wgi_file wgi_1776_files[];

extern const wg_variant wgi_ar_inverted_counters, wgi_ar_militia_stay_home,
    wgi_ar_militia_stiffening, wgi_ar_militia_brittle, wgi_ar_militia_morale,
    wgi_ar_alternate_losses, wgi_ar_withdraw_leaves_hex, wgi_ar_group_markers,
    wgi_ar_intelligence_checks, wgi_ar_easy_forced_march, wgi_ar_sieges, wgi_ar_entrenched_no_block,
    wgi_ar_entrenched_no_cards, wgi_ar_entrenched_overrun, wgi_ar_screening, wgi_ar_better_tories,
    wgi_ar_slow_british_supply, wgi_ar_leaders;

static const wg_variant *const variants[] = {
    &wgi_ar_inverted_counters,
    &wgi_ar_militia_stay_home,
    &wgi_ar_militia_stiffening,
    &wgi_ar_militia_brittle,
    &wgi_ar_militia_morale,
    &wgi_ar_alternate_losses,
    &wgi_ar_withdraw_leaves_hex,
    &wgi_ar_group_markers,
    &wgi_ar_intelligence_checks,
    &wgi_ar_easy_forced_march,
    &wgi_ar_sieges,
    &wgi_ar_entrenched_no_block,
    &wgi_ar_entrenched_no_cards,
    &wgi_ar_entrenched_overrun,
    &wgi_ar_screening,
    &wgi_ar_better_tories,
    &wgi_ar_slow_british_supply,
    &wgi_ar_leaders,
};

static const wgi_preset presets[] = {
    {"einhorn", "Brandon Einhorn's house rules, without his three what-ifs.",
     "inverted-counters+militia-stay-home+militia-stiffening+militia-brittle"
     "+militia-morale+alternate-losses+withdraw-leaves-hex+group-markers=standard"
     "+intelligence-checks+easy-forced-march+sieges+entrenched-no-block"
     "+entrenched-no-cards+entrenched-overrun+screening"},
};

static const char *const scenarios[] = {"saratoga", "canada",   "greene",        "yorktown",
                                        "boston",   "campaign", "campaign-short"};

static const wgi_parameter parameters[] = {
    [AR_BID] = {"towns", "Strategic towns that the British bid to control, in campaign-short.", 1,
                24, 6},
};

static const char *const choices[AR_CHOICES] = {
    "done",           "all",       "enter fort", "enter entrenchment",
    "come out",       "overrun",   "march",      "build fort",
    "build magazine", "raze fort", "entrench",   "place decoy",
    "draw supply",    "no supply", "fight on",   "assault",
    "counterattack",  "in field",  "in fort"};

static const wgi_step_kind *const steps[] = {AR_STEP_LIST(WGI_STEP_ADDRESS)};

/* The bots' goals depend on the starting position. */
static wg_status set_up(wg_state *state, wgi_text scenario, wg_error *err)
{
    const wg_status status = wgi_ar_set_up(state, scenario, err);
    return status == WG_OK ? wgi_ar_make_atlas(state, err) : status;
}

const wgi_game wgi_1776 = {
    .name = "1776",
    .title = "1776",
    .summary = "The American Revolutionary War, in monthly turns, with concealed armies.",
    .credit = "Designed by Randall C. Reed (Avalon Hill, 1974); variants by Brandon Einhorn. "
              "Unofficial; the base rules, tables, map and most forces are our reconstruction.",
    .sides = {"British", "American"},
    .revision = 2,
    .versions = {.actions = 1, .hash = 1, .observation = 1, .bots = 1},

    .files = wgi_1776_files,
    .defaults = "tables",
    .steps_rule = "AR-14",
    .ending_rules = {[WG_WON] = "AR-97"},

    .scenarios = scenarios,
    .scenario_count = WGI_COUNT(scenarios),
    .variants = variants,
    .variant_count = WGI_COUNT(variants),
    .presets = presets,
    .preset_count = WGI_COUNT(presets),
    .parameters = parameters,
    .parameter_count = WGI_COUNT(parameters),
    .choices = choices,
    .choice_count = WGI_COUNT(choices),
    .steps = steps,
    .step_count = WGI_COUNT(steps),
    .queries = wgi_ar_queries,
    .query_count = WGI_COUNT(wgi_ar_queries),
    .hooks_size = sizeof(wg_ar_hooks),
    .effects = wgi_ar_effects,

    .keywords = wgi_ar_keywords,
    .compile = wgi_ar_compile,
    .clear = wgi_ar_clear,
    .set_up = set_up,
    .save = wgi_ar_save,
    .load = wgi_ar_load,
    .check = wgi_ar_check,
    .hash = wgi_ar_hash,
    .resample = wgi_ar_resample,
    .marching_steps = WGI_STEP(AR_STEP_FORCE) | WGI_STEP(AR_STEP_MARCH_ON),
    .reach = wgi_ar_reach,
    .step_to = wgi_ar_step_to,
    .marching_from = wgi_ar_marching_from,
    .watch = wgi_ar_watch_towns,
    .is_veiled = wgi_ar_is_veiled,
    .active_player = wgi_ar_active_side,
    .phase = ar_phase,
    .score = wgi_ar_score,
    .cell_called = wgi_ar_town_called,
    .place_name = wgi_ar_place_name,
    .write_name = wgi_ar_write_name,
    .legend = wgi_ar_legend,
    .primer = wgi_ar_primer,
    .view_cell = wgi_ar_view_cell,
    .view_info = wgi_ar_view_info,
    .view = wgi_ar_view,
    .view_map_edges = wgi_ar_view_map_edges,
    .view_edges = wgi_ar_view_edges,
    .ai = &wgi_ar_ai,
    .odds = &wgi_ar_game_odds,
};
