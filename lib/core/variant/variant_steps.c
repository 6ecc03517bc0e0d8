#include "core/variant/variant_steps.h"

#include "core/state/chance.h"
#include "core/state/events.h"
#include "core/state/words/action_text.h"
#include "core/variant/effects.h"

#define NOT_ITS_CHOICE (-2)

static const wgi_variant_step *own_of(const wg_state *state, const wgi_step *step)
{
    return state->rules->steps[step->kind].own;
}

static wg_context context_for(const wg_state *state, const wgi_variant_step *own, wgi_access access)
{
    return (wg_context){
        .rules = state->rules, .state = state, .variant = own->variant, .access = access};
}

static WGI_INLINE void fill_pending(const wgi_variant_step *own, const wgi_step *step,
                                    wg_pending *pending)
{
    *pending = own->blank;

    /* Volatile, as the compiler would take longer to gather the four for one store. */
    volatile wg_pending *filled = pending;
    filled->player = step->player;
    WGI_UNROLL(WGI_STEP_ARGS)
    for (int32_t at = 0; at < WGI_STEP_ARGS; at++)
        filled->args[at] = step->args[at];
}

static wg_pending pending_of(const wg_state *state, const wgi_step *step)
{
    return (wg_pending){.size = sizeof(wg_pending),
                        .player = step->player,
                        .args = {step->args[0], step->args[1], step->args[2]},
                        .step = wgi_kind_of(state, step)->name,
                        .choice = ""};
}

static WGI_INLINE void call_offer(wg_context *context, const wgi_variant_step *own,
                                  const wg_pending *pending)
{
    context->variant = own->variant;
    context->offering = own;
    wgi_returned(context, own->def.offer(own->variant->def.user, context, pending));
}

static WGI_INLINE void call_answer(wg_state *state, const wgi_variant_step *own,
                                   const wg_pending *pending)
{
    wg_context context = context_for(state, own, WGI_WRITE);
    wgi_returned(&context, own->def.answer(own->variant->def.user, &context, pending));
}

static bool is_own_choice(const wgi_variant *variant, wg_action action)
{
    return wgi_below(action - variant->first_choice, variant->choice_names.count);
}

/* Adds a legal action to what is said of a step. */
static WGI_INLINE void add_answer(const wg_rules *rules, const wgi_variant *variant,
                                  wg_action action, wg_pending *pending)
{
    const wgi_block *block = rules->blocks;
    while (!wgi_below(action - block->first, block->count))
        block++;
    pending->kind = block->kind;
    pending->value = action - block->first;
    if (pending->kind == WG_ACTION_CHOICE) {
        pending->choice = block->names[pending->value];
        pending->value = is_own_choice(variant, action) ? action - variant->first_choice
                         : action == WGI_DONE           ? WG_DONE
                                                        : NOT_ITS_CHOICE;
    }
}

static wg_pending decided(const wg_state *state, const wgi_variant *variant, wg_action action)
{
    wg_pending pending = pending_of(state, wgi_top(state));
    add_answer(state->rules, variant, action, &pending);
    return pending;
}

static wgi_need ask_work(wg_state *state, wgi_step *step)
{
    const wgi_variant_step *own = own_of(state, step);
    const wg_pending pending = pending_of(state, step);
    wgi_pop(state);
    call_answer(state, own, &pending);
    return WGI_NOTHING;
}

static wgi_need ask_decision(wg_state *state, wgi_step *step)
{
    const wgi_variant_step *own = own_of(state, step);
    wg_context context = wgi_context(state, WGI_OFFER);
    wg_pending pending;
    fill_pending(own, step, &pending);
    call_offer(&context, own, &pending);
    if (state->offered == 0) {
        wgi_pop(state);
        return WGI_NOTHING;
    }
    return (own->def.flags & WG_STEP_ALWAYS_ASK) != 0 ? WGI_SECRET_CHOICE : WGI_DECISION;
}

static void answer_decision(wg_state *state, wgi_step *step, int32_t action)
{
    const wgi_variant_step *own = own_of(state, step);
    wg_pending pending;
    fill_pending(own, step, &pending);
    add_answer(state->rules, own->variant, action, &pending);
    wgi_pop(state);
    call_answer(state, own, &pending);
}

