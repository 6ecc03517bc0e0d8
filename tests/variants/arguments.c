/* Every function for variants, given NULL, a wild number, or the context of another game. */
#include <wargame/1776.h>
#include <wargame/1815.h>
#include <wargame/battle-cry.h>
#include <wargame/travelbattle.h>
#include <wargame/variant.h>

#include "support/test.h"

/* Which of the calls below to make, and with what. */
typedef struct {
    int chosen;
    int32_t n1, n2, n3, n4; /* each must be in some range */
    int32_t any;            /* has no wrong value */
    const char *text;

    int seen;
    const char *call; /* as it is written */
    int64_t result;
} trial;

#define ASK(expression)                                                                            \
    if (t->seen++ == t->chosen)                                                                    \
    t->call = #expression, t->result = (int64_t)(expression)
#define DO(statement) ASK((statement, 0))

static void call_common(wg_context *c, trial *t)
{
    ASK(wg_values_on(c));
    ASK(wg_variant_is_on(c, t->text));
    ASK(wg_config(c) != NULL);
    DO(wg_define(c, t->text));
    ASK(wg_revision(c));
    ASK(wg_field_get(c, t->n1, t->n2));
    DO(wg_field_set(c, t->n1, t->n2, t->n3));
    DO(wg_push_step(c, t->n1, t->n2, t->any, t->any, t->any));
    DO(wg_cause(c, WG_EFFECT(t->n1, .player = t->n2)));
    ASK(wg_can_cause(c, WG_EFFECT(t->n1, .player = t->n2)));
    DO(wg_offer(c, t->n1, t->n2));
    ASK(wg_is_listening(c));
    DO(wg_emit(c, t->any, t->text, t->text, t->text, NULL, t->any));
    DO(wg_cite(c, t->text, t->text));
    ASK(wg_fail(c, t->text, t->text) == WG_OK);
    DO(wg_reveal(c));
    DO(wg_show(c, t->text, t->text));
    ASK(wg_neighbour(c, t->n1, t->n2));
    ASK(wg_distance(c, t->n1, t->n2));
    ASK(wg_cell_named(c, t->text));
}

static void call_battle_cry(wg_context *c, trial *t)
{
    ASK(wg_bc_game(c, t->n1));
    ASK(wg_bc_piece(c, t->n1, t->n2));
    ASK(wg_bc_side(c, t->n1, t->n2));
    ASK(wg_bc_hex(c, t->n1, t->n2));
    ASK(wg_bc_attack_dice(c, t->n1, t->n2, t->n3, t->n4));
    ASK(wg_bc_discards(c, t->n1));
    ASK(wg_bc_copies(c, t->n1));
    ASK(wg_bc_marker_against(c, t->n1, t->n2));
    ASK(wg_bc_side_name(c, t->n1)[0]);
    ASK(wg_bc_next_ordered(c, t->n1));
    ASK(wg_bc_unit_at(c, t->n1));
    ASK(wg_bc_general_at(c, t->n1));
    ASK(wg_bc_terrain_at(c, t->n1));
    ASK(wg_bc_named(c, t->n1, t->text));
    DO(wg_bc_cells(c, t->n1, t->n2, NULL));
    ASK(wg_bc_hand(c, t->n1, t->n2));
    ASK(wg_bc_sees(c, t->n1, t->n2));
    ASK(wg_bc_in_arc(c, t->n1, t->n2, t->n3));
    DO(wg_bc_keep_arc(c, t->n1, t->n2, NULL));
    ASK(wg_bc_forward(c, t->n1, t->n2));
    ASK(wg_bc_may_enter(c, t->n1, t->n2));
    DO(wg_bc_flood(c, NULL, NULL));
    DO(wg_bc_plan_retreat(c, NULL));
    ASK(wg_bc_dice(c, t->n1));
    DO(wg_bc_die_roll(c, t->n1, NULL));
    DO(wg_bc_offer_hand(c, t->n1));
    ASK(wg_bc_rate_facing(c, t->n1, t->n2));
    ASK(wg_bc_rate_card(c, t->n1));
    DO(wg_bc_add_dice(c, t->n1, t->text, t->text));
    DO(wg_bc_pass(c));
    DO(wg_bc_discard(c, t->n1, t->text));
    DO(wg_bc_limit_orders(c, t->any));
    DO(wg_bc_order(c, t->n1));
    DO(wg_bc_forbid(c, t->n1, t->any));
    DO(wg_bc_move_again(c, t->n1));
    DO(wg_bc_place(c, t->n1, t->n2));
    DO(wg_bc_report_facing(c, t->n1, t->n2, t->text));
    DO(wg_bc_swap_dice(c, t->n1, t->n2));
    DO(wg_bc_eliminate(c, t->n1, t->text));
    ASK(wg_bc_add_unit(c, t->n1, t->n2, t->n3, t->n4));
}

