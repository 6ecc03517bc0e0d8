/* One game is one game: however it is started, copied, saved, stepped through or listened to. */
#include "conformance/conformance.h"

enum {
    STEPS_COMPARED = 30,
    MOST_STEPS_BEHIND = 100000
};

/* Plays the same random actions in each state, and requires that they stay alike. */
static void require_same_future(trial *t, wg_state *a, wg_state *b, long steps, const char *what)
{
    wg_error err;
    REQUIRE(wg_state_hash(a) == wg_state_hash(b), "%s has another hash", what);
    REQUIRE_OK(wg_state_set_mode(a, t->moves, &err));
    REQUIRE_OK(wg_state_set_mode(b, t->moves, &err));
    for (long i = 0; i < steps && wg_state_player(a) != WG_GAME_OVER; i++) {
        wg_action action = random_action(a, &t->rng);
        REQUIRE_OK(wg_state_apply(a, action, &err));
        REQUIRE(wg_state_apply(b, action, &err) == WG_OK && wg_state_hash(a) == wg_state_hash(b),
                "%s goes another way after %ld actions", what, i);
    }
    REQUIRE(same_state(a, b), "%s ends in another state", what);
}

static void check_loading(trial *t, const wg_state *state)
{
    char *text = saved_state(state);
    wg_state *loaded = NULL;
    wg_error err;
    const wg_rules *rules = wg_rng_below(&t->rng, 8) ? t->rules : NULL;
    REQUIRE_OK(wg_state_load(rules, text, strlen(text), &loaded, &err));

    char *again = saved_state(loaded);
    REQUIRE(strcmp(text, again) == 0, "a loaded state saves as another text");
    REQUIRE(wg_state_mode(loaded) == wg_state_mode(state), "a loaded state has another mode");
    wg_state *original = clone_of(state);
    require_same_future(t, original, loaded, STEPS_COMPARED, "a loaded state");
    wg_state_free(original);
    wg_state_free(loaded);
    free(again);
    free(text);
}

static void check_copying(trial *t, const wg_state *state)
{
    wg_state *clone = clone_of(state);
    wg_state *copy = new_state(t->rules, wg_rng_next(&t->rng), 0);
    long calls = t->memory->calls;
    wg_error err;
    REQUIRE_OK(wg_state_copy(copy, state, &err));
    REQUIRE(t->memory->calls == calls, "copying allocated memory");
    REQUIRE(wg_state_hash(copy) == wg_state_hash(state), "a copy has another hash");

    char *before = saved_state(state);
    require_same_future(t, clone, copy, STEPS_COMPARED, "a copy");
    char *after = saved_state(state);
    REQUIRE(strcmp(before, after) == 0, "playing a copy changed the original");
    free(before);
    free(after);
    wg_state_free(clone);
    wg_state_free(copy);
}

void check_saving(trial *t, const wg_state *state)
{
    check_loading(t, state);
    check_copying(t, state);
}

void check_restarts(trial *t)
{
    uint64_t seed = wg_rng_next(&t->rng);
    wg_state *fresh = new_state(t->rules, seed, 0);
    wg_state *used = new_state(t->rules, seed + 1, 0);
    wg_error err;
    note_place(t, "restarts", seed, 0);
    REQUIRE(!same_state(fresh, used), "the seed is ignored");

    play_randomly(used, &t->rng, 200);
    long calls = t->memory->calls;
    REQUIRE_OK(wg_state_reset(used, seed, &err));
    REQUIRE(t->memory->calls == calls, "resetting allocated memory");

    wg_state *slow = new_state(t->rules, seed, EVERY_STEP);
    catch_up(slow, fresh);
    require_same_future(t, fresh, used, 200, "a game with the same seed");
    wg_state_free(slow);
    wg_state_free(fresh);
    wg_state_free(used);
}

bool catch_up(wg_state *slow, const wg_state *fast)
{
    uint64_t goal = wg_state_hash(fast);
    bool by_chance = false;
    wg_error err;
    for (long steps = 0; wg_state_hash(slow) != goal; steps++) {
        wg_action first;
        int32_t count = wg_state_legal(slow, &first, 1);
        bool is_chance = wg_state_player(slow) == WG_CHANCE;
        REQUIRE((is_chance || count == 1) && steps < MOST_STEPS_BEHIND,
                "stopping at every step gives another game");
        REQUIRE_OK(is_chance ? wg_state_roll(slow, NULL, &err) : wg_state_apply(slow, first, &err));
        by_chance |= is_chance && count > 1;
    }
    return by_chance;
}

static void check_heard_event(void *user, const char *json, size_t length)
{
    char *text = formatted("%.*s", (int)length, json);
    REQUIRE(strlen(text) == length, "an event holds a NUL");
    check_event(user, text);
    free(text);
}

void check_modes(trial *t, const wg_state *start, long steps)
{
    wg_state *slow = clone_of(start);
    wg_state *silent = clone_of(start);
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(silent, t->moves, &err));
    wg_state *heard = clone_of(silent);
    catch_up(slow, silent);

    for (long i = 0; i < steps && wg_state_player(silent) != WG_GAME_OVER; i++) {
        REQUIRE(wg_state_player(silent) != WG_CHANCE, "mode 0 stopped for chance");
        wg_action action = random_action(silent, &t->rng);
        int32_t viewer = wg_rng_below(&t->rng, VIEWERS);
        long calls = t->memory->calls;
        REQUIRE_OK(wg_state_apply(silent, action, &err));
        REQUIRE(t->memory->calls == calls, "stepping allocated memory");

        REQUIRE_OK(wg_state_apply_and_listen(heard, action, viewer, check_heard_event, t, &err));
        REQUIRE(wg_state_hash(heard) == wg_state_hash(silent), "listening changed the game");
        REQUIRE_OK(wg_state_apply(slow, action, &err));
        catch_up(slow, silent);
    }
    REQUIRE_OK(wg_state_set_mode(slow, t->moves, &err));
    REQUIRE(same_state(heard, silent), "listening changed the generator");
    REQUIRE(same_state(slow, silent), "stopping at every step changed the generator");
    wg_state_free(slow);
    wg_state_free(silent);
    wg_state_free(heard);
}
