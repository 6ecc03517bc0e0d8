/*
 * TravelBattle for authors of variants: its hooks, and the functions they can call.
 *
 * Player 0 is Red and player 1 is Blue. A piece is a unit or a brigadier: Red's are numbered from 0
 * and Blue's from 32, and a set of pieces is a uint64_t with bit n for piece n. Directions run
 * clockwise from north, which is Blue's side. The game's actions are of the kinds choice, number
 * (0 to 6), piece and cell. A variant's step may join one of the game's, by the name that a view
 * gives as "step". See also wargame-travelbattle(5).
 */
#ifndef WARGAME_TRAVELBATTLE_H
#define WARGAME_TRAVELBATTLE_H

#include <wargame/variant.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WG_TB_NONE = -1,       /* no piece, kind or cell */
    WG_TB_MAX_PIECES = 64, /* half of them for each side */
    WG_TB_MAX_BRIGADES = 6 /* of a side, numbered from 1; an independent unit's is 0 */
};

enum {
    WG_TB_N,
    WG_TB_NE,
    WG_TB_E,
    WG_TB_SE,
    WG_TB_S,
    WG_TB_SW,
    WG_TB_W,
    WG_TB_NW
};

/* The terrains. The last two are cover, and the rest open ground. */
enum {
    WG_TB_OPEN,
    WG_TB_FIELD,
    WG_TB_HILL,
    WG_TB_WOODS,
    WG_TB_BUILT_UP
};

/* The arms. A unit of the last has only the rules that are common to all units. */
enum {
    WG_TB_INFANTRY,
    WG_TB_CAVALRY,
    WG_TB_ARTILLERY,
    WG_TB_BRIGADIER,
    WG_TB_OTHER
};

/* The marks that a piece can have. They are numbers for wg_tb_pieces, not bits. */
enum {
    WG_TB_TURNED,
    WG_TB_SQUARE,
    WG_TB_MOVED,          /* it has changed cell this turn, by choice or not */
    WG_TB_ACTED,          /* in this move phase */
    WG_TB_OUT_OF_COMMAND, /* it began this move phase out of continuity */
    WG_TB_FIRED,
    WG_TB_FIGHTING, /* in the fight that is being resolved */
    WG_TB_RE_ROLLED,
    WG_TB_ENGAGED,    /* in a fight that is not yet resolved */
    WG_TB_RETREATING, /* off the field, waiting to rally */
    WG_TB_RESERVE     /* off the field, waiting to be deployed */
};

/* What wg_tb_piece can tell, and what wg_tb_pieces can pick by. */
enum {
    WG_TB_SIDE,
    WG_TB_ARM,
    WG_TB_KIND,
    WG_TB_BRIGADE,
    WG_TB_CELL,   /* WG_TB_NONE if the piece is off the field */
    WG_TB_BESIDE, /* only for wg_tb_pieces: adjacent to a cell */
    WG_TB_MARK    /* only for wg_tb_pieces */
};

/* What wg_tb_game can tell. */
enum {
    WG_TB_TURN,  /* counts players' turns from 1; 0 during set-up */
    WG_TB_ACTIVE /* whose turn it is */
};

/* Visits a set of pieces in ascending order. The set is evaluated at every pass. */
#define WG_TB_EACH_PIECE(piece, pieces)                                                            \
    for (int32_t piece = wg_tb_next(pieces, 0); (piece) >= 0;                                      \
         (piece) = wg_tb_next(pieces, (piece) + 1))

/* The parameters of one move. A variant may change all but `piece` and `from`. */
typedef struct wg_tb_move {
    uint32_t size;
    int32_t piece;
    int32_t from;
    int32_t allowance; /* in steps, from 1 to 9 */
    int32_t road_step; /* 1 if it may take one more from road to road, else 0 */

    /*
     * The enemies whose cell it may enter, ending its move, if all there are in this set. The game
     * moves a brigadier out of the way. A variant that adds a unit must clear it away from `moved`.
     */
    uint64_t yielding;
} wg_tb_move;

