/* Horse artillery: guns that ride with the cavalry, and fire after moving but less well. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <wargame/travelbattle.h>

enum {
    CONVERT,
    ATTACH
};

enum {
    ATTACH_GUN /* its argument */
};

typedef struct config {
    int32_t kind;
} config;

/* TB-H3, TB-H5: a move of 2, a range of 4. TB-H7, TB-H8: in all else a gun, and never cavalry. */
static wg_status configure(void *user, wg_context *context)
{
    (void)user;
    wg_define(context, "kind horse-artillery arm artillery move 2 rally 5 range 4\n");
    return WG_OK;
}

static wg_status prepare(void *user, wg_context *context)
{
    (void)user;
    ((config *)wg_config(context))->kind = wg_tb_kind_named(context, "horse-artillery");
    return WG_OK;
}

static int32_t horse_kind(const wg_context *context)
{
    return ((const config *)wg_config(context))->kind;
}

static uint64_t foot_guns(wg_context *context, int32_t player)
{
    return wg_tb_pieces(context, WG_TB_SIDE, player) &
           wg_tb_pieces(context, WG_TB_ARM, WG_TB_ARTILLERY) &
           ~wg_tb_pieces(context, WG_TB_KIND, horse_kind(context));
}

static uint64_t units_of(wg_context *context, int32_t player, int32_t brigade)
{
    return wg_tb_pieces(context, WG_TB_SIDE, player) &
           wg_tb_pieces(context, WG_TB_BRIGADE, brigade) &
           ~wg_tb_pieces(context, WG_TB_ARM, WG_TB_BRIGADIER);
}

/* TB-H2: the brigade must have cavalry, and nothing else but guns. The old one must keep a unit. */
static bool may_join(wg_context *context, int32_t gun, int32_t brigade)
{
    const int32_t player = wg_tb_piece(context, gun, WG_TB_SIDE);
    const int32_t old = wg_tb_piece(context, gun, WG_TB_BRIGADE);
    const uint64_t escort =
        units_of(context, player, brigade) & ~wg_tb_pieces(context, WG_TB_ARM, WG_TB_ARTILLERY);
    return escort != 0 && (escort & ~wg_tb_pieces(context, WG_TB_ARM, WG_TB_CAVALRY)) == 0 &&
           (old == 0 || units_of(context, player, old) != (uint64_t)1 << gun);
}

/* TB-H1: once his brigades are formed, a player may convert any of his guns. */
static wg_status mustered(void *user, wg_context *context, int32_t player)
{
    (void)user;
    wg_push_step(context, CONVERT, player, 0, 0, 0);
    return WG_OK;
}

/* A typed position may have these steps pending after the set-up. */
static uint64_t guns_to_convert(wg_context *context, int32_t player)
{
    return wg_tb_game(context, WG_TB_PHASE) == WG_TB_SET_UP ? foot_guns(context, player) : 0;
}

static wg_status offer_guns(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const uint64_t guns = guns_to_convert(context, pending->player);
    WG_TB_EACH_PIECE (gun, guns) {
        for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++) {
            if (may_join(context, gun, brigade)) {
                wg_offer(context, WG_ACTION_PIECE, gun);
                wg_offer(context, WG_ACTION_CHOICE, WG_DONE);
            }
        }
    }
    return WG_OK;
}

static wg_status pick_gun(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    if (pending->kind == WG_ACTION_PIECE)
        wg_push_step(context, ATTACH, pending->player, pending->value, 0, 0);
    return WG_OK;
}

static wg_status offer_brigades(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    const int32_t gun = pending->args[ATTACH_GUN];
    if (gun < 0 || wg_tb_next(guns_to_convert(context, pending->player), gun) != gun)
        return WG_OK;
    for (int32_t brigade = 1; brigade <= WG_TB_MAX_BRIGADES; brigade++)
        if (may_join(context, gun, brigade))
            wg_offer(context, WG_ACTION_NUMBER, brigade);
    return WG_OK;
}

