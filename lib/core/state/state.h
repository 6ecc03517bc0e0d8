/*
 * The inside of a wg_state, and what a game does to it while stepping.
 *
 * A state is one flat block: this header, the game's bytes, the variants' fields, and the set of
 * legal actions. Nothing in it points into it.
 */
#ifndef WGI_STATE_H
#define WGI_STATE_H

#include "board/cells.h"
#include "core/state/call.h"

/* Defining this as 0 compiles the tests for variants out of play, to measure what they cost. */
#ifndef WGI_VARIANTS
#define WGI_VARIANTS 1
#endif

#define WGI_MAX_STEPS 16
#define WGI_NO_WINNER (-1)

/* Where a state comes from. */
enum {
    WGI_STARTED,
    WGI_LOADED,
    WGI_GUESSED /* plus a viewer: loaded, and all that is hidden from him is a guess */
};

/* How much wg_state_apply must do, which follows from a state's rules, origin and mode. */
enum {
    WGI_PLAIN_APPLY,    /* no variant is on, so a legal action cannot fail */
    WGI_REPORTED_APPLY, /* only shipped ones are, which report to a call but need no backup */
    WGI_FULL_APPLY
};

struct wg_state {
    const wg_rules *rules;
    const void *tables; /* the rules' own, as is `legal_offset`: kept here to save a load */
    wgi_call *call;     /* NULL between calls, and while nobody listens and no variant is on */
    wg_rng streams[2];

    uint32_t legal_offset;
    uint16_t legal_words; /* how many are in use; those after them are unspecified */
    uint16_t offered;     /* 0, 1, or more for several */

    uint8_t ending;
    bool faulted;
    int8_t player;
    uint8_t mode;
    int8_t winner;
    uint8_t depth;
    uint8_t origin;         /* text can put a shipped variant where it fails */
    uint8_t attacks_caused; /* by variants, in a row; it only guards, and is not saved or hashed */

    wgi_step steps[WGI_MAX_STEPS];

    /* Of the rules that this game began under, and so is played by. It is not hashed. */
    int32_t revision;

    uint8_t apply; /* kept here so that the usual way costs one test */

    /*
     * True only inside a wg_state_apply of the reported kind. Nobody listens, so no reason need be
     * kept, and the answers of hooks need no check. Every other way to play checks them all.
     */
    bool is_trusting;

    uint64_t game[]; /* the game's `game_bytes` */
};

static inline const wgi_step *wgi_top(const wg_state *state)
{
    return &state->steps[(size_t)state->depth - 1];
}

static inline const wgi_step_entry *wgi_top_entry(const wg_state *state)
{
    return &state->rules->steps[wgi_top(state)->kind];
}

static inline const wgi_step_kind *wgi_kind_of(const wg_state *state, const wgi_step *step)
{
    return &state->rules->steps[step->kind].kind;
}

/* The prompt of the top step. */
static inline const char *wgi_prompt(const wg_state *state)
{
    const wgi_step_kind *kind = &wgi_top_entry(state)->kind;
    const char *own = kind->prompt_now != NULL ? kind->prompt_now(state, wgi_top(state)) : NULL;
    const bool is_whole = (state->mode & WG_WHOLE_MOVES) != 0 && kind->whole_prompt != NULL;
    return own != NULL ? own : is_whole ? kind->whole_prompt : kind->prompt;
}

/* Visits the pending steps, from the bottom. */
#define WGI_EACH_STEP(step, state)                                                                 \
    for (const wgi_step *step = (state)->steps; (step) < (state)->steps + (state)->depth; (step)++)

/* False for a variant's. */
static inline bool wgi_is_games_step(const wg_state *state, const wgi_step *step)
{
    return step->kind < state->rules->game->step_count;
}

/* The nearest of the game's steps below a place in the stack, or NULL. */
static inline const wgi_step *wgi_game_step_below(const wg_state *state, const wgi_step *place)
{
    while (place > state->steps)
        if (wgi_is_games_step(state, --place))
            return place;
    return NULL;
}

/* Stops the engine, and fails the call in progress. Only the first fault is reported. */
WGI_PRINTF(4, 5)
void wgi_fault(const wg_state *state, wg_status status, const char *rule, const char *format, ...);

void wgi_stack_overflow(wg_state *state);

/* Pushes a step, to be done next. */
static inline void wgi_push(wg_state *state, int32_t kind, int32_t player, int32_t a, int32_t b,
                            int32_t c)
{
    const size_t depth = state->depth;
    if (WGI_RARELY(depth == WGI_MAX_STEPS)) {
        wgi_stack_overflow(state);
        return;
    }
    state->steps[depth] =
        (wgi_step){(uint8_t)kind, (int8_t)player, {(int16_t)a, (int16_t)b, (int16_t)c}};
    state->depth = (uint8_t)(depth + 1);
}

