/* The invariants. A position that passes is safe to play on, wherever its text came from. */
#include "core/build/load_check.h"
#include "games/1776/rules/rules.h"

#define IN(phase) (1 << AR_STEP_##phase)

/* The phases in which each step can arise. */
static const uint16_t phases_of[AR_STEPS] = {
    [AR_STEP_FORCE] = IN(MOVE),
    [AR_STEP_EMBARK] = IN(SEA),
    [AR_STEP_LAND] = IN(ARRIVAL),
    [AR_STEP_MARCHERS] = IN(MARCH),
    [AR_STEP_DIGGERS] = IN(BUILD),
    [AR_STEP_SORTIE] = IN(COMBAT),
    [AR_STEP_LOSE] = IN(INTERPHASE) | IN(ARRIVAL) | IN(MARCH) | IN(COMBAT),
    [AR_STEP_MARCH_ON] = IN(MARCH),
    [AR_STEP_WHICH] = UINT16_MAX,
    [AR_STEP_COUNT] = UINT16_MAX,
    [AR_STEP_ENTER] = IN(MOVE) | IN(MARCH),
    [AR_STEP_OVERRUN] = IN(MOVE) | IN(MARCH),
    [AR_STEP_MARCH_ROLL] = IN(MARCH),
    [AR_STEP_SITE] = IN(BUILD),
    [AR_STEP_BATTLE] = IN(COMBAT),
    [AR_STEP_SUPPLY] = IN(COMBAT),
    [AR_STEP_CARD] = IN(COMBAT),
    [AR_STEP_BATTLE_ROLL] = IN(COMBAT),
    [AR_STEP_PRESS] = IN(COMBAT),
    [AR_STEP_FOLLOW_UP] = IN(COMBAT),
    [AR_STEP_DISBAND] = IN(INTERPHASE) | IN(ARRIVAL),
    [AR_STEP_DEPLOY] = IN(SET_UP) | IN(ARRIVAL),
    [AR_STEP_LEADER] = IN(SET_UP) | IN(ARRIVAL),
    [AR_STEP_DECOY] = IN(SET_UP),
    [AR_STEP_MUSTER] = IN(INTERPHASE),
    [AR_STEP_QUARTERS] = IN(INTERPHASE),
    [AR_STEP_FIELD_COUNT] = IN(INTERPHASE),
    [AR_STEP_FORT_COUNT] = IN(INTERPHASE),
    [AR_STEP_FRENCH_ROLL] = IN(INTERPHASE),
    [AR_STEP_WINTER_ROLL] = IN(INTERPHASE),
    [AR_STEP_FLEET_ROLL] = IN(FLEET),
    [AR_STEP_FLEET_ZONE] = IN(FLEET),
    [AR_STEP_REVIEW] = IN(SET_UP) | IN(INTERPHASE) | IN(ARRIVAL)};

static const char *label_of(const wg_state *state, int32_t cell)
{
    return cell >= 0 ? wgi_cell_label(&state->rules->grid, cell) : "sea";
}

/* Puts a fault on the line that names a hex, by its label or its town, and then `word` if any. */
static wg_status blame_hex(const wg_state *state, const char *keywords, int32_t cell,
                           const char *word)
{
    char names[2 * WGI_MAX_NAME];
    wgi_writer out = wgi_writer_on(names, sizeof names);
    wgi_write(&out, cell >= 0 ? label_of(state, cell) : "sea|sea-to");
    if (cell >= 0 && ar_hex_of(state, cell)->town != NULL)
        wgi_writef(&out, "|%s", ar_hex_of(state, cell)->town);
    return wgi_locate_fault(state, WG_ERROR_ILLEGAL, WGI_WORDS(keywords, names, word));
}

static wg_status check_group(const wg_state *state, const ar_group *group, wg_error *err)
{
    const char *at = label_of(state, group->cell);
    if (group->count < 1 || group->cell > group[1].cell)
        return wgi_forbid(err, "AR-7", "the units at %s are out of order", at);
    if (group->cell < 0) {
        const bool is_plain = group->posture == AR_FIELD && group->kind < WG_AR_DEC;
        return is_plain ? WG_OK : wgi_forbid(err, "AR-84", "those units cannot be at sea");
    }
    if (!ar_hex_of(state, group->cell)->in_play)
        return wgi_forbid(err, "AR-5", "there are units at %s, which is not land in play", at);
    if (group->posture == AR_FORT && !ar_has_fort(state, group->side, group->cell))
        return wgi_forbid(err, "AR-65", "units at %s are in a fort that is not theirs", at);
    if (group->posture == AR_TRENCH && !ar_kind_passes(group->kind, WG_AR_SP))
        return wgi_forbid(err, "AR-12", "only SP can be entrenched at %s", at);
    if (group->posture != AR_FIELD && (group->kind == WG_AR_IN || group->kind == WG_AR_DEC))
        return wgi_forbid(err, group->kind == WG_AR_IN ? "AR-96" : "AR-72",
                          "Indians and decoys stay in the field, but not at %s", at);
    if (group->kind == WG_AR_DEC && ar_has_sp(state, WG_AR_BRITISH, group->cell))
        return wgi_forbid(err, "AR-73", "the decoys at %s would have been removed", at);
    return WG_OK;
}