/* The parameters of a gun's fire. A variant may change all but `gun`. */
typedef struct wg_tb_fire {
    uint32_t size;
    int32_t gun;
    int32_t range;        /* from 0 to 20 */
    int32_t after_moving; /* 1 if it may fire in a turn in which it moved, else 0 */
} wg_tb_fire;

/* A roll to hit. A variant may change `highest`. */
typedef struct wg_tb_shot {
    uint32_t size;
    int32_t gun;
    int32_t to;
    int32_t distance;
    int32_t highest; /* a die above this misses, whatever is added to it; from 0 to 6 */
} wg_tb_shot;

/*
 * The points at which a variant can change TravelBattle. A NULL hook leaves the base rule alone.
 *
 * A question may be asked at any time and any number of times, and may not change the game. A
 * notification is called once per occurrence, and may write fields, act, emit events and push
 * steps, which come next.
 */
typedef struct wg_tb_hooks {
    uint32_t size; /* sizeof(wg_tb_hooks) */

    /* Notification: a player's brigades are formed. Now is the time to refit and enlist. */
    wg_status (*mustered)(void *user, wg_context *context, int32_t player);

    /* Notification: continuity has been judged, and a player is about to move. */
    wg_status (*turn_started)(void *user, wg_context *context, int32_t player);

    /* Question: which pieces may still move or change formation? They may only be taken out. */
    wg_status (*ready)(void *user, wg_context *context, uint64_t *pieces);

    /* Question: what are the parameters of a piece's move? */
    wg_status (*plan_move)(void *user, wg_context *context, wg_tb_move *move);

    /* Notification: it has moved, by its owner's choice. */
    wg_status (*moved)(void *user, wg_context *context, int32_t piece, int32_t from);

    /* Question: which units block a line of sight? They may only be taken out. */
    wg_status (*obstacles)(void *user, wg_context *context, uint64_t *units);

    /* Question: what are the parameters of a gun's fire? Explain its range with wg_cite. */
    wg_status (*plan_fire)(void *user, wg_context *context, wg_tb_fire *fire);

    /* Question: which enemy units can its fire harm? They may only be taken out. */
    wg_status (*exposed)(void *user, wg_context *context, int32_t gun, uint64_t *units);

    /* Question: what does a shot need? Add to the roll with wg_tb_modify. */
    wg_status (*aim)(void *user, wg_context *context, wg_tb_shot *shot);

    /* Notification: the fight phase has begun, and contacts are about to be listed. */
    wg_status (*fights_starting)(void *user, wg_context *context, int32_t player);

    /* Question: which enemies is an active unit in contact with? They may only be taken out. */
    wg_status (*contacts)(void *user, wg_context *context, int32_t unit, uint64_t *enemies);

    /* Question: how does a unit roll against them? Use wg_tb_second_die and wg_tb_modify. */
    wg_status (*fight_dice)(void *user, wg_context *context, int32_t unit, uint64_t enemies);
} wg_tb_hooks;

/* ---- Asking --------------------------------------------------------------------------------- */

/**
 * Ask about a game of TravelBattle.
 *
 * `what` is WG_TB_TURN or WG_TB_ACTIVE.
 *
 * Returns: The answer.
 *
 * See: wg_tb_piece, wg_tb_pieces
 */
WG_API int32_t wg_tb_game(wg_context *context, int32_t what);

/**
 * Ask about a piece in TravelBattle.
 *
 * `what` is WG_TB_SIDE, WG_TB_ARM, WG_TB_KIND, WG_TB_BRIGADE or WG_TB_CELL.
 *
 * Returns: The answer; WG_TB_NONE if no piece in play has that number.
 *
 * See: wg_tb_pieces
 */
WG_API int32_t wg_tb_piece(wg_context *context, int32_t piece, int32_t what);

