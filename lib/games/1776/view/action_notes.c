/* What a view says of each legal action: its label, its hint, and what it would give away. */
#include "core/play/reach.h"
#include "games/1776/view/view.h"

static const char *place_of(const wg_state *state, int32_t cell)
{
    return wgi_place_name(state->rules, cell);
}

/* ---- Secrets -------------------------------------------------------------------------------- */

/* AR-73, for units that would come to a hex from out of the British's sight. */
static void warn_of_contact(const wg_state *state, int32_t cell, bool has_decoys, wgi_note *note)
{
    wgi_writef(&note->warning, "The British at %s will see these units%s.", place_of(state, cell),
               has_decoys ? ", and remove the decoys" : "");
}

static bool meets_british(const wg_state *state, const wgi_step *step, int32_t from, int32_t cell)
{
    return wgi_ar_is_unseen(state, step->player, from) && ar_has_sp(state, WG_AR_BRITISH, cell);
}

/* The first hex with British SP on a whole move's path. Only one that is near can be on it. */
static int32_t first_contact(const wg_state *state, const wgi_step *step, int32_t to)
{
    const wgi_grid *grid = &state->rules->grid;
    const int32_t from = step->args[AR_HEX];
    bool is_any_near = false;
    AR_EACH_HEX (cell, state, WG_AR_BRITISH_ONLY | WG_AR_SP)
        is_any_near |= !wgi_ar_stops_movement(state, step->player, cell) &&
                       wgi_distance(grid, from, cell) + wgi_distance(grid, cell, to) <=
                           2 * wgi_distance(grid, from, to);
    if (!is_any_near)
        return to;
    wgi_reach reach;
    wgi_start_reach(&reach, state)->goal = to;
    wgi_ar_reach(state, step, &reach.paths);
    const wgi_path *end = wgi_path_to(&reach.paths, to);
    for (const wgi_path *next = NULL;
         end != NULL && (next = wgi_next_on_path(&reach.paths, end, next)) != NULL;)
        if (ar_has_sp(state, WG_AR_BRITISH, next->cell))
            return next->cell;
    return to;
}

static void warn_of_move(const wg_state *state, const wgi_step *step, int32_t to, wgi_note *note)
{
    const int32_t from = step->args[AR_HEX];
    if (meets_british(state, step, from, to))
        warn_of_contact(state, to, ar_any(state, from, AR_THE_FORCE | WG_AR_ONLY(WG_AR_DEC)), note);
}

/* AR-99 */
static void warn_of_garrison(const wg_state *state, const wgi_step *step, int32_t cell,
                             wgi_note *note)
{
    if (wgi_ar_is_unseen(state, step->player, cell))
        wgi_write(&note->warning, "The British see every unit in a fort.");
}

/* ---- Hexes ---------------------------------------------------------------------------------- */

static void label_hex(const wg_state *state, const wgi_step *step, const char *verb, wgi_note *note)
{
    wgi_write_word(&note->label, verb);
    wgi_write_word(&note->label, place_of(state, note->cell));
    wgi_ar_write_units(&note->hint, state, note->cell, WG_AR_OF(step->player));
}

static void note_placing(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const ar_tables *tables = ar_tables_of(state);
    wgi_write(&note->label, "Place ");
    if (step->kind == AR_STEP_LEADER)
        wgi_write(&note->label, tables->leader_names[step->args[AR_NEW_LEADER]]);
    else if (step->kind == AR_STEP_MUSTER)
        wgi_write(&note->label, wgi_ar_kind_noun(step->args[AR_MUSTER_KIND], 2));
    else
        wgi_write(&note->label, step->kind == AR_STEP_DECOY ? "a decoy" : "the new units");
    label_hex(state, step, "at", note);
    if (step->kind != AR_STEP_DECOY && meets_british(state, step, AR_AT_SEA, note->cell))
        warn_of_contact(state, note->cell, false, note);
}

static void note_step(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note)
{
    const ar_hex *from = ar_hex_of(state, step->args[AR_HEX]);
    const ar_hex *to = ar_hex_of(state, note->cell);
    const char *ground = ar_tables_of(state)->terrain_names[to->terrain];
    const int32_t direction = wgi_ar_direction_of(state, step, action);
    const ar_force force = wgi_ar_force_of(state, step, 0);
    wgi_writef(&note->label, "March to %s", place_of(state, note->cell));
    if (direction == AR_NONE || !ar_is_in(wgi_ar_force_options(&force).open, direction)) {
        wgi_writef(&note->hint, "%s; a whole move", ground);
        if (wgi_ar_is_unseen(state, step->player, force.cell))
            warn_of_move(state, step, first_contact(state, step, note->cell), note);
        return;
    }
    wgi_writef(&note->hint, "%s, %s", wgi_compass_point(state->rules, direction), ground);
    if (from->sides[direction] != WG_AR_PLAIN)
        wgi_writef(&note->hint, ", %s a %s", from->sides[direction] == WG_AR_FERRY ? "by" : "over",
                   wgi_ar_hexside_names[from->sides[direction]]);
    wgi_writef(&note->hint, ", %d MP", from->costs[direction]);
    warn_of_move(state, step, note->cell, note);
}

