/* Skirmishers: a unit splits into two bases, which in the open are safe from guns but give way. */
#include <stdbool.h>
#include <string.h>
#include <wargame/travelbattle.h>

enum {
    EXCHANGE,
    WITHDRAW,
    GIVE_WAY,
    ATTACK
};

enum {
    GIVE_WAY_BASE /* its argument */
};

/* The one field, and its values. */
enum {
    SKIRMISHING
};

enum {
    IDLE,
    PRESSED, /* by cavalry, and yet to give way */
    ATTACKS
};

typedef struct config {
    int32_t kind;
} config;

/* TB-K2, TB-K5, TB-K7: a base moves 2 in any terrain, rallies on 4, and stacks with infantry. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context,
              "kind skirmisher arm other move 2 rally 4 enters-woods yes stacks-with infantry\n");
    return WG_OK;
}

static wg_status prepare(void *user, wg_context *context)
{
    (void)user;
    ((config *)wg_config(context))->kind = wg_tb_kind_named(context, "skirmisher");
    return WG_OK;
}

static bool has(uint64_t pieces, int32_t piece)
{
    return piece >= 0 && piece < WG_TB_MAX_PIECES && (pieces >> piece & 1) != 0;
}

static uint64_t arm(wg_context *context, int32_t which)
{
    return wg_tb_pieces(context, WG_TB_ARM, which);
}

/* Every number that a player's pieces can have. */
static uint64_t numbers_of(int32_t player)
{
    return (uint64_t)UINT32_MAX << WG_TB_MAX_PIECES / 2 * player;
}

static uint64_t enemies_of(int32_t piece)
{
    return numbers_of(piece < WG_TB_MAX_PIECES / 2 ? 1 : 0);
}

static int32_t cell_of(wg_context *context, int32_t piece)
{
    return wg_tb_piece(context, piece, WG_TB_CELL);
}

static uint64_t bases(wg_context *context)
{
    return wg_tb_pieces(context, WG_TB_KIND, ((const config *)wg_config(context))->kind);
}

static uint64_t bases_of(wg_context *context, int32_t player)
{
    return bases(context) & numbers_of(player);
}

/* TB-K9: in cover a base acts as line infantry, so most of its own rules are for the open. */
static bool is_in_the_open(wg_context *context, int32_t base)
{
    const int32_t cell = cell_of(context, base);
    return cell != WG_TB_NONE && wg_tb_terrain_at(context, cell) < WG_TB_WOODS;
}

static uint64_t bases_in_the_open(wg_context *context, uint64_t among)
{
    uint64_t found = bases(context) & among;
    WG_TB_EACH_PIECE (base, found)
        if (!is_in_the_open(context, base))
            found &= ~((uint64_t)1 << base);
    return found;
}

/* TB-K1: once his brigades are formed, a player may give up one infantry unit for two bases. */
static wg_status mustered(void *user, wg_context *context, int32_t player)
{
    (void)user;
    wg_push_step(context, EXCHANGE, player, 0, 0, 0);
    return WG_OK;
}

/* Offers some pieces and "done", or nothing if there are none. */
static wg_status offer_any(wg_context *context, uint64_t pieces)
{
    WG_TB_EACH_PIECE (piece, pieces)
        wg_offer(context, WG_ACTION_PIECE, piece);
    if (pieces != 0)
        wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
    return WG_OK;
}

static wg_status offer_infantry(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const uint64_t army = wg_tb_pieces(context, WG_TB_SIDE, pending->player);
    const bool is_full = army == numbers_of(pending->player);
    const bool is_late = wg_tb_game(context, WG_TB_PHASE) != WG_TB_SET_UP; /* in a typed position */
    return offer_any(context, is_full || is_late ? 0 : army & arm(context, WG_TB_INFANTRY));
}

static wg_status exchange(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_PIECE)
        return WG_OK;
    const int32_t kind = ((const config *)wg_config(context))->kind;
    const int32_t brigade = wg_tb_piece(context, pending->value, WG_TB_BRIGADE);
    wg_tb_refit(context, pending->value, kind, brigade);
    wg_tb_enlist(context, pending->player, kind, brigade);
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_NUMBER("piece", pending->value),
                               WG_NUMBER("brigade", brigade)};
    wg_emit(context, WG_SEEN_BY_ALL, "exchanged", "TB-K1 TB-K2",
            "A {side} infantry unit of brigade {brigade} becomes two bases of skirmishers.", values,
            3);
    return WG_OK;
}

