/* 1776, as the core sees it. */
#include "games/1776/rules/rules.h"
#include "games/1776/text/text.h"

extern const wgi_file wgi_1776_files[];
extern const wgi_game_ai wgi_ar_ai;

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

static const wgi_step_kind *const steps[AR_STEPS] = {
    [AR_STEP_SET_UP] = &wgi_ar_set_up_step,
    [AR_STEP_INTERPHASE] = &wgi_ar_interphase_step,
    [AR_STEP_FLEET] = &wgi_ar_fleet_step,
    [AR_STEP_ARRIVAL] = &wgi_ar_arrival_step,
    [AR_STEP_BUILD] = &wgi_ar_build_step,
    [AR_STEP_SEA] = &wgi_ar_sea_step,
    [AR_STEP_MOVE] = &wgi_ar_move_step,
    [AR_STEP_MARCH] = &wgi_ar_march_step,
    [AR_STEP_COMBAT] = &wgi_ar_combat_step,
    [AR_STEP_FORCE] = &wgi_ar_force_step,
    [AR_STEP_EMBARK] = &wgi_ar_embark_step,
    [AR_STEP_LAND] = &wgi_ar_land_step,
    [AR_STEP_MARCHERS] = &wgi_ar_marchers_step,
    [AR_STEP_DIGGERS] = &wgi_ar_diggers_step,
    [AR_STEP_SORTIE] = &wgi_ar_sortie_step,
    [AR_STEP_LOSE] = &wgi_ar_lose_step,
    [AR_STEP_MARCH_ON] = &wgi_ar_march_on_step,
    [AR_STEP_WHICH] = &wgi_ar_which_step,
    [AR_STEP_COUNT] = &wgi_ar_count_step,
    [AR_STEP_ENTER] = &wgi_ar_enter_step,
    [AR_STEP_OVERRUN] = &wgi_ar_overrun_step,
    [AR_STEP_MARCH_ROLL] = &wgi_ar_march_roll_step,
    [AR_STEP_SITE] = &wgi_ar_site_step,
    [AR_STEP_BATTLE] = &wgi_ar_battle_step,
    [AR_STEP_SUPPLY] = &wgi_ar_supply_step,
    [AR_STEP_CARD] = &wgi_ar_card_step,
    [AR_STEP_BATTLE_ROLL] = &wgi_ar_battle_roll_step,
    [AR_STEP_PRESS] = &wgi_ar_press_step,
    [AR_STEP_FOLLOW_UP] = &wgi_ar_follow_up_step,
    [AR_STEP_DISBAND] = &wgi_ar_disband_step,
    [AR_STEP_DEPLOY] = &wgi_ar_deploy_step,
    [AR_STEP_LEADER] = &wgi_ar_leader_step,
    [AR_STEP_DECOY] = &wgi_ar_decoy_step,
    [AR_STEP_MUSTER] = &wgi_ar_muster_step,
    [AR_STEP_QUARTERS] = &wgi_ar_quarters_step,
    [AR_STEP_FIELD_COUNT] = &wgi_ar_field_count_step,
    [AR_STEP_FORT_COUNT] = &wgi_ar_fort_count_step,
    [AR_STEP_FRENCH_ROLL] = &wgi_ar_french_roll_step,
    [AR_STEP_WINTER_ROLL] = &wgi_ar_winter_roll_step,
    [AR_STEP_FLEET_ROLL] = &wgi_ar_fleet_roll_step,
    [AR_STEP_FLEET_ZONE] = &wgi_ar_fleet_zone_step,
    [AR_STEP_REVIEW] = &wgi_ar_review_step,
};

const wgi_game wgi_1776 = {
    .name = "1776",
    .title = "1776",
    .summary = "The American Revolutionary War, in monthly turns, with concealed armies.",
    .credit = "Designed by Randall C. Reed (Avalon Hill, 1974); variants by Brandon Einhorn. "
              "Unofficial; the base rules, tables, map and most forces are our reconstruction.",
    .sides = {"British", "American"},
    .revision = 1,
    .versions = {.actions = 1, .hash = 1, .observation = 1},

    .files = wgi_1776_files,
    .defaults = "tables",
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

    .compile = wgi_ar_compile,
    .clear = wgi_ar_clear,
    .set_up = wgi_ar_set_up,
    .save = wgi_ar_save,
    .load = wgi_ar_load,
    .check = wgi_ar_check,
    .hash = wgi_ar_hash,
    .resample = wgi_ar_resample,
    .is_veiled = wgi_ar_is_veiled,
    .score = wgi_ar_score,
    .cell_called = wgi_ar_town_called,
    .view_cell = wgi_ar_view_cell,
    .view_info = wgi_ar_view_info,
    .view = wgi_ar_view,
    .ai = &wgi_ar_ai,
};
