#include "core/state/chance.h"

wgi_need wgi_ask_roll(wg_state *state, wgi_step *step)
{
    (void)state;
    (void)step;
    return WGI_ROLL;
}

void wgi_even_urn(wgi_urn *urn, int32_t faces, int32_t dice, const char *const *names)
{
    for (int32_t face = 0; face < faces; face++)
        urn->own[face] = 1;
    urn->weights = urn->own;
    urn->names = names;
    urn->faces = urn->total = faces;
    urn->dice = dice;
    urn->stream = WGI_DICE_STREAM;
}

void wgi_one_die_urn(const wg_state *state, const wgi_step *step, wgi_urn *urn)
{
    (void)state;
    (void)step;
    wgi_even_urn(urn, 6, 0, NULL);
}

void wgi_pending_urn(const wg_state *state, wgi_urn *urn)
{
    wgi_top_entry(state)->kind.urn(state, wgi_top(state), urn);
}

static int32_t choose(int32_t n, int32_t k)
{
    int32_t ways = 1;
    for (int32_t taken = 0; taken < k; taken++)
        ways = ways * (n - taken) / (taken + 1);
    return ways;
}

int32_t wgi_outcome_count(const wgi_urn *urn)
{
    return urn->dice == 0 ? urn->faces : choose(urn->faces + urn->dice - 1, urn->dice);
}

/* A tally's number is the combinatorial rank of its faces in ascending order. */
wg_action wgi_outcome_of(const wgi_urn *urn, int32_t answer)
{
    if (urn->dice == 0)
        return answer;
    wg_action rank = 0;
    int32_t die = 0;
    for (int32_t face = 0; face < urn->faces; face++)
        for (int32_t shown = wgi_face_count(answer, face); shown > 0; shown--, die++)
            rank += choose(face + die, die + 1);
    return rank;
}

int32_t wgi_answer_of(const wgi_urn *urn, wg_action outcome)
{
    if (urn->dice == 0)
        return outcome;
    int32_t tally = 0;
    int32_t face = urn->faces - 1;
    for (int32_t die = urn->dice - 1; die >= 0; die--) {
        while (face > 0 && choose(face + die, die + 1) > outcome)
            face--;
        outcome -= choose(face + die, die + 1);
        tally += 1 << (4 * face);
    }
    return tally;
}

uint64_t wgi_weight_of(const wgi_urn *urn, int32_t answer)
{
    if (urn->dice == 0)
        return urn->weights[answer];
    uint64_t weight = 1;
    int32_t unplaced = urn->dice;
    for (int32_t face = 0; face < urn->faces; face++) {
        const int32_t shown = wgi_face_count(answer, face);
        weight *= (uint64_t)choose(unplaced, shown);
        for (int32_t die = 0; die < shown; die++)
            weight *= urn->weights[face];
        unplaced -= shown;
    }
    return weight;
}

static void write_face(const wgi_urn *urn, int32_t face, wgi_writer *out)
{
    wgi_write_word(out, urn->names != NULL ? urn->names[face] : "");
    if (urn->names == NULL)
        wgi_write_int(out, face + 1);
}

void wgi_write_faces(const wgi_urn *urn, int32_t answer, wgi_writer *out)
{
    if (urn->dice == 0) {
        write_face(urn, answer, out);
        return;
    }
    for (int32_t face = 0; face < urn->faces; face++)
        for (int32_t shown = wgi_face_count(answer, face); shown > 0; shown--)
            write_face(urn, face, out);
}

int32_t wg_state_outcomes(const wg_state *state, wg_action *outcomes, uint64_t *weights,
                          int32_t capacity)
{
    if (state == NULL || capacity < 0)
        return WG_INVALID;
    if (state->player != WG_CHANCE)
        return 0;

    wgi_urn urn;
    wgi_pending_urn(state, &urn);
    int32_t count = 0;
    const int32_t end = wgi_outcome_count(&urn);
    for (wg_action outcome = 0; outcome < end; outcome++) {
        const uint64_t weight = wgi_weight_of(&urn, wgi_answer_of(&urn, outcome));
        if (weight == 0)
            continue;
        if (count < capacity && outcomes != NULL)
            outcomes[count] = outcome;
        if (count < capacity && weights != NULL)
            weights[count] = weight;
        count++;
    }
    return count;
}

int32_t wg_rules_outcome_count(const wg_rules *rules)
{
    return rules != NULL ? WGI_MAX_OUTCOMES : WG_INVALID;
}
