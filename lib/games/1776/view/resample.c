/*
 * Redrawing what a player cannot know: the other's card, and for the British all that is concealed.
 *
 * The concealed stacks are taken off the map, and dealt again from their signs and from the order
 * of battle, which the scenario makes public. Nothing else of them is read.
 */
#include "games/1776/view/view.h"

typedef struct stack {
    int16_t cell;
    int16_t sp, most, in_field;
    bool is_entrenched;
} stack;

typedef struct dealer {
    wg_state *state;
    wg_rng *rng;
    stack *stacks;
    int32_t count;
    int32_t room;                          /* for more units, once the map is cleared */
    int32_t due[WG_AR_KINDS];              /* all that the American has been given */
    uint64_t supplied[AR_MAX_PLACES / 64]; /* hexes where he was shown to have a source */
} dealer;

static void read_signs(dealer *deal)
{
    const wg_state *state = deal->state;
    AR_EACH_GROUP (group, state) {
        const int32_t cell = group->cell;
        if (!ar_passes(group, AR_STACK) || !wgi_ar_opens_stack(state, group) ||
            !wgi_ar_is_unseen(state, WG_AR_AMERICAN, cell))
            continue;
        wg_ar_sign sign = wgi_ar_sign(state, cell);
        if (ar_is_open_sea(cell)) /* AR-79 */
            sign.most =
                wgi_max(sign.fewest, wgi_min(sign.most, ar_tables_of(state)->lift[WG_AR_AMERICAN]));
        deal->stacks[deal->count++] = (stack){(int16_t)cell, (int16_t)sign.fewest,
                                              (int16_t)sign.most, (int16_t)sign.fewest_in_field,
                                              ar_any(state, cell, AR_STACK | WG_AR_ENTRENCHED)};
    }
    AR_EACH_SHARED_HEX (cell, state)
        if (wgi_ar_shows_supply(state, cell) && wgi_ar_has_source(state, WG_AR_AMERICAN, cell))
            wgi_cells_add(deal->supplied, cell);
}

/* The British still see a variant's step of their own that an effect has left waiting below. */
static void drop_unseen_steps(wg_state *state)
{
    uint8_t kept = 1;
    WGI_EACH_STEP (step, state)
        if (wgi_effects_are_heard(state) && !wgi_is_games_step(state, step) &&
            step->player == WG_AR_BRITISH)
            state->steps[kept++] = *step;
    state->depth = kept;
}

/* Drops the American's half-made choices, and leaves him about to decide something. */
static void unwind(wg_state *state)
{
    wgi_step *phase = &state->steps[0];
    if (wgi_ar_is_veiled(state)) {
        drop_unseen_steps(state);
        if (phase->kind == AR_STEP_SET_UP || phase->kind == AR_STEP_ARRIVAL)
            wgi_ar_skip_arrivals(phase);
        if (state->depth > 1 || wgi_is_among(phase, AR_OPENING_PHASES | WGI_STEP(AR_STEP_ARRIVAL)))
            wgi_ar_pause(state, WG_AR_AMERICAN);
    }
    AR_EACH_GROUP (group, state)
        group->marks &= (uint8_t)~AR_PICKED;
    ar_facts_of(state)->lift_used = 0;
}

static void clear_map(dealer *deal)
{
    wg_state *state = deal->state;
    const stack *next = deal->stacks;
    AR_EACH_GROUP (group, state) {
        while (next < deal->stacks + deal->count && next->cell < group->cell)
            next++;
        const bool is_hidden = !ar_is_on_map(group->cell) ||
                               (next < deal->stacks + deal->count && next->cell == group->cell);
        if (is_hidden && ar_passes(group, AR_STACK))
            group->count = 0;
    }
    wgi_ar_tidy_all(state);
    deal->room = ar_room(state);
}

static void add_lots(int32_t *counts, const ar_lots *lots, int32_t sign)
{
    for (const ar_lot *lot = lots->at; lot < lots->at + lots->count; lot++)
        counts[lot->kind] = wgi_max(0, counts[lot->kind] + sign * lot->count);
}

static void read_order_of_battle(dealer *deal)
{
    const ar_tables *tables = ar_tables_of(deal->state);
    for (int32_t kind = 0; kind < WG_AR_KINDS; kind++)
        deal->due[kind] = tables->american_start[kind];
    for (const ar_entry *entry = tables->schedule; entry < tables->schedule + tables->entry_count;
         entry++)
        if (entry->side == WG_AR_AMERICAN && entry->date <= ar_date(deal->state))
            add_lots(deal->due, &entry->lots, entry->way == AR_RECALLED ? -1 : 1);
    if (ar_facts_of(deal->state)->french_entered)
        add_lots(deal->due, &tables->french_force, 1);
}

