/*
 * Each form of observation holds all that its player knows, and nothing else.
 *
 * A resample keeps what a viewer knows and redraws the rest. So two positions are the same to him
 * exactly if one seed resamples them alike, and a form must then, and only then, show them alike.
 * That is tested among positions that differ as little as any can: those that one step leads to.
 */
#include <wargame/draw.h>
#include <wargame/observer.h>

#include "base/hash.h"
#include "conformance/conformance.h"
#include "core/view/view.h"

enum {
    OBSERVERS = 8, /* one for each set of flags */
    MOST_ANSWERS = 1024,
    FEW_ANSWERS = 4,
    MOST_PASSES = 6,
    MOST_MEMBERS = 2 * (1 + MOST_ANSWERS) + MOST_PASSES,
    MOST_VIEWED = 10, /* as a view takes a hundred times as long as an observation */
    KNOWLEDGE_SEED = 7,
    ROOM = 1 << 21
};

/* ---- The forms ------------------------------------------------------------------------------ */

typedef struct form {
    const char *name;
    size_t (*write)(const struct form *self, const wg_state *state, int32_t player, void *out);
    wg_observer *observer;
    bool is_full;
} form;

typedef struct {
    form at[1 + OBSERVERS];
    int count;
} forms;

static size_t write_planes(const form *self, const wg_state *state, int32_t player, void *out)
{
    return (size_t)(self->observer ? wg_observer_observe(self->observer, state, player, out, ROOM)
                                   : wg_state_observe(state, player, out, ROOM));
}

static size_t write_view(const form *self, const wg_state *state, int32_t player, void *out)
{
    (void)self;
    return wg_state_view_without_map(state, player, out, ROOM);
}

static size_t write_words(const form *self, const wg_state *state, int32_t player, void *out)
{
    (void)self;
    return wg_state_text(state, player, out, ROOM, NULL);
}

static const form view = {.name = "the view", .write = write_view};
static const form words = {.name = "wg_state_text", .write = write_words};

static forms open_forms(const wg_rules *rules)
{
    static const char *const names[OBSERVERS] = {
        "planes",      "tokens",      "oriented planes",      "oriented tokens",
        "full planes", "full tokens", "full oriented planes", "full oriented tokens"};
    forms all = {{{.name = "wg_state_observe", .write = write_planes}}, 1};
    for (int32_t flags = 0; flags < OBSERVERS; flags++) {
        form added = {names[flags], write_planes, NULL, (flags & WG_OBSERVE_FULL) != 0};
        wg_error err;
        if (wg_observer_new(rules, flags, &added.observer, &err) == WG_OK)
            all.at[all.count++] = added;
        else /* A small map that a case draws may look different from its two edges. */
            REQUIRE(!rules->is_shipped && strstr(err.message, "cannot be oriented"),
                    "there are no %s: %s", added.name, err.message);
    }
    return all;
}

static void close_forms(const forms *all)
{
    for (int at = 0; at < all->count; at++)
        wg_observer_free(all->at[at].observer);
}

/* Observations run to 150 kB, so this takes four words at a time. It writes zeros after them. */
static uint64_t digest(uint64_t *data, size_t size)
{
    const uint64_t odd = 0x9e3779b97f4a7c15U;
    uint64_t a = size;
    uint64_t b = 0;
    uint64_t c = 0;
    uint64_t d = 0;
    memset((char *)data + size, 0, 4 * sizeof *data);
    for (const uint64_t *end = data + (size + 7) / 8; data < end; data += 4) {
        a = (a ^ a >> 32 ^ data[0]) * odd;
        b = (b ^ b >> 32 ^ data[1]) * odd;
        c = (c ^ c >> 32 ^ data[2]) * odd;
        d = (d ^ d >> 32 ^ data[3]) * odd;
    }
    return wgi_hash(wgi_hash(wgi_hash(wgi_hash(0, a), b), c), d);
}

static uint64_t shown_by(const form *shape, const wg_state *state, int32_t player)
{
    static uint64_t data[ROOM / 8 + 4];
    const size_t size = shape->write(shape, state, player, data);
    REQUIRE(size > 0 && size < ROOM, "%s cannot be written", shape->name);
    return digest(data, size);
}

