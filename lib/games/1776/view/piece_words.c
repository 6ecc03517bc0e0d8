/* A piece in a player's words: its title, and notes on the state that it is in. */
#include "core/view/view.h"
#include "games/1776/view/view.h"

#define PHRASE_BYTES 128

/* By posture, and by mark. Those that only keep a phase from lasting for ever have none. */
static const char *const postures[AR_POSTURES] = {NULL, "entrenched", "in the fort"};
static const char *const marks[AR_MARKS] = {"in the picked force",
                                            "stopped: no more steps this turn",
                                            "landed this turn",
                                            "retreated: cannot attack this turn",
                                            "digging in: cannot move or attack this turn",
                                            NULL,
                                            NULL,
                                            "waits for Continentals or the enemy to come"};

static void json_title(const wg_state *state, const ar_group *group, wgi_json *json)
{
    char title[PHRASE_BYTES];
    wgi_writer out = wgi_writer_on(title, sizeof title);
    if (group->kind == WG_AR_LEADER)
        wgi_write(&out, ar_tables_of(state)->leader_names[group->which]);
    else if (group->kind == WG_AR_RM)
        wgi_write(&out, "Rebel militia");
    else if (ar_kind_passes(group->kind, WG_AR_SP))
        wgi_write(&out, wgi_ar_kind_title(group->kind));
    else
        wgi_writef(&out, "%s %s", state->rules->sides[group->side], wgi_ar_kind_title(group->kind));
    wgi_json_string(json, "title", title);
}

static void note_whereabouts(const wg_state *state, int32_t cell, wgi_json *json)
{
    if (ar_is_open_sea(cell))
        wgi_view_note(json, "at sea in zone %d", (int)ar_zone_at(cell));
    else if (ar_port_awaited(cell) >= 0)
        wgi_view_note(
            json, "waiting to land at %s",
            wgi_place_name(state->rules, ar_tables_of(state)->ports[ar_port_awaited(cell)]));
    else if (cell == AR_AT_SEA)
        wgi_view_note(json, "waiting to land");
}

static void note_home(const wg_state *state, int32_t area, wgi_json *json)
{
    char phrase[PHRASE_BYTES];
    wgi_writer out = wgi_writer_on(phrase, sizeof phrase);
    wgi_write(&out, "raised in ");
    wgi_ar_write_area(&out, ar_tables_of(state)->area_names[area]);
    wgi_json_string(json, NULL, phrase);
}

void wgi_ar_json_group_words(const wg_state *state, const ar_group *group, bool lacks_supply,
                             wgi_json *json)
{
    json_title(state, group, json);
    if (json->is_terse)
        return;
    wgi_json_array(json, "notes");
    if (group->kind == WG_AR_LEADER)
        wgi_view_note(json, "rating %d", (int)ar_tables_of(state)->leaders[group->which].rating);
    else if (ar_kind_passes(group->kind, WG_AR_SP))
        wgi_view_note(json, "%d SP", group->count);
    else
        wgi_view_note(json, "%d unit%s", group->count, group->count == 1 ? "" : "s");
    if (ar_home_of(group) != AR_NONE)
        note_home(state, group->which, json);
    note_whereabouts(state, group->cell, json);
    if (postures[group->posture] != NULL)
        wgi_json_string(json, NULL, postures[group->posture]);
    if (ar_is_on_map(group->cell) && ar_allowance(state, group) > 0 &&
        !ar_has_mark(group, AR_STOPPED | AR_DUG_IN | AR_WAITING))
        wgi_view_note(json, "%d of %d MP", (int)ar_mp_left(state, group),
                      (int)ar_allowance(state, group));
    WGI_EACH_BIT (mark, group->marks)
        if (marks[mark] != NULL)
            wgi_json_string(json, NULL, marks[mark]);
    if (lacks_supply)
        wgi_json_string(json, NULL, "out of supply");
    wgi_json_end_array(json);
}

void wgi_ar_json_stack_words(const wg_state *state, int32_t cell, const wg_ar_sign *sign,
                             wgi_json *json)
{
    wgi_json_string(json, "title", "Concealed American force");
    if (json->is_terse)
        return;
    wgi_json_array(json, "notes");
    if (sign->name != NULL)
        wgi_view_note(json, "class %s", sign->name);
    if (sign->fewest == sign->most)
        wgi_view_note(json, "%d SP", (int)sign->most);
    else if (sign->most < WG_AR_MAX_UNITS)
        wgi_view_note(json, "%d to %d SP", (int)sign->fewest, (int)sign->most);
    else if (sign->fewest > 0)
        wgi_view_note(json, "at least %d SP", (int)sign->fewest);
    else
        wgi_json_string(json, NULL, "strength unknown");
    note_whereabouts(state, cell, json);
    if (ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED))
        wgi_json_string(json, NULL, "entrenched");
    wgi_json_end_array(json);
}