static void call_travelbattle(wg_context *c, trial *t)
{
    ASK(wg_tb_game(c, t->n1));
    ASK(wg_tb_piece(c, t->n1, t->n2));
    ASK(wg_tb_pieces(c, t->n1, t->n2) != 0);
    ASK(wg_tb_terrain_at(c, t->n1));
    ASK(wg_tb_cell(c, t->n1, t->n2));
    ASK(wg_tb_toward(c, t->n1, t->n2, t->n3));
    ASK(wg_tb_kind_named(c, t->text));
    ASK(wg_tb_has_room(c, t->n1, t->n2));
    DO(wg_tb_modify(c, t->n1, t->text, t->text));
    DO(wg_tb_second_die(c, t->text, t->text));
    DO(wg_tb_place(c, t->n1, t->n2));
    DO(wg_tb_destroy(c, t->n1, t->text));
    DO(wg_tb_refit(c, t->n1, t->n2, t->n3));
    ASK(wg_tb_enlist(c, t->n1, t->n2, t->n3));
}

static void call_1815(wg_context *c, trial *t)
{
    ASK(wg_w15_game(c, t->n1));
    ASK(wg_w15_piece(c, t->n1, t->n2));
    ASK(wg_w15_hex(c, t->n1, t->n2));
    ASK(wg_w15_between(c, t->n1, t->n2, t->n3));
    ASK(wg_w15_result(c, t->n1, t->n2, t->n3));
    ASK(wg_w15_gate(c, t->n1, t->n2));
    DO(wg_w15_name(c, t->n1, t->n2));
    ASK(wg_w15_piece_named(c, t->text));
    ASK(wg_w15_has_room(c, t->n1, t->n2));
    DO(wg_w15_commit(c, t->n1));
    DO(wg_w15_disrupt(c, t->n1, t->text));
    DO(wg_w15_offer_hiding(c, t->n1, t->n2, t->n3));
    DO(wg_w15_hide(c, t->n1, t->n2));
    DO(wg_w15_reveal(c, t->n1, t->text));
}

static void call_1776(wg_context *c, trial *t)
{
    ASK(wg_ar_game(c, t->n1));
    ASK(wg_ar_hex(c, t->n1, t->n2));
    ASK(wg_ar_hexside(c, t->n1, t->n2));
    ASK(wg_ar_area_named(c, t->text));
    ASK(wg_ar_count(c, t->n1, t->any));
    ASK(wg_ar_next_hex(c, t->any, t->any));
    ASK(wg_ar_militia(c, t->n1, t->n2));
    ASK(wg_ar_mp_left(c, t->n1, t->any));
    ASK(wg_ar_rating(c, t->n1, t->any));
    ASK(wg_ar_exits(c, t->n1, t->n2));
    ASK(wg_ar_confined(c, t->n1, t->any, t->n2));
    ASK(wg_ar_force(c, t->n1) != WG_AR_NOBODY);
    ASK(wg_ar_card(c, t->n1));
    ASK(wg_ar_terrain_named(c, t->text));
    ASK(wg_ar_area(c, t->n1, t->n2));
    ASK(wg_ar_odds(c, t->n1, t->n2, t->n3));
    ASK(wg_ar_result(c, t->n1, t->any));
    DO(wg_ar_retreat(c, t->n1, t->n2));
    DO(wg_ar_expose(c, t->n1));
}

static const struct {
    const char *game; /* NULL for any */
    void (*call)(wg_context *, trial *);
} families[] = {{NULL, call_common},
                {"battle-cry", call_battle_cry},
                {"travelbattle", call_travelbattle},
                {"1815", call_1815},
                {"1776", call_1776}};

static int count_calls(int family)
{
    trial none = {.chosen = -1};
    families[family].call(NULL, &none);
    return none.seen;
}

TEST_EACH(a_null_context_gets_a_harmless_answer, COUNT_OF(families))
{
    for (int chosen = 0; chosen < count_calls(_i); chosen++) {
        trial t = {.chosen = chosen, .text = "woods"};
        families[_i].call(NULL, &t);
        REQUIRE(t.result <= 0, "%s gives %" PRId64, t.call, t.result);
    }
}

typedef struct {
    wg_variant variant;
    wg_state *state, *before;
    int family;
    trial t;
} bench;

static wg_status make_the_call(void *user, wg_context *context, int32_t viewer, wg_rng *rng)
{
    (void)viewer;
    (void)rng;
    bench *b = user;
    families[b->family].call(context, &b->t);
    return WG_OK;
}

