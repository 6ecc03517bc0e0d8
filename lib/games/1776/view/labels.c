/* The names of things, lists of units, and the text and hints of actions. */
#include "games/1776/view/view.h"

const char *const wgi_ar_kind_names[] = {"br",  "tm",  "in",  "ca",  "rm",    "fr",
                                         "art", "sup", "mag", "dec", "leader"};
const char *const wgi_ar_posture_names[] = {"field", "entrenched", "fort"};
const char *const wgi_ar_mark_names[] = {"selected", "stopped", "landed",  "retreated",
                                         "dug-in",   "left",    "entered", "waiting"};
const char *const wgi_ar_month_names[] = {"January",   "February", "March",    "April",
                                          "May",       "June",     "July",     "August",
                                          "September", "October",  "November", "December"};
const char *const wgi_ar_battle_names[] = {"none", "battle", "assault", "counterattack"};
const char *const wgi_ar_card_names[] = {"frontal-assault",  "recon-in-force", "enfilade-left",
                                         "enfilade-right",   "refuse-left",    "refuse-right",
                                         "stand-and-defend", "withdraw"};
const char *const wgi_ar_status_names[] = {"min", "avg", "max"};
const char *const wgi_ar_hexside_names[] = {"plain", "brook", "river", "ferry", "water"};

static wgi_writer list_counts(const int32_t *counts, ar_roster *roster)
{
    static const char *const codes[] = {"BR", "TM",  "IN",  "CA",  "RM",
                                        "FR", "ART", "SUP", "MAG", "DEC"};
    wgi_writer out = wgi_writer_on(roster->text, sizeof roster->text);
    for (int32_t kind = 0; kind < WGI_COUNT(codes); kind++)
        if (counts[kind] > 0)
            wgi_writef(&out, "%s%d %s", out.length > 0 ? ", " : "", (int)counts[kind], codes[kind]);
    return out;
}

const char *wgi_ar_list(const wg_state *state, int32_t cell, int32_t filter, ar_roster *roster)
{
    int32_t counts[WG_AR_KINDS] = {0};
    AR_EACH_IN (group, state, cell)
        counts[group->kind] += ar_passes(group, filter) ? group->count : 0;
    wgi_writer out = list_counts(counts, roster);
    AR_EACH_IN (group, state, cell)
        if (ar_passes(group, filter | WG_AR_ONLY(WG_AR_LEADER)))
            wgi_writef(&out, "%s%s", out.length > 0 ? ", " : "",
                       ar_tables_of(state)->leader_names[group->which]);
    return roster->text;
}

const char *wgi_ar_list_lots(const ar_lots *lots, ar_roster *roster)
{
    int32_t counts[WG_AR_KINDS] = {0};
    for (const ar_lot *lot = lots->at; lot < lots->at + lots->count; lot++)
        counts[lot->kind] += lot->count;
    list_counts(counts, roster);
    return roster->text;
}

int32_t wgi_ar_way_values(int32_t side, int32_t from, int32_t to, wg_value *values)
{
    int32_t count = 0;
    values[count++] = (wg_value)WG_SIDE("side", side);
    values[count++] = (wg_value)WG_CELL("from", from);
    values[count++] = (wg_value)WG_CELL("to", to);
    if (ar_is_open_sea(from))
        values[count++] = (wg_value)WG_NUMBER("from-zone", ar_zone_at(from));
    if (ar_is_open_sea(to))
        values[count++] = (wg_value)WG_NUMBER("to-zone", ar_zone_at(to));
    return count;
}

const char *wgi_ar_way_text(int32_t from, int32_t to)
{
    if (ar_is_open_sea(from))
        return ar_is_open_sea(to) ? " from zone {from-zone} to zone {to-zone}"
                                  : " from zone {from-zone} to {to}";
    if (ar_is_open_sea(to))
        return " from {from} to zone {to-zone}";
    return ar_is_on_map(from) ? " from {from} to {to}" : " to {to}";
}

void wgi_ar_annotate_hex(const wg_state *state, const wgi_step *step, wg_action action,
                         wgi_note *note)
{
    (void)action;
    if (note->cell == WGI_NO_CELL)
        return;
    ar_roster roster;
    const char *town = ar_hex_of(state, note->cell)->town;
    const char *units = wgi_ar_list(state, note->cell, WG_AR_OF(step->player), &roster);
    wgi_writef(&note->hint, "%s%s%s", town != NULL ? town : "",
               town != NULL && *units != '\0' ? ": " : "", units);
}

bool wgi_ar_describe_pick(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_writer *out)
{
    const int32_t kind = ar_kind_of(state, action);
    if (kind != AR_NONE)
        wgi_writef(out, "%s %s", step->kind == AR_STEP_LOSE ? "lose" : "pick",
                   wgi_ar_kind_names[kind]);
    return kind != AR_NONE;
}