/* Whether a side has lost all that it has in a hex. */
static bool is_taken(const wg_state *state, int32_t side, int32_t cell)
{
    return !ar_has_sp(state, side, cell) && ar_has_sp(state, 1 - side, cell) &&
           !ar_is_battle_at(state, cell);
}

static wg_status check_units(const wg_state *state, wg_error *err)
{
    uint32_t leaders = ar_position_of(state)->fallen;
    AR_EACH_GROUP (group, state) {
        if (check_group(state, group, err) != WG_OK)
            return blame_hex(state, "unit", group->cell, wgi_ar_kind_names[group->kind]);
        if (group->kind != WG_AR_LEADER)
            continue;
        const char *name = ar_tables_of(state)->leader_names[group->which];
        if (group->count != 1 || (leaders >> group->which & 1) != 0)
            return wgi_locate_fault(state,
                                    wgi_forbid(err, "AR-E51", "%s can be in only one place", name),
                                    WGI_WORDS("unit|fallen", name));
        leaders |= 1U << group->which;
    }
    if (ar_count_all(state, 0) > ar_tables_of(state)->capacity)
        return wgi_forbid(err, "AR-7", "there are more units than the scenario has room for");
    AR_EACH_SHARED_HEX (cell, state) {
        if (is_taken(state, 0, cell) || is_taken(state, 1, cell)) {
            wgi_forbid(err, "AR-63", "the equipment at %s would have been captured",
                       label_of(state, cell));
            return blame_hex(state, "unit", cell, NULL);
        }
    }
    return WG_OK;
}

static wg_status check_hexes(const wg_state *state, wg_error *err)
{
    for (int32_t side = 0; side < 2; side++)
        WGI_EACH_CELL (cell, ar_set(state, side), state->rules->grid.words)
            if (ar_has_fort(state, 1 - side, cell) || is_taken(state, side, cell)) {
                wgi_forbid(err, "AR-66", "the fort at %s is the other side's",
                           label_of(state, cell));
                return blame_hex(state, "fort|unit", cell, NULL);
            }

    const uint8_t *sightings = ar_sightings(state);
    for (int32_t cell = 0; cell < state->rules->grid.count; cell++)
        if (sightings[cell] != 0 &&
            (!wgi_ar_is_concealed(state, cell) ||
             wgi_ar_count(state, cell, AR_STACK | WG_AR_SP) != sightings[cell] - 1)) {
            wgi_forbid(err, "AR-74", "no such stack was sighted at %s", label_of(state, cell));
            return blame_hex(state, "sighted", cell, NULL);
        }

    /* This blames a variant whose fields say what is not so. */
    if (AR_HOOKED(state, sign))
        AR_EACH_HEX (cell, state, AR_STACK)
            if (wgi_ar_is_concealed(state, cell))
                wgi_ar_sign(state, cell);
    return WG_OK;
}

/* AR-47: each player chooses one card in a round. */
static bool owes_card(const wg_state *state, const wgi_step *step)
{
    for (const wgi_step *under = state->steps; under < step; under++)
        if (under->kind == AR_STEP_CARD && under->player == step->player)
            return false;
    return ar_battle_of(state)->cards[step->player] == 0;
}

