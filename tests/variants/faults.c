/* A variant's faulty answer fails the call, names the variant, and leaves the state as it was. */
#include "variants/probe.h"

enum {
    OFF_BOARD,
    OCCUPIED,
    LONG_MOVE,
    FAR_TARGET,
    NEGATIVE_DICE,
    NEGATIVE_SWAP,
    NEGATIVE_HITS,
    RETREAT_OFF,
    BAD_STATUS,
    OWN_REASON,
    WRITE_IN_QUESTION,
    FIELD_RANGE,
    BAD_PIECE,
    ENDLESS,
    DEEP_STACK,
    EMPTY_ROLL,
    BAD_OFFER,
    FAULTS
};

static const char *const messages[FAULTS] = {[OFF_BOARD] = "off the board",
                                             [OCCUPIED] = "cannot enter",
                                             [LONG_MOVE] = "out of range",
                                             [FAR_TARGET] = "no enemy in range",
                                             [NEGATIVE_DICE] = "-1 dice",
                                             [NEGATIVE_SWAP] = "swapped -2",
                                             [NEGATIVE_HITS] = "-1 hits",
                                             [RETREAT_OFF] = "cannot enter",
                                             [BAD_STATUS] = "status 99",
                                             [OWN_REASON] = "out of powder",
                                             [WRITE_IN_QUESTION] = "only being asked",
                                             [FIELD_RANGE] = "out of range",
                                             [BAD_PIECE] = "piece 9999",
                                             [ENDLESS] = "never ends",
                                             [DEEP_STACK] = "16 were pending",
                                             [EMPTY_ROLL] = "add up to 0",
                                             [BAD_OFFER] = "cannot offer"};

enum {
    AGAIN,
    ROLL,
    OFFER
};

#define IS(fault) (*(const int *)user == (fault))

static wg_status reach(void *user, wg_context *context, const wg_bc_move *move, wg_cells *cells)
{
    (void)move;
    if (IS(OFF_BOARD))
        wg_cells_add(cells, 120);
    if (IS(OCCUPIED))
        wg_cells_add(cells, wg_cell_named(context, "12,4"));
    if (IS(WRITE_IN_QUESTION))
        wg_field_set(context, 0, 0, 1);
    return WG_OK;
}

static wg_status plan_move(void *user, wg_context *context, wg_bc_move *move)
{
    (void)context;
    move->allowance = IS(LONG_MOVE) ? 1000 : move->allowance;
    return WG_OK;
}

static wg_status targets(void *user, wg_context *context, int32_t unit, wg_cells *cells)
{
    (void)context;
    (void)unit;
    return IS(FAR_TARGET) ? wg_cells_add(cells, 0) : WG_OK;
}

static wg_status base_dice(void *user, wg_context *context, const wg_bc_attack *attack,
                           int32_t *dice)
{
    (void)context;
    (void)attack;
    *dice = IS(NEGATIVE_DICE) ? -1 : *dice;
    return WG_OK;
}

static wg_status declared(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)attack;
    wg_field_set(context, 0, 0, IS(FIELD_RANGE) ? 2 : 1);
    if (IS(NEGATIVE_SWAP))
        wg_bc_swap_dice(context, 0, -2);
    if (IS(BAD_PIECE))
        wg_bc_eliminate(context, 9999, NULL);
    for (int pushes = IS(DEEP_STACK) ? 20 : IS(ENDLESS); pushes > 0; pushes--)
        wg_push_step(context, AGAIN, 0, 0, 0, 0);
    if (IS(EMPTY_ROLL) || IS(BAD_OFFER))
        wg_push_step(context, IS(EMPTY_ROLL) ? ROLL : OFFER, 0, 0, 0, 0);
    return IS(OWN_REASON) ? wg_fail(context, "P-1", "out of powder") : IS(BAD_STATUS) ? 99 : WG_OK;
}

static wg_status rolled(void *user, wg_context *context, const wg_bc_attack *attack,
                        wg_bc_result *result)
{
    (void)context;
    (void)attack;
    result->hits = IS(NEGATIVE_HITS) ? -1 : result->hits;
    return WG_OK;
}

