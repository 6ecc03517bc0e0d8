/* What people call the game's units, areas, cards and places, in place of their ids. */
#include <string.h>

#include "games/1776/view/view.h"

/* AR-6. A leader has a name of his own. */
static const struct {
    const char *code, *one, *many, *title;
} kinds[WG_AR_KINDS] = {{"BR", "British regular", "British regulars", "British regulars"},
                        {"TM", "Tory militia", "Tory militia", "Tory militia"},
                        {"IN", "band of Indians", "bands of Indians", "Indians"},
                        {"CA", "Continental", "Continentals", "Continentals"},
                        {"RM", "rebel militia", "rebel militia", "rebel militia"},
                        {"FR", "French regular", "French regulars", "French regulars"},
                        {"ART", "artillery unit", "artillery units", "artillery"},
                        {"SUP", "supply unit", "supply units", "supply"},
                        {"MAG", "magazine", "magazines", "magazine"},
                        {"DEC", "decoy", "decoys", "decoy"},
                        {"", "leader", "leaders", "leader"}};

const char *const wgi_ar_card_titles[] = {"Frontal Assault",  "Recon in Force", "Enfilade Left",
                                          "Enfilade Right",   "Refuse Left",    "Refuse Right",
                                          "Stand and Defend", "Withdraw"};

const char *wgi_ar_kind_title(int32_t kind)
{
    return kinds[kind].title;
}

const char *wgi_ar_kind_noun(int32_t kind, int32_t count)
{
    return count == 1 ? kinds[kind].one : kinds[kind].many;
}

void wgi_ar_write_count(wgi_writer *out, int32_t kind, int32_t count)
{
    wgi_writef(out, "%d %s", (int)count, wgi_ar_kind_noun(kind, count));
}

const char *wgi_ar_joint(int32_t at, int32_t count)
{
    return at == 0 ? "" : at == count - 1 ? " and " : ", ";
}

/* ---- Lists of units ------------------------------------------------------------------------- */

static wgi_writer list_counts(const int32_t *counts, ar_roster *roster)
{
    wgi_writer out = wgi_writer_on(roster->text, sizeof roster->text);
    for (int32_t kind = 0; kind < WG_AR_LEADER; kind++)
        if (counts[kind] > 0)
            wgi_writef(&out, "%s%d %s", out.length > 0 ? ", " : "", (int)counts[kind],
                       kinds[kind].code);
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

/* One item of a list: a count and a code, or else a leader's name. */
static void spell_out_item(wgi_writer *out, const char *item, size_t length)
{
    const size_t digits = strspn(item, "0123456789");
    for (int32_t kind = 0; kind < WG_AR_LEADER; kind++) {
        const size_t letters = strlen(kinds[kind].code);
        if (digits > 0 && length == digits + 1 + letters &&
            memcmp(item + digits + 1, kinds[kind].code, letters) == 0) {
            wgi_write_bytes(out, item, digits + 1);
            wgi_write(out, wgi_ar_kind_noun(kind, digits == 1 && *item == '1' ? 1 : 2));
            return;
        }
    }
    wgi_write_bytes(out, item, length);
}

static void spell_out(wgi_writer *out, const char *list)
{
    for (const char *comma; (comma = strstr(list, ", ")) != NULL; list = comma + 2) {
        spell_out_item(out, list, (size_t)(comma - list));
        wgi_write(out, strstr(comma + 2, ", ") != NULL ? ", " : " and ");
    }
    spell_out_item(out, list, strlen(list));
}

void wgi_ar_write_units(wgi_writer *out, const wg_state *state, int32_t cell, int32_t filter)
{
    ar_roster roster;
    spell_out(out, wgi_ar_list(state, cell, filter, &roster));
}

void wgi_ar_write_lots(wgi_writer *out, const ar_lots *lots)
{
    ar_roster roster;
    spell_out(out, wgi_ar_list_lots(lots, &roster));
}

/* ---- Places --------------------------------------------------------------------------------- */

/* AR-3. A scenario's own area is named from its id too. */
void wgi_ar_write_area(wgi_writer *out, const char *id)
{
    if (strcmp(id, "middle-states") == 0 || strcmp(id, "deep-south") == 0)
        wgi_write(out, "the ");
    for (const char *at = id; *at != '\0'; at++) {
        const bool is_initial = (at == id || at[-1] == '-') && *at >= 'a' && *at <= 'z';
        const char letter = (char)(*at == '-' ? ' ' : is_initial ? *at - 'a' + 'A' : *at);
        wgi_write_bytes(out, &letter, 1);
    }
}

const char *wgi_ar_place_name(const wg_rules *rules, int32_t cell)
{
    const ar_tables *tables = rules->tables;
    const char *town = tables->hexes[cell].town;
    for (int32_t at = 0; town != NULL && at < tables->town_count; at++)
        if (tables->towns[at] != cell && wgi_same_name(tables->hexes[tables->towns[at]].town, town))
            return NULL;
    return town;
}

/* ---- Ids in sentences ----------------------------------------------------------------------- */

bool wgi_ar_write_name(const wg_rules *rules, const char *key, const char *id, wgi_writer *out)
{
    (void)rules;
    static const char *const statuses[] = {"lowest", "average", "highest"};
    const int32_t status = wgi_find_name(id, wgi_ar_status_names, WGI_COUNT(statuses));
    const int32_t card = wgi_find_name(id, wgi_ar_card_names, WG_AR_CARDS);
    if (strcmp(key, "units") == 0)
        spell_out(out, id);
    else if (strcmp(key, "area") == 0)
        wgi_ar_write_area(out, id);
    else if (strcmp(key, "status") == 0 && status >= 0)
        wgi_write(out, statuses[status]);
    else if (card >= 0 && (strcmp(key, "attacker") == 0 || strcmp(key, "defender") == 0))
        wgi_write(out, wgi_ar_card_titles[card]);
    else
        return false;
    return true;
}
