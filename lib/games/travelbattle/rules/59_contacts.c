/* Fights (1.9, TB-59 to TB-62): who is in contact, and how that groups them into fights. */
#include "games/travelbattle/rules/rules.h"

enum {
    CONTACTS_ANNOUNCED /* 1 once variants have been told that the fights are starting */
};

/* TB-59, TB-F3: a unit is in contact with every adjacent enemy unit, and must fight them all. */
static tb_set find_contacts(const wg_state *state, int32_t unit)
{
    tb_set enemies = tb_units_beside(state, 1 - tb_side_of(unit), tb_cell_of(state, unit));
    if (enemies == 0)
        return 0;

    /* TB-F9: in its own turn a Square fights only those that have not changed cell. */
    if (tb_is(state, unit, WG_TB_SQUARE))
        enemies &= ~tb_marked(state, WG_TB_MOVED);
    return WGI_HOOKED(state, wg_tb_hooks, contacts) ? wgi_tb_hook_contacts(state, unit, enemies)
                                                    : enemies;
}

/* TB-60, TB-F8: contacts are listed once, so no unit fights twice in a turn. */
static wgi_need list_contacts(wg_state *state, wgi_step *step)
{
    if (WGI_HOOKED(state, wg_tb_hooks, fights_starting) && step->args[CONTACTS_ANNOUNCED] == 0) {
        const int32_t side = step->player;
        step->args[CONTACTS_ANNOUNCED] = 1;
        WGI_TELL(state, wg_tb_hooks, fights_starting, side);
        return WGI_NOTHING;
    }
    const wgi_area *enemy_cells = &tb_position_of(state)->occupied[1 - step->player];
    TB_EACH_PIECE (unit,
                   tb_bordering(state, tb_units(state) & tb_side(step->player), enemy_cells)) {
        const tb_set enemies = find_contacts(state, unit);
        if (enemies != 0)
            wgi_tb_add_contacts(state, unit, enemies);
    }
    *step = (wgi_step){.kind = TB_STEP_FIGHT, .player = step->player};
    return WGI_NOTHING;
}

const wgi_step_kind wgi_tb_contacts_step = {
    .name = "contacts",
    .rule = "TB-60",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .args = {[CONTACTS_ANNOUNCED] = WGI_RANGE(0, 1)},
    .ask = list_contacts,
};

/* TB-61: a fight is a connected group of contacts. */
tb_set wgi_tb_fight_of(const wg_state *state, int32_t unit)
{
    tb_set fight = tb_only(unit);
    for (tb_set ends = fight; ends != 0;) {
        const tb_set more = wgi_tb_contacts_of(state, tb_first(ends)) & ~fight;
        fight |= more;
        ends = tb_all_but_first(ends) | more;
    }
    return fight;
}

/* Each unresolved fight is known by its first unit of the active side. */
tb_set wgi_tb_fight_leaders(const wg_state *state)
{
    const tb_set active = tb_side(tb_position_of(state)->active);
    tb_set leaders = 0;
    for (tb_set left = tb_marked(state, WG_TB_ENGAGED) & active; left != 0;) {
        leaders |= tb_only(tb_first(left));
        left &= ~wgi_tb_fight_of(state, tb_first(left));
    }
    return leaders;
}

/* TB-62: every fight is resolved, in the order that the active player picks. */
static wgi_need ask_fight(wg_state *state, wgi_step *step)
{
    if (tb_marked(state, WG_TB_ENGAGED) == 0) {
        step->kind = TB_STEP_RETREAT;
        return WGI_NOTHING;
    }
    tb_offer_pieces(state, TB_FIRST_PIECE, wgi_tb_fight_leaders(state));
    return WGI_DECISION;
}

/* Returns false if a variant calls the fight off. */
bool wgi_tb_begin_fight(wg_state *state, tb_set fight, int32_t leader, int32_t to,
                        const char *rules)
{
    const tb_set own = tb_side(tb_side_of(leader));
    tb_position_of(state)->marked[WG_TB_FIGHTING] = fight;
    if (!tb_declare(state, WG_TB_FIGHT, leader, to, rules)) {
        tb_position_of(state)->marked[WG_TB_FIGHTING] = 0;
        return false;
    }
    WGI_EVENT(state, "fight", rules,
              tb_are_several(fight & own)
                  ? "A fight at {cell}: {attackers} {side} units against {defenders}."
                  : "A fight at {cell}: 1 {side} unit against {defenders}.",
              WG_SIDE("side", tb_side_of(leader)), WG_CELL("cell", tb_cell_of(state, leader)),
              WG_NUMBER("attackers", tb_count(fight & own)),
              WG_NUMBER("defenders", tb_count(fight & ~own)));
    wgi_push(state, TB_STEP_DICE, tb_side_of(leader), 0, 0, 0);
    return true;
}

static void start_fight(wg_state *state, wgi_step *step, int32_t action)
{
    (void)step;
    const int32_t leader = action - TB_FIRST_PIECE;
    const tb_set fight = wgi_tb_fight_of(state, leader);
    const int32_t to = tb_cell_of(state, tb_first(wgi_tb_contacts_of(state, leader)));
    if (!wgi_tb_begin_fight(state, fight, leader, to, "TB-61 TB-62"))
        wgi_tb_drop_contacts(state, fight);
}

/* A unit's contacts. A fight that a variant has caused is apart from those that were listed. */
tb_set wgi_tb_opponents(const wg_state *state, int32_t unit)
{
    return tb_is_attack_caused(state) && tb_is(state, unit, WG_TB_FIGHTING)
               ? tb_fighters(state, 1 - tb_side_of(unit))
               : wgi_tb_contacts_of(state, unit);
}

static wg_status refuse_fight(const wg_state *state, const wgi_step *step, wg_action action,
                              wg_error *err)
{
    if (action == WGI_DONE)
        return wgi_forbid(err, "TB-F3", "every contact must be fought");
    const int32_t unit = tb_piece_picked(action);
    if (unit == WG_TB_NONE || !tb_is(state, unit, WG_TB_ENGAGED))
        return WG_OK;
    char place[32];
    wgi_writer out = wgi_writer_on(place, sizeof place);
    wgi_tb_piece_name(state, tb_first(wgi_tb_fight_of(state, unit) & tb_side(step->player)), &out);
    return wgi_forbid(err, "TB-62", "to pick that unit's fight, choose %s", place);
}

const wgi_step_kind wgi_tb_fight_step = {
    .name = "fight",
    .rule = "TB-62",
    .prompt = "Choose the next fight.",
    .verb = "fight",
    .lies_on = WGI_BOTTOM,
    .whose = WG_ACTIVE_PLAYER,
    .ask = ask_fight,
    .answer = start_fight,
    .refuse = refuse_fight,
    .annotate = wgi_tb_annotate,
};