/* A guess at the SP that are out of sight. Interphases are taken to make losses good. */
static int32_t sp_unseen(const dealer *deal)
{
    const wg_state *state = deal->state;
    const int32_t lost =
        ar_tables_of(state)->has_interphases ? 0 : ar_facts_of(state)->losses[WG_AR_AMERICAN];
    return deal->due[WG_AR_CA] + deal->due[WG_AR_RM] + deal->due[WG_AR_FR] - lost -
           ar_count_all(state, WG_AR_AMERICAN_ONLY | WG_AR_SP);
}

/* The first stack from a random one on that passes a test, or NULL. */
static stack *any_stack(dealer *deal, bool (*fits)(const dealer *deal, const stack *candidate))
{
    const int32_t start = deal->count > 0 ? wgi_rng_below(deal->rng, deal->count) : 0;
    for (int32_t tried = 0; tried < deal->count; tried++) {
        stack *candidate = &deal->stacks[(start + tried) % deal->count];
        if (fits(deal, candidate))
            return candidate;
    }
    return NULL;
}

static bool may_be_empty(const dealer *deal, const stack *candidate)
{
    (void)deal;
    return candidate->sp == 0 && candidate->most > 0;
}

static bool has_room(const dealer *deal, const stack *candidate)
{
    (void)deal;
    return candidate->sp < candidate->most;
}

static bool has_sp(const dealer *deal, const stack *candidate)
{
    (void)deal;
    return candidate->sp > 0;
}

/* Variants' arrivals may have taken the room that the order of battle counts on. */
static int32_t room_to_spare(const dealer *deal)
{
    int32_t room = deal->room;
    for (int32_t at = 0; at < deal->count; at++)
        room -= wgi_max(1, deal->stacks[at].sp);
    return room;
}

/* Some stacks get no SP, the others get an SP each, and what is left is spread at random. */
static void size_stacks(dealer *deal)
{
    int32_t left = sp_unseen(deal);
    for (int32_t at = 0; at < deal->count; at++)
        left -= deal->stacks[at].sp;
    if (wgi_allows_effects(deal->state))
        left = wgi_min(left, room_to_spare(deal));
    stack *chosen;
    for (int32_t empty = wgi_rng_below(deal->rng, ar_tables_of(deal->state)->decoys + 1);
         empty > 0 && (chosen = any_stack(deal, may_be_empty)) != NULL; empty--)
        chosen->most = 0;
    for (; left > 0 && (chosen = any_stack(deal, may_be_empty)) != NULL; left--)
        chosen->sp++;
    for (; left > 0 && (chosen = any_stack(deal, has_room)) != NULL; left--)
        chosen->sp++;
}

static void put(dealer *deal, int32_t cell, int32_t kind, int32_t posture, int32_t which)
{
    if (deal->room <= 0)
        return;
    deal->room--;
    wgi_ar_add(deal->state, ar_one_unit(WG_AR_AMERICAN, kind, which, cell, posture));
}

/* AR-79: there are no RM at sea. */
static int32_t draw_kind(dealer *deal, bool is_ashore)
{
    const int32_t *due = deal->due;
    const int32_t militia = is_ashore ? due[WG_AR_RM] : 0;
    const int32_t draw = wgi_rng_below(deal->rng, due[WG_AR_CA] + militia + due[WG_AR_FR] + 1);
    return draw < due[WG_AR_FR] ? WG_AR_FR : draw < due[WG_AR_FR] + militia ? WG_AR_RM : WG_AR_CA;
}

static void fill(dealer *deal, const stack *filled)
{
    const bool is_ashore = ar_is_on_map(filled->cell);
    if (filled->sp == 0)
        put(deal, filled->cell,
            is_ashore && wgi_ar_decoys_left(deal->state) > 0 ? WG_AR_DEC : WG_AR_SUP, AR_FIELD, 0);
    for (int32_t sp = 0; sp < filled->sp; sp++) {
        const int32_t kind = draw_kind(deal, is_ashore);
        put(deal, filled->cell, kind,
            filled->is_entrenched && sp >= filled->in_field ? AR_TRENCH : AR_FIELD,
            kind == WG_AR_RM ? ar_hex_of(deal->state, filled->cell)->area : 0);
    }
}

/* A magazine may not stand beside a force that was shown to have no source. */
static bool may_hide_magazine(const dealer *deal, int32_t cell)
{
    WGI_EACH_BIT (direction, ar_hex_of(deal->state, cell)->passable) {
        const int32_t next = ar_neighbour(deal->state, cell, (int32_t)direction);
        if (wgi_ar_shows_supply(deal->state, next) && !wgi_cells_has(deal->supplied, next))
            return false;
    }
    return true;
}

