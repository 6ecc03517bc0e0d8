/*
 * Battle Cry for authors of variants: its hooks, and the functions they can call.
 *
 * Player 0 is the Union and player 1 the Confederacy. A piece is a unit or a general, and keeps its
 * number while it is on the board. Directions run clockwise from north-east. The game's actions are
 * of the kinds choice, card, direction and cell. A variant's step may join one of the game's, by
 * the name that a view gives as "step". See also wargame-battle-cry(5).
 *
 * Its effects. Each has a `player`, and one with a piece has the `cell` where that stands. `before`
 * may amend the members with a star, and an amount of 0 cancels.
 *
 *   Effect       Members                                            wg_cause reads
 *   ATTACK       piece, to, amount* of dice; after, the `result`    piece to
 *   RESULT       the attack's piece and to, amount* of hits,        (only heard)
 *                result* is the number of flags
 *   LOSS         piece, amount* of figures                          piece amount
 *   RESTORATION  piece, amount* of figures, up to full strength     piece amount
 *   RETREAT      piece, amount* of flags; after each hex, `to`      piece amount
 *                and the amount that is left
 *   MOVE         piece, to*, amount*                                piece to
 *   MARK         piece, kind* is a set of marks, amount* is 1 to    piece kind amount
 *                give them or -1 to take them
 *   BUILDING     cell, kind* is a set of sides, amount* is 1 for    player cell kind amount
 *                a marker or -1 to remove those that cover any
 *   DRAW         amount* of cards; after each one, its `kind`       player amount
 *   DISCARD      kind of card, amount*                              player kind
 *   ARRIVAL      cell*, kind* (WG_BC_NONE for a general), amount*   player cell kind amount
 *                of figures, up to full strength; after, the piece
 *   REMOVAL      piece, kind, amount*                               piece
 *   SCORE        amount* of victory flags, from -100 to 100         player amount
 *
 * - A caused attack or move neither needs nor spends an order. A move goes to any hex that the
 *   piece could enter, and the hook `moved` is not told. Short of Supplies is a MOVE by BC-36.
 * - A unit whose own attack is cancelled has still had its battle.
 * - `after` hears a RESULT once the hits are taken, and before the retreat. The attacker of a
 *   RESULT or an ATTACK may by then have left the board.
 * - A REMOVAL gives the enemy a SCORE of 1. If it is cancelled, a unit keeps its last figure.
 *   Objectives are counted afresh, and are no SCORE.
 * - A MARK is heard for each order. Only the active player's pieces take marks, once he has played.
 * - A DRAW may take a hand past its size, up to 30 cards. A player with no card passes his turn.
 *   The card drawn is a secret. The deal and the discard of the card played are heard only after.
 * - An ARRIVAL keeps to the side's limits; wg_bc_add_unit does not.
 */
#ifndef WARGAME_BATTLE_CRY_H
#define WARGAME_BATTLE_CRY_H

#include <wargame/variant.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WG_BC_NONE = -1,     /* no piece, card, kind or terrain */
    WG_BC_MAX_WORDS = 32 /* enough for a set of cells on any board */
};

enum {
    WG_BC_NE,
    WG_BC_E,
    WG_BC_SE,
    WG_BC_SW,
    WG_BC_W,
    WG_BC_NW
};

/* The arms. The first three are also the kinds of unit so named, and the faces that hit them. */
enum {
    WG_BC_INFANTRY,
    WG_BC_CAVALRY,
    WG_BC_ARTILLERY,
    WG_BC_GENERAL
};

/* The other two standard faces of a die. New ones are numbered from WG_BC_FACES. */
enum {
    WG_BC_SABERS = 3,
    WG_BC_FLAG = 4,
    WG_BC_FACES = 5,
    WG_BC_MAX_NEW_FACES = 8 /* since 1.1.0 */
};

/*
 * The standard cards. Each of the first four names three, for the left, the centre and the right.
 * New ones are numbered from WG_BC_CARDS; wg_bc_named finds them.
 */
