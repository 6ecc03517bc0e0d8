/*
 * Combat (section 1.7, AR-43 to AR-52): strengths, odds and modifiers. AR-55: they are worked out
 * afresh in each round.
 */
#include "games/1776/rules/rules.h"

/* AR-59: a defender needs only a source. AR-58: a garrison's must be inside the fort. */
bool wgi_ar_is_supplied(const wg_state *state, const ar_clash *clash, int32_t side)
{
    if (side == clash->attacker)
        return clash->supplied;
    if (!clash->is_assault)
        return wgi_ar_has_source(state, side, clash->cell);
    const int32_t garrison = clash->forces[side];
    return ar_ask_supplied(state, side, clash->cell, garrison,
                           ar_any(state, clash->cell, garrison | AR_SUPPLIES));
}

/* AR-43, AR-44. AR-61: this halving is all that lack of supply does. */
static wg_ar_subject weigh(const wg_state *state, const ar_clash *clash, int32_t side)
{
    const ar_tables *tables = ar_tables_of(state);
    wg_ar_subject force = {.size = sizeof force,
                           .side = side,
                           .cell = clash->cell,
                           .units = clash->forces[side],
                           .is_attacker = side == clash->attacker};
    const bool supplied = wgi_ar_is_supplied(state, clash, side);
    const int32_t walls =
        clash->is_assault && !force.is_attacker ? tables->constants[AR_FORT_MULTIPLIER] : 1;
    AR_EACH_IN (group, state, clash->cell) {
        if (!ar_passes(group, force.units | WG_AR_SP))
            continue;
        const bool is_whole =
            supplied || (!force.is_attacker && tables->defends_unsupplied[group->kind]);
        const int32_t strength = group->count * (is_whole ? AR_QUARTERS : AR_QUARTERS / 2) * walls;
        force.strength += strength;
        force.militia_strength += ar_kind_passes(group->kind, WG_AR_MILITIA) ? strength : 0;
    }
    return force;
}

ar_odds wgi_ar_odds(const wg_state *state, const ar_clash *clash)
{
    wg_ar_subject attack = weigh(state, clash, clash->attacker);
    wg_ar_subject defence = weigh(state, clash, 1 - clash->attacker);
    ar_odds odds = {attack.strength, defence.strength, 0};
    if (WGI_HOOKED(state, wg_ar_hooks, strength)) {
        attack.enemy_strength = defence.strength;
        defence.enemy_strength = attack.strength;
        odds.attack = wgi_ar_ask(state, AR_HOOK(strength), &attack, odds.attack, NULL);
        odds.defence = wgi_ar_ask(state, AR_HOOK(strength), &defence, odds.defence, NULL);
    }
    odds.column = wgi_odds_column(&ar_tables_of(state)->results, odds.attack, odds.defence);
    return odds;
}

WGI_COLD void wgi_ar_explain_strength(const wg_state *state, const ar_clash *clash, int32_t side,
                                      wgi_writer *out)
{
    wg_ar_subject force = weigh(state, clash, side);
    const int32_t walls =
        clash->is_assault && !force.is_attacker ? ar_constant(state, AR_FORT_MULTIPLIER) : 1;
    const int32_t whole =
        wgi_ar_count(state, clash->cell, force.units | WG_AR_SP) * AR_QUARTERS * walls;
    if (force.strength < whole)
        wgi_writef(out, ", %shalved for lack of supply", 2 * force.strength > whole ? "some " : "");
    if (walls == 2)
        wgi_write(out, ", doubled in the fort");
    else if (walls != 1)
        wgi_writef(out, ", times %d in the fort", (int)walls);
    if (!WGI_HOOKED(state, wg_ar_hooks, strength))
        return;
    wgi_objection why = WGI_ALLOWED;
    force.enemy_strength = weigh(state, clash, 1 - side).strength;
    if (wgi_ar_ask(state, AR_HOOK(strength), &force, force.strength, &why) != force.strength)
        wgi_writef(out, ", %s", *why.reason != '\0' ? why.reason : "changed by a house rule");
}

/* AR-50 */
static void add_militia_penalty(const wg_state *state, const ar_clash *clash, int32_t side,
                                wgi_modifiers *modifiers)
{
    const int32_t force = clash->forces[side];
    const bool attacks = side == clash->attacker;
    const bool usual = ar_any(state, clash->cell, force | WG_AR_MILITIA) &&
                       !ar_any(state, clash->cell, force | WG_AR_REGULARS);
    wgi_objection why = {.rule = "AR-50"};
    const int32_t suffers = AR_ASK_WHY(state, militia_penalty, usual, &why, .side = side,
                                       .cell = clash->cell, .units = force, .is_attacker = attacks);
    wgi_modify(modifiers, why.rule, attacks ? "attacking militia" : "defending militia",
               suffers * ar_constant(state, AR_MILITIA_PENALTY) * (attacks ? -1 : 1));
}

/* AR-70 */
static bool counts_as_entrenched(const wg_state *state, int32_t cell, int32_t defenders)
{
    return !ar_any(state, cell, defenders | WG_AR_SP | WG_AR_IN_FIELD) ||
           (ar_tables_of(state)->entrenchments_hold_all &&
            ar_any(state, cell, defenders | WG_AR_ENTRENCHED));
}

/* AR-52: the modifiers of T6. */
void wgi_ar_battle_modifiers(const wg_state *state, const ar_clash *clash, wgi_modifiers *modifiers)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t cell = clash->cell;
    const int32_t attackers = clash->forces[clash->attacker];
    const int32_t defenders = clash->forces[1 - clash->attacker];
    const int32_t terrain = tables->hexes[cell].terrain;
    if (clash->is_assault)
        wgi_modify(modifiers, "AR-52", "assault", tables->constants[AR_ASSAULT_MODIFIER]);
    else
        wgi_modify(modifiers, "AR-52", tables->terrain_names[terrain],
                   tables->terrains[terrain].cover);

    if (!clash->is_assault && counts_as_entrenched(state, cell, defenders))
        wgi_modify(modifiers, "AR-70", "entrenched", tables->constants[AR_ENTRENCHED_MODIFIER]);
    if (wgi_ar_count(state, cell, attackers | WG_AR_SP) >
        wgi_ar_count(state, cell, attackers | WG_AR_SP | WG_AR_NOT_LANDED))
        wgi_modify(modifiers, "AR-52", "landing", tables->constants[AR_LANDING_MODIFIER]);
    add_militia_penalty(state, clash, clash->attacker, modifiers);
    add_militia_penalty(state, clash, 1 - clash->attacker, modifiers);

    const int32_t limit = tables->constants[AR_ARTILLERY_LIMIT];
    const int32_t guns = wgi_ar_count(state, cell, attackers | WG_AR_ONLY(WG_AR_ART)) -
                         wgi_ar_count(state, cell, defenders | WG_AR_ONLY(WG_AR_ART));
    wgi_modify(modifiers, "AR-51", "artillery", wgi_max(-limit, wgi_min(guns, limit)));
    wgi_ar_ask_modifiers(state, AR_HOOK(battle_modifier),
                         AR_SUBJECT(.side = clash->attacker, .cell = cell, .units = attackers),
                         modifiers);
}
