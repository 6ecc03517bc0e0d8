#include "core/variant/effect_check.h"

static const char *const type_names[WGI_EFFECT_TYPES] = {
    NULL,         "an attack", "a result",  "a loss",     "a restoration", "a retreat",
    "a move",     "a mark",    "a capture", "a building", "a draw",        "a discard",
    "an arrival", "a removal", "a score",   "an end"};

/* In the order of their bits. */
static const struct {
    const char *name;
    size_t offset;
    int32_t unused;
} members_of_effect[] = {
    {"player", offsetof(wg_effect, player), -1}, {"piece", offsetof(wg_effect, piece), -1},
    {"units", offsetof(wg_effect, units), 0},    {"cell", offsetof(wg_effect, cell), -1},
    {"to", offsetof(wg_effect, to), -1},         {"kind", offsetof(wg_effect, kind), -1},
    {"amount", offsetof(wg_effect, amount), 1},  {"result", offsetof(wg_effect, result), -1}};

static int32_t member_at(const wg_effect *effect, uint64_t at)
{
    int32_t value;
    memcpy(&value, (const char *)effect + members_of_effect[at].offset, sizeof value);
    return value;
}

void wgi_keep_members(wg_effect *effect, uint32_t members)
{
    effect->size = sizeof *effect;
    for (int32_t at = 0; at < WGI_COUNT(members_of_effect); at++)
        if ((members >> at & 1) == 0)
            memcpy((char *)effect + members_of_effect[at].offset, &members_of_effect[at].unused,
                   sizeof(int32_t));
}

static bool is_playing(const wg_state *state, const wg_effect *effect)
{
    (void)effect;
    return state->ending == WG_PLAYING;
}

static void end_game(wg_state *state, const wg_effect *effect)
{
    state->call->ending_rule = effect->rule;
    wgi_end_game(state, effect->player == WGI_NO_WINNER ? WG_DRAWN : WG_WON, effect->player);
}

const wgi_effect_kind *wgi_effect_kind_of(const wg_state *state, int32_t type)
{
    static const wgi_effect_kind end = {.heard = WGI_ITS_PLAYER | WGI_ITS_RESULT,
                                        .amendable = WGI_ITS_PLAYER,
                                        .needed = WGI_ITS_PLAYER,
                                        .optional = WGI_ITS_PLAYER,
                                        .is_possible = is_playing,
                                        .cause = end_game};
    static const wgi_effect_kind none = {.heard = 0};
    const wgi_effect_kind *kinds = state->rules->game->effects;
    return type == WG_EFFECT_END ? &end : kinds != NULL ? &kinds[type] : &none;
}

static bool is_in_range(const wg_state *state, const wgi_effect_kind *kind, uint32_t member,
                        int32_t value)
{
    if (value == -1 && (kind->optional & member) != 0)
        return true;
    switch (member) {
    case WGI_ITS_PLAYER:
        return wgi_below(value, 2);
    case WGI_ITS_PIECE:
        return wgi_below(value, state->rules->piece_count);
    case WGI_ITS_CELL:
    case WGI_ITS_TO:
        return wgi_below(value, state->rules->grid.count);
    case WGI_ITS_KIND:
        return kind->kind_count != NULL && wgi_below(value, kind->kind_count(state));
    case WGI_ITS_AMOUNT:
        return value >= kind->least_amount && value <= kind->most_amount;
    case WGI_ITS_RESULT:
        return wgi_below(value, kind->result_count);
    default:
        return value >= 0;
    }
}

static bool are_in_range(const wg_context *context, const wg_effect *effect, uint32_t members)
{
    const wgi_effect_kind *kind = wgi_effect_kind_of(context->state, effect->type);
    WGI_EACH_BIT (at, members) {
        if (!is_in_range(context->state, kind, 1U << at, member_at(effect, at))) {
            wgi_variant_fault(context, "gave %s whose `%s` is %d, which is out of range",
                              type_names[effect->type], members_of_effect[at].name,
                              (int)member_at(effect, at));
            return false;
        }
    }
    return true;
}

bool wgi_copy_effect(const wg_context *context, const wg_effect *given, wg_effect *out)
{
    if (given == NULL || !wgi_copy_sized(out, sizeof *out, given) || out->type < WG_EFFECT_ATTACK ||
        out->type > WG_EFFECT_END) {
        wgi_variant_fault(context, "gave an effect without its size or a known type");
        return false;
    }
    const wgi_effect_kind *kind = wgi_effect_kind_of(context->state, out->type);
    if (kind->cause == NULL) {
        wgi_variant_fault(context, "asked for %s, which cannot be caused in %s",
                          type_names[out->type], context->rules->game->name);
        return false;
    }
    wgi_keep_members(out, kind->needed);
    out->by_variant = 1;
    if (out->rule == NULL)
        out->rule = context->variant->first_rule;
    return are_in_range(context, out, kind->needed);
}

bool wgi_is_amendment_allowed(const wg_context *context, const wg_effect *original,
                              const wg_effect *amended)
{
    const wgi_effect_kind *kind = wgi_effect_kind_of(context->state, original->type);
    const char *name = type_names[original->type];
    const char *fixed = amended->type != original->type               ? "type"
                        : amended->by_variant != original->by_variant ? "by_variant"
                                                                      : NULL;
    uint32_t changed = 0;
    for (int32_t at = 0; at < WGI_COUNT(members_of_effect); at++)
        changed |= (uint32_t)(member_at(amended, at) != member_at(original, at)) << at;
    WGI_EACH_BIT (at, changed & ~kind->amendable)
        fixed = members_of_effect[at].name;
    if (fixed != NULL) {
        wgi_variant_fault(context, "amended the `%s` of %s, which it may not", fixed, name);
        return false;
    }
    if (!are_in_range(context, amended, changed))
        return false;
    if (changed == 0 || kind->may_become == NULL ||
        kind->may_become(context->state, original, amended))
        return true;
    wgi_variant_fault(context, "amended %s to one that cannot happen here", name);
    return false;
}