enum {
    WG_BC_SKIRMISH = 0,
    WG_BC_PROBE = 3,
    WG_BC_ATTACK = 6,
    WG_BC_ASSAULT = 9,
    WG_BC_COORDINATED_ATTACK = 12,
    WG_BC_ALL_OUT_OFFENSIVE,
    WG_BC_BOMBARD,
    WG_BC_CALL_FOR_REINFORCEMENTS,
    WG_BC_CONSTRUCT_FIELDWORKS,
    WG_BC_COUNTER_ATTACK,
    WG_BC_FIRE_AND_HOLD_POSITION,
    WG_BC_FORCED_MARCH,
    WG_BC_HIT_AND_RUN,
    WG_BC_LEADERSHIP,
    WG_BC_RALLY,
    WG_BC_SHARP_SHOOTER,
    WG_BC_SHORT_OF_SUPPLIES,
    WG_BC_CARDS
};

/* What a piece may still do this turn, and has done. */
enum {
    WG_BC_ORDERED = 1,
    WG_BC_MAY_MOVE = 2,
    WG_BC_MAY_BATTLE = 4,
    WG_BC_SECOND_SHOT = 8,
    WG_BC_MOVED = 16,
    WG_BC_FOUGHT = 32,
    WG_BC_JOINED = 64
};

/* What wg_bc_piece can tell. From WG_BC_FULL_STRENGTH on, since 1.1.0. */
enum {
    WG_BC_CELL, /* WG_BC_NONE if the piece is not on the board */
    WG_BC_SIDE,
    WG_BC_ARM,
    WG_BC_KIND, /* WG_BC_NONE for a general */
    WG_BC_FIGURES,
    WG_BC_FIGURES_LOST, /* from its kind's full strength */
    WG_BC_MARKS,
    WG_BC_PARTNER,          /* the unit's attached general, the general's unit, or WG_BC_NONE */
    WG_BC_FULL_STRENGTH,    /* the most figures that it can have */
    WG_BC_ALLOWANCE,        /* in hexes, under the card in play and before any variant's change */
    WG_BC_BATTLE_ALLOWANCE, /* how far its kind can move and still battle */
    WG_BC_RANGE             /* from where it stands; 0 for a general */
};

/* What wg_bc_game can tell. From WG_BC_PLAYED on, since 1.1.0. */
enum {
    WG_BC_TURN,           /* counts players' turns from 1 */
    WG_BC_ACTIVE,         /* whose turn it is */
    WG_BC_CARD,           /* what the card just played acts as, or WG_BC_NONE */
    WG_BC_PIECES,         /* piece numbers are below this */
    WG_BC_WORDS,          /* in a set of cells */
    WG_BC_PLAYED,         /* the card on the table, or WG_BC_NONE */
    WG_BC_ORDERS_LEFT,    /* WG_BC_NONE if the card orders every piece that it names */
    WG_BC_ORDER_SECTIONS, /* where they may go, as bits for west, centre and east */
    WG_BC_DECK_SIZE,
    WG_BC_MARKERS_LEFT, /* of fieldworks */
    WG_BC_SOUTH,        /* the player whose home row is the last */
    WG_BC_ATTACKING,    /* the player whose attack is being fought, or WG_BC_NONE */
    WG_BC_ATTACK_FROM,  /* its hexes, or WG_BC_NONE */
    WG_BC_ATTACK_TO,
    WG_BC_FLAGS_DUE, /* that it rolled, between the hits and the retreat */
    WG_BC_CARD_KINDS /* card numbers are below this */
};

/* Since 1.1.0. What wg_bc_side can tell. */
enum {
    WG_BC_VICTORY_FLAGS,
    WG_BC_FLAGS_TO_WIN,
    WG_BC_HAND_SIZE, /* up to which it draws */
    WG_BC_LAST_CARD, /* what the card of its last turn acted as, or WG_BC_NONE */
    WG_BC_RESERVE    /* plus an arm: how many more such pieces its limit allows */
};