static wg_status attach(void *user, wg_context *context, const wg_pending *pending)
{
    const int32_t gun = pending->args[ATTACH_GUN];
    wg_tb_refit(context, gun, horse_kind(context), pending->value);
    const wg_value values[] = {WG_SIDE("side", pending->player), WG_NUMBER("piece", gun),
                               WG_NUMBER("brigade", pending->value)};
    wg_emit(context, WG_SEEN_BY_ALL, "converted", "TB-H1 TB-H2",
            "A {side} gun becomes horse artillery, in brigade {brigade}.", values, 3);
    return mustered(user, context, pending->player);
}

/* TB-H4: it may fire after moving. */
static wg_status plan_fire(void *user, wg_context *context, wg_tb_fire *fire)
{
    (void)user;
    if (wg_tb_piece(context, fire->gun, WG_TB_KIND) == horse_kind(context)) {
        fire->after_moving = 1;
        wg_cite(context, "TB-H5", "that is beyond the shorter range of horse artillery");
    }
    return WG_OK;
}

/* TB-H6: a 5 or a 6 misses. */
static wg_status aim(void *user, wg_context *context, wg_tb_shot *shot)
{
    (void)user;
    if (wg_tb_piece(context, shot->gun, WG_TB_KIND) == horse_kind(context)) {
        shot->highest = 4;
        wg_cite(context, "TB-H6", "horse artillery misses on a 5 or a 6");
    }
    return WG_OK;
}

/* A bot converts a gun, but keeps one for its longer range. */
static wg_status rate_gun(void *user, wg_context *context, const wg_pending *pending,
                          int32_t *rating)
{
    (void)user;
    const uint64_t guns = guns_to_convert(context, pending->player);
    if (pending->kind == WG_ACTION_PIECE)
        *rating = (guns & (guns - 1)) != 0 ? 50 : -50;
    return WG_OK;
}

static wg_status describe(void *user, wg_context *context, const wg_pending *pending)
{
    (void)user;
    char label[32];
    if (strcmp(pending->step, "horse-artillery/attach") == 0) {
        (void)snprintf(label, sizeof label, "Join brigade %d", (int)pending->value);
        wg_show(context, "label", label);
    } else if (strcmp(pending->step, "horse-artillery/convert") == 0) {
        if (pending->kind == WG_ACTION_PIECE)
            wg_show(context, "hint", "it moves 2 and may then fire, at a range of 4");
        else
            wg_show(context, "label", "Convert no more guns");
    }
    return WG_OK;
}

static const wg_step steps[] = {
    [CONVERT] = {.size = sizeof(wg_step),
                 .name = "convert",
                 .rule = "TB-H1",
                 .prompt = "Convert a gun to horse artillery, if you wish.",
                 .verb = "convert",
                 .offer = offer_guns,
                 .answer = pick_gun,
                 .rate = rate_gun},
    [ATTACH] = {.size = sizeof(wg_step),
                .name = "attach",
                .rule = "TB-H2",
                .prompt = "Choose the cavalry brigade that the gun joins.",
                .verb = "join",
                .offer = offer_brigades,
                .answer = attach},
};

static const wg_tb_hooks hooks = {
    .size = sizeof hooks, .mustered = mustered, .plan_fire = plan_fire, .aim = aim};

const wg_variant wgi_tb_horse_artillery = {
    .size = sizeof(wg_variant),
    .game = "travelbattle",
    .name = "horse-artillery",
    .summary = "Guns may join a cavalry brigade, move 2 and then fire, at a range of 4.",
    .author = "Perry Miniatures",
    .rules = "TB-H1 TB-H2 TB-H3 TB-H4 TB-H5 TB-H6 TB-H7 TB-H8",
    .config_size = sizeof(config),
    .step_count = sizeof steps / sizeof *steps,
    .steps = steps,
    .hooks = &hooks,
    .configure = configure,
    .prepare = prepare,
    .describe = describe,
};