/* Whose knowledge a form holds, when it is written for a player. */
static int32_t viewer_of(const form *shape, int32_t player)
{
    return shape->is_full ? WG_REFEREE : player;
}

/* ---- Positions that are nearly the same ----------------------------------------------------- */

typedef struct {
    wg_state *state;
    uint64_t known; /* a hash of what the family's player knows */
    uint64_t whole; /* a hash of everything */
    uint64_t shown;
} member;

typedef struct {
    int32_t player;
    int32_t most_answers;
    member at[MOST_MEMBERS];
    int count;
} family;

static wg_state *twin_of(const wg_state *state, int32_t viewer, uint64_t seed)
{
    wg_state *twin = clone_of(state);
    wg_error err;
    REQUIRE_OK(wg_state_resample(twin, viewer, seed, &err));
    return twin;
}

static const member *add_member(family *kin, wg_state *state)
{
    wg_state *twin = twin_of(state, kin->player, KNOWLEDGE_SEED);
    member *added = &kin->at[kin->count++];
    *added = (member){.state = state, .known = wg_state_hash(twin), .whole = wg_state_hash(state)};
    wg_state_free(twin);
    return added;
}

static const member *add_answer(family *kin, const member *parent, wg_action action)
{
    wg_state *next = clone_of(parent->state);
    wg_error err;
    REQUIRE_OK(wg_state_apply(next, action, &err));
    return add_member(kin, next);
}

/* If there are too many, those that are taken are evenly spread. */
static void add_answers(family *kin, const member *parent)
{
    int32_t count;
    wg_action *actions = legal_actions(parent->state, &count);
    const int32_t taken = count < kin->most_answers ? count : kin->most_answers;
    for (int32_t at = 0; at < taken; at++)
        add_answer(kin, parent, actions[at * count / taken]);
    free(actions);
}

/* The first action is "done" where that is legal, which changes little but the pending steps. */
static void add_passes(family *kin, const member *last)
{
    wg_action first;
    for (int pass = 0; pass < MOST_PASSES && wg_state_legal(last->state, &first, 1) > 0; pass++)
        last = add_answer(kin, last, first);
}

/* The answers of a twin show whether a secret that comes out is then observed. */
static void gather(family *kin, const wg_state *state)
{
    const member *real = add_member(kin, clone_of(state));
    const member *twin = add_member(kin, twin_of(state, kin->player, real->whole));
    REQUIRE(twin->known == real->known, "twins resample differently for player %d", kin->player);
    add_passes(kin, real);
    add_answers(kin, real);
    if (twin->whole != real->whole)
        add_answers(kin, twin);
}

/* ---- Judging -------------------------------------------------------------------------------- */

/*
 * An exception. Release 1.0 kept an off-board march's gate in no field that its owner sees
 * until the wait was chosen. Its games keep their hashes, so the gate is only in the view.
 */
static bool is_known_gap(const wg_state *state)
{
    return state->revision == 1 &&
           strcmp(wgi_step_name(state, WG_REFEREE), "off-board-movement/wait") == 0;
}

/* Where two texts part, or NULL if they are the same. It frees both. */
static char *difference(char *a, char *b)
{
    size_t at = 0;
    while (a[at] && a[at] == b[at])
        at++;
    const size_t from = at > 100 ? at - 100 : 0;
    char *quote = a[at] != b[at] ? formatted("%.200s\n    %.200s", a + from, b + from) : NULL;
    free(a);
    free(b);
    return quote;
}

static char *known_text(const wg_state *state, int32_t viewer)
{
    wg_state *twin = twin_of(state, viewer, KNOWLEDGE_SEED);
    char *text = saved_state(twin);
    wg_state_free(twin);
    return text;
}

static void require_none(char *quote, const form *shape, const char *fault, const wg_state *state,
                         int32_t player)
{
    REQUIRE(!quote, "%s for player %d, at step \"%s\", %s:\n    %s", shape->name, player,
            wgi_step_name(state, WG_REFEREE), fault, quote);
}