/* Since 1.1.0. What wg_bc_hex can tell. Sides, arms and sections are sets, as bits. */
enum {
    WG_BC_HEX_SECTIONS,    /* west, centre and east */
    WG_BC_HEX_OPEN_TO,     /* the arms that its terrain lets in */
    WG_BC_HEX_STOPS,       /* 1 if a move ends there */
    WG_BC_HEX_BARS_BATTLE, /* 1 if a unit cannot battle in the turn in which it enters */
    WG_BC_HEX_SILENCES,    /* the arms that cannot battle from it */
    WG_BC_HEX_BLOCKS_SIGHT,
    WG_BC_HEX_IS_HILL,
    WG_BC_HEX_COVER,      /* the dice that its terrain adds to an attack on a unit there */
    WG_BC_HEX_FENCES,     /* the sides that they cover */
    WG_BC_HEX_FIELDWORKS, /* likewise, of markers of any kind */
    WG_BC_HEX_X,          /* in half hexes from the west */
    WG_BC_HEX_Y           /* in rows from the north */
};

/* Since 1.1.0. The `result` of an attack that is over: what became of its target. */
enum {
    WG_BC_HELD, /* it is still in its hex */
    WG_BC_DRIVEN_BACK,
    WG_BC_ELIMINATED
};

/* The sets that wg_bc_cells can give. From WG_BC_OBJECTIVES on, since 1.1.0. */
enum {
    WG_BC_UNITS,      /* of a player */
    WG_BC_GENERALS,   /* of a player */
    WG_BC_TERRAIN,    /* of one type */
    WG_BC_SECTION,    /* named by a card for the left, centre or right, for the active player */
    WG_BC_HOME_ROW,   /* of a player */
    WG_BC_OBJECTIVES, /* of a player */
    WG_BC_REACH,      /* of a piece: where it could move, if it were ordered now */
    WG_BC_TARGETS     /* of a piece: what it could attack from where it stands */
};

/* The tables in which wg_bc_named looks. From WG_BC_CARD_NAME on, since 1.1.0. */
enum {
    WG_BC_TERRAIN_NAME,
    WG_BC_KIND_NAME,
    WG_BC_DIE_NAME,
    WG_BC_CARD_NAME,
    WG_BC_FACE_NAME,
    WG_BC_MARKER_NAME
};

/* The field in which variants share a piece's facing, so that front ends can draw it. */
#define WG_BC_FACING_FIELD(field_flags)                                                            \
    {                                                                                              \
        .size = sizeof(wg_field), .name = "facing", .scope = WG_PER_PIECE, .min = WG_BC_NONE,      \
        .max = WG_BC_NW, .initial = WG_BC_NONE, .flags = (field_flags),                            \
        .value_names = "none ne e se sw w nw"                                                      \
    }

/* The parameters of one move. It goes through open cells, and ends at any stop or join. */
typedef struct wg_bc_move {
    uint32_t size;
    int32_t piece;
    int32_t from;
    int32_t allowance;  /* in hexes, from 0 to 16 */
    int32_t directions; /* that a step may take, as bits */
    wg_cells open;      /* a variant may only take cells out */
    wg_cells stops;     /* by terrain */
    wg_cells joins;     /* where a unit meets a lone general, or a general a unit */
} wg_bc_move;

/* How a move ended. A variant may change `halted` and `barred`. */
typedef struct wg_bc_arrival {
    uint32_t size;
    int32_t to;     /* the move's `from`, if the piece stayed */
    int32_t halted; /* the terrain stopped it */
    int32_t barred; /* the terrain forbids it to battle this turn */
    int32_t joined; /* a unit and a general met */
} wg_bc_arrival;

/* An attack, whether it is being previewed or fought. */
typedef struct wg_bc_attack {
    uint32_t size;
    int32_t attacker;
    int32_t target; /* a unit or a lone general; WG_BC_NONE once it has left `to` */
    int32_t from, to;
    int32_t distance;
} wg_bc_attack;