static bool suits_magazine(const dealer *deal, const stack *candidate)
{
    return candidate->sp > 0 && ar_is_on_map(candidate->cell) &&
           may_hide_magazine(deal, candidate->cell);
}

/* If a force was shown to be supplied and no source is in sight, a magazine is next to it. */
static void explain_supply(dealer *deal, int32_t cell)
{
    const wg_state *state = deal->state;
    const int32_t start = wgi_rng_below(deal->rng, WG_AR_DIRECTIONS);
    for (int32_t tried = 0;
         tried < WG_AR_DIRECTIONS && !wgi_ar_has_source(state, WG_AR_AMERICAN, cell); tried++) {
        const int32_t direction = (start + tried) % WG_AR_DIRECTIONS;
        const int32_t next = ar_neighbour(state, cell, direction);
        if (ar_is_in(ar_hex_of(state, cell)->passable, direction) &&
            wgi_ar_is_concealed(state, next) && may_hide_magazine(deal, next))
            put(deal, next, WG_AR_MAG, AR_FIELD, 0);
    }
}

static void equip(dealer *deal)
{
    const wg_state *state = deal->state;
    WGI_EACH_CELL (cell, deal->supplied, state->rules->grid.words)
        explain_supply(deal, cell);

    const stack *chosen;
    for (int32_t kind = WG_AR_ART; kind <= WG_AR_MAG; kind++) {
        int32_t left =
            deal->due[kind] - ar_count_all(state, WG_AR_AMERICAN_ONLY | WG_AR_ONLY(kind));
        while (left-- > 0 &&
               (chosen = any_stack(deal, kind == WG_AR_MAG ? suits_magazine : has_sp)) != NULL)
            put(deal, chosen->cell, kind, AR_FIELD, 0);
    }

    const ar_tables *tables = ar_tables_of(state);
    for (int32_t leader = 0; leader < tables->leader_count; leader++)
        if (tables->leaders[leader].side == WG_AR_AMERICAN && wgi_ar_is_leader_due(state, leader) &&
            (chosen = any_stack(deal, has_sp)) != NULL)
            put(deal, chosen->cell, WG_AR_LEADER, AR_FIELD, leader);
}

/* Once the American has begun to move, each stack may have gone any distance that it could. */
static void spend_mp(dealer *deal)
{
    const uint8_t *allowances = ar_tables_of(deal->state)->allowances[WG_AR_AMERICAN];
    for (const stack *at = deal->stacks; at < deal->stacks + deal->count; at++) {
        const int32_t spent = wgi_rng_below(deal->rng, allowances[WG_AR_CA] + 1);
        AR_EACH_IN (group, deal->state, at->cell)
            if (ar_passes(group, AR_STACK) && ar_is_on_map(group->cell))
                group->spent = (uint8_t)wgi_min(spent, ar_allowance(deal->state, group));
        wgi_ar_tidy(deal->state, at->cell);
    }
}

void wgi_ar_resample(wg_state *state, int32_t viewer, wg_rng *rng)
{
    ar_position_of(state)->are_towns_noted = false;

    /* AR-47: a player sees no card until he has chosen his own. */
    for (int32_t side = 0; side < 2; side++)
        if (side != viewer && ar_card_of(state, side) != AR_NONE &&
            ar_card_of(state, 1 - side) == AR_NONE)
            ar_set_card(state, side, wgi_rng_below(rng, WG_AR_CARDS));
    if (viewer == WG_AR_AMERICAN || !ar_tables_of(state)->conceals)
        return;

    stack stacks[WG_AR_MAX_UNITS];
    dealer deal = {.state = state, .rng = rng, .stacks = stacks};
    read_signs(&deal);
    const bool is_secret = wgi_ar_is_secret_phase(state);
    if (is_secret)
        unwind(state);
    else if (wgi_ar_active_side(state) == WG_AR_AMERICAN)
        ar_facts_of(state)->lift_used = 0;
    clear_map(&deal);
    read_order_of_battle(&deal);
    size_stacks(&deal);
    for (int32_t at = 0; at < deal.count; at++)
        fill(&deal, &deal.stacks[at]);
    equip(&deal);
    if (is_secret &&
        wgi_is_among(&state->steps[0], WGI_STEP(AR_STEP_MOVE) | WGI_STEP(AR_STEP_MARCH)))
        spend_mp(&deal);

    if (is_secret && wgi_top(state)->kind == AR_STEP_MARCH_ROLL)
        wgi_ar_mark(state, wgi_top(state)->args[AR_HEX],
                    AR_STACK | WG_AR_SP | WG_AR_IN_FIELD | WG_AR_NOT_STOPPED, AR_PICKED, 0);
}
