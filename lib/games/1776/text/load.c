/* Reading a position, from a scenario or from a saved game. */
#include "core/build/load_check.h"
#include "games/1776/text/text.h"

static wg_state *state_of(void *self)
{
    return ((ar_loader *)self)->state;
}

static void *facts_of(void *self)
{
    return ar_facts_of(state_of(self));
}

static void read_date(void *self, wgi_reader *in)
{
    const ar_tables *tables = ar_tables_of(state_of(self));
    const int32_t date = wgi_ar_read_date(in);
    if (date < tables->start || date > tables->end)
        wgi_read_forbid(in, "AR-13", "that month is not in the scenario");
    else
        ar_set_turn(state_of(self), date - tables->start);
}

static void read_phase(void *self, wgi_reader *in)
{
    ar_loader *loader = self;
    wgi_refuse_if_resuming(loader->state, in);
    const char *names[AR_PHASES];
    for (int32_t phase = 0; phase < AR_PHASES; phase++)
        names[phase] = wgi_1776.steps[phase]->name;
    loader->phase.kind = (uint8_t)wgi_read_name(in, "phase", names, AR_PHASES);
    if (wgi_read_more(in))
        loader->phase.player = (int8_t)wgi_read_side(in, loader->state->rules);
    if (wgi_is_among(&loader->phase, AR_OPENING_PHASES))
        loader->phase.player = (int8_t)ar_tables_of(loader->state)->first;
}

static void read_posture_and_marks(wgi_reader *in, ar_group *like)
{
    const char *words[AR_POSTURES + AR_MARKS + 1] = {[AR_POSTURES + AR_MARKS] = "spent"};
    for (int32_t at = 0; at < AR_POSTURES + AR_MARKS; at++)
        words[at] =
            at < AR_POSTURES ? wgi_ar_posture_names[at] : wgi_ar_mark_names[at - AR_POSTURES];
    while (wgi_read_more(in)) {
        const int32_t word = wgi_read_name(in, "posture or mark", words, WGI_COUNT(words));
        if (word < AR_POSTURES)
            like->posture = (uint8_t)word;
        else if (word < AR_POSTURES + AR_MARKS)
            like->marks |= (uint8_t)(1U << (word - AR_POSTURES));
        else
            like->spent = (uint8_t)wgi_read_int(in, "MP spent", 0, AR_MAX_MP);
    }
}

static int32_t read_open_sea(wgi_reader *in, const ar_tables *tables)
{
    const int32_t zone = wgi_read_int(in, "sea zone", 1, AR_MAX_ZONES - 1);
    if (tables->open_seas[zone] == 0)
        wgi_read_forbid(
            in, "AR-78",
            "units stay only in a zone with a port in play, and with \"stay-at-sea yes\"");
    return ar_open_sea(zone);
}

static void read_unit(void *self, wgi_reader *in)
{
    wg_state *state = state_of(self);
    const ar_tables *tables = ar_tables_of(state);
    ar_group like = {.side = (uint8_t)wgi_read_side(in, state->rules), .cell = AR_AT_SEA};
    int32_t port = WGI_NO_CELL;
    if (wgi_read_if(in, "sea-to")) {
        port = wgi_ar_read_port(in, state->rules);
        like.cell = (int16_t)ar_bound_for(tables->hexes[port].port);
    } else if (wgi_read_if(in, "sea-zone")) {
        like.cell = (int16_t)read_open_sea(in, tables);
    } else if (!wgi_read_if(in, "sea")) {
        like.cell = (int16_t)wgi_ar_read_hex_in_play(in, state->rules);
    }
    ar_lots lots;
    wgi_ar_read_lots(in, tables, like.side, &lots);
    if (ar_is_open_sea(like.cell))
        wgi_ar_give_homes(in, tables, port, &lots);
    else if (!ar_is_on_map(like.cell))
        wgi_ar_check_afloat(in, tables, port, &lots);
    read_posture_and_marks(in, &like);
    if (in->status != WG_OK)
        return;
    if (ar_has_mark(&like, AR_LANDED) && tables->constants[AR_LANDING_MP_PERCENT] == 0)
        like.marks |= AR_STOPPED;
    if (like.posture == AR_FORT && ar_is_on_map(like.cell))
        ar_add_fort(state, like.side, like.cell);
    if (!wgi_ar_create_lots(state, &lots, like))
        wgi_read_limit(in, "this scenario has room for only %d units", (int)tables->capacity);
}

static void read_hexes(void *self, wgi_reader *in, int32_t set)
{
    do
        ar_add_to_set(state_of(self), set, wgi_ar_read_hex_in_play(in, state_of(self)->rules));
    while (wgi_read_more(in));
}

static void read_fort(void *self, wgi_reader *in)
{
    read_hexes(self, in, wgi_read_side(in, state_of(self)->rules));
}

static void read_commerce(void *self, wgi_reader *in)
{
    read_hexes(self, in, AR_COMMERCE_SET);
}

static void read_fought(void *self, wgi_reader *in)
{
    read_hexes(self, in, AR_FOUGHT_SET);
}

static void read_sighted(void *self, wgi_reader *in)
{
    const int32_t cell = wgi_ar_read_hex_in_play(in, state_of(self)->rules);
    ar_set_sighted_sp(state_of(self), cell, wgi_read_int(in, "number of SP", 0, UINT8_MAX - 1));
}

static void read_british_count(void *self, wgi_reader *in)
{
    const int32_t area = wgi_ar_read_area(in, ar_tables_of(state_of(self)));
    ar_facts_of(state_of(self))->british_counts[area] =
        (int16_t)wgi_read_int(in, "British count", 0, AR_MAX_PLACES);
}