/* The result of a roll. A variant may change `hits` and `flags`. */
typedef struct wg_bc_result {
    uint32_t size;
    int32_t faces[WG_BC_FACES];             /* how many dice show each */
    int32_t hits, flags;                    /* each from 0 to 100 */
    int32_t new_faces[WG_BC_MAX_NEW_FACES]; /* as `faces`, from WG_BC_FACES on; since 1.1.0 */
} wg_bc_result;

/* The next step of a retreat. A variant may change `directions` and `stays`. */
typedef struct wg_bc_retreat {
    uint32_t size;
    int32_t piece;
    int32_t cell;
    int32_t came_from; /* the cell before this one, or WG_BC_NONE before the first step */
    int32_t flags;     /* still to be resolved */
    int32_t range;     /* the distance from which they were rolled; 0 if a variant caused it */
    int32_t on_home_row;
    int32_t open;       /* the directions in which it could enter the next hex, as bits */
    int32_t directions; /* those of them that it may take */
    int32_t stays;      /* with none, a unit loses figures rather than leave the board */
} wg_bc_retreat;

/*
 * The points at which a variant can change Battle Cry. A NULL hook leaves the base rule alone.
 *
 * A question may be asked at any time and any number of times, and may not change the game. A
 * notification is called once per occurrence, and may write fields, act, emit events and push
 * steps, which come next.
 */
typedef struct wg_bc_hooks {
    uint32_t size; /* sizeof(wg_bc_hooks) */

    /* Notification: a piece was set up, or arrived in play. */
    wg_status (*arrived)(void *user, wg_context *context, int32_t piece);

    /* Notification: a player is about to pick a card. */
    wg_status (*turn_started)(void *user, wg_context *context, int32_t player);

    /* Notification: a card was played and acts as `card`. None of its orders has been given. */
    wg_status (*card_played)(void *user, wg_context *context, int32_t card);

    /* Question: which units and generals may take the card's next order? */
    wg_status (*orderable)(void *user, wg_context *context, wg_cells *units, wg_cells *generals);

    /* Notification: all orders have been given, and nothing has moved. */
    wg_status (*orders_given)(void *user, wg_context *context, int32_t player);

    /* Question: may this ordered piece be picked to move? Set `may` to 0 if not. */
    wg_status (*movable)(void *user, wg_context *context, int32_t piece, int32_t *may);

    /* Notification: a piece was picked to move. */
    wg_status (*picked)(void *user, wg_context *context, int32_t piece);

    /* Question: what are the parameters of its move? */
    wg_status (*plan_move)(void *user, wg_context *context, wg_bc_move *move);

    /* Question: where may it end? Any cell added must be one that the piece could enter. */
    wg_status (*reach)(void *user, wg_context *context, const wg_bc_move *move, wg_cells *cells);

    /* Notification: it has moved, or stayed. */
    wg_status (*moved)(void *user, wg_context *context, const wg_bc_move *move,
                       wg_bc_arrival *arrival);

    /* Question: which hexes obstruct a line of sight from `from`? */
    wg_status (*obstacles)(void *user, wg_context *context, int32_t from, wg_cells *cells);

    /* Question: which of the enemies in range may a unit attack? Cells may only be taken out. */
    wg_status (*targets)(void *user, wg_context *context, int32_t unit, wg_cells *cells);

    /* Question: how many dice (0 to 16) does the unit roll at this range? Explain with wg_cite. */
    wg_status (*base_dice)(void *user, wg_context *context, const wg_bc_attack *attack,
                           int32_t *dice);

    /* Question: what else adds or takes away dice? Answer with wg_bc_add_dice. */
    wg_status (*modifiers)(void *user, wg_context *context, const wg_bc_attack *attack);

    /* Notification: an attack's dice have been counted, and not yet rolled. */
    wg_status (*declared)(void *user, wg_context *context, const wg_bc_attack *attack);

    /* Notification: the dice have been rolled, and the result not yet applied. */
    wg_status (*rolled)(void *user, wg_context *context, const wg_bc_attack *attack,
                        wg_bc_result *result);

    /* Notification: the hits have been taken. Whatever is left in the hex retreats next. */
    wg_status (*hits_taken)(void *user, wg_context *context, const wg_bc_attack *attack);

    /* Question: where may the next step of a retreat go? */
    wg_status (*plan_retreat)(void *user, wg_context *context, wg_bc_retreat *retreat);

    /* Question: does chance pick that step? If so, give each of the six directions a weight. */
    wg_status (*retreat_odds)(void *user, wg_context *context, const wg_bc_retreat *retreat,
                              int32_t *weights);

    /* Notification: a piece's retreat of at least one hex is over, and it is still on the board. */
    wg_status (*retreated)(void *user, wg_context *context, int32_t piece);

    /* Notification: an attack and its retreat are over. */
    wg_status (*battle_over)(void *user, wg_context *context, const wg_bc_attack *attack);

    /* Notification: the Rally card was played on a unit. */
    wg_status (*restored)(void *user, wg_context *context, int32_t unit);

    /* Question: how many victory flags does a player have? From 0 to 10,000. */
    wg_status (*victory_flags)(void *user, wg_context *context, int32_t player, int32_t *flags);

    /*
     * Since 1.1.0. Question: what would the active player's card act as? It starts as the card, or
     * as what a Counter-Attack copies; the opponent's Counter-Attack copies that, not the answer.
     */
    wg_status (*acts_as)(void *user, wg_context *context, int32_t *card);

    /* Since 1.1.0. Question: does a fence or marker on `sides` of `to` protect against `from`? */
    wg_status (*shields)(void *user, wg_context *context, int32_t from, int32_t to, int32_t sides,
                         int32_t *does);
} wg_bc_hooks;