void wgi_ar_annotate_pick(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    if (note->cell != WGI_NO_CELL) {
        wgi_ar_annotate_hex(state, step, action, note);
        return;
    }
    const ar_force force = wgi_ar_force_of(state, step, 0);
    int32_t count = 0;
    AR_EACH_NEAR (group, &force)
        if (group->kind == ar_kind_of(state, action) && wgi_ar_may_pick(&force, group))
            count += group->count;
    if (count > 0)
        wgi_writef(&note->hint, "%d to choose from", (int)count);
    if (action == AR_DO_ALL)
        wgi_write(&note->hint, "every unit that can go along");
    if (action != WGI_DONE && ar_is_on_map(force.cell))
        note->cell = force.cell;
}

/* Names a group by what tells it from the others of its kind. */
bool wgi_ar_describe_which(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_writer *out)
{
    const ar_tables *tables = ar_tables_of(state);
    const ar_force force = wgi_ar_force_of(state, step - 1, 0);
    const int32_t nth = ar_number_of(state, action);
    const ar_group *group =
        wgi_below(nth, AR_NUMBERS) ? wgi_ar_nth_pick(&force, step->args[AR_WHICH_KIND], nth) : NULL;
    if (group == NULL)
        return false;

    ar_group unlike = {0};
    AR_EACH_NEAR (other, &force) {
        if (other->kind == group->kind && wgi_ar_may_pick(&force, other)) {
            unlike.which |= other->which ^ group->which;
            unlike.posture |= other->posture ^ group->posture;
            unlike.spent |= other->spent ^ group->spent;
            unlike.marks |= other->marks ^ group->marks;
        }
    }
    wgi_write(out, "which");
    if (unlike.which != 0)
        wgi_write_word(out, group->kind == WG_AR_LEADER ? tables->leader_names[group->which]
                                                        : tables->area_names[group->which]);
    if (unlike.posture != 0)
        wgi_write_word(out, wgi_ar_posture_names[group->posture]);
    if (unlike.spent != 0)
        wgi_writef(out, " %d mp", ar_allowance(state, group) - group->spent);
    wgi_write_names(out, group->marks & unlike.marks, wgi_ar_mark_names);
    if (unlike.marks != 0 && (group->marks & unlike.marks) == 0)
        wgi_write_word(out, "fresh");
    return true;
}

void wgi_ar_annotate_step(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    if (ar_cell_of(state, action) == WGI_NO_CELL) {
        wgi_ar_annotate_pick(state, step, action, note);
        return;
    }
    const ar_hex *from = ar_hex_of(state, step->args[AR_HEX]);
    const ar_hex *to = ar_hex_of(state, note->cell);
    const char *place =
        to->town != NULL ? to->town : ar_tables_of(state)->terrain_names[to->terrain];
    const int32_t direction = wgi_ar_direction_of(state, step, action);
    const ar_force force = wgi_ar_force_of(state, step, 0);
    if (direction == AR_NONE || !ar_is_in(wgi_ar_force_options(&force).open, direction)) {
        wgi_writef(&note->hint, "%s; a whole move", place);
        return;
    }
    wgi_writef(&note->hint, "%s, %s", state->rules->grid.direction_names[direction], place);
    if (from->sides[direction] != WG_AR_PLAIN)
        wgi_writef(&note->hint, " by a %s", wgi_ar_hexside_names[from->sides[direction]]);
    wgi_writef(&note->hint, ", %d MP", from->costs[direction]);
}

void wgi_ar_annotate_combat(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_note *note)
{
    if (action == WGI_DONE)
        return;
    if (note->cell == WGI_NO_CELL)
        note->cell = step->args[AR_HEX];
    const char *town = ar_hex_of(state, note->cell)->town;
    if (town != NULL)
        wgi_writef(&note->hint, "%s: ", town);
    const ar_clash clash = wgi_ar_likely_clash(state, step->player, note->cell);
    wgi_ar_write_odds(state, &clash, &note->hint);
}

void wgi_ar_annotate_supply(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_note *note)
{
    ar_clash clash = wgi_ar_present_clash(state);
    clash.supplied = action == AR_DO_DRAW_SUPPLY;
    wgi_ar_write_odds(state, &clash, &note->hint);
    const int32_t round = wgi_ar_round_of_expense(state, &clash, step->player);
    if (round > 0)
        wgi_write(&note->hint, "; uses up a supply unit");
    if (round > 1)
        wgi_writef(&note->hint, " if there is a round %d", (int)round);
}

static void write_loss(wgi_writer *out, int32_t loss)
{
    if (loss >= WG_AR_LOSE_HALF)
        wgi_write(out, loss == WG_AR_LOSE_HALF ? "H" : "E");
    else
        wgi_write_int(out, loss);
}