/* ---- Picking units -------------------------------------------------------------------------- */

/* As "4 Continentals", or a leader's name. */
static void write_group(wgi_writer *out, const wg_state *state, const ar_group *group,
                        int32_t count)
{
    if (group->kind == WG_AR_LEADER)
        wgi_write(out, ar_tables_of(state)->leader_names[group->which]);
    else
        wgi_ar_write_count(out, group->kind, count);
}

static const char *verb_for(const wgi_step *picker)
{
    return picker->kind == AR_STEP_SORTIE ? "Send out " : "Take ";
}

static void note_kind(const wg_state *state, const wgi_step *step, int32_t kind, wgi_note *note)
{
    const ar_force force = wgi_ar_force_of(state, step, 0);
    int32_t count = 0;
    AR_EACH_NEAR (group, &force)
        count += group->kind == kind && wgi_ar_may_pick(&force, group) ? group->count : 0;
    if (step->kind == AR_STEP_LOSE) {
        wgi_write(&note->label, "Lose ");
        wgi_ar_write_count(&note->label, kind, 1);
    } else {
        wgi_write(&note->label, verb_for(step));
        if (count == 1)
            write_group(&note->label, state, wgi_ar_nth_pick(&force, kind, 0), 1);
        else
            wgi_write(&note->label, wgi_ar_kind_noun(kind, count));
    }
    if (count > 1)
        wgi_writef(&note->hint, "%d to choose from", (int)count);
}

/* The label says what tells a group from the others of its kind, as the action's text does. */
static void note_which(const wg_state *state, const wgi_step *step, wg_action action,
                       wgi_note *note)
{
    static const char *const postures[] = {" in the field", " in the entrenchment", " in the fort"};
    static const char *const marks[AR_MARKS] = {"picked",           "stopped",    "just landed",
                                                "just retreated",   "digging in", "just come out",
                                                "just gone inside", "waiting"};
    const ar_force force = wgi_ar_force_of(state, step - 1, 0);
    const ar_group *group =
        wgi_ar_nth_pick(&force, step->args[AR_WHICH_KIND], ar_number_of(state, action));
    const ar_group unlike = wgi_ar_differences(&force, group);
    wgi_writer *out = &note->label;
    const bool is_loss = step[-1].kind == AR_STEP_LOSE;
    wgi_write(out, is_loss ? "Lose " : "");
    write_group(out, state, group, is_loss ? 1 : group->count);
    if (unlike.which != 0 && group->kind != WG_AR_LEADER) {
        wgi_write(out, " of ");
        wgi_ar_write_area(out, ar_tables_of(state)->area_names[group->which]);
    }
    if (unlike.posture != 0)
        wgi_write(out, postures[group->posture]);
    if (unlike.spent != 0 || ar_has_mark(&unlike, AR_LANDED)) {
        const int32_t mp = ar_allowance(state, group) - group->spent;
        wgi_writef(out, mp >= 0 ? ", with %d MP left" : ", %d MP overspent", (int)abs(mp));
    }
    WGI_EACH_BIT (mark, group->marks & unlike.marks)
        wgi_writef(out, ", %s", marks[mark]);
}

static void note_count(const wg_state *state, const wgi_step *step, int32_t count, wgi_note *note)
{
    const ar_force force = wgi_ar_force_of(state, step - 1, 0);
    wgi_write(&note->label, verb_for(step - 1));
    write_group(&note->label, state, force.first + step->args[AR_COUNT_GROUP], count);
}

/* ---- Battles -------------------------------------------------------------------------------- */

static void note_attack(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    static const char *const verbs[] = {[WG_AR_BATTLE] = "Attack",
                                        [WG_AR_ASSAULT] = "Assault the fort",
                                        [WG_AR_COUNTERATTACK] = "Counterattack"};
    const ar_clash clash = wgi_ar_likely_clash(state, step->player, note->cell);
    wgi_writef(&note->label, "%s at %s",
               verbs[wgi_ar_kind_of_attack(state, step->player, note->cell)],
               place_of(state, note->cell));
    wgi_ar_write_odds(state, &clash, &note->hint);
}