/* ---- Asking --------------------------------------------------------------------------------- */

/**
 * Ask about a game of Battle Cry.
 *
 * `what` is one of the constants from WG_BC_TURN to WG_BC_CARD_KINDS. Those after WG_BC_WORDS came
 * with 1.1.0.
 *
 * Returns: The answer.
 *
 * See: wg_bc_piece, wg_bc_hand
 */
WG_API int32_t wg_bc_game(wg_context *context, int32_t what);

/**
 * Ask about a piece in Battle Cry.
 *
 * `what` is one of the constants from WG_BC_CELL to WG_BC_RANGE. Those after WG_BC_PARTNER came
 * with 1.1.0.
 *
 * Returns: The answer; WG_BC_NONE for a piece that is not on the board.
 *
 * See: wg_bc_unit_at, wg_bc_general_at
 */
WG_API int32_t wg_bc_piece(wg_context *context, int32_t piece, int32_t what);

/**
 * Ask about a side in Battle Cry.
 *
 * `what` is WG_BC_VICTORY_FLAGS, WG_BC_FLAGS_TO_WIN, WG_BC_HAND_SIZE, WG_BC_LAST_CARD, or
 * WG_BC_RESERVE plus an arm. Do not ask for the first from the hook `victory_flags`.
 *
 * Returns: The answer.
 *
 * Since: 1.1.0
 *
 * See: wg_bc_game, wg_bc_hand
 */
WG_API int32_t wg_bc_side(wg_context *context, int32_t player, int32_t what);

/**
 * Ask about a hex in Battle Cry.
 *
 * `what` is one of the constants from WG_BC_HEX_SECTIONS to WG_BC_HEX_Y.
 *
 * Returns: The answer.
 *
 * Since: 1.1.0
 *
 * See: wg_bc_terrain_at, wg_bc_cells
 */
WG_API int32_t wg_bc_hex(wg_context *context, int32_t cell, int32_t what);