/* TB-K4: a base never blocks a line of sight. */
static wg_status obstacles(void *user, wg_context *context, uint64_t *units)
{
    (void)user;
    *units &= ~bases(context);
    return WG_OK;
}

/*
 * TB-K3, TB-K8: fire does not harm a base in the open, but only a formed unit that is with it.
 * Under revision 1 it harms none in cover either.
 */
static wg_status exposed(void *user, wg_context *context, int32_t gun, uint64_t *units)
{
    (void)user;
    (void)gun;
    *units &= ~(wg_revision(context) == 1 ? bases(context) : bases_in_the_open(context, *units));
    wg_cite(context, "TB-K3", "artillery has no effect on skirmishers in the open");
    return WG_OK;
}

/* TB-7: `turn` is 0 for the cell behind a base, and -1 or 1 for its other rear cells. */
static int32_t rear_cell(wg_context *context, int32_t base, int32_t turn)
{
    const int32_t back = wg_tb_piece(context, base, WG_TB_SIDE) == 0 ? WG_TB_S : WG_TB_N;
    return wg_neighbour(context, cell_of(context, base), (back + turn + 8) % 8);
}

static bool has_room_at_rear(wg_context *context, int32_t base, int32_t turn)
{
    return wg_tb_has_room(context, base, rear_cell(context, base, turn)) != 0;
}

static bool has_rear_cell(wg_context *context, int32_t base)
{
    return has_room_at_rear(context, base, 0) || has_room_at_rear(context, base, -1) ||
           has_room_at_rear(context, base, 1);
}

/* TB-K15: a base with no rear cell stands, unless it is cut off. Under revision 1 it never does. */
static bool stands(wg_context *context, int32_t base)
{
    return wg_revision(context) > 1 && !has_rear_cell(context, base) &&
           !wg_tb_piece(context, base, WG_TB_CUT_OFF);
}

/* TB-K14, TB-K17: those that formed infantry can push back, and so does not fight. */
static uint64_t bases_that_give_way(wg_context *context, uint64_t among)
{
    uint64_t found = bases_in_the_open(context, among);
    WG_TB_EACH_PIECE (base, found)
        if (stands(context, base))
            found &= ~((uint64_t)1 << base);
    return found;
}

/* TB-K6: no road step. TB-K19: cavalry and infantry may end a usual move on a base in the open. */
static wg_status plan_move(void *user, wg_context *context, wg_tb_move *move)
{
    (void)user;
    if (has(bases(context), move->piece)) {
        move->road_step = 0;
        wg_cite(context, "TB-K6", "skirmishers take no extra step on a road");
    } else if (has(arm(context, WG_TB_CAVALRY), move->piece)) {
        move->yielding |= bases_in_the_open(context, enemies_of(move->piece));
    } else if (has(arm(context, WG_TB_INFANTRY), move->piece)) {
        move->yielding |= bases_that_give_way(context, enemies_of(move->piece));
    }
    return WG_OK;
}

static void fall_back(wg_context *context, int32_t base, int32_t to)
{
    const wg_value values[] = {WG_SIDE("side", wg_tb_piece(context, base, WG_TB_SIDE)),
                               WG_TEXT("kind", "skirmisher"), WG_NUMBER("piece", base),
                               WG_CELL("from", cell_of(context, base)), WG_CELL("to", to)};
    wg_tb_place(context, base, to);
    wg_emit(context, WG_SEEN_BY_ALL, "gave-way", "TB-K15",
            "The {side} skirmisher gives way from {from} to {to}.", values, 5);
}

static void stand(wg_context *context, int32_t base)
{
    const wg_value values[] = {WG_SIDE("side", wg_tb_piece(context, base, WG_TB_SIDE)),
                               WG_TEXT("kind", "skirmisher"), WG_NUMBER("piece", base),
                               WG_CELL("cell", cell_of(context, base))};
    wg_emit(context, WG_SEEN_BY_ALL, "held", "TB-K15",
            "The {side} skirmisher at {cell} has no room to give way.", values, 4);
}