/* Whether an action ends the turn is found by playing on, so it is no part of the position. */
static char *view_without_foresight(const wg_state *state, int32_t viewer)
{
    char *text = view_without_map(state, viewer);
    json_t *seen = parse_json(text);
    size_t i;
    json_t *entry;
    json_array_foreach (json_object_get(seen, "legal"), i, entry) {
        json_object_del(entry, "label");
        json_object_del(entry, "ends");
    }
    free(text);
    text = json_dumps(seen, JSON_COMPACT);
    json_decref(seen);
    return text;
}

static void require_same_views(const form *shape, const wg_state *a, const wg_state *b,
                               int32_t player)
{
    const int32_t viewer = viewer_of(shape, player);
    if (is_known_gap(a))
        return;
    char *quote = difference(view_without_map(a, viewer), view_without_map(b, viewer));
    if (quote != NULL) {
        free(quote);
        quote = difference(view_without_foresight(a, viewer), view_without_foresight(b, viewer));
    }
    require_none(quote, shape, "cannot tell these views apart", a, player);
}

/* A finished game need not show how it came to its end. */
static void require_same_knowledge(const form *shape, const wg_state *a, const wg_state *b,
                                   int32_t player)
{
    const int32_t viewer = viewer_of(shape, player);
    require_same_views(shape, a, b, player);
    if (!is_known_gap(a) && a->player != WG_GAME_OVER)
        require_none(difference(known_text(a, viewer), known_text(b, viewer)), shape,
                     "cannot tell these positions apart", a, player);
}

static void check_form(family *kin, int count, const form *shape)
{
    for (member *one = kin->at; one < kin->at + count; one++) {
        one->shown = shown_by(shape, one->state, kin->player);
        for (const member *other = kin->at; other < one; other++) {
            const bool are_same =
                shape->is_full ? one->whole == other->whole : one->known == other->known;
            if (are_same && one->shown != other->shown)
                require_none(difference(saved_state(one->state), saved_state(other->state)), shape,
                             "gives away what tells these twins apart", one->state, kin->player);
            else if (!are_same && one->shown == other->shown)
                require_same_knowledge(shape, one->state, other->state, kin->player);
        }
    }
}

/* The words leave minor facts out, so they are checked only for leaks. Twins come first. */
static void check_texts(family *kin)
{
    check_form(kin, kin->count < MOST_VIEWED ? kin->count : MOST_VIEWED, &view);
    if (kin->at[0].whole != kin->at[1].whole)
        check_form(kin, 2, &words);
}

void check_observers(const wg_state *state, thoroughness depth)
{
    const forms all = open_forms(state->rules);
    family kin = {.most_answers = depth == EVERY_ANSWER ? MOST_ANSWERS : FEW_ANSWERS};
    for (kin.player = 0; kin.player < 2; kin.player++) {
        kin.count = 0;
        gather(&kin, state);
        for (int at = 0; at < all.count; at++)
            check_form(&kin, kin.count, &all.at[at]);
        if (depth == EVERY_ANSWER)
            check_texts(&kin);
        for (int at = 0; at < kin.count; at++)
            wg_state_free(kin.at[at].state);
    }
    close_forms(&all);
}

/* Resampling also renews the values that follow from others, which an edit leaves stale. */
void check_observers_differ(const wg_state *a, const wg_state *b, bool only_observers)
{
    const forms all = open_forms(a->rules);
    for (int32_t player = 0; player < 2; player++) {
        wg_state *twins[] = {twin_of(a, player, KNOWLEDGE_SEED),
                             twin_of(b, player, KNOWLEDGE_SEED)};
        const bool differ = wg_state_hash(twins[0]) != wg_state_hash(twins[1]);
        for (const form *shape = all.at; differ && shape < all.at + all.count; shape++)
            if ((shape->observer || !only_observers) &&
                shown_by(shape, twins[0], player) == shown_by(shape, twins[1], player))
                require_same_views(shape, twins[0], twins[1], player);
        wg_state_free(twins[0]);
        wg_state_free(twins[1]);
    }
    close_forms(&all);
}