static bool has_sound_args(const wg_state *state, const wgi_step *step)
{
    const ar_tables *tables = ar_tables_of(state);
    const int16_t *args = step->args;
    const bool has_battle = ar_battle_of(state)->kind != AR_NO_BATTLE;
    switch (step->kind) {
    case AR_STEP_SET_UP:
    case AR_STEP_ARRIVAL:
        return args[0] >= 0 && args[1] >= 0;
    case AR_STEP_INTERPHASE:
        return wgi_below(args[0], AR_INTERPHASE_STAGES + 1) &&
               wgi_below(args[1], 2 * tables->area_count + 1);
    case AR_STEP_LAND:
        return wgi_below(AR_AT_SEA - args[0], tables->port_count + 1);
    case AR_STEP_LOSE:
    case AR_STEP_DISBAND:
        return wgi_below(args[1], ar_loss(0, WG_AR_KINDS));
    case AR_STEP_MARCH_ON:
        return args[1] >= -1;
    case AR_STEP_WHICH:
    case AR_STEP_COUNT:
        return step[-1].kind >= AR_STEP_FORCE && step[-1].player == step->player &&
               step[-1].kind <= (step->kind == AR_STEP_WHICH ? AR_STEP_LOSE : AR_STEP_SORTIE);
    case AR_STEP_ENTER:
        return wgi_below(args[1], WG_AR_DIRECTIONS);
    case AR_STEP_BATTLE:
        return wgi_below(args[0], AR_BATTLE_STAGES);
    case AR_STEP_SORTIE:
        return ar_is_battle_at(state, args[0]) && step->player == ar_battle_of(state)->attacker;
    case AR_STEP_CARD:
        return has_battle && owes_card(state, step);
    case AR_STEP_FOLLOW_UP:
        return !has_battle;
    case AR_STEP_DEPLOY:
        return wgi_below(args[0], tables->entry_count) &&
               tables->schedule[args[0]].way <= AR_BY_LAND;
    case AR_STEP_LEADER:
        return wgi_below(args[0], tables->leader_count) &&
               tables->leaders[args[0]].side == step->player;
    case AR_STEP_DECOY:
    case AR_STEP_WINTER_ROLL:
        return step->player == WG_AR_AMERICAN;
    default:
        return step->kind < AR_STEP_MUSTER || step->kind > AR_STEP_FORT_COUNT ||
               (wgi_below(args[0], WG_AR_DEC) && ar_may_own(step->player, args[0]) && args[1] > 0);
    }
}

/* Whether a step is the one that sees a battle through, or one whose hex holds a picked force. */
static bool is_fighting(int32_t kind)
{
    return kind >= AR_STEP_BATTLE && kind <= AR_STEP_PRESS && kind != AR_STEP_CARD;
}

static bool is_leading(int32_t kind)
{
    return (kind >= AR_STEP_FORCE && kind <= AR_STEP_DIGGERS) || kind == AR_STEP_MARCH_ON ||
           kind == AR_STEP_MARCH_ROLL || kind == AR_STEP_SITE;
}

static bool fits(const wg_state *state, const wgi_step *step)
{
    const wgi_step *phase = &state->steps[0];
    if (step == phase)
        return step->kind < AR_PHASES && has_sound_args(state, step);
    if (step->kind >= AR_STEPS)
        return true;
    if (is_fighting(step->kind) && step->player != ar_battle_of(state)->attacker)
        return false;
    if ((is_leading(step->kind) && step->player != phase->player) ||
        ((is_leading(step->kind) || is_fighting(step->kind)) && step != phase + 1))
        return false;
    return (phases_of[step->kind] >> phase->kind & 1) != 0 && has_sound_args(state, step);
}

static wg_status check_steps(const wg_state *state, wg_error *err)
{
    for (const wgi_step *step = state->steps; step < state->steps + state->depth; step++)
        if (!fits(state, step))
            return wgi_refuse_step(state, step, "AR-14", err);

    const ar_battle *battle = ar_battle_of(state);
    const wgi_step *errand = state->depth > 1 ? &state->steps[1] : NULL;
    const bool fights = errand != NULL && is_fighting(errand->kind);
    if (state->depth > 0 && fights != (battle->kind != AR_NO_BATTLE))
        return wgi_locate_fault(state,
                                wgi_forbid(err, "AR-41", "the battle and the steps do not agree"),
                                WGI_WORDS(fights ? "step" : "battle"));
    AR_EACH_GROUP (group, state) {
        const bool may_be_picked =
            errand != NULL && group->side == errand->player &&
            (fights ? group->cell == battle->cell
                    : is_leading(errand->kind) && group->cell == errand->args[0]);
        if ((group->marks & AR_PICKED) != 0 && !may_be_picked && state->depth > 0) {
            wgi_forbid(err, "AR-19", "units at %s are picked for nothing",
                       label_of(state, group->cell));
            return blame_hex(state, "unit", group->cell, "selected");
        }
    }
    return WG_OK;
}

wg_status wgi_ar_check(const wg_state *state, wg_error *err)
{
    wg_status status = check_steps(state, err);
    if (status == WG_OK)
        status = check_units(state, err);
    return status == WG_OK ? check_hexes(state, err) : status;
}