/* Destroys a base, and first says why. */
static void lose(wg_context *context, int32_t base, const char *type, const char *rule,
                 const char *sentence)
{
    const wg_value values[] = {WG_SIDE("side", wg_tb_piece(context, base, WG_TB_SIDE)),
                               WG_TEXT("kind", "skirmisher"), WG_NUMBER("piece", base),
                               WG_CELL("cell", cell_of(context, base))};
    wg_emit(context, WG_SEEN_BY_ALL, type, rule, sentence, values, 4);
    wg_tb_destroy(context, base, rule);
}

/* TB-K15: straight back if it can, or else to another rear cell; but never past an enemy unit. */
static void give_way(wg_context *context, int32_t base)
{
    if (has_room_at_rear(context, base, 0))
        fall_back(context, base, rear_cell(context, base, 0));
    else if (stands(context, base))
        stand(context, base);
    else if (has_rear_cell(context, base) && !wg_tb_piece(context, base, WG_TB_CUT_OFF))
        wg_push_step(context, GIVE_WAY, wg_tb_piece(context, base, WG_TB_SIDE), base, 0, 0);
    else
        lose(context, base, "cornered", "TB-K15",
             "The {side} skirmisher at {cell} cannot give way.");
}

static wg_status offer_rear_cells(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t base = pending->args[GIVE_WAY_BASE];
    if (!has(bases_in_the_open(context, numbers_of(pending->player)), base))
        return WG_OK;
    for (int32_t turn = -1; turn <= 1; turn += 2)
        if (has_room_at_rear(context, base, turn))
            wg_offer(context, WG_ACTION_CELL, rear_cell(context, base, turn));
    return WG_OK;
}

static wg_status take_rear_cell(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    fall_back(context, pending->args[GIVE_WAY_BASE], pending->value);
    return WG_OK;
}

/* TB-K12, TB-K14: cavalry rides a base down, and infantry pushes it back. */
static wg_status moved(void *user, wg_context *context, int32_t piece, int32_t from)
{
    (void)user;
    (void)from;
    const uint64_t there = wg_tb_pieces(context, WG_TB_CELL, cell_of(context, piece));
    if (there == (uint64_t)1 << piece)
        return WG_OK;
    const uint64_t hostile = there & bases(context) & enemies_of(piece);
    WG_TB_EACH_PIECE (base, hostile) {
        if (has(arm(context, WG_TB_CAVALRY), piece))
            lose(context, base, "ridden-down", "TB-K12",
                 "Cavalry rides down the {side} skirmisher at {cell}.");
        else
            give_way(context, base);
    }
    return WG_OK;
}

static uint64_t enemies_beside(wg_context *context, int32_t base)
{
    return wg_tb_pieces(context, WG_TB_BESIDE, cell_of(context, base)) & enemies_of(base);
}

/* TB-K13: supported bases give way to cavalry. After that come the choices of TB-K16. */
static wg_status fights_starting(void *user, wg_context *context, int32_t player)
{
    (void)user;
    const uint64_t defending = bases_of(context, 1 - player);
    wg_push_step(context, ATTACK, player, 0, 0, 0);
    wg_push_step(context, WITHDRAW, 1 - player, 0, 0, 0);
    WG_TB_EACH_PIECE (base, defending) {
        const uint64_t there = wg_tb_pieces(context, WG_TB_CELL, cell_of(context, base));
        if (there != (uint64_t)1 << base && (there & arm(context, WG_TB_INFANTRY)) != 0 &&
            (enemies_beside(context, base) & arm(context, WG_TB_CAVALRY)) != 0)
            wg_field_set(context, SKIRMISHING, base, PRESSED);
    }
    return WG_OK;
}

static wg_status offer_pressed(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const uint64_t own = bases_of(context, pending->player);
    WG_TB_EACH_PIECE (base, own)
        if (wg_field_get(context, SKIRMISHING, base) == PRESSED && is_in_the_open(context, base))
            wg_offer(context, WG_ACTION_PIECE, base);
    return WG_OK;
}