/* Takes off the top step. Copy what you need of it first: the next push overwrites it. */
static inline void wgi_pop(wg_state *state)
{
    state->depth--;
}

/* Ends the game once the present step returns. The first ending stands. */
static inline void wgi_end_game(wg_state *state, int32_t ending, int32_t winner)
{
    if (state->ending == WG_PLAYING) {
        state->ending = (uint8_t)ending;
        state->winner = (int8_t)winner;
    }
}

/* Notes that a player has learnt a secret, so that the action cannot be undone. */
static inline void wgi_reveal(const wg_state *state)
{
    if (state->call != NULL)
        state->call->is_final = true;
}

static inline const uint64_t *wgi_legal_words(const wg_state *state)
{
    return (const uint64_t *)(const void *)((const char *)state + state->legal_offset);
}

/* For an `ask` that writes the set in place, a word at a time, and ends in wgi_offer_written. */
static inline uint64_t *wgi_legal_room(wg_state *state)
{
    return (uint64_t *)(void *)((char *)state + state->legal_offset);
}

/* Offers the first `words` of that room, which hold at least one action. */
static inline wgi_need wgi_offer_written(wg_state *state, int32_t words, bool are_several)
{
    state->legal_words = (uint16_t)words;
    state->offered = (uint16_t)(1 + are_several);
    return WGI_DECISION;
}

/* Takes the words of the set into use up to one that is not yet, and writes that one. */
static inline void wgi_extend_offer(wg_state *state, uint32_t word, uint64_t bits)
{
    uint64_t *legal = wgi_legal_room(state);
    /* Volatile, as a gap is a word or two and the compiler would call memset for it. */
    for (size_t gap = state->legal_words; gap < word; gap++)
        ((volatile uint64_t *)legal)[gap] = 0;
    legal[word] = bits;
    state->legal_words = (uint16_t)(word + 1);
    state->offered++;
}

/* Makes actions legal, from a step's `ask`: bit n stands for action 64 * word + n. */
static inline void wgi_offer_word(wg_state *state, uint32_t word, uint64_t bits)
{
    if (bits == 0)
        return;
    uint64_t *legal = wgi_legal_room(state);
    if (word < state->legal_words) {
        bits &= ~legal[word];
        legal[word] |= bits;
        state->offered += bits != 0;
    } else {
        wgi_extend_offer(state, word, bits);
    }
    state->offered += (bits & (bits - 1)) != 0;
}

static inline void wgi_offer(wg_state *state, wg_action action)
{
    const uint32_t word = wgi_word_of(action);
    uint64_t *legal = wgi_legal_room(state);
    if (word >= state->legal_words) {
        wgi_extend_offer(state, word, wgi_bit_of(action));
    } else if (!wgi_cells_has(legal, action)) {
        wgi_cells_add(legal, action);
        state->offered++;
    }
}

/* Offers a set of cells, in the block that starts at `first`. */
static inline void wgi_offer_cells(wg_state *state, wg_action first, const uint64_t *cells)
{
    const int32_t words = state->rules->grid.words;
    for (int32_t word = 0; word < words; word++)
        wgi_offer_word(state, wgi_word_of(first) + (uint32_t)word, cells[word]);
}

static inline bool wgi_is_offered(const wg_state *state, wg_action action)
{
    return wgi_word_of(action) < state->legal_words &&
           wgi_cells_has(wgi_legal_words(state), action);
}

/* How endings are spelled in views and saved text. */
extern const char *const wgi_ending_names[WG_TIMED_OUT + 1];

static inline bool wgi_is_viewer(int32_t viewer)
{
    return wgi_below(viewer, WG_REFEREE + 1);
}

/* Whether a viewer may see a player's secrets. */
static inline bool wgi_sees(int32_t viewer, int32_t player)
{
    return viewer == player || viewer == WG_REFEREE;
}

/* Whether a variant is on that may cause or amend effects, so that more positions can arise. */
static inline bool wgi_allows_effects(const wg_state *state)
{
    return WGI_RARELY(state->rules->has_callers_variant || state->rules->hears_effects);
}

/* Whether a listener, a record or a variant may hear of what happens. One test in plain play. */
static inline bool wgi_is_watched(const wg_state *state)
{
    return WGI_RARELY(state->call != NULL) && (!state->is_trusting || state->rules->hears_effects);
}

/* The viewer beyond whose sight a state is a guess; WG_REFEREE if none of it is. */
static inline int32_t wgi_known_to(const wg_state *state)
{
    return state->origin >= WGI_GUESSED ? state->origin - WGI_GUESSED : WG_REFEREE;
}

typedef struct wgi_viewer_title {
    char text[WGI_MAX_NAME + 16];
} wgi_viewer_title;

/* "the Union side" or "the spectator", for a sentence. */
wgi_viewer_title wgi_title_of_viewer(const wg_rules *rules, int32_t viewer);

#endif
