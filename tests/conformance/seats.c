/* Clients that poll now and then stay in step through undos and restarts; own files replay. */
#include "conformance/conformance.h"

enum {
    UNDO_ONE_IN = 4,
    POLL_ONE_IN = 3,
    RESTART_ONE_IN = 64,
    FRAMES_SOUGHT = 3
};

typedef struct {
    int32_t serial;
    json_t *events;
} client;

static json_t *all_events(const wg_record *record, int32_t viewer)
{
    json_t *events = json_array();
    for (int32_t i = 0; i < wg_record_event_count(record, viewer); i++) {
        char event[8192];
        wg_record_event(record, viewer, i, event, sizeof event);
        json_array_append_new(events, parse_json(event));
    }
    return events;
}

static void poll_record(client *own, const wg_record *record, int32_t viewer)
{
    char *text = catch_up_text(record, viewer, own->serial);
    json_t *news = parse_json(text);
    const size_t keep = (size_t)integer_at(news, "keep");
    REQUIRE(keep <= json_array_size(own->events), "viewer %d is to keep more than he has", viewer);
    while (json_array_size(own->events) > keep)
        json_array_remove(own->events, keep);
    json_array_extend(own->events, json_object_get(news, "events"));
    own->serial = integer_at(news, "serial");
    json_decref(news);
    free(text);
}

static void require_events(const json_t *events, const wg_record *record, int32_t viewer,
                           const char *whose)
{
    json_t *all = all_events(record, viewer);
    REQUIRE(json_equal(events, all), "%s has other events than viewer %d", whose, viewer);
    json_decref(all);
}

static wg_record *restarted(wg_record *record, const client *clients)
{
    char *text = saved_record(record);
    wg_record *loaded = loaded_record(wg_state_rules(wg_record_state(record)), text);
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++)
        require_same_text(catch_up_text(record, viewer, clients[viewer].serial),
                          catch_up_text(loaded, viewer, clients[viewer].serial),
                          "catch up differently after a load", viewer);
    wg_record_free(record);
    free(text);
    return loaded;
}

static void make_a_move(trial *t, wg_record *record)
{
    const wg_state *state = wg_record_state(record);
    const int32_t player = wg_state_player(state);
    if (player == WG_CHANCE) {
        record_randomly(record, &t->rng, 1);
        return;
    }
    char move[ACTION_TEXT_SIZE] = "undo";
    if (!wg_record_can_undo(record) || wg_rng_below(&t->rng, UNDO_ONE_IN) != 0)
        wg_state_action_text(state, random_action(state, &t->rng), move, sizeof move);
    const int32_t serial = wg_record_serial(record, player);
    submit(record, player, move);
    REQUIRE(wg_record_submit(record, player, serial, move, NULL) != WG_OK, "\"%s\" is taken twice",
            move);
}

/* The view, without the mark of a guess. */
static json_t *plain_view(const wg_state *state, int32_t viewer)
{
    char *text = view_without_map(state, viewer);
    json_t *view = parse_json(text);
    json_object_del(view, "guess-for");
    free(text);
    return view;
}

/* Whether the game had a moment with as many events and the same view. */
static bool has_moment_like(wg_record *record, const wg_record *own, int32_t viewer)
{
    json_t *shown = plain_view(wg_record_state(own), viewer);
    bool found = false;
    wg_error err;
    for (int32_t cursor = 0; !found && cursor <= wg_record_length(record); cursor++) {
        REQUIRE_OK(wg_record_seek(record, cursor, &err));
        if (wg_record_event_count(record, viewer) != wg_record_event_count(own, viewer))
            continue;
        json_t *view = plain_view(wg_record_state(record), viewer);
        found = json_equal(view, shown);
        json_decref(view);
    }
    json_decref(shown);
    return found;
}

static void check_own_file(trial *t, wg_record *record, int32_t viewer)
{
    char *text = exported_record(record, viewer);
    wg_record *own = loaded_record(t->rules, text);
    REQUIRE(wg_state_known_to(wg_record_state(own)) == viewer, "an own file is not marked");
    json_t *views[] = {plain_view(wg_record_state(own), viewer),
                       plain_view(wg_record_state(record), viewer)};
    REQUIRE(json_equal(views[0], views[1]), "viewer %d's own file shows another position", viewer);
    json_t *events = all_events(own, viewer);
    require_events(events, record, viewer, "an own file");
    require_same_text(saved_record(own), text, "save an own file as another", viewer);

    wg_error err;
    for (int i = 0; i < FRAMES_SOUGHT; i++) {
        REQUIRE_OK(wg_record_seek(own, wg_rng_below(&t->rng, wg_record_length(own) + 1), &err));
        REQUIRE(has_moment_like(record, own, viewer), "viewer %d never saw frame %d", viewer,
                wg_record_cursor(own));
    }
    record_randomly(own, &t->rng, 8);
    REQUIRE_OK(wg_state_check(wg_record_state(own), &err));
    json_decref(events);
    json_decref(views[0]);
    json_decref(views[1]);
    wg_record_free(own);
}

void check_seats(trial *t, const wg_state *start, long steps)
{
    wg_state *first = clone_of(start);
    wg_record *record = NULL;
    wg_error err;
    REQUIRE_OK(wg_state_set_mode(first, wg_rng_below(&t->rng, EVERY_STEP + 1) | t->moves, &err));
    REQUIRE_OK(wg_record_from_state(first, &record, &err));
    wg_state_free(first);

    client clients[VIEWERS];
    int32_t serials[VIEWERS] = {0};
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++)
        clients[viewer] = (client){0, json_array()};
    for (; steps > 0 && wg_state_player(wg_record_state(record)) != WG_GAME_OVER; steps--) {
        make_a_move(t, record);
        if (wg_rng_below(&t->rng, RESTART_ONE_IN) == 0)
            record = restarted(record, clients);
        for (int32_t viewer = 0; viewer < VIEWERS; viewer++) {
            REQUIRE(wg_record_serial(record, viewer) >= serials[viewer], "a serial fell");
            serials[viewer] = wg_record_serial(record, viewer);
            if (wg_rng_below(&t->rng, POLL_ONE_IN) == 0)
                poll_record(&clients[viewer], record, viewer);
        }
    }
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++) {
        poll_record(&clients[viewer], record, viewer);
        require_events(clients[viewer].events, record, viewer, "a client");
        json_decref(clients[viewer].events);
    }
    check_own_file(t, record, wg_rng_below(&t->rng, WG_SPECTATOR + 1));
    wg_record_free(record);
}