/* As "1/H": the attacker's loss, and then the defender's. */
const char *wgi_ar_result_text(ar_result result, ar_roster *roster)
{
    wgi_writer out = wgi_writer_on(roster->text, sizeof roster->text);
    write_loss(&out, result.attacker_loss);
    wgi_write(&out, "/");
    write_loss(&out, result.defender_loss);
    return roster->text;
}

void wgi_ar_annotate_press(const wg_state *state, const wgi_step *step, wg_action action,
                           wgi_note *note)
{
    if (action != AR_DO_FIGHT_ON)
        return;
    const ar_clash clash = wgi_ar_present_clash(state);
    wgi_ar_write_odds(state, &clash, &note->hint);
    if (wgi_ar_round_of_expense(state, &clash, step->player) == ar_battle_of(state)->round + 1)
        wgi_write(&note->hint, "; uses up a supply unit");
}

static void write_strength(wgi_writer *out, int32_t quarters)
{
    static const char *const fractions[AR_QUARTERS] = {"", ".25", ".5", ".75"};
    wgi_writef(out, "%d%s", (int)(quarters / AR_QUARTERS), fractions[quarters % AR_QUARTERS]);
}

const char *wgi_ar_column_name(const wg_state *state, int32_t column)
{
    return column != WGI_BELOW_THE_ODDS ? ar_tables_of(state)->results.ratios[column].text : "none";
}

/* As "9 to 5, column 3-2, -1 rough". */
void wgi_ar_write_odds(const wg_state *state, const ar_clash *clash, wgi_writer *out)
{
    const ar_odds odds = wgi_ar_odds(state, clash);
    write_strength(out, odds.attack);
    wgi_write(out, " to ");
    write_strength(out, odds.defence);
    if (odds.column == WGI_BELOW_THE_ODDS) {
        wgi_write(out, ", too weak to fight");
        return;
    }
    wgi_writef(out, ", column %s", wgi_ar_column_name(state, odds.column));
    wgi_modifiers modifiers;
    wgi_start_modifiers(&modifiers, 0, true);
    wgi_ar_battle_modifiers(state, clash, &modifiers);
    for (int32_t at = 0; at < modifiers.count; at++)
        wgi_writef(out, ", %+d %s", (int)modifiers.list[at].number, modifiers.list[at].text);
}

void wgi_ar_annotate_site(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    note->cell = step->args[AR_HEX];
    if (action == AR_DO_BUILD_FORT || action == AR_DO_BUILD_MAGAZINE)
        wgi_writef(&note->hint, "uses up %d SUP",
                   action == AR_DO_BUILD_FORT ? 1 : (int)ar_constant(state, AR_MAGAZINE_COST));
    if (action == AR_DO_ENTRENCH)
        wgi_write(&note->hint, "the SP cannot move or attack this turn");
}

static void write_ports(const ar_tables *tables, uint64_t ports, wgi_writer *out)
{
    const size_t start = out->length;
    WGI_EACH_BIT (port, ports)
        wgi_writef(out, "%s%s", out->length > start ? ", " : "",
                   tables->hexes[tables->ports[port]].town);
}

void wgi_ar_annotate_zone(const wg_state *state, const wgi_step *step, wg_action action,
                          wgi_note *note)
{
    (void)step;
    const ar_tables *tables = ar_tables_of(state);
    write_ports(tables, tables->zone_ports[ar_number_of(state, action)], &note->hint);
}

/* In sea movement a number stands for a zone. */
bool wgi_ar_describe_voyage(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_writer *out)
{
    const int32_t zone = ar_zone_of(state, action);
    if (zone != 0)
        wgi_writef(out, "%s zone %d", wgi_1776.steps[step->kind]->verb, (int)zone);
    return zone != 0 ||
           (step->kind != AR_STEP_SEA && wgi_ar_describe_pick(state, step, action, out));
}

void wgi_ar_annotate_voyage(const wg_state *state, const wgi_step *step, wg_action action,
                            wgi_note *note)
{
    const ar_tables *tables = ar_tables_of(state);
    const int32_t zone = ar_zone_of(state, action);
    ar_roster roster;
    if (zone == 0) {
        (step->kind == AR_STEP_SEA ? wgi_ar_annotate_hex : wgi_ar_annotate_pick)(state, step,
                                                                                 action, note);
    } else if (step->kind == AR_STEP_SEA) {
        wgi_writef(&note->hint, "at sea: %s",
                   wgi_ar_list(state, ar_open_sea(zone), WG_AR_OF(step->player), &roster));
    } else {
        wgi_write(&note->hint, "stay at sea, off ");
        write_ports(tables, tables->zone_ports[zone] & tables->ports_in_play, &note->hint);
    }
}