/**
 * Find the pieces in play that have something in common.
 *
 * `what` is WG_TB_SIDE, WG_TB_ARM, WG_TB_KIND, WG_TB_BRIGADE, WG_TB_CELL, WG_TB_BESIDE or
 * WG_TB_MARK, and `which` is the player, arm, kind, brigade, cell or mark. Both sides' pieces are
 * given. No piece is in or beside the cell WG_TB_NONE.
 *
 * Returns: The set.
 *
 * Example:
 *     uint64_t threats = wg_tb_pieces(context, WG_TB_BESIDE, cell) &
 *                        wg_tb_pieces(context, WG_TB_SIDE, 1 - player);
 *
 * See: wg_tb_next, wg_tb_piece
 */
WG_API uint64_t wg_tb_pieces(wg_context *context, int32_t what, int32_t which);

/**
 * Find the first piece of a set that is not below a given one.
 *
 * Returns: The piece, or WG_TB_NONE.
 *
 * See: wg_tb_pieces
 */
WG_API int32_t wg_tb_next(uint64_t pieces, int32_t from);

/**
 * Get the terrain of a cell in TravelBattle.
 *
 * Returns: WG_TB_OPEN, WG_TB_FIELD, WG_TB_HILL, WG_TB_WOODS or WG_TB_BUILT_UP.
 *
 * See: wg_tb_has_room
 */
WG_API int32_t wg_tb_terrain_at(wg_context *context, int32_t cell);

/**
 * Find a kind of piece by its name in the scenario's tables.
 *
 * Ask in `prepare`.
 *
 * Returns: Its number, or WG_TB_NONE.
 *
 * See: wg_define, wg_config
 */
WG_API int32_t wg_tb_kind_named(wg_context *context, const char *name);

/**
 * Tell whether a cell has room for a piece, by its terrain and what it holds.
 *
 * Returns: 1 or 0; 0 for the cell WG_TB_NONE, and for the piece's own.
 *
 * See: wg_tb_place
 */
WG_API int32_t wg_tb_has_room(wg_context *context, int32_t piece, int32_t cell);

/* ---- Answering ------------------------------------------------------------------------------ */

/**
 * Add to a roll, from `aim` or `fight_dice`.
 *
 * `amount` is from -6 to 6. The roll's event gives `rule` and `reason`, which must be constant. A
 * roll takes up to 8 modifiers.
 *
 * See: wg_tb_second_die
 */
WG_API void wg_tb_modify(wg_context *context, int32_t amount, const char *rule, const char *reason);

/**
 * Give a unit a second die, from `fight_dice`.
 *
 * No unit rolls more than two. The roll's event gives `rule` and `reason`, which must be constant.
 *
 * See: wg_tb_modify
 */
WG_API void wg_tb_second_die(wg_context *context, const char *rule, const char *reason);

/* ---- Acting --------------------------------------------------------------------------------- */

/**
 * Move a piece that is on the field to any cell that has room for it.
 *
 * It stops being a Square, and counts as having changed cell. No event is emitted.
 *
 * See: wg_tb_has_room
 */
WG_API void wg_tb_place(wg_context *context, int32_t piece, int32_t cell);

/**
 * Destroy a unit that is on the field.
 *
 * The event cites `rules`. This may break its brigade, and end the game.
 *
 * See: wg_tb_place
 */
WG_API void wg_tb_destroy(wg_context *context, int32_t unit, const char *rules);

/**
 * Change a unit's kind and brigade, during set-up.
 *
 * It leaves the field, and its owner deploys it before the first turn. The brigade must be one that
 * its side has, and its old one must keep a unit.
 *
 * See: wg_tb_enlist, wg_tb_kind_named
 */
WG_API void wg_tb_refit(wg_context *context, int32_t unit, int32_t kind, int32_t brigade);

/**
 * Add a unit to one of a player's brigades, during set-up.
 *
 * The player deploys it before the first turn.
 *
 * Returns: The piece, or WG_TB_NONE if the player already has 32.
 *
 * See: wg_tb_refit
 */
WG_API int32_t wg_tb_enlist(wg_context *context, int32_t player, int32_t kind, int32_t brigade);

#ifdef __cplusplus
}
#endif

#endif
