/* TravelBattle, as the core sees it. */
#include "games/travelbattle/ai/ai.h"
#include "games/travelbattle/generator/generator.h"
#include "games/travelbattle/text/text.h"
#include "games/travelbattle/view/view.h"

extern const wgi_file wgi_travelbattle_files[];
extern const wg_variant wgi_tb_horse_artillery, wgi_tb_skirmishers;

static const char *const scenarios[] = {"crossroads", "pitched-battle", "ridge-line", "rearguard",
                                        "grand-battle"};

static const wg_variant *const variants[] = {&wgi_tb_horse_artillery, &wgi_tb_skirmishers};

static const wgi_parameter parameters[] = {
    [TB_TURN_CAP] = {"turn-cap", "Players' turns after which a game is cut short.", 1, 60000, 1000},
};

static const char *const choices[TB_FIRST_NUMBER] = {"done"};

static const wgi_step_kind *const steps[] = {TB_STEP_LIST(WGI_STEP_ADDRESS)};

static int32_t active_player(const wg_state *state)
{
    return tb_position_of(state)->active;
}

/* The enemy brigades that a side has broken. */
static int32_t score(const wg_state *state, int32_t side)
{
    return tb_position_of(state)->broken[1 - side];
}

static int32_t piece_side(const wg_state *state, int32_t piece)
{
    (void)state;
    return tb_side_of(piece);
}

const wgi_game wgi_travelbattle = {
    .name = "travelbattle",
    .title = "TravelBattle",
    .summary = "A Napoleonic battle between brigades, with dice on a grid of squares.",
    .credit = "Published by Perry Miniatures (2017). Unofficial; the FAQ's rules are confirmed, "
              "the base rules are our reconstruction, and the boards are our own.",
    .sides = {"Red", "Blue"},
    .revision = 2,
    .versions = {.actions = 1, .hash = 1, .observation = 1, .bots = 1},

    .files = wgi_travelbattle_files,
    .defaults = "tables",
    .steps_rule = "TB-24",
    .ending_rules = {[WG_WON] = "TB-90", [WG_CUT_SHORT] = "TB-91"},

    .scenarios = scenarios,
    .scenario_count = WGI_COUNT(scenarios),
    .variants = variants,
    .variant_count = WGI_COUNT(variants),
    .parameters = parameters,
    .parameter_count = WGI_COUNT(parameters),
    .choices = choices,
    .choice_count = WGI_COUNT(choices),
    .steps = steps,
    .step_count = WGI_COUNT(steps),
    .queries = wgi_tb_queries,
    .query_count = WGI_COUNT(wgi_tb_queries),
    .hooks_size = sizeof(wg_tb_hooks),
    .effects = wgi_tb_effects,
    .ai = &wgi_tb_ai,
    .odds = &wgi_tb_game_odds,

    .keywords = wgi_tb_keywords,
    .compile = wgi_tb_compile,
    .generate = wgi_tb_generate,
    .clear = wgi_tb_clear,
    .set_up = wgi_tb_set_up,
    .save = wgi_tb_save,
    .load = wgi_tb_load,
    .check = wgi_tb_check,
    .hash = wgi_tb_hash,
    .active_player = active_player,
    .score = score,
    .piece_side = piece_side,
    .piece_name = wgi_tb_piece_name,
    .place_name = wgi_tb_place_name,
    .write_name = wgi_tb_write_name,
    .finish_note = wgi_tb_finish_note,
    .legend = wgi_tb_legend,
    .primer = wgi_tb_primer,
    .view_cell = wgi_tb_view_cell,
    .view_info = wgi_tb_view_info,
    .view = wgi_tb_view,
};