static void read_status(void *self, wgi_reader *in)
{
    const int32_t side = wgi_read_side(in, state_of(self)->rules);
    const int32_t area = wgi_ar_read_area(in, ar_tables_of(state_of(self)));
    ar_set_status(state_of(self), side, area, wgi_read_name(in, "status", wgi_ar_status_names, 3));
}

static void read_fallen(void *self, wgi_reader *in)
{
    const ar_tables *tables = ar_tables_of(state_of(self));
    ar_position_of(state_of(self))->fallen |=
        1U << wgi_read_name(in, "leader", tables->leader_names, tables->leader_count);
}

static void read_bonus(void *self, wgi_reader *in)
{
    if (!wgi_allows_effects(state_of(self)))
        wgi_read_forbid(in, "AR-97", "only a variant can give a bonus");
    ar_position_of(state_of(self))->bonus =
        wgi_read_int(in, "number of towns", -AR_MOST_BONUS, AR_MOST_BONUS);
}

static void read_battle(void *self, wgi_reader *in)
{
    static const wgi_keyword settings[] = {
        {"supplied", WGI_AT(ar_battle, supplied), WGI_SWITCH},
        {"round", WGI_AT(ar_battle, round), WGI_INTEGER("number", 0, INT16_MAX)},
        {"british-lost", WGI_AT(ar_battle, british_lost), WGI_INTEGER("number", 0, INT16_MAX)},
        {"card", WGI_AT(ar_battle, cards[0]), AR_FOR_EACH_SIDE,
         .value = {"card", 1, WG_AR_CARDS, wgi_ar_card_names}}};
    const wg_rules *rules = state_of(self)->rules;
    ar_battle *battle = ar_battle_of(state_of(self));
    battle->kind = (int16_t)(1 + wgi_read_name(in, "kind of battle", wgi_ar_battle_names + 1,
                                               AR_BATTLE_KINDS - 1));
    battle->attacker = (int16_t)wgi_read_side(in, rules);
    battle->cell = (int16_t)wgi_ar_read_hex_in_play(in, rules);
    wgi_read_properties(in, "setting", settings, WGI_COUNT(settings), battle);
}

/* These rows are written too, in this order. */
#define FACT(member) WGI_AT(ar_facts, member), .record = facts_of, .is_omitted_if_zero = true

static const wgi_keyword keywords[] = {
    {"date", AR_POSITION_PASS, .read = read_date, WGI_SETS("value")},
    {"phase", AR_POSITION_PASS, .read = read_phase, WGI_SETS("value side")},
    {"unit", AR_POSITION_PASS, .read = read_unit,
     WGI_ADDS("*side *hex counts... fort:0 |entrenched:0 |field:0 waiting:0 spent:1")},
    {"fort", AR_POSITION_PASS, .read = read_fort, WGI_LISTS("*side items...")},
    {"commerce", AR_POSITION_PASS, .read = read_commerce, WGI_ADDS("items...")},
    {"fought", AR_POSITION_PASS, .read = read_fought, WGI_LISTS("items...")},
    {"sighted", AR_POSITION_PASS, .read = read_sighted, WGI_SETS("*hex sp")},
    {"lift-used", AR_POSITION_PASS, FACT(lift_used), WGI_INTEGER("lift", 0, WG_AR_MAX_UNITS)},
    {"french-fleet", AR_POSITION_PASS, FACT(fleet), WGI_INTEGER("sea zone", 0, AR_MAX_ZONES - 1)},
    {"successes", AR_POSITION_PASS, FACT(successes),
     WGI_INTEGER("number of successes", 0, INT16_MAX)},
    {"losses", AR_POSITION_PASS, FACT(losses[0]), AR_FOR_EACH_SIDE,
     WGI_INTEGER("number of SP", 0, INT16_MAX)},
    {"french-entered", AR_POSITION_PASS, WGI_AT(ar_facts, french_entered), .record = facts_of,
     WGI_SWITCH},
    {"british-count", AR_POSITION_PASS, .read = read_british_count, WGI_SETS("*area count")},
    {"status", AR_POSITION_PASS, .read = read_status, WGI_SETS("*side *area value")},
    {"fallen", AR_POSITION_PASS, .read = read_fallen, WGI_LISTS("items...")},
    {"battle", AR_POSITION_PASS, .read = read_battle, WGI_SETS("kind side hex supplied:0 card:2")},
    {"town-bonus", AR_POSITION_PASS, .read = read_bonus, WGI_SETS("towns")},
};

const wgi_keywords wgi_ar_position_keywords = {keywords, WGI_COUNT(keywords)};

void wgi_ar_clear(wg_state *state)
{
    ar_position_of(state)->groups[0].cell = AR_PAST_THE_END;
    ar_set_turn(state, 0);
}

wg_status wgi_ar_read_position(wg_state *state, wgi_text lines, const wgi_keywords *known,
                               bool resumed, wg_error *err)
{
    ar_loader loader = {state,
                        {.kind = AR_STEP_SET_UP, .player = (int8_t)ar_tables_of(state)->first}};
    wgi_ar_clear(state);
    const wg_status status =
        wgi_read_pass(lines, known->at, known->count, AR_POSITION_PASS, &loader, err);
    if (resumed)
        return status;
    wgi_push(state, loader.phase.kind, loader.phase.player, 0, 0, 0);
    AR_EACH_HEX (cell, state, WG_AR_ENTRENCHED)
        wgi_ar_shelter_idle(state, cell);
    return status;
}

wg_status wgi_ar_load(wg_state *state, wgi_text lines, bool resumed, wg_error *err)
{
    return wgi_ar_read_position(state, lines, &wgi_ar_position_keywords, resumed, err);
}