static const char *fault_of(const wg_roll *roll, const wgi_variant_step *own, int32_t *total)
{
    if (!wgi_below(roll->dice, WG_MAX_DICE + 1))
        return "a number of dice that is not from 0 to 6";
    if (roll->faces < 1 || roll->faces > (roll->dice > 0 ? 6 : WG_MAX_FACES))
        return "too few or too many faces";
    if (own->faces.count > 0 && own->faces.count < roll->faces)
        return "more faces than names";
    *total = 0;
    for (int32_t face = 0; face < roll->faces; face++) {
        if (!wgi_below(roll->weights[face], UINT16_MAX + 1))
            return "a weight that is not from 0 to 65,535";
        *total += roll->weights[face];
    }
    if (*total == 0 || (roll->dice > 0 && *total > 1000))
        return "weights that add up to 0, or for dice to more than 1,000";
    return NULL;
}

/* Gives the rule for the roll's event: the step's, unless the variant cites another. */
static const char *fill_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    const wgi_variant_step *own = own_of(state, step);
    wg_context context = context_for(state, own, WGI_READ);
    const wg_pending pending = pending_of(state, step);
    wg_roll roll = {.size = sizeof roll, .seen_by = WG_SEEN_BY_ALL};
    wgi_returned(&context, own->def.roll(own->variant->def.user, &context, &pending, &roll));

    int32_t total = 0;
    const char *fault = fault_of(&roll, own, &total);
    urn->seen_by = roll.seen_by | WG_SEEN_BY_REFEREE;
    if (fault != NULL) {
        wgi_variant_fault(&context, "asked for a roll with %s", fault);
        wgi_even_urn(urn, 1, 0, NULL);
        return NULL;
    }
    wgi_even_urn(urn, roll.faces, roll.dice, own->faces.at);
    for (int32_t face = 0; face < roll.faces; face++)
        urn->own[face] = (uint16_t)roll.weights[face];
    urn->total = total;
    urn->stream = (own->def.flags & WG_STEP_CARDS) != 0 ? WGI_CARD_STREAM : WGI_DICE_STREAM;
    return context.rule != NULL ? context.rule : own->def.rule;
}

static void describe_roll(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    (void)fill_urn(state, step, urn);
}

/* The roll is described at once, so that a faulty one is found before the engine stops at it. */
static wgi_need ask_roll(wg_state *state, wgi_step *step)
{
    wgi_urn urn;
    describe_roll(state, step, &urn);
    return WGI_ROLL;
}

static void answer_roll(wg_state *state, wgi_step *step, int32_t answer)
{
    const wgi_variant_step *own = own_of(state, step);
    wgi_urn urn;
    const char *rule = fill_urn(state, step, &urn);
    if (state->faulted)
        return;

    wg_pending pending = pending_of(state, step);
    pending.value = urn.dice == 0 ? answer : 0;
    for (int32_t face = 0; urn.dice > 0 && face < urn.faces; face++)
        pending.tally[face] = wgi_face_count(answer, face);

    if (wgi_is_listening(state)) {
        char faces[WGI_MAX_ACTION_TEXT];
        wgi_writer out = wgi_writer_on(faces, sizeof faces);
        wgi_write_faces(&urn, answer, &out);
        const wg_value values[] = {WG_SIDE("side", step->player), WG_TEXT("faces", faces),
                                   WG_TEXT("step", own->def.name)};
        const bool is_card = urn.stream == WGI_CARD_STREAM && urn.dice == 0;
        wgi_emit(state, urn.seen_by, "rolled", rule,
                 is_card ? "The card drawn is the {faces}." : "Rolled for {step}: {faces}.", values,
                 WGI_COUNT(values));
    }
    wgi_pop(state);
    call_answer(state, own, &pending);
}

void wgi_adapt_variant_step(const wg_step *def, wgi_step_kind *kind)
{
    kind->ask = def->roll != NULL ? ask_roll : def->offer != NULL ? ask_decision : ask_work;
    kind->answer = def->roll != NULL ? answer_roll : answer_decision;
    kind->urn = describe_roll;
}

