/*
 * TravelBattle for authors of variants: its hooks, and the functions they can call.
 *
 * Player 0 is Red and player 1 is Blue. A piece is a unit or a brigadier: Red's are numbered from 0
 * and Blue's from 32, and a set of pieces is a uint64_t with bit n for piece n. Directions run
 * clockwise from north, which is Blue's side. The game's actions are of the kinds choice, number
 * (0 to 6), piece and cell. A variant's step may join one of the game's, by the name that a view
 * gives as "step". See also wargame-travelbattle(5).
 *
 * These are its effects. Each but SCORE is heard with its `piece`, and that piece's `player` and
 * `cell`. An amount that is amended to 0 cancels the effect.
 *
 *     Effect       Also heard                 May be amended   wg_cause reads
 *     ATTACK       to, kind, result (after)   amount           piece, to
 *     RESULT       to, kind, amount, result   result
 *     LOSS                                    amount           piece
 *     RETREAT      to, amount                 to, amount       piece, amount
 *     RESTORATION  to                         to               piece, to
 *     MOVE         to                         to, amount       piece, to
 *     MARK         kind, amount               amount           piece, kind, amount
 *     ARRIVAL      kind, units                cell             player, cell, kind, units
 *     REMOVAL      kind, units                                 piece
 *     SCORE        player, amount             amount           player, amount
 *
 * ATTACK is a shot or a fight, which is known by its first attacker and that unit's first contact.
 * A caused one is a shot if the piece could fire at `to`, had it not moved or fired, and does not
 * use up its fire. Otherwise the units of the two adjacent cells fight, apart from any fight that
 * is listed for them, and the piece's side counts as the active one in TB-67 and TB-70. So a gun
 * fights an adjacent cell (TB-48), unless `targets` adds a unit there.
 *
 * RESULT follows a roll to hit, a roll for effect, a fight's dice and a roll to rally. Its `amount`
 * is the modified roll, or the attacker's score less the defender's. A fight's units lose the marks
 * FIGHTING and ENGAGED before its LOSS or RETREAT is heard, so note them in `before` its RESULT.
 *
 * LOSS destroys a unit. If that is cancelled, one that failed to rally returns, and any other stays
 * as it is. A loss by TB-83 or wg_tb_destroy is heard only in `after`.
 *
 * RETREAT has the amount WG_TB_PUSH_BACK or WG_TB_RETREAT. `to` is the cell behind, or -1, and an
 * enemy unit there cuts the unit off. In `after` it is where the piece now stands, or -1. A
 * brigadier who gets clear is heard only in `after`. RESTORATION brings back a retreating unit.
 *
 * MOVE, if caused, is no action and leads any distance: to a cell with room, or for a unit to that
 * of an enemy brigadier. An amended destination must have room, as in RESTORATION and ARRIVAL.
 *
 * MARK has a `kind` up to WG_TB_FIRED, and the amount 1 to gain it or -1 to lose it. The base rules
 * tell of TB-28, TB-41, TB-42 and TB-44, but not of a mark that is part of another effect.
 *
 * ARRIVAL is a deployment, or if caused a new piece in an empty cell. Here and in REMOVAL, `kind`
 * is the piece's and `units` its brigade. REMOVAL is heard whenever a piece leaves play. If it
 * takes a brigadier, his units are out of continuity until another arrives.
 *
 * SCORE counts broken brigades, and its amount is from -12 to 12. It alone of these can be caused
 * before all pieces are deployed.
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

/* Since 1.1.0. The kinds of attack, and with the last two the kinds of RESULT. */
enum {
    WG_TB_SHOT, /* as a RESULT, the roll for effect */
    WG_TB_FIGHT,
    WG_TB_TO_HIT,
    WG_TB_RALLY
};

/* Since 1.1.0. The results. A shot has one of the first four, which befall the defender. */
enum {
    WG_TB_NO_RESULT,
    WG_TB_PUSH_BACK,
    WG_TB_RETREAT,
    WG_TB_DESTROYED,
    WG_TB_ATTACKER_PUSH_BACK,
    WG_TB_ATTACKER_RETREAT,
    WG_TB_ATTACKER_DESTROYED,
    WG_TB_FAILED, /* a roll to hit or to rally has this or the next */
    WG_TB_PASSED
};

/* Since 1.1.0. The phases. */
enum {
    WG_TB_SET_UP,
    WG_TB_MOVE_PHASE,
    WG_TB_ARTILLERY_PHASE,
    WG_TB_FIGHT_PHASE,
    WG_TB_RETREAT_PHASE
};

/* What wg_tb_piece can tell, and what wg_tb_pieces can pick by. */
enum {
    WG_TB_SIDE,
    WG_TB_ARM,
    WG_TB_KIND,
    WG_TB_BRIGADE,
    WG_TB_CELL,   /* WG_TB_NONE if the piece is off the field */
    WG_TB_BESIDE, /* only for wg_tb_pieces: adjacent to a cell */
    WG_TB_MARK,   /* only for wg_tb_pieces */

