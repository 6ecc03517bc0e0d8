/* Telling variants of effects, and taking their amendments. */
#include "games/travelbattle/rules/rules.h"

static wg_effect about(const wg_state *state, int32_t type, int32_t piece, const char *rule)
{
    return (wg_effect){.type = type,
                       TB_SUBJECT(state, piece),
                       .units = tb_brigade_of(state, piece),
                       .to = WGI_NO_CELL,
                       .kind = tb_position_of(state)->pieces[piece].kind,
                       .amount = 1,
                       .rule = rule};
}

static wg_effect noted_attack(const wg_state *state, int32_t type, int32_t kind, const char *rule)
{
    const tb_attack *attack = &tb_position_of(state)->attack;
    return (wg_effect){.type = type,
                       .player = tb_side_of(attack->piece),
                       .piece = attack->piece,
                       .cell = attack->cell,
                       .to = attack->to,
                       .kind = kind,
                       .amount = 1,
                       .result = WG_TB_NONE,
                       .by_variant = attack->origin == TB_CAUSED,
                       .rule = rule};
}

bool wgi_tb_hear_attack(wg_state *state, int32_t kind, int32_t piece, int32_t to, const char *rule)
{
    if (!tb_is_attack_caused(state))
        wgi_tb_note_attack(state, TB_ORDINARY, piece, tb_cell_of(state, piece), to);
    wg_effect effect = noted_attack(state, WG_EFFECT_ATTACK, kind, rule);
    if (wgi_amend_effect(state, &effect) == 0)
        tb_position_of(state)->attack = (tb_attack){0};
    return effect.amount != 0;
}

int32_t wgi_tb_hear_result(wg_state *state, int32_t kind, int32_t roll, int32_t result)
{
    static const char *const rules[] = {[WG_TB_SHOT] = "TB-56",
                                        [WG_TB_FIGHT] = "TB-71",
                                        [WG_TB_TO_HIT] = "TB-54",
                                        [WG_TB_RALLY] = "TB-81"};
    const bool is_rally = kind == WG_TB_RALLY;
    if (!is_rally && tb_position_of(state)->attack.origin == TB_NOT_NOTED)
        return result; /* the position was saved while no variant listened */

    wg_effect effect =
        is_rally ? about(state, WG_EFFECT_RESULT, wgi_top(state)->args[TB_ARG_PIECE], rules[kind])
                 : noted_attack(state, WG_EFFECT_RESULT, kind, rules[kind]);
    effect.kind = kind;
    effect.amount = roll;
    effect.result = result;
    (void)wgi_amend_effect(state, &effect);
    if (effect.result != result)
        WGI_EVENT(state, "amended", effect.rule, "The result is changed to {result}.",
                  WG_TEXT("result", wgi_tb_result_names[effect.result]));
    wgi_tell_effect(state, &effect);
    return effect.result;
}

void wgi_tb_tell_attack(wg_state *state, int32_t kind, int32_t result)
{
    wg_effect effect =
        noted_attack(state, WG_EFFECT_ATTACK, kind, kind == WG_TB_SHOT ? "TB-46" : "TB-62");
    effect.result = result;
    wgi_tell_effect(state, &effect);
    tb_position_of(state)->attack = (tb_attack){0};
}

int32_t wgi_tb_hear_placing(wg_state *state, int32_t type, int32_t piece, int32_t to,
                            const char *rule)
{
    wg_effect effect = about(state, type, piece, rule);
    int32_t *place = type == WG_EFFECT_ARRIVAL ? &effect.cell : &effect.to;
    *place = to;
    if (wgi_amend_effect(state, &effect) == 0)
        return WGI_NO_CELL;
    wgi_tell_effect(state, &effect);
    return *place;
}

void wgi_tb_hear_removal(wg_state *state, int32_t piece, const char *rule)
{
    wg_effect effect = about(state, WG_EFFECT_REMOVAL, piece, rule);
    (void)wgi_amend_effect(state, &effect);
    wgi_tell_effect(state, &effect);
}

tb_set wgi_tb_hear_marking(wg_state *state, tb_set pieces, int32_t mark, int32_t change,
                           const char *rule)
{
    TB_EACH_PIECE (piece, pieces) {
        wg_effect effect = {.type = WG_EFFECT_MARK,
                            TB_SUBJECT(state, piece),
                            .kind = mark,
                            .amount = change,
                            .rule = rule};
        if (wgi_amend_effect(state, &effect) == 0) {
            pieces &= ~tb_only(piece);
        } else {
            effect.amount = change;
            wgi_tell_effect(state, &effect);
        }
    }
    return pieces;
}

/* Tells where each unit has ended up. One that was cut off has been heard of as a loss. */
static void fall_back_and_tell(wg_state *state, tb_set stack, wg_effect retreat, const char *rule)
{
    wgi_tb_fall_back(state, stack, retreat.amount, retreat.to, rule);
    TB_EACH_PIECE (unit, stack & tb_position_of(state)->in_play) {
        retreat.piece = unit;
        retreat.to = tb_has(tb_on_field(state), unit) ? tb_cell_of(state, unit) : WGI_NO_CELL;
        wgi_tell_effect(state, &retreat);
    }
}

void wgi_tb_hear_retreat(wg_state *state, tb_set stack, int32_t result, const char *rule)
{
    const char *usual_rule = result == WG_TB_RETREAT ? "TB-80" : "TB-74";
    const wg_effect usual = {.type = WG_EFFECT_RETREAT,
                             TB_SUBJECT(state, tb_first(stack)),
                             .to = wgi_tb_behind(state, tb_first(stack)),
                             .amount = result,
                             .rule = rule != NULL ? rule : usual_rule};

    /* Units stay together unless a variant sends one another way. */
    tb_set together = 0;
    TB_EACH_PIECE (unit, stack) {
        wg_effect own = usual;
        own.piece = unit;
        if (wgi_amend_effect(state, &own) == result && own.to == usual.to)
            together |= tb_only(unit);
        else if (own.amount != 0)
            fall_back_and_tell(state, tb_only(unit), own, own.rule != usual_rule ? own.rule : NULL);
    }
    if (together != 0)
        fall_back_and_tell(state, together, usual, rule);
}