bool wgi_variant_accepts_step(const wg_state *state, const wgi_step *step)
{
    const wgi_variant_step *own = own_of(state, step);
    if (own->def.check == NULL)
        return true;
    wg_context context = context_for(state, own, WGI_READ);
    context.failure = WG_ERROR_ILLEGAL;
    const wg_pending pending = pending_of(state, step);
    const wg_status status = own->def.check(own->variant->def.user, &context, &pending);
    if (status != WG_ERROR_ILLEGAL)
        wgi_returned(&context, status);
    return status == WG_OK;
}

wgi_need wgi_ask_joined(wg_state *state, wgi_step *step)
{
    const wgi_step_entry *entry = &state->rules->steps[step->kind];
    const wgi_need need =
        wgi_has_watch(state->rules) ? wgi_watch_and_ask(state, step) : entry->kind.ask(state, step);
    if (need != WGI_DECISION && need != WGI_SECRET_CHOICE)
        return need;
    wg_context context = wgi_context(state, WGI_OFFER);
    wg_pending pending;
    fill_pending(entry->joiners, step, &pending);
    for (const wgi_variant_step *own = entry->joiners; own != NULL; own = own->next_joiner)
        call_offer(&context, own, &pending);
    return need;
}

const wgi_variant_step *wgi_joiner_of(const wgi_step_entry *entry, wg_action action)
{
    const wgi_variant_step *own = entry->joiners;
    while (own != NULL && !is_own_choice(own->variant, action))
        own = own->next_joiner;
    return own;
}

WGI_NOINLINE static void answer_joiner(wg_state *state, const wgi_step_entry *entry,
                                       wg_action action)
{
    const wgi_variant_step *own = wgi_joiner_of(entry, action);
    const wg_pending pending = decided(state, own->variant, action);
    call_answer(state, own, &pending);
}

void wgi_answer_joined(wg_state *state, wgi_step *step, wg_action action)
{
    const wgi_step_entry *entry = &state->rules->steps[step->kind];
    if (action >= state->rules->first_variant_choice)
        answer_joiner(state, entry, action);
    else
        entry->kind.answer(state, step, action);
}

void wgi_rate_for_variants(const wg_state *state, const wg_action *actions, int32_t count,
                           int32_t *ratings)
{
    const wgi_step_entry *entry = wgi_top_entry(state);
    for (int32_t at = 0; at < count; at++) {
        const wgi_variant_step *own =
            entry->own != NULL ? entry->own : wgi_joiner_of(entry, actions[at]);
        if (own == NULL || own->def.rate == NULL)
            continue;
        wg_context context = context_for(state, own, WGI_READ);
        const wg_pending pending = decided(state, own->variant, actions[at]);
        int32_t rating = ratings[at];
        if (own->def.rate(own->variant->def.user, &context, &pending, &rating) == WG_OK)
            ratings[at] = rating;
    }
}

void wgi_adjust_ratings(const wg_state *state, const wg_action *actions, int32_t count,
                        int32_t *ratings)
{
    for (wg_context context = wgi_all_variants(state, WGI_READ); wgi_next_in_chain(&context);) {
        const wg_variant *def = &context.variant->def;
        for (int32_t at = 0; def->rate_action != NULL && at < count; at++) {
            const wg_pending pending = decided(state, context.variant, actions[at]);
            int32_t rating = ratings[at];
            if (def->rate_action(def->user, &context, &pending, &rating) == WG_OK)
                ratings[at] = rating;
        }
    }
}

void wgi_describe_for_variants(const wg_state *state, wg_action action, wgi_note *note)
{
    wg_context context = wgi_all_variants(state, WGI_DESCRIBE);
    context.target = note;
    while (wgi_next_in_chain(&context)) {
        const wg_variant *def = &context.variant->def;
        if (def->describe == NULL)
            continue;
        const wg_pending pending = decided(state, context.variant, action);
        wgi_returned(&context, def->describe(def->user, &context, &pending));
    }
}