static void note_supply(const wg_state *state, const wgi_step *step, bool draws, wgi_note *note)
{
    ar_clash clash = wgi_ar_present_clash(state);
    clash.supplied = draws;
    wgi_write(&note->label, draws ? "Attack with supply" : "Attack without supply");
    wgi_ar_write_odds(state, &clash, &note->hint);
    if (wgi_ar_odds(state, &clash).column == WGI_BELOW_THE_ODDS) { /* AR-46 */
        wgi_write(&note->warning, "The attack is too weak, and will be cancelled.");
        return;
    }
    const int32_t round = wgi_ar_round_of_expense(state, &clash, step->player);
    if (round > 0)
        wgi_write(&note->hint, "; uses up a supply unit");
    if (round > 1)
        wgi_writef(&note->hint, " if there is a round %d", (int)round);
}

static void note_next_round(const wg_state *state, const wgi_step *step, wgi_note *note)
{
    const ar_clash clash = wgi_ar_present_clash(state);
    wgi_write(&note->label, "Fight another round");
    wgi_ar_write_odds(state, &clash, &note->hint);
    if (wgi_ar_round_of_expense(state, &clash, step->player) == ar_battle_of(state)->round + 1)
        wgi_write(&note->hint, "; uses up a supply unit");
}

static void note_card(const wg_state *state, const wgi_step *step, int32_t card, wgi_note *note)
{
    wgi_writef(&note->label, "Play %s", wgi_ar_card_titles[card]);
    wgi_ar_write_tactics(&note->hint, ar_tables_of(state), card,
                         step->player == ar_battle_of(state)->attacker);
}

/* ---- The sea -------------------------------------------------------------------------------- */

static void write_ports(const ar_tables *tables, uint64_t ports, wgi_writer *out)
{
    const size_t start = out->length;
    WGI_EACH_BIT (port, ports)
        wgi_writef(out, "%s%s", out->length > start ? ", " : "",
                   tables->hexes[tables->ports[port]].town);
}

static void note_zone(const wg_state *state, const wgi_step *step, int32_t zone, wgi_note *note)
{
    const ar_tables *tables = ar_tables_of(state);
    if (step->kind == AR_STEP_SEA) {
        wgi_writef(&note->label, "Sail on from zone %d", (int)zone);
        wgi_write(&note->hint, "at sea: ");
        wgi_ar_write_units(&note->hint, state, ar_open_sea(zone), WG_AR_OF(step->player));
    } else if (step->kind == AR_STEP_FLEET_ZONE) {
        wgi_writef(&note->label, "Station the fleet in zone %d", (int)zone);
        write_ports(tables, tables->zone_ports[zone], &note->hint);
    } else {
        wgi_writef(&note->label, "Stay at sea in zone %d", (int)zone);
        wgi_write(&note->hint, "off ");
        write_ports(tables, tables->zone_ports[zone] & tables->ports_in_play, &note->hint);
    }
}

/* ---- Named choices -------------------------------------------------------------------------- */

/* AR-35 */
static void warn_of_failed_march(const wg_state *state, const wgi_step *picker, wgi_note *note)
{
    const int32_t cell = picker->args[AR_HEX];
    const int32_t mp = wgi_ar_fatal_grant(state, picker->player, cell);
    if (mp > 0)
        wgi_writef(&note->warning,
                   "The force is lost if the roll gives it %s%d MP, as it could take no step.",
                   mp > 1 ? "from 1 to " : "", (int)mp);
}

static void note_choice(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    static const struct {
        const char *label, *hint;
    } choices[AR_CHOICES] = {
        [AR_DO_ENTER_FORT] = {"Enter the fort", ""},
        [AR_DO_ENTER_TRENCH] = {"Enter the entrenchment", ""},
        [AR_DO_COME_OUT] = {"Come out into the field", ""},
        [AR_DO_OVERRUN] = {"Overrun the enemy", "destroys their SP outside a fort, with no die"},
        [AR_DO_MARCH] = {"Roll for the forced march", "the die gives MP, and may cost stragglers"},
        [AR_DO_BUILD_FORT] = {"Build a fort", "uses up 1 supply unit"},
        [AR_DO_BUILD_MAGAZINE] = {"Build a magazine", "uses up "},
        [AR_DO_RAZE] = {"Raze the fort", ""},
        [AR_DO_ENTRENCH] = {"Entrench", "those who dig in cannot move or attack this turn"},
        [AR_DO_DECOY] = {"Add a decoy", ""},
        [AR_DO_IN_FIELD] = {"Place them in the field", ""},
        [AR_DO_IN_FORT] = {"Place them in the fort", ""}};
    wgi_write(&note->label, choices[action].label);
    wgi_write(&note->hint, choices[action].hint);
    if (action == AR_DO_BUILD_MAGAZINE)
        wgi_ar_write_count(&note->hint, WG_AR_SUP, ar_constant(state, AR_MAGAZINE_COST));
    else if (action == AR_DO_MARCH)
        warn_of_failed_march(state, step, note);
    else if (action == AR_DO_ENTER_FORT)
        warn_of_garrison(state, step, step->args[AR_HEX], note);
    else if (action == AR_DO_IN_FORT)
        warn_of_garrison(state, step, step->args[AR_MUSTER_HEX], note);
}