static wg_status plan_retreat(void *user, wg_context *context, wg_bc_retreat *retreat)
{
    (void)context;
    retreat->directions |= IS(RETREAT_OFF) ? 1 << WG_BC_SE : 0; /* onto the attacker */
    return WG_OK;
}

static wg_status again(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_push_step(context, AGAIN, pending->player, 0, 0, 0);
    return WG_OK;
}

static wg_status no_chances(void *user, wg_context *context, const wg_pending *pending,
                            wg_roll *roll)
{
    (void)user;
    (void)context;
    (void)pending;
    roll->faces = 6;
    return WG_OK;
}

static wg_status offer_nowhere(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CELL, 113);
    return WG_OK;
}

static const wg_bc_hooks hooks = {.size = sizeof hooks,
                                  .reach = reach,
                                  .plan_move = plan_move,
                                  .targets = targets,
                                  .base_dice = base_dice,
                                  .declared = declared,
                                  .rolled = rolled,
                                  .plan_retreat = plan_retreat};
static const wg_field field = {.size = sizeof field, .name = "flag", .max = 1};
static const wg_step steps[] = {
    [AGAIN] = {.size = sizeof(wg_step), .name = "again", .answer = again},
    [ROLL] = {.size = sizeof(wg_step), .name = "roll", .roll = no_chances, .answer = again},
    [OFFER] = {.size = sizeof(wg_step), .name = "offer", .offer = offer_nowhere, .answer = again},
};

static const char *const attack[] = {"play probe-centre",
                                     "order 13,5",
                                     "move 13,5",
                                     "to 13,5",
                                     "battle 13,5",
                                     "target 12,4",
                                     "roll infantry cavalry cavalry flag",
                                     "retreat 11,3"};

TEST_EACH(a_faulty_answer_names_the_variant_and_changes_nothing, FAULTS)
{
    int fault = _i;
    const wg_variant probe = {PROBE,
                              .hooks = &hooks,
                              .fields = &field,
                              .field_count = 1,
                              .steps = steps,
                              .step_count = COUNT_OF(steps),
                              .user = &fault};
    wg_state *state = new_duel(&probe);
    wg_state *before = clone_of(state);

    wg_error err;
    int done = 0;
    for (; done < COUNT_OF(attack) &&
           wg_state_apply(state, action_named(state, attack[done]), &err) == WG_OK;
         done++)
        wg_state_copy(before, state, NULL);
    ck_assert_int_lt(done, COUNT_OF(attack));
    ck_assert_int_eq(err.status, WG_ERROR_VARIANT);
    ck_assert_msg(strstr(err.message, "\"probe") != NULL &&
                      strstr(err.message, messages[_i]) != NULL,
                  "%s", err.message);
    ck_assert(same_state(state, before));

    /* Once the variant behaves, the game goes on from where it was. */
    fault = FAULTS;
    for (; done < COUNT_OF(attack); done++)
        PLAY(state, attack[done]);
    ck_assert_int_eq(wg_state_check(state, NULL), WG_OK);
    wg_state_free(before);
    wg_state_free(state);
}

TEST(a_fault_fails_a_query_and_leaves_a_record_as_it_was)
{
    int fault = OFF_BOARD;
    const wg_variant probe = {PROBE, .hooks = &hooks, .user = &fault};
    wg_state *state = new_duel(&probe);
    wg_error err;
    ck_assert_uint_eq(wg_state_query(state, 0, "reach 13,5", NULL, 0, &err), 0);
    ck_assert_int_eq(err.status, WG_ERROR_VARIANT);

    PLAY(state, attack[0], attack[1]);
    wg_record *record = NULL;
    REQUIRE_OK(wg_record_from_state(state, &record, &err));
    ck_assert_int_eq(wg_record_apply(record, action_named(state, attack[2]), &err),
                     WG_ERROR_VARIANT);
    ck_assert_int_eq(wg_record_length(record), 0);
    ck_assert(same_state(wg_record_state(record), state));
    wg_record_free(record);
    wg_state_free(state);
}