/**
 * Count the dice of an attack, real or supposed.
 *
 * `unit` is taken to stand in `from`, and `target` in `to`. Neither needs an order or the turn.
 * Variants' hooks count, but `targets` only if the unit is really in `from`. Do not call it from
 * `obstacles`, `targets`, `base_dice` or `modifiers`.
 *
 * Returns: The dice; 0 if range, sight or terrain forbids the attack.
 *
 * Since: 1.1.0
 *
 * See: wg_bc_die_roll, wg_can_cause
 */
WG_API int32_t wg_bc_attack_dice(wg_context *context, int32_t unit, int32_t from, int32_t target,
                                 int32_t to);

/**
 * Count the cards of one kind in the discard pile.
 *
 * Returns: The count.
 *
 * Since: 1.1.0
 *
 * See: wg_bc_hand
 */
WG_API int32_t wg_bc_discards(wg_context *context, int32_t card);

/**
 * Count the cards of one kind that the game is played with, wherever they are.
 *
 * Returns: The count.
 *
 * Since: 1.1.0
 *
 * See: wg_bc_discards
 */
WG_API int32_t wg_bc_copies(wg_context *context, int32_t card);

/**
 * Find the best marker in a hex that protects it against an attack from another.
 *
 * Do not call it from the hook `shields`.
 *
 * Returns: Its kind, which is 0 for fieldworks, or WG_BC_NONE.
 *
 * Since: 1.1.0
 *
 * See: wg_bc_hex, wg_bc_named
 */
WG_API int32_t wg_bc_marker_against(wg_context *context, int32_t from, int32_t to);

/**
 * Get the name of a side, which a scenario or a variant may have changed.
 *
 * Returns: The name, which lives as long as the rules.
 *
 * Since: 1.1.0
 *
 * See: wg_bc_side, wg_show
 */
WG_API const char *wg_bc_side_name(wg_context *context, int32_t player);

/**
 * Go through the pieces that have an order this turn, in no set order.
 *
 * `after` is WG_BC_NONE for the first, and otherwise the piece last returned.
 *
 * Returns: The next piece, or WG_BC_NONE.
 *
 * See: wg_bc_piece
 */
WG_API int32_t wg_bc_next_ordered(wg_context *context, int32_t after);

/**
 * Find the unit in a hex.
 *
 * Returns: The piece, or WG_BC_NONE.
 *
 * See: wg_bc_general_at, wg_bc_piece
 */
WG_API int32_t wg_bc_unit_at(wg_context *context, int32_t cell);

/**
 * Find the general in a hex, lone or attached.
 *
 * Returns: The piece, or WG_BC_NONE.
 *
 * See: wg_bc_unit_at, wg_bc_piece
 */
WG_API int32_t wg_bc_general_at(wg_context *context, int32_t cell);

/**
 * Get the terrain of a hex.
 *
 * Returns: Its number, as given by wg_bc_named.
 *
 * See: wg_bc_named, wg_bc_cells
 */
WG_API int32_t wg_bc_terrain_at(wg_context *context, int32_t cell);

/**
 * Find a terrain, a kind of unit, a die, a card, a face or a kind of marker by its name.
 *
 * `table` is one of the constants from WG_BC_TERRAIN_NAME to WG_BC_MARKER_NAME. Those after
 * WG_BC_DIE_NAME came with 1.1.0. Ask in `prepare`.
 *
 * Returns: Its number, or WG_BC_NONE.
 *
 * See: wg_define, wg_config
 */
WG_API int32_t wg_bc_named(wg_context *context, int32_t table, const char *name);

/**
 * Add one of the game's sets of hexes to a set.
 *
 * `what` is WG_BC_UNITS, WG_BC_GENERALS, WG_BC_HOME_ROW or WG_BC_OBJECTIVES, and `which` a player;
 * WG_BC_TERRAIN, and `which` a terrain; WG_BC_SECTION, and `which` a card; or WG_BC_REACH or
 * WG_BC_TARGETS, and `which` a piece on the board.
 *
 * Example:
 *     uint64_t words[WG_BC_MAX_WORDS] = {0};
 *     wg_cells enemies = {words, wg_bc_game(context, WG_BC_WORDS)};
 *     wg_bc_cells(context, WG_BC_UNITS, 1 - player, &enemies);
 */
