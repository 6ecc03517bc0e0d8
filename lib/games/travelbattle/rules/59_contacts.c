/* Who is in contact with whom, how that groups them into fights, and what each of them rolls. */
#include "games/travelbattle/rules/rules.h"

static tb_set listed_for(const tb_position *position, int32_t unit)
{
    return (tb_set)position->contacts[unit % TB_SIDE_PIECES]
           << ((1 - position->active) * TB_SIDE_PIECES);
}

static void list_for(tb_position *position, int32_t unit, tb_set enemies)
{
    position->contacts[unit % TB_SIDE_PIECES] = (uint32_t)(enemies | enemies >> TB_SIDE_PIECES);
    if (enemies != 0)
        position->marked[WG_TB_ENGAGED] |= tb_only(unit) | enemies;
}

static tb_set attackers(const tb_position *position)
{
    return position->marked[WG_TB_ENGAGED] & tb_side(position->active);
}

void wgi_tb_add_contacts(wg_state *state, int32_t unit, tb_set enemies)
{
    tb_position *position = tb_position_of(state);
    list_for(position, unit, listed_for(position, unit) | enemies);
}

tb_set wgi_tb_contacts_of(const wg_state *state, int32_t unit)
{
    const tb_position *position = tb_position_of(state);
    if (tb_side_of(unit) == position->active)
        return listed_for(position, unit);
    tb_set enemies = 0;
    TB_EACH_PIECE (attacker, attackers(position))
        if (tb_has(listed_for(position, attacker), unit))
            enemies |= tb_only(attacker);
    return enemies;
}

void wgi_tb_drop_contacts(wg_state *state, tb_set units)
{
    tb_position *position = tb_position_of(state);
    const tb_set listed = attackers(position);
    position->marked[WG_TB_ENGAGED] = 0;
    TB_EACH_PIECE (unit, listed)
        list_for(position, unit, tb_has(units, unit) ? 0 : listed_for(position, unit) & ~units);
}

/* TB-61: a fight is a connected group of contacts. */
tb_set wgi_tb_fight_of(const wg_state *state, int32_t unit)
{
    tb_set fight = tb_only(unit);
    for (tb_set ends = fight; ends != 0;) {
        const tb_set more = wgi_tb_contacts_of(state, tb_first(ends)) & ~fight;
        fight |= more;
        ends = (ends & (ends - 1)) | more;
    }
    return fight;
}

/* Each unresolved fight is known by its first unit of the active side. */
tb_set wgi_tb_fight_leaders(const wg_state *state)
{
    tb_set leaders = 0;
    for (tb_set left = attackers(tb_position_of(state)); left != 0;) {
        leaders |= tb_only(tb_first(left));
        left &= ~wgi_tb_fight_of(state, tb_first(left));
    }
    return leaders;
}

WGI_NOINLINE static tb_set let_variants_part(const wg_state *state, int32_t unit, tb_set enemies)
{
    TB_EACH_HOOK (context, state, WGI_READ, contacts) {
        tb_set asked = enemies;
        TB_CALL(context, contacts, unit, &asked);
        if ((asked & ~enemies) != 0)
            wgi_variant_fault(&context, "added an enemy to a unit's contacts");
        enemies &= asked;
    }
    return enemies;
}

/* TB-59, TB-F3: a unit is in contact with every adjacent enemy unit, and must fight them all. */
static tb_set find_contacts(const wg_state *state, int32_t unit)
{
    tb_set enemies = tb_units_beside(state, 1 - tb_side_of(unit), tb_cell_of(state, unit));
    if (enemies == 0)
        return 0;

    /* TB-F9: in its own turn a Square fights only those that have not changed cell. */
    if (tb_is(state, unit, WG_TB_SQUARE))
        enemies &= ~tb_marked(state, WG_TB_MOVED);
    return TB_HOOKED(state, contacts) ? let_variants_part(state, unit, enemies) : enemies;
}

/* TB-60, TB-F8: contacts are listed once, so no unit fights twice in a turn. */
static wgi_need list_contacts(wg_state *state, wgi_step *step)
{
    if (TB_HOOKED(state, fights_starting) && step->args[0] == 0) {
        const int32_t side = step->player;
        step->args[0] = 1;
        TB_TELL(state, fights_starting, side);
        return WGI_NOTHING;
    }
    TB_EACH_PIECE (unit, tb_units(state) & tb_side(step->player)) {
        const tb_set enemies = find_contacts(state, unit);
        if (enemies != 0)
            wgi_tb_add_contacts(state, unit, enemies);
    }
    *step = (wgi_step){.kind = TB_STEP_FIGHT, .player = step->player};
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_contacts_step = {
    .name = "contacts", .args = {WGI_ANY_NUMBER}, .rule = "TB-60", .ask = list_contacts};

/* TB-F5: a Square takes the second die from cavalry, and has its own against cavalry alone. */
static void weigh_cavalry(const wg_state *state, tb_set enemies, tb_roll *roll)
{
    if ((enemies & tb_marked(state, WG_TB_SQUARE)) != 0)
        return;
    TB_EACH_PIECE (enemy, enemies & tb_arm(state, WG_TB_INFANTRY))
        if (!tb_is_cover(state, tb_cell_of(state, enemy)))
            wgi_tb_second_die(roll, "TB-64", "against infantry in the open");
}

static void weigh_infantry(const wg_state *state, int32_t unit, tb_set enemies, tb_roll *roll)
{
    if (tb_is(state, unit, WG_TB_SQUARE)) {
        if ((enemies & ~tb_arm(state, WG_TB_CAVALRY)) == 0)
            wgi_tb_second_die(roll, "TB-65", "for a Square against cavalry");
        return;
    }
    if ((enemies & tb_marked(state, WG_TB_SQUARE)) != 0)
        wgi_tb_second_die(roll, "TB-66", "against a Square");
    if (tb_side_of(unit) != tb_position_of(state)->active &&
        tb_terrain_at(state, tb_cell_of(state, unit)) == WG_TB_BUILT_UP)
        wgi_tb_second_die(roll, "TB-67", "for defending buildings");
}

/* TB-63: one die, or two. TB-68: a gun always has one. */
void wgi_tb_weigh_fighter(const wg_state *state, int32_t unit, tb_roll *roll)
{
    const tb_set enemies = wgi_tb_contacts_of(state, unit);
    tb_start_roll(roll);
    if (tb_has(tb_arm(state, WG_TB_CAVALRY), unit))
        weigh_cavalry(state, enemies, roll);
    else if (tb_has(tb_arm(state, WG_TB_INFANTRY), unit))
        weigh_infantry(state, unit, enemies, roll);

    if (!TB_HOOKED(state, fight_dice))
        return;
    TB_EACH_HOOK (context, state, WGI_READ, fight_dice) {
        context.target = roll;
        TB_CALL(context, fight_dice, unit, enemies);
    }
}