static wg_status withdraw(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    wg_field_set(context, SKIRMISHING, pending->value, IDLE);
    wg_push_step(context, WITHDRAW, pending->player, 0, 0, 0);
    give_way(context, pending->value);
    return WG_OK;
}

static bool is_beside_prey(wg_context *context, int32_t base)
{
    const uint64_t enemies = enemies_beside(context, base);
    return enemies != 0 &&
           (enemies & (arm(context, WG_TB_INFANTRY) | arm(context, WG_TB_ARTILLERY))) != 0;
}

/* TB-K16: in its own turn a base in the open may take on formed infantry and guns. */
static wg_status offer_attackers(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    uint64_t able = bases_of(context, pending->player);
    WG_TB_EACH_PIECE (base, able)
        if (!is_beside_prey(context, base) || !is_in_the_open(context, base) ||
            wg_field_get(context, SKIRMISHING, base) == ATTACKS)
            able &= ~((uint64_t)1 << base);
    return offer_any(context, able);
}

static wg_status attack(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind != WG_ACTION_PIECE)
        return WG_OK;
    wg_field_set(context, SKIRMISHING, pending->value, ATTACKS);
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_NUMBER("piece", pending->value),
                               WG_CELL("cell", cell_of(context, pending->value))};
    wg_emit(context, WG_SEEN_BY_ALL, "skirmishing", "TB-K16",
            "The {side} skirmisher at {cell} attacks.", values, 3);
    wg_push_step(context, ATTACK, pending->player, 0, 0, 0);
    return WG_OK;
}

/* TB-K10, TB-K11, TB-K17: in the open a base fights bases, and others only by its own choice. */
static wg_status contacts(void *user, wg_context *context, int32_t unit, uint64_t *enemies)
{
    (void)user;
    if (has(arm(context, WG_TB_INFANTRY), unit))
        *enemies &= ~bases_that_give_way(context, *enemies);
    else if (!has(bases(context), unit))
        *enemies &= ~bases_in_the_open(context, *enemies);
    else if (is_in_the_open(context, unit))
        *enemies &= wg_field_get(context, SKIRMISHING, unit) == ATTACKS
                        ? ~arm(context, WG_TB_CAVALRY)
                        : bases(context);
    return WG_OK;
}

/* TB-K9, TB-64: to cavalry a base in cover is infantry. Under revision 1 that gave no die. */
static bool is_cavalry_against_base(wg_context *context, int32_t unit, uint64_t enemies)
{
    const uint64_t in_cover = enemies & bases(context) & ~bases_in_the_open(context, enemies);
    return in_cover != 0 && has(arm(context, WG_TB_CAVALRY), unit) && wg_revision(context) > 1 &&
           (enemies & wg_tb_pieces(context, WG_TB_MARK, WG_TB_SQUARE)) == 0;
}

/* TB-K18: a base rolls as infantry does, at -1. */
static wg_status fight_dice(void *user, wg_context *context, int32_t unit, uint64_t enemies)
{
    (void)user;
    if (is_cavalry_against_base(context, unit, enemies))
        wg_tb_second_die(context, "TB-64 TB-K9", "against infantry not in Square");
    if (!has(bases(context), unit))
        return WG_OK;
    wg_tb_modify(context, -1, "TB-K18", "for skirmishers");
    if ((enemies & wg_tb_pieces(context, WG_TB_MARK, WG_TB_SQUARE)) != 0)
        wg_tb_second_die(context, "TB-66", "against a Square");
    if (wg_tb_piece(context, unit, WG_TB_SIDE) != wg_tb_game(context, WG_TB_ATTACKER) &&
        wg_tb_terrain_at(context, cell_of(context, unit)) == WG_TB_BUILT_UP)
        wg_tb_second_die(context, "TB-67 TB-K9", "for defending buildings");
    return WG_OK;
}

/* A bot gives up a line unit, and never a guard. */
static wg_status rate_exchange(void *user, wg_context *context, const wg_pending *pending,
                               int32_t *rating)
{
    (void)user;
    if (pending->kind == WG_ACTION_PIECE)
        *rating =
            wg_tb_piece(context, pending->value, WG_TB_KIND) == wg_tb_kind_named(context, "line")
                ? 50
                : -50;
    return WG_OK;
}

