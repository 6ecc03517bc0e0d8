/* Charges: a general leads a unit in, to break the enemy, take his guns or take his ground. */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

enum {
    CHARGE,
    CHARGE_WITH_DICE,
    SHOOT,
    ADVANCE
}; /* choices */
enum {
    STAGE,
    AT_GUNS,
    SHAKEN
}; /* fields */
enum {
    NO_CHARGE,
    DECLARED,
    BROKE,
    CAPTURED
}; /* stages */
enum {
    DECLARE_STEP,
    AIM_STEP,
    ASSAULT_STEP,
    ADVANCE_STEP
}; /* steps */
enum {
    IS_AT_GUNS = 0, /* of DECLARE_STEP */
    GENERAL = 0,    /* of AIM_STEP and ASSAULT_STEP */
    UNIT = 0,       /* of ADVANCE_STEP */
    HEX = 1
}; /* arguments */

static const wg_field fields[] = {
    [STAGE] = {.size = sizeof(wg_field),
               .name = "charge",
               .max = CAPTURED,
               .value_names = "none declared broke captured"},
    [AT_GUNS] = {.size = sizeof(wg_field), .name = "charge-at-guns", .max = 1},
    [SHAKEN] = {.size = sizeof(wg_field),
                .name = "shaken",
                .scope = WG_PER_PIECE,
                .max = 1,
                .flags = WG_FIELD_BORROWED},
};

typedef struct config {
    int32_t charge_die, assault_die;
    int32_t bad_footing[4];
} config;

/* BC-M32, BC-M40: the two special dice. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "die charge infantry infantry sabers flag flag flag by BC-M32\n"
                       "die assault infantry cavalry artillery sabers sabers sabers by BC-M40\n"
                       "spare-units");
    return WG_OK;
}

static wg_status prepare(void *user, wg_context *context)
{
    (void)user;
    static const char *const bad_footing[] = {"field", "orchard", "river", "swamp"};
    config *names = wg_config(context);
    names->charge_die = wg_bc_named(context, WG_BC_DIE_NAME, "charge");
    names->assault_die = wg_bc_named(context, WG_BC_DIE_NAME, "assault");
    for (int32_t at = 0; at < 4; at++)
        names->bad_footing[at] = wg_bc_named(context, WG_BC_TERRAIN_NAME, bad_footing[at]);
    return WG_OK;
}

/* Another variant may remove a piece while a step about it is pending. */
static bool is_on_board(wg_context *context, int32_t piece)
{
    return wg_bc_piece(context, piece, WG_BC_CELL) != WG_BC_NONE;
}

/* BC-M29: infantry or cavalry of two figures or more, with a general, next to its target. */
static bool is_fit_to_charge(wg_context *context, const wg_bc_attack *attack)
{
    const int32_t general =
        attack->distance == 1 ? wg_bc_general_at(context, attack->from) : WG_BC_NONE;
    return general != WG_BC_NONE && !wg_field_get(context, SHAKEN, general) &&
           wg_bc_piece(context, attack->attacker, WG_BC_ARM) != WG_BC_ARTILLERY &&
           wg_bc_piece(context, attack->attacker, WG_BC_FIGURES) >= 2;
}

/* BC-M30: not from bad footing, and not at a lone general. */
static wg_status declared(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    if (!is_fit_to_charge(context, attack))
        return WG_OK;
    const config *names = wg_config(context);
    for (int32_t at = 0; at < 4; at++)
        if (wg_bc_terrain_at(context, attack->from) == names->bad_footing[at])
            return WG_OK;
    const int32_t arm = wg_bc_piece(context, attack->target, WG_BC_ARM);
    if (arm != WG_BC_GENERAL)
        wg_push_step(context, DECLARE_STEP, wg_bc_game(context, WG_BC_ATTACKING),
                     arm == WG_BC_ARTILLERY, 0, 0);
    return WG_OK;
}

/* BC-M31: exactly two dice are swapped, or none. BC-X6: only battle dice, so not twice. */
static wg_status offer_charge(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    wg_offer(context, WG_ACTION_CHOICE, CHARGE);
    if (wg_bc_dice(context, 0) >= 2)
        wg_offer(context, WG_ACTION_CHOICE, CHARGE_WITH_DICE);
    return WG_OK;
}

static wg_status declare_charge(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value == WG_DONE)
        return WG_OK;
    const int32_t swapped = pending->value == CHARGE_WITH_DICE ? 2 : 0;
    wg_bc_swap_dice(context, ((config *)wg_config(context))->charge_die, swapped);
    wg_field_set(context, STAGE, 0, DECLARED);
    wg_field_set(context, AT_GUNS, 0, pending->args[IS_AT_GUNS]);
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_NUMBER("dice", swapped)};
    wg_emit(context, WG_SEEN_BY_ALL, "charged", "BC-M29 BC-M31",
            swapped > 0 ? "The {side} unit charges, with {dice} charge dice."
                        : "The {side} unit charges.",
            values, 2);
    return WG_OK;
}