    /* Since 1.1.0, and only for wg_tb_piece. The first four are its kind's, as in TB-14. */
    WG_TB_ALLOWANCE,
    WG_TB_RANGE,
    WG_TB_RALLIES_ON,
    WG_TB_RE_ROLLS,
    WG_TB_LEADER,  /* its brigadier, or WG_TB_NONE */
    WG_TB_CUT_OFF, /* 1 if an enemy unit is behind it */
    WG_TB_DIE,     /* that counts for it in the present fight; 0 until it has rolled */
    WG_TB_QUEUE,   /* the lowest rallies first; 0 unless it is retreating */
    WG_TB_LEFT,    /* the cell from which it is retreating, or WG_TB_NONE */

    /* Since 1.1.0. Only for wg_tb_pieces, and as variants' hooks have it. */
    WG_TB_IN_COMMAND, /* a player's units that are in continuity as they stand */
    WG_TB_READY,      /* a player's pieces that may still act in this move phase */
    WG_TB_CONTACTS,   /* the enemies that a unit is fighting, or has still to fight */
    WG_TB_TARGETS     /* the enemies at which a gun could fire, if it has not yet */
};

/* What wg_tb_game can tell. From WG_TB_ATTACKER on, since 1.1.0. */
enum {
    WG_TB_TURN,     /* counts players' turns from 1; 0 during set-up */
    WG_TB_ACTIVE,   /* whose turn it is */
    WG_TB_ATTACKER, /* the same, except during an attack that a variant has caused */
    WG_TB_PHASE,    /* WG_TB_NONE once the game is over */
    WG_TB_TURN_CAP,
    WG_TB_ROWS, /* of the field */
    WG_TB_DEPLOY_ROWS,
    WG_TB_RED_SCORE, /* enemy brigades broken */
    WG_TB_BLUE_SCORE,
    WG_TB_RED_GOAL, /* the score that wins */
    WG_TB_BLUE_GOAL
};

/* Since 1.1.0. What wg_tb_cell can tell. */
enum {
    WG_TB_ROAD,   /* 1 or 0 */
    WG_TB_COLUMN, /* from 0 in the west */
    WG_TB_ROW     /* from 0 at Red's home row */
};

/* Since 1.1.0. What wg_tb_toward can tell. */
enum {
    WG_TB_SEES,    /* 1 if the line of sight is clear */
    WG_TB_REACHES, /* 1 if a move could end there, were the piece free to move */
    WG_TB_HITS,    /* how many faces of a gun's die would hit, whatever its range and sight */
    WG_TB_DICE,    /* that a unit would roll against the enemy units there; 0 if there are none */
    WG_TB_MODIFIER /* that variants would add to that roll */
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

    /* Since 1.1.0. Question: which of a player's units on the field are in command? See wg_cite. */
    wg_status (*command)(void *user, wg_context *context, int32_t player, uint64_t *units);

    /* Since 1.1.0. Question: where may a piece's move end? Cells may only be taken out. */
    wg_status (*destinations)(void *user, wg_context *context, int32_t piece, wg_cells *cells);

    /*
     * Question: at which units may a gun fire? They may only be added, whatever TB-47 to TB-52 say.
     * Any that its fire cannot harm are ignored. Since 1.1.0.
     */
    wg_status (*targets)(void *user, wg_context *context, int32_t gun, uint64_t *units);

    /*
     * Question: what is added to a roll for effect or to rally? Use wg_tb_modify. `kind` is
     * WG_TB_SHOT, with the gun and the cell that it hits, or WG_TB_RALLY, with the unit and the
     * cell that it retreats from. Bots also ask about ones that have not happened. Since 1.1.0.
     */
    wg_status (*weigh_roll)(void *user, wg_context *context, int32_t kind, int32_t piece,
                            int32_t cell);
} wg_tb_hooks;

/* ---- Asking --------------------------------------------------------------------------------- */

/**
 * Ask about a game of TravelBattle.
 *
 * `what` is one of the constants from WG_TB_TURN to WG_TB_BLUE_GOAL.
 *
 * Returns: The answer.
 *
 * See: wg_tb_piece, wg_tb_pieces
 */
WG_API int32_t wg_tb_game(wg_context *context, int32_t what);

/**
 * Ask about a piece in TravelBattle.
 *
 * `what` is one of the constants from WG_TB_SIDE to WG_TB_CELL, or from WG_TB_ALLOWANCE to
 * WG_TB_LEFT.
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
 * `what` may also be WG_TB_IN_COMMAND or WG_TB_READY, with a player; or WG_TB_CONTACTS or
 * WG_TB_TARGETS, with a unit.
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
 * Ask about a cell in TravelBattle.
 *
 * `what` is WG_TB_ROAD, WG_TB_COLUMN or WG_TB_ROW.
 *
 * Returns: The answer.
 *
 * Since: 1.1.0
 *
 * See: wg_tb_terrain_at, wg_tb_toward
 */
WG_API int32_t wg_tb_cell(wg_context *context, int32_t cell, int32_t what);

/**
 * Ask how a piece could move, fire or fight toward a cell.
 *
 * `what` is WG_TB_SEES, WG_TB_REACHES, WG_TB_HITS, WG_TB_DICE or WG_TB_MODIFIER. Variants' hooks
 * are asked, so a hook must not ask for what rests on its own answer.
 *
 * Returns: The answer; 0 if the piece is not on the field.
 *
 * Since: 1.1.0
 *
 * See: wg_tb_cell, wg_can_cause
 */
WG_API int32_t wg_tb_toward(wg_context *context, int32_t piece, int32_t cell, int32_t what);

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
 * Add to a roll, from `aim`, `fight_dice` or `weigh_roll`.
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
