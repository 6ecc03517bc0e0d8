/* The ids of things, the text of actions, and the short forms of ways, results and odds. */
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
        return ar_is_open_sea(to) ? " from sea zone {from-zone} to sea zone {to-zone}"
                                  : " from sea zone {from-zone} to {to}";
    if (ar_is_open_sea(to))
        return " from {from} to sea zone {to-zone}";
    return ar_is_on_map(from) ? " from {from} to {to}" : " to {to}";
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

ar_group wgi_ar_differences(const ar_force *force, const ar_group *group)
{
    ar_group unlike = {0};
    AR_EACH_NEAR (other, force) {
        if (other->kind == group->kind && wgi_ar_may_pick(force, other)) {
            unlike.which |= other->which ^ group->which;
            unlike.posture |= other->posture ^ group->posture;
            unlike.spent |= other->spent ^ group->spent;
            unlike.marks |= other->marks ^ group->marks;
        }
    }
    return unlike;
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

    const ar_group unlike = wgi_ar_differences(&force, group);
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

void wgi_ar_write_strength(wgi_writer *out, int32_t quarters)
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
    wgi_ar_write_strength(out, odds.attack);
    wgi_write(out, " to ");
    wgi_ar_write_strength(out, odds.defence);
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