static void open_bench(bench *b, const char *game, int family)
{
    static const wg_field field = {.size = sizeof field, .name = "x-count", .max = 9};
    b->family = family;
    b->variant = (wg_variant){.size = sizeof(wg_variant),
                              .game = game,
                              .name = "x-probe",
                              .user = b,
                              .fields = &field,
                              .field_count = 1,
                              .resample = make_the_call};
    char *spec = formatted("%s+x-probe", game);
    wg_builder *builder = NULL;
    wg_rules *rules = NULL;
    wg_error err;
    REQUIRE_OK(wg_builder_new(NULL, &builder, &err));
    REQUIRE_OK(wg_builder_add_variant(builder, &b->variant, &err));
    REQUIRE_OK(wg_builder_build(builder, spec, &rules, &err));
    b->state = new_state(rules, 1, 0);
    b->before = clone_of(b->state);
    wg_rules_free(rules);
    wg_builder_free(builder);
    free(spec);
}

static void close_bench(bench *b)
{
    wg_state_free(b->state);
    wg_state_free(b->before);
}

/* Returns whether the call was refused, as a fault of the variant's that changed nothing. */
static bool is_refused(bench *b, trial t)
{
    wg_error err;
    b->t = t;
    b->t.call = "no call";
    REQUIRE_OK(wg_state_copy(b->state, b->before, &err));
    if (wg_state_resample(b->state, 0, 1, &err) == WG_OK)
        return false;
    REQUIRE(err.status == WG_ERROR_VARIANT && strstr(err.message, "x-probe") &&
                wg_state_hash(b->state) == wg_state_hash(b->before),
            "%s gives %s", b->t.call, err.message);
    return true;
}

static void try_wild_numbers(bench *b, int chosen, int32_t wild)
{
    const trial trials[] = {{.chosen = chosen, .text = "woods", .n1 = wild},
                            {.chosen = chosen, .text = "woods", .n2 = wild},
                            {.chosen = chosen, .text = "woods", .n3 = wild},
                            {.chosen = chosen, .text = "woods", .n4 = wild},
                            {.chosen = chosen, .text = "woods", .any = wild},
                            {.chosen = chosen, .text = NULL}};
    static const char *const wild_one[] = {"->n1", "->n2", "->n3", "->n4"};
    for (int i = 0; i < COUNT_OF(trials); i++) {
        const bool refused = is_refused(b, trials[i]);
        REQUIRE(refused || i >= COUNT_OF(wild_one) || !strstr(b->t.call, wild_one[i]),
                "%s takes %d for t%s", b->t.call, wild, wild_one[i]);
    }
}

TEST_EACH(a_wild_number_fails_the_call_and_changes_nothing, COUNT_OF(families))
{
    bench b;
    open_bench(&b, families[_i].game ? families[_i].game : wg_game_name(0), _i);
    ck_assert(!is_refused(&b, (trial){.chosen = 0}));
    for (int chosen = 0; chosen < count_calls(_i); chosen++) {
        try_wild_numbers(&b, chosen, INT32_MAX);
        try_wild_numbers(&b, chosen, INT32_MIN);
    }
    close_bench(&b);
}

TEST_EACH(a_game_refuses_the_functions_of_another, COUNT_OF(families) - 1)
{
    bench b;
    const int family = _i + 1;
    open_bench(&b, families[1 + family % (COUNT_OF(families) - 1)].game, family);
    for (int chosen = 0; chosen < count_calls(family); chosen++)
        REQUIRE(is_refused(&b, (trial){.chosen = chosen, .text = "woods"}), "%s works in %s",
                b.t.call, b.variant.game);
    close_bench(&b);
}

TEST(sets_take_null_and_wild_members)
{
    uint64_t words[] = {5, UINT64_MAX};
    wg_cells cells = {.words = words, .count = 1};
    const int32_t wild[] = {INT32_MIN, -1, 64, INT32_MAX};
    for (int i = 0; i < COUNT_OF(wild); i++) {
        ck_assert_int_eq(wg_cells_has(&cells, wild[i]), 0);
        ck_assert_int_eq(wg_cells_add(&cells, wild[i]), WG_ERROR_ARGUMENT);
        wg_cells_remove(&cells, wild[i]);
    }
    ck_assert(words[0] == 5 && words[1] == UINT64_MAX);
    ck_assert_int_eq(wg_cells_next(&cells, INT32_MAX), -1);
    ck_assert_int_eq(wg_tb_next(5, INT32_MAX), WG_TB_NONE);
    ck_assert_int_eq(wg_cells_has(NULL, 0), 0);
    ck_assert_int_eq(wg_cells_add(NULL, 0), WG_ERROR_ARGUMENT);
    ck_assert_int_eq(wg_cells_next(NULL, 0), -1);
    wg_cells_remove(NULL, 0);
    wg_cells_clear(NULL);
}