/* ---- By the sort of action ------------------------------------------------------------------ */

static void note_hex(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note)
{
    static const char *const verbs[AR_STEPS] = {
        [AR_STEP_BUILD] = "Build at",          [AR_STEP_SEA] = "Sail from",
        [AR_STEP_MOVE] = "Move from",          [AR_STEP_MARCH] = "Force march from",
        [AR_STEP_EMBARK] = "Sail to",          [AR_STEP_LAND] = "Land at",
        [AR_STEP_DISBAND] = "Remove 1 SP from"};
    if (step->kind == AR_STEP_FORCE || step->kind == AR_STEP_MARCH_ON)
        note_step(state, step, action, note);
    else if (step->kind == AR_STEP_COMBAT)
        note_attack(state, step, note);
    else if (verbs[step->kind] != NULL)
        label_hex(state, step, verbs[step->kind], note);
    else
        note_placing(state, step, note);
    if (step->kind == AR_STEP_EMBARK || step->kind == AR_STEP_LAND)
        warn_of_move(state, step, note->cell, note);
}

static void note_number(const wg_state *state, const wgi_step *step, wg_action action,
                        wgi_note *note)
{
    const int32_t number = ar_number_of(state, action);
    if (step->kind == AR_STEP_WHICH) {
        note_which(state, step, action, note);
    } else if (step->kind == AR_STEP_COUNT) {
        note_count(state, step, number, note);
    } else if (wgi_is_among(step, AR_MUSTER_STEPS)) {
        wgi_write(&note->label, "Place ");
        wgi_ar_write_count(&note->label, step->args[AR_MUSTER_KIND], number);
    } else {
        note_zone(state, step, number, note);
    }
}

/* The hex that an action touches without naming it, or WGI_NO_CELL. */
static int32_t hex_touched(const wg_state *state, const wgi_step *step, wg_action action)
{
    const wgi_step_set in_one_hex = AR_GATHERING_STEPS | WGI_STEP(AR_STEP_SORTIE) |
                                    WGI_STEP(AR_STEP_LOSE) | WGI_STEP(AR_STEP_MARCH_ON) |
                                    WGI_STEP(AR_STEP_FOLLOW_UP) | WGI_STEP(AR_STEP_SITE);
    const bool is_touched = wgi_is_among(step, in_one_hex) && action != WGI_DONE &&
                            ar_zone_of(state, action) == 0 && ar_is_on_map(step->args[AR_HEX]);
    return is_touched ? step->args[AR_HEX] : WGI_NO_CELL;
}

void wgi_ar_annotate(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note)
{
    const int32_t card = action - ar_tables_of(state)->first_card;
    if (note->cell == WGI_NO_CELL)
        note->cell = hex_touched(state, step, action);
    if (note->label.capacity == 0) /* only the hex is wanted */
        return;

    if (action == WGI_DONE) {
        wgi_ar_annotate_done(state, step, note);
    } else if (action == AR_DO_ALL) {
        wgi_writef(&note->label, "%sall", verb_for(step));
        wgi_write(&note->hint, "every unit here that can take part");
    } else if (action == AR_DO_DRAW_SUPPLY || action == AR_DO_NO_SUPPLY) {
        note_supply(state, step, action == AR_DO_DRAW_SUPPLY, note);
    } else if (action == AR_DO_FIGHT_ON) {
        note_next_round(state, step, note);
    } else if (action == AR_DO_ASSAULT || action == AR_DO_COUNTERATTACK) {
        note_attack(state, step, note);
    } else if (action < AR_CHOICES) {
        note_choice(state, step, action, note);
    } else if (wgi_below(card, WG_AR_CARDS)) {
        note_card(state, step, card, note);
    } else if (ar_kind_of(state, action) != AR_NONE) {
        note_kind(state, step, ar_kind_of(state, action), note);
    } else if (ar_cell_of(state, action) != WGI_NO_CELL) {
        note_hex(state, step, action, note);
    } else {
        note_number(state, step, action, note);
    }
}