/* BC-M33: three flags or more break the target. With fewer it is an ordinary battle. */
static wg_status rolled(void *user, wg_context *context, const wg_bc_attack *attack,
                        wg_bc_result *result)
{
    (void)user;
    if (wg_field_get(context, STAGE, 0) != DECLARED || result->faces[WG_BC_FLAG] < 3)
        return WG_OK;
    wg_field_set(context, STAGE, 0, BROKE);
    const wg_value values[] = {WG_CELL("cell", attack->to)};
    wg_emit(context, WG_SEEN_BY_ALL, "broke", "BC-M33",
            "With three flags, the charge breaks the unit at {cell}.", values, 1);
    return WG_OK;
}

/* BC-M37 gives the order: hits, capture, general, and then (BC-M36) the retreat of what is left. */
static wg_status hits_taken(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    if (wg_field_get(context, STAGE, 0) != BROKE)
        return WG_OK;

    /* BC-M34: artillery with one figure left is captured. */
    const int32_t unit = wg_bc_unit_at(context, attack->to);
    if (unit != WG_BC_NONE && wg_field_get(context, AT_GUNS, 0) &&
        wg_bc_piece(context, unit, WG_BC_FIGURES) == 1) {
        wg_bc_eliminate(context, unit, "BC-M34");
        wg_field_set(context, STAGE, 0, CAPTURED);
    }
    const int32_t general = wg_bc_general_at(context, attack->to);
    if (general != WG_BC_NONE)
        wg_push_step(context, AIM_STEP, wg_bc_game(context, WG_BC_ATTACKING), general, 0, 0);
    return WG_OK;
}

/* BC-M35: the attacker may roll one assault die at the target's general. */
static wg_status offer_shot(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    wg_offer(context, WG_ACTION_CHOICE, SHOOT);
    return WG_OK;
}

static wg_status take_aim(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value == SHOOT)
        wg_push_step(context, ASSAULT_STEP, pending->player, pending->args[GENERAL], 0, 0);
    return WG_OK;
}

static wg_status assault_die(void *user, wg_context *context, const wg_pending *pending,
                             wg_roll *roll)
{
    (void)user;
    (void)pending;
    wg_bc_die_roll(context, ((config *)wg_config(context))->assault_die, roll);
    return WG_OK;
}

static wg_status shoot(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t general = pending->args[GENERAL];
    if (!is_on_board(context, general))
        return WG_OK;
    const wg_value values[] = {WG_SIDE("side", 1 - pending->player), WG_TEXT("kind", "general"),
                               WG_NUMBER("piece", general),
                               WG_CELL("cell", wg_bc_piece(context, general, WG_BC_CELL))};
    if (pending->value == WG_BC_SABERS)
        wg_bc_eliminate(context, general, "BC-M35");
    else
        wg_emit(context, WG_SEEN_BY_ALL, "missed", "BC-M35",
                "The shot misses the {side} general at {cell}.", values, 4);
    return WG_OK;
}

/* BC-M36: the guns change hands once their general has gone. */
static void turn_the_guns_round(wg_context *context, int32_t side, int32_t cell)
{
    const wg_value values[] = {WG_SIDE("side", side), WG_CELL("cell", cell)};
    if (wg_bc_add_unit(context, side, WG_BC_ARTILLERY, cell, 1) != WG_BC_NONE)
        wg_emit(context, WG_SEEN_BY_ALL, "captured", "BC-M34",
                "The {side} side mans the guns at {cell}.", values, 2);
}

static wg_status battle_over(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    const int32_t stage = wg_field_get(context, STAGE, 0);
    if (stage == NO_CHARGE)
        return WG_OK;
    const int32_t side = wg_bc_game(context, WG_BC_ATTACKING);
    if (stage == CAPTURED)
        turn_the_guns_round(context, side, attack->to);
    else if (stage == BROKE && !wg_field_get(context, AT_GUNS, 0) && attack->target == WG_BC_NONE &&
             attack->attacker != WG_BC_NONE)
        wg_push_step(context, ADVANCE_STEP, side, attack->attacker, attack->to, 0);
    wg_field_set(context, STAGE, 0, NO_CHARGE);
    wg_field_set(context, AT_GUNS, 0, 0);
    return WG_OK;
}

/* BC-M37: the unit may follow infantry or cavalry into the hex that it left empty. */
static wg_status offer_advance(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (is_on_board(context, pending->args[UNIT]) &&
        wg_bc_may_enter(context, pending->args[UNIT], pending->args[HEX])) {
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
        wg_offer(context, WG_ACTION_CHOICE, ADVANCE);
    }
    return WG_OK;
}

static wg_status advance(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value != ADVANCE)
        return WG_OK;
    const int32_t unit = pending->args[UNIT];
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_NUMBER("piece", unit),
                               WG_CELL("from", wg_bc_piece(context, unit, WG_BC_CELL)),
                               WG_CELL("to", pending->args[HEX])};
    wg_emit(context, WG_SEEN_BY_ALL, "moved", "BC-M37",
            "The {side} unit charges on from {from} to {to}.", values, 4);
    wg_bc_place(context, unit, pending->args[HEX]);
    return WG_OK;
}