/* A base fights at -1, so a bot sends it only against infantry that a friend is beside too. */
static wg_status rate_attack(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating)
{
    (void)user;
    if (pending->kind != WG_ACTION_PIECE)
        return WG_OK;
    const uint64_t others = ~(arm(context, WG_TB_BRIGADIER) | (uint64_t)1 << pending->value);
    const uint64_t infantry =
        enemies_beside(context, pending->value) & arm(context, WG_TB_INFANTRY);
    *rating = 50;
    WG_TB_EACH_PIECE (enemy, infantry)
        if ((enemies_beside(context, enemy) & others) == 0)
            *rating = -50;
    return WG_OK;
}

static const wg_field fields[] = {
    [SKIRMISHING] = {.size = sizeof(wg_field),
                     .name = "skirmishing",
                     .scope = WG_PER_PIECE,
                     .max = ATTACKS,
                     .flags = WG_FIELD_EACH_TURN,
                     .value_names = "idle pressed attacks"},
};

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const bool is_done = pending->kind == WG_ACTION_CHOICE;
    if (strcmp(pending->step, "skirmishers/exchange") == 0 && is_done)
        wg_show(context, "label", "Take no skirmishers");
    else if (strcmp(pending->step, "skirmishers/give-way") == 0)
        wg_show(context, "label", "Give way to {cell}");
    else if (strcmp(pending->step, "skirmishers/attack") == 0)
        wg_show(context, "label",
                is_done ? "Skirmish no more" : "Attack with the skirmisher at {cell}");
    return WG_OK;
}

static const wg_step steps[] = {
    [EXCHANGE] = {.size = sizeof(wg_step),
                  .name = "exchange",
                  .rule = "TB-K1",
                  .prompt = "Give up an infantry unit for two bases of skirmishers, or decline.",
                  .verb = "exchange",
                  .offer = offer_infantry,
                  .answer = exchange,
                  .rate = rate_exchange},
    [WITHDRAW] = {.size = sizeof(wg_step),
                  .name = "withdraw",
                  .rule = "TB-K13",
                  .prompt = "Choose which skirmishers give way to the cavalry first.",
                  .verb = "withdraw",
                  .offer = offer_pressed,
                  .answer = withdraw},
    [GIVE_WAY] = {.size = sizeof(wg_step),
                  .name = "give-way",
                  .rule = "TB-K15",
                  .prompt = "Choose the rear cell to which the skirmishers give way.",
                  .verb = "to",
                  .offer = offer_rear_cells,
                  .answer = take_rear_cell},
    [ATTACK] = {.size = sizeof(wg_step),
                .name = "attack",
                .rule = "TB-K16",
                .prompt =
                    "Choose skirmishers to fight the infantry or guns beside them, if you wish.",
                .verb = "attack",
                .offer = offer_attackers,
                .answer = attack,
                .rate = rate_attack},
};

static const wg_tb_hooks hooks = {.size = sizeof hooks,
                                  .mustered = mustered,
                                  .plan_move = plan_move,
                                  .moved = moved,
                                  .obstacles = obstacles,
                                  .exposed = exposed,
                                  .fights_starting = fights_starting,
                                  .contacts = contacts,
                                  .fight_dice = fight_dice};

const wg_variant wgi_tb_skirmishers = {
    .size = sizeof(wg_variant),
    .game = "travelbattle",
    .name = "skirmishers",
    .summary = "Each side may give up an infantry unit for two bases of skirmishers.",
    .author = "Christian Cameron and Perry Miniatures",
    .rules = "TB-K1 TB-K2 TB-K3 TB-K4 TB-K5 TB-K6 TB-K7 TB-K8 TB-K9 TB-K10 TB-K11 TB-K12 TB-K13 "
             "TB-K14 TB-K15 TB-K16 TB-K17 TB-K18 TB-K19",
    .config_size = sizeof(config),
    .field_count = sizeof fields / sizeof *fields,
    .step_count = sizeof steps / sizeof *steps,
    .fields = fields,
    .steps = steps,
    .hooks = &hooks,
    .configure = configure,
    .prepare = prepare,
    .describe = describe,
};
