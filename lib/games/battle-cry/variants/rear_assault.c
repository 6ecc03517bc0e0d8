/* Rear assault: deadlier dice against a unit that is caught between two. */
#include <stdbool.h>
#include <string.h>
#include <wargame/battle-cry.h>

enum {
    ASSAULT_DICE
}; /* choices */
enum {
    SWAP
}; /* steps */

/* BC-M40: an assault die has no flag. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "die assault infantry cavalry artillery sabers sabers sabers by BC-M40");
    return WG_OK;
}

/* In half hexes to the east, and rows to the south. */
typedef struct vector {
    int16_t x, y;
} vector;

typedef struct config {
    vector centres[64 * WG_BC_MAX_WORDS];
} config;

static wg_status map_centres(void *user, wg_context *context)
{
    (void)user;
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells board = {words, wg_bc_game(context, WG_BC_WORDS)};
    for (int32_t section = 0; section < 3; section++)
        wg_bc_cells(context, WG_BC_SECTION, WG_BC_SKIRMISH + section, &board);
    config *map = wg_config(context);
    WG_EACH_CELL (cell, &board)
        map->centres[cell] = (vector){(int16_t)wg_bc_hex(context, cell, WG_BC_HEX_X),
                                      (int16_t)wg_bc_hex(context, cell, WG_BC_HEX_Y)};
    return WG_OK;
}

static vector line_between(const config *map, int32_t from, int32_t to)
{
    return (vector){(int16_t)(map->centres[to].x - map->centres[from].x),
                    (int16_t)(map->centres[to].y - map->centres[from].y)};
}

/* A row is sqrt(3) half hexes high. */
static int64_t dot(vector a, vector b)
{
    return a.x * b.x + 3 * a.y * b.y;
}

/* BC-M39: seen from the target, the two are 150 degrees apart or more. */
static bool are_opposite(vector a, vector b)
{
    const int64_t across = dot(a, b);
    return across < 0 && 4 * across * across >= 3 * dot(a, a) * dot(b, b);
}

/* BC-M39: it is next to the target, or could battle it. Under revision 1 both are next to it. */
static bool is_near_enough(wg_context *context, const wg_bc_attack *attack, int32_t cell)
{
    const bool is_adjacent = wg_distance(context, cell, attack->to) == 1;
    if (wg_revision(context) == 1)
        return is_adjacent && attack->distance == 1;
    return is_adjacent || wg_bc_attack_dice(context, wg_bc_unit_at(context, cell), cell,
                                            attack->target, attack->to) > 0;
}

/* BC-M38: a friendly unit, ordered or not, is opposite. BC-X7: the target's facing does not matter.
 */
static wg_status declared(void *user, wg_context *context, const wg_bc_attack *attack)
{
    (void)user;
    if (wg_bc_unit_at(context, attack->to) == WG_BC_NONE)
        return WG_OK;
    const int32_t side = wg_bc_game(context, WG_BC_ATTACKING);
    const config *map = wg_config(context);
    const vector to_attacker = line_between(map, attack->to, attack->from);
    uint64_t words[WG_BC_MAX_WORDS] = {0};
    wg_cells friends = {words, wg_bc_game(context, WG_BC_WORDS)};
    wg_bc_cells(context, WG_BC_UNITS, side, &friends);
    WG_EACH_CELL (cell, &friends) {
        if (are_opposite(to_attacker, line_between(map, attack->to, cell)) &&
            is_near_enough(context, attack, cell)) {
            wg_push_step(context, SWAP, side, 0, 0, 0);
            break;
        }
    }
    return WG_OK;
}

/* BC-M39: exactly two dice, or none. BC-X6: a charge may swap two more, if there are any. */
static wg_status offer_swap(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    (void)pending;
    if (wg_bc_dice(context, 0) >= 2) {
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
        wg_offer(context, WG_ACTION_CHOICE, ASSAULT_DICE);
    }
    return WG_OK;
}

static wg_status swap(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->value != ASSAULT_DICE)
        return WG_OK;
    wg_bc_swap_dice(context, wg_bc_named(context, WG_BC_DIE_NAME, "assault"), 2);
    const wg_value values[] = {WG_SIDE("side", pending->player)};
    wg_emit(context, WG_SEEN_BY_ALL, "assaulted", "BC-M38",
            "The {side} unit takes two assault dice.", values, 1);
    return WG_OK;
}

/* The attacker swaps, and another variant may have him attack out of turn. */
static wg_status check_swap(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    return pending->player == wg_bc_game(context, WG_BC_ATTACKING) ? WG_OK : WG_ERROR_ILLEGAL;
}

/* For bots: assault dice hit more often. */
static wg_status rate_swap(void *user, wg_context *context, const wg_pending *pending,
                           int32_t *rating)
{
    (void)user;
    (void)context;
    *rating = pending->value == ASSAULT_DICE ? 30 : 0;
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (strcmp(pending->step, "rear-assault/swap") != 0)
        return WG_OK;
    wg_show(context, "label",
            pending->value == WG_DONE ? "Keep the dice" : "Take two assault dice");
    if (pending->value == ASSAULT_DICE)
        wg_show(context, "hint", "they hit more often, and have no flag");
    return WG_OK;
}

static const wg_step steps[] = {
    [SWAP] = {.size = sizeof(wg_step),
              .name = "swap",
              .rule = "BC-M39",
              .prompt = "Swap two dice for assault dice, or keep them.",
              .lies_on = "dice",
              .check = check_swap,
              .offer = offer_swap,
              .answer = swap,
              .rate = rate_swap},
};

static const wg_bc_hooks hooks = {.size = sizeof hooks, .declared = declared};

const wg_variant wgi_bc_rear_assault = {
    .size = sizeof(wg_variant),
    .game = "battle-cry",
    .name = "rear-assault",
    .summary = "Swap two dice for assault dice against a unit caught between two of yours.",
    .author = "Walt Mulder",
    .rules = "BC-M38 BC-M39 BC-M40",
    .choices = "assault-dice",
    .config_size = sizeof(config),
    .steps = steps,
    .step_count = sizeof steps / sizeof steps[0],
    .hooks = &hooks,
    .configure = configure,
    .prepare = map_centres,
    .describe = describe,
};