WG_API void wg_bc_cells(wg_context *context, int32_t what, int32_t which, wg_cells *cells);

/**
 * Count the cards of one kind in a player's hand.
 *
 * A `card` of WG_BC_NONE counts the whole hand. The rest is a secret: let it affect only what that
 * player sees.
 *
 * Returns: The count.
 *
 * See: wg_bc_discard
 */
WG_API int32_t wg_bc_hand(wg_context *context, int32_t player, int32_t card);

/**
 * Tell whether one hex has a line of sight to another, at any distance.
 *
 * Do not call it from the hook `obstacles`.
 *
 * Returns: 1 or 0.
 */
WG_API int32_t wg_bc_sees(wg_context *context, int32_t from, int32_t to);

/**
 * Tell whether a hex's centre lies within 45 degrees of a direction from another hex.
 *
 * Returns: 1 or 0.
 *
 * See: wg_bc_forward
 */
WG_API int32_t wg_bc_in_arc(wg_context *context, int32_t from, int32_t direction, int32_t to);

/**
 * Take out of a set every hex that is not in an arc.
 *
 * See: wg_bc_in_arc
 */
WG_API void wg_bc_keep_arc(wg_context *context, int32_t from, int32_t direction, wg_cells *cells);

/**
 * Get the direction in which a player advances from a hex.
 *
 * It leads towards the enemy's home row and the middle of the board.
 *
 * Returns: The direction.
 *
 * See: wg_bc_in_arc
 */
WG_API int32_t wg_bc_forward(wg_context *context, int32_t player, int32_t cell);

/**
 * Tell whether a piece, with any attached general, could enter a hex.
 *
 * Only the hex's terrain and occupants are looked at.
 *
 * Returns: 1 or 0.
 *
 * See: wg_bc_place
 */
WG_API int32_t wg_bc_may_enter(wg_context *context, int32_t piece, int32_t cell);

/**
 * Add to a set every hex in which a move with given parameters could end.
 *
 * The hook `reach` can copy its move, set the copy's `size` and change its parameters, and so add
 * another way of moving.
 *
 * See: wg_bc_may_enter
 */
WG_API void wg_bc_flood(wg_context *context, const wg_bc_move *move, wg_cells *cells);

/**
 * Compute a hypothetical step of a retreat.
 *
 * The caller fills in `size`, `piece`, `cell`, `came_from`, `flags` and `range`; the rules
 * and every variant fill in the rest. Do not call it from the hook `plan_retreat`.
 */
WG_API void wg_bc_plan_retreat(wg_context *context, wg_bc_retreat *retreat);

/**
 * Count the dice of one type in the attack that has been declared and not yet rolled.
 *
 * Die 0 is the battle die.
 *
 * Returns: The count.
 *
 * See: wg_bc_swap_dice
 */
WG_API int32_t wg_bc_dice(wg_context *context, int32_t die);

/**
 * Describe a roll of one of the scenario's dice, from a step's `roll`.
 *
 * Its faces are infantry, cavalry, artillery, sabers and flag, then the new ones up to the last
 * that it has.
 *
 * See: wg_bc_named
 */
WG_API void wg_bc_die_roll(wg_context *context, int32_t die, wg_roll *roll);

/**
 * Offer each kind of card in a player's hand, from a step's `offer`.
 *
 * Give the step WG_STEP_ALWAYS_ASK: to skip it would tell that the hand is all of one kind.
 *
 * See: wg_bc_hand, wg_offer
 */
WG_API void wg_bc_offer_hand(wg_context *context, int32_t player);

/**
 * Rate a facing for a unit, from a step's `rate`.
 *
 * Returns: Up to 100, the more squarely it faces the nearest enemy.
 *
 * See: wg_state_rate
 */
WG_API int32_t wg_bc_rate_facing(wg_context *context, int32_t unit, int32_t direction);