/* For bots: a charge and a shot at the general cost nothing, but an advance is a risk. */
static wg_status rate_choice(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating)
{
    (void)user;
    (void)context;
    *rating = pending->value == CHARGE_WITH_DICE                    ? 20
              : pending->value == CHARGE || pending->value == SHOOT ? 10
                                                                    : -(pending->value == ADVANCE);
    return WG_OK;
}

static wg_status check_general(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t arm = wg_bc_piece(context, pending->args[GENERAL], WG_BC_ARM);
    return arm == WG_BC_GENERAL ? WG_OK : WG_ERROR_ILLEGAL;
}

static wg_status check_unit(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t arm = wg_bc_piece(context, pending->args[UNIT], WG_BC_ARM);
    return arm != WG_BC_NONE && arm != WG_BC_GENERAL ? WG_OK : WG_ERROR_ILLEGAL;
}

/* Each row has a step, a choice, and then its label and hint. */
static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    static const char *const words[][4] = {
        {"charges/charge", "done", "Battle without charging", ""},
        {"charges/charge", "charge", "Charge", "three flags break the target"},
        {"charges/charge", "charge-with-dice", "Charge with two charge dice",
         "they show flags more often, and three flags break the target"},
        {"charges/aim", "done", "Spare the general", ""},
        {"charges/aim", "shoot-general", "Shoot at the general",
         "sabers on an assault die eliminate him"},
        {"charges/advance", "done", "Stay put", ""},
        {"charges/advance", "advance", "Advance into the empty hex", ""},
    };
    for (size_t at = 0; at < sizeof words / sizeof words[0]; at++) {
        if (strcmp(pending->step, words[at][0]) == 0 &&
            strcmp(pending->choice, words[at][1]) == 0) {
            wg_show(context, "label", words[at][2]);
            wg_show(context, "hint", words[at][3]);
        }
    }
    return WG_OK;
}

static const wg_step steps[] = {
    [DECLARE_STEP] = {.size = sizeof(wg_step),
                      .name = "charge",
                      .rule = "BC-M31",
                      .prompt = "Charge, or fight an ordinary battle.",
                      .lies_on = "dice",
                      .whose = WG_ACTIVE_PLAYER,
                      .args = {[IS_AT_GUNS] = {"at-guns", WG_ARG_NUMBER, 0, 1}},
                      .offer = offer_charge,
                      .answer = declare_charge,
                      .rate = rate_choice},
    [AIM_STEP] = {.size = sizeof(wg_step),
                  .name = "aim",
                  .rule = "BC-M35",
                  .prompt = "Roll an assault die at the general, if you wish.",
                  .flags = WG_STEP_ON_TOP,
                  .lies_on = "flags",
                  .whose = WG_ACTIVE_PLAYER,
                  .args = {[GENERAL] = {"general", .type = WG_ARG_ENEMY_PIECE}},
                  .check = check_general,
                  .offer = offer_shot,
                  .answer = take_aim,
                  .rate = rate_choice},
    [ASSAULT_STEP] = {.size = sizeof(wg_step),
                      .name = "assault",
                      .rule = "BC-M35",
                      .prompt = "An assault die is rolled at the general.",
                      .faces = "infantry cavalry artillery sabers flag",
                      .flags = WG_STEP_ON_TOP,
                      .lies_on = "flags",
                      .whose = WG_ACTIVE_PLAYER,
                      .args = {[GENERAL] = {"general", .type = WG_ARG_ENEMY_PIECE}},
                      .check = check_general,
                      .roll = assault_die,
                      .answer = shoot},
    [ADVANCE_STEP] =
        {.size = sizeof(wg_step),
         .name = "advance",
         .rule = "BC-M37",
         .prompt = "Advance into the empty hex, or stay put.",
         .flags = WG_STEP_ON_TOP,
         .lies_on = "battle",
         .whose = WG_ACTIVE_PLAYER,
         .args =
             {[UNIT] = {"unit", .type = WG_ARG_OWN_PIECE}, [HEX] = {"hex", .type = WG_ARG_CELL}},
         .check = check_unit,
         .offer = offer_advance,
         .answer = advance,
         .rate = rate_choice},
};

static const wg_bc_hooks hooks = {.size = sizeof hooks,
                                  .declared = declared,
                                  .rolled = rolled,
                                  .hits_taken = hits_taken,
                                  .battle_over = battle_over};

const wg_variant wgi_bc_charges = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "charges",
    .summary = "A unit with a general may charge; three flags take guns or ground.",
    .author = "Walt Mulder",
    .rules = "BC-M29 BC-M30 BC-M31 BC-M32 BC-M33 BC-M34 BC-M35 BC-M36 BC-M37",
    .conflicts = "capturing-the-guns",
    .conflict_rule = "BC-X1",
    .choices = "charge charge-with-dice shoot-general advance",
    .action_rules = "BC-M31 charge-with-dice\n"
                    "BC-M35 shoot-general\n"
                    "BC-M37 advance",
    .config_size = sizeof(config),
    .fields = fields,
    .field_count = sizeof fields / sizeof fields[0],
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .configure = configure,
    .prepare = prepare,
    .describe = describe,
};