/**
 * Rate a card in the active player's hand, from a step's `rate`.
 *
 * Returns: The heuristic rating of playing it now; about 100 for each attack worth making.
 *
 * See: wg_state_rate
 */
WG_API int32_t wg_bc_rate_card(wg_context *context, int32_t card);

/**
 * Add dice to an attack, or take some away.
 *
 * Call it from the hook `modifiers` or, where a player must first be asked, from a step that was
 * pushed in `declared`. There it changes the battle dice, and leaves at least one die to roll.
 *
 * `amount` is from -16 to 16. `rule` and `reason` explain it to the players, and must be constant.
 */
WG_API void wg_bc_add_dice(wg_context *context, int32_t amount, const char *rule,
                           const char *reason);

/* ---- Acting --------------------------------------------------------------------------------- */

/**
 * End the active player's turn without a card being played.
 *
 * It may be called only while that player is to pick a card. Steps pushed after it come first; then
 * the player draws up to a full hand.
 *
 * See: wg_bc_discard
 */
WG_API void wg_bc_pass(wg_context *context);

/**
 * Move a card from the active player's hand to the discard pile, face up.
 *
 * `rule` is cited by the event. The player draws again at the end of the turn.
 *
 * See: wg_bc_pass, wg_bc_hand
 */
WG_API void wg_bc_discard(wg_context *context, int32_t card, const char *rule);

/**
 * Set how many orders the card just played has left, from 0 to 250.
 *
 * A card that would order every piece it names then lets the player pick that many.
 *
 * See: wg_bc_order
 */
WG_API void wg_bc_limit_orders(wg_context *context, int32_t count);

/**
 * Give one of the card's orders to a piece of the active player's that has none.
 *
 * See: wg_bc_limit_orders, wg_bc_forbid
 */
WG_API void wg_bc_order(wg_context *context, int32_t piece);

/**
 * Take WG_BC_MAY_MOVE, WG_BC_MAY_BATTLE or WG_BC_SECOND_SHOT away from a piece.
 *
 * See: wg_bc_order
 */
WG_API void wg_bc_forbid(wg_context *context, int32_t piece, int32_t marks);

/**
 * Let a piece of the active player's make another move at once.
 *
 * It may be called only between two moves of a turn's movement.
 *
 * See: wg_bc_place
 */
WG_API void wg_bc_move_again(wg_context *context, int32_t piece);

/**
 * Put a piece, with any attached general, in a hex that it could enter.
 *
 * No event is emitted.
 *
 * See: wg_bc_may_enter
 */
WG_API void wg_bc_place(wg_context *context, int32_t piece, int32_t cell);

/**
 * Emit the event that says that a piece has turned to face a direction.
 *
 * See: wg_emit
 */
WG_API void wg_bc_report_facing(wg_context *context, int32_t piece, int32_t direction,
                                const char *rule);

/**
 * Swap battle dice for dice of another type, in the attack that has been declared.
 *
 * See: wg_bc_dice, wg_bc_named
 */
WG_API void wg_bc_swap_dice(wg_context *context, int32_t die, int32_t count);

/**
 * Eliminate a piece, which gives its enemy a victory flag.
 *
 * An attached general stays when his unit goes. `rule` is cited by the event.
 *
 * See: wg_bc_add_unit
 */
WG_API void wg_bc_eliminate(wg_context *context, int32_t piece, const char *rule);

/**
 * Bring a unit into an empty hex, beyond the side's limits.
 *
 * It never has more than `figures` figures. The variant must define the line "spare-units", which
 * makes room for as many such units as the two sides need victory flags.
 *
 * Returns: The piece; WG_BC_NONE if there is no room, or the hex is not open to it.
 *
 * See: wg_bc_eliminate, wg_define
 */
WG_API int32_t wg_bc_add_unit(wg_context *context, int32_t player, int32_t kind, int32_t cell,
                              int32_t figures);

#ifdef __cplusplus
}
#endif

#endif
