/*
 * 1815: The Waterloo Campaign for authors of variants: its hooks, and the functions they can call.
 *
 * Player 0 is the French and player 1 the Allies. A piece is a unit or a leader, numbered in the
 * order of the scenario's lines, whether or not it is on the map. Directions run clockwise from
 * north. The game's actions are of the kinds choice, direction, number, piece and cell. Its steps,
 * which a variant's step may join, are listed in wargame-1815(5).
 *
 * These are its effects. `player` is whose piece it is, or who gains. `cell` is where the piece is.
 *
 *     Effect       Also heard with              May amend    wg_cause reads
 *     ATTACK       piece cell to, then result   amount       piece or -1, to
 *     RESULT       piece cell to amount result  result       -
 *     LOSS         piece cell amount            amount       piece, amount (steps: 1 or 2)
 *     RESTORATION  piece cell                   amount       piece
 *     RETREAT      piece cell to                amount, to   piece, to or -1
 *     MOVE         piece cell to                amount, to   piece, to
 *     MARK         piece cell kind result       amount       piece, kind, result
 *     CAPTURE      cell                         amount       player, cell
 *     ARRIVAL      piece to                     amount, to   piece, to
 *     REMOVAL      piece cell kind              amount       piece, kind
 *     SCORE        amount                       amount       player, amount (within 1,000)
 *
 * An amount of 0 cancels. A piece can be sent `to` any other hex that holds no enemy unit. One that
 * leaves its hex before the die is rolled drops out of its attack, which lapses if a side has no
 * unit left in it, and is then heard no more. Only ARRIVAL can be caused for a piece that is not on
 * the map.
 *
 * ATTACK: `piece` is the lowest-numbered attacker, and `to` the lowest defending hex. The result is
 * -1 if no die was rolled. A caused attack is made by the piece alone, whatever its marks, or with
 * -1 by every able unit in reach. It is fought at once, with its charge and advance, and its units
 * keep their parts in declared attacks. It is not possible while another is being fought.
 *
 * RESULT: `amount` is the die. A result that eliminates units is heard as REMOVAL, not as LOSS.
 *
 * LOSS: a reduced unit's last step is heard as a LOSS, and also as a REMOVAL.
 *
 * RETREAT: while `to` is -1 the owner chooses, and a unit with no way out is eliminated. A leader's
 * escape is a retreat, and goes ahead even if cancelled when the enemy is in his hex.
 *
 * MOVE: each step, and each advance. Cancelling it ends the move. A caused one costs nothing.
 *
 * MARK: `result` is WG_W15_GAINS or WG_W15_LOSES. `kind` is WG_W15_DISRUPTED,
 * WG_W15_OUT_OF_COMMAND, WG_W15_OUT_OF_SUPPLY, WG_W15_ACTIVE_LEADER, WG_W15_BLOWN or WG_W15_HELD,
 * which can only be lost. WG_W15_MOVED and WG_W15_COMMITTED are heard only when they are caused.
 *
 * ARRIVAL: that of a hidden unit that is revealed is heard only `after`.
 *
 * REMOVAL: `kind` is WG_W15_AWAY, WG_W15_EXITED or WG_W15_ELIMINATED, for which 0 also stands. That
 * of a leader with nowhere to escape to is heard only `after`.
 *
 * SCORE: the points for losses and exits, which never fall below 0.
 */
#ifndef WARGAME_1815_H
#define WARGAME_1815_H

#include <wargame/variant.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WG_W15_NONE = -1, /* no piece, hex or gate */
    WG_W15_MAX_PIECES = 255,
    WG_W15_MAX_GATES = 16,
    WG_W15_MAX_TURN = 250,
    WG_W15_NUMBERS = 16 /* the actions of the kind number run from 0 to 15 */
};

enum {
    WG_W15_N,
    WG_W15_NE,
    WG_W15_SE,
    WG_W15_S,
    WG_W15_SW,
    WG_W15_NW
};

/* The sides. */
enum {
    WG_W15_FRENCH,
    WG_W15_ALLIED
};

/* The armies. */
enum {
    WG_W15_FRENCH_ARMY,
    WG_W15_ANGLO_ALLIED_ARMY,
    WG_W15_PRUSSIAN_ARMY
};

/* The types of piece. */
enum {
    WG_W15_INFANTRY,
    WG_W15_CAVALRY,
    WG_W15_FOOT_ARTILLERY,
    WG_W15_HORSE_ARTILLERY,
    WG_W15_LEADER
};

/* The phases of a player turn. */
enum {
    WG_W15_COMMAND,
    WG_W15_MOVEMENT,
    WG_W15_COMBAT,
    WG_W15_RECOVERY
};

/* Where a piece is, as both sides know it. A hidden unit is still absent or due. */
enum {
    WG_W15_ABSENT, /* it has no part in the scenario */
    WG_W15_ON_MAP,
    WG_W15_DUE,    /* a reinforcement */
    WG_W15_AWAY,   /* it has left the map, and may come back */
    WG_W15_EXITED, /* it has left for good */
    WG_W15_ELIMINATED
};

/* The marks of a piece. */
enum {
    WG_W15_REDUCED = 1 << 0,
    WG_W15_DISRUPTED = 1 << 1,
    WG_W15_OUT_OF_COMMAND = 1 << 2,
    WG_W15_OUT_OF_SUPPLY = 1 << 3,
    WG_W15_BEEN_AWAY = 1 << 4,
    WG_W15_HIDDEN = 1 << 5,
    WG_W15_ACTIVE_LEADER = 1 << 6,

    /* These last no longer than the player turn. */
    WG_W15_MOVED = 1 << 7,
    WG_W15_ENTERED = 1 << 8,
    WG_W15_COMMITTED = 1 << 9,
    WG_W15_BOMBARDING = 1 << 10,
    WG_W15_CHARGING = 1 << 11,
    WG_W15_NEWLY_DISRUPTED = 1 << 12,
    WG_W15_SPREADING = 1 << 13 /* Old Guard whose disruption has yet to spread */
};

/* Since 1.1.0. Further kinds of WG_EFFECT_MARK, which are not among a piece's marks. */
enum {
    WG_W15_BLOWN = 1 << 14,
    WG_W15_HELD = 1 << 15 /* it may not move until its turn comes or the enemy is near */
};

/* Since 1.1.0. The results of a WG_EFFECT_MARK. */
enum {
    WG_W15_GAINS,
    WG_W15_LOSES
};

/* Since 1.1.0. An attack's results. A side that loses a step retreats, except in an exchange. */
enum {
    WG_W15_NO_EFFECT,
    WG_W15_EXCHANGE,
    WG_W15_ATTACKER_RETREATS,
    WG_W15_ATTACKER_LOSES,
    WG_W15_ATTACKER_ELIMINATED,
    WG_W15_DEFENDER_RETREATS,
    WG_W15_DEFENDER_LOSES,
    WG_W15_DEFENDER_ELIMINATED
};

/* Since 1.1.0. The covers of a hex. */
enum {
    WG_W15_CLEAR,
    WG_W15_TOWN,
    WG_W15_WOODS
};

/* The heights of a hex. */
enum {
    WG_W15_LEVEL,
    WG_W15_PARTIAL_HIGH_GROUND,
    WG_W15_HIGH_GROUND
};

/* Questions for wg_w15_game. From WG_W15_LAST_TURN on, since 1.1.0. */
enum {
    WG_W15_TURN,
    WG_W15_ACTIVE,
    WG_W15_PHASE,
    WG_W15_IS_NIGHT,
    WG_W15_PIECES,
    WG_W15_GATES,
    WG_W15_LAST_TURN,
    WG_W15_FRENCH_SCORE,
    WG_W15_ALLIED_SCORE,
    WG_W15_MARGIN, /* the French lead, with the handicap */
    WG_W15_MARGIN_TO_WIN,
    WG_W15_MOVER,       /* the piece that is moving, or WG_W15_NONE */
    WG_W15_POINTS_LEFT, /* its movement points */
    WG_W15_FIGHT,       /* the number of the attack that is being fought, or 0 */
    WG_W15_SUPPLY_RANGE,
    WG_W15_ENTRY_RANGE,
    WG_W15_OLD_GUARD_RANGE,
    WG_W15_HOLD_RANGE
};

/* Questions for wg_w15_piece. From WG_W15_BLOWN_TURN on, since 1.1.0. */
enum {
    WG_W15_CELL, /* WG_W15_NONE off the map. That of a hidden unit is its owner's secret. */
    WG_W15_SIDE,
    WG_W15_ARMY,
    WG_W15_TYPE,
    WG_W15_STATUS,
    WG_W15_MARKS,
    WG_W15_MORALE,
    WG_W15_IS_BLOWN,
    WG_W15_BLOWN_TURN, /* or 0 */
    WG_W15_STRENGTH,   /* its printed value on the side that is up */
    WG_W15_FULL_STRENGTH,
    WG_W15_SHOCK,
    WG_W15_RADIUS,
    WG_W15_ACTIVATION, /* the most that a wing leader may roll; 0 for an army leader */
    WG_W15_IS_OLD_GUARD,
    WG_W15_NATION,
    WG_W15_CAN_RECOVER, /* whether its nation rolls to recover */
    WG_W15_STACKING,    /* its army's limit */
    WG_W15_DUE_TURN,    /* the first in which it may enter or move, or 0 */
    WG_W15_DUE_GATE,    /* of a reinforcement, or WG_W15_NONE */
    WG_W15_ATTACK,      /* the number of the attack that it makes or meets, or 0 */
    WG_W15_ORIGIN,      /* its hex when that attack began to be fought, or WG_W15_NONE */
    WG_W15_ALLOWANCE,   /* this and the next two are after hooks and halving */
    WG_W15_ATTACK_VALUE,
    WG_W15_DEFENCE_VALUE,
    WG_W15_HAS_SUPPLY_LINE /* from its hex now, whatever it is marked */
};

/* Questions for wg_w15_hex, which ignore hidden units. From WG_W15_COVER on, since 1.1.0. */
enum {
    WG_W15_HEIGHT,
    WG_W15_GATE,     /* the gate that is there, or WG_W15_NONE */
    WG_W15_HOLDER,   /* the side whose units are there, or WG_W15_NONE */
    WG_W15_IN_ZONES, /* bit n is set if it is in player n's zone of control */
    WG_W15_COVER,
    WG_W15_COVER_SHIFT, /* in columns */
    WG_W15_HEIGHT_SHIFT,
    WG_W15_ROADS,      /* bit n is set if a road leaves it in direction n */
    WG_W15_OBJECTIVE,  /* its points, or 0 */
    WG_W15_CONTROLLER, /* of its objective, or WG_W15_NONE */
    WG_W15_IS_EDGE,
    WG_W15_IS_EXIT
};

/* Since 1.1.0. Questions for wg_w15_between. */
enum {
    WG_W15_BY_ROAD, /* a step follows a road, which no unbridged brook cuts */
    WG_W15_BROOK,   /* bridged or not */
    WG_W15_BRIDGE,
    WG_W15_FOOT_COST, /* of a step by the terrain table, or WG_W15_NONE if it is forbidden */
    WG_W15_CAVALRY_COST,
    WG_W15_ARTILLERY_COST,
    WG_W15_IN_SIGHT /* of artillery, for hexes that are two apart */
};

/* Questions for wg_w15_gate. WG_W15_GATE_ARMY is since 1.1.0. */
enum {
    WG_W15_GATE_CELL,
    WG_W15_GATE_RIM, /* its position round the rim of the map */
    WG_W15_GATE_ARMY /* that draws supply from it */
};

/* What wg_w15_name can name. From WG_W15_NATION_NAME on, since 1.1.0. */
enum {
    WG_W15_PIECE_NAME,
    WG_W15_GATE_NAME,
    WG_W15_NATION_NAME,
    WG_W15_PIECE_TITLE, /* what players call it, such as "Foy": a view's "short-title" */
    WG_W15_GATE_TITLE   /* likewise, such as "Charleroi" */
};

/* An attack's odds. A variant may change `shift` and `modifier`, each within 99 either way. */
typedef struct wg_w15_odds {
    uint32_t size;
    int32_t cell;            /* the lowest-numbered defending hex */
    int32_t attack, defence; /* the totals of effective combat values */
    int32_t shift;           /* columns in the defender's favour */
    int32_t modifier;        /* of the die */
    int32_t player;          /* who attacks; this and the rest are since 1.1.0 */

    /* Sets of pieces, not of hexes. In an attack that a bot is weighing, they may be elsewhere. */
    const wg_cells *adjacent, *guns, *chargers, *defenders;
} wg_w15_odds;

/*
 * The points at which a variant can change 1815. A NULL hook leaves the base rule alone.
 *
 * A question may be asked at any time and any number of times, and may not change the game; it can
 * explain its answer with wg_cite. A notification is called once per occurrence, and may write
 * fields, act, emit events and push steps, which come next.
 */
typedef struct wg_w15_hooks {
    uint32_t size; /* sizeof(wg_w15_hooks) */

    /* Notification: a phase has begun, and nothing has been done in it. */
    wg_status (*phase_started)(void *user, wg_context *context, int32_t phase);

    /*
     * Notification: a phase's play is over. Overstacking and the test for the end of the game come
     * next.
     */
    wg_status (*phase_ending)(void *user, wg_context *context, int32_t phase);

    /* Notification: a piece was picked to move, and must take a step. */
    wg_status (*picked)(void *user, wg_context *context, int32_t piece);

    /* Question: what does the terrain cost for this step? From 1 to 99; WG_W15_NONE bars it. */
    wg_status (*step_cost)(void *user, wg_context *context, int32_t piece, int32_t from, int32_t to,
                           int32_t *cost);

    /*
     * Notification: a piece has taken a step of its move. `from` is WG_W15_NONE if it entered the
     * map.
     */
    wg_status (*stepped)(void *user, wg_context *context, int32_t piece, int32_t from);

    /* Question: may a moving piece leave the map from this hex, and so be away? By default, no. */
    wg_status (*may_leave)(void *user, wg_context *context, int32_t piece, int32_t cell,
                           int32_t *may);

    /* Notification: it has left. */
    wg_status (*left)(void *user, wg_context *context, int32_t piece, int32_t from);

    /* Question: by which gate may a piece that is due or away enter now? WG_W15_NONE for none. */
    wg_status (*entry_gate)(void *user, wg_context *context, int32_t piece, int32_t *gate);

    /* Question: may this unit be hidden in this hex? By default, no. See wg_w15_offer_hiding. */
    wg_status (*may_hide)(void *user, wg_context *context, int32_t unit, int32_t cell,
                          int32_t *may);

    /* Question: what is a unit's combat value before any halving? From 1 to 9,999. */
    wg_status (*combat_value)(void *user, wg_context *context, int32_t unit, int32_t *value);

    /* Question: how are an attack's column and die modified? */
    wg_status (*odds)(void *user, wg_context *context, wg_w15_odds *odds);

    /* Notification: an attack by this player is over, with its retreats and advances. */
    wg_status (*attack_over)(void *user, wg_context *context, int32_t player);

    /* Notification: the points have been counted, and the game is about to end. Push no steps. */
    wg_status (*game_ending)(void *user, wg_context *context, int32_t margin);

    /* Since 1.1.0. Question: how many movement points has a piece, before halving? 0 to 99. */
    wg_status (*allowance)(void *user, wg_context *context, int32_t piece, int32_t *points);

    /* Since 1.1.0. Question: may a mover ignore an enemy zone of control here? By default, no. */
    wg_status (*may_ignore_zone)(void *user, wg_context *context, int32_t piece, int32_t cell,
                                 int32_t *may);

    /* Since 1.1.0. Question: does artillery in one hex see another that is two away? */
    wg_status (*sight)(void *user, wg_context *context, int32_t from, int32_t to, int32_t *sees);
} wg_w15_hooks;

/* ---- Asking --------------------------------------------------------------------------------- */

/**
 * Ask about a game of 1815.
 *
 * `what` is one of the questions from WG_W15_TURN to WG_W15_HOLD_RANGE.
 *
 * Returns: The answer.
 *
 * See: wg_w15_piece, wg_w15_hex, wg_w15_gate
 */
WG_API int32_t wg_w15_game(wg_context *context, int32_t what);

/**
 * Ask about a piece in 1815.
 *
 * `what` is one of the questions from WG_W15_CELL to WG_W15_HAS_SUPPLY_LINE. The cell and marks of
 * a hidden unit are a secret, as is what follows from them: let them affect only what its owner
 * sees.
 *
 * Returns: The answer.
 *
 * Example:
 *     if (wg_w15_piece(context, piece, WG_W15_TYPE) == WG_W15_CAVALRY)
 *         wg_w15_disrupt(context, piece, "X-1");
 *
 * See: wg_w15_name, wg_w15_piece_named
 */
WG_API int32_t wg_w15_piece(wg_context *context, int32_t piece, int32_t what);

/**
 * Ask about a hex in 1815.
 *
 * `what` is one of the questions from WG_W15_HEIGHT to WG_W15_IS_EXIT. Hidden units count for none
 * of them.
 *
 * Returns: The answer.
 *
 * See: wg_w15_has_room, wg_w15_gate
 */
WG_API int32_t wg_w15_hex(wg_context *context, int32_t cell, int32_t what);

/**
 * Ask about what lies between two hexes in 1815.
 *
 * `what` is one of the questions from WG_W15_BY_ROAD to WG_W15_IN_SIGHT. Hexes that are not
 * neighbours have no road or brook between them, and no step.
 *
 * Returns: The answer.
 *
 * Since: 1.1.0
 *
 * See: wg_w15_hex, wg_neighbour
 */
WG_API int32_t wg_w15_between(wg_context *context, int32_t from, int32_t to, int32_t what);

/**
 * Find what a roll of the die, from 1 to 6, would do in an attack on a hex.
 *
 * The attack is the declared one in which `piece` attacks that hex, or else the one that wg_cause
 * would make. So `piece` may be WG_W15_NONE, for every able unit in reach.
 *
 * Returns: A result such as WG_W15_EXCHANGE, or WG_W15_NONE if there is no such attack.
 *
 * Since: 1.1.0
 *
 * See: wg_cause, wg_w15_piece
 */
WG_API int32_t wg_w15_result(wg_context *context, int32_t piece, int32_t cell, int32_t roll);

/**
 * Ask about a gate, where pieces and supply enter the map.
 *
 * Gates are numbered in the order of the scenario's lines. `what` is WG_W15_GATE_CELL,
 * WG_W15_GATE_RIM or WG_W15_GATE_ARMY.
 *
 * Returns: The answer.
 *
 * See: wg_w15_hex, wg_w15_name
 */
WG_API int32_t wg_w15_gate(wg_context *context, int32_t gate, int32_t what);

/**
 * Get the name that the scenario gives a piece, a gate or a nation.
 *
 * `table` is WG_W15_PIECE_NAME, WG_W15_GATE_NAME or WG_W15_NATION_NAME for an id, as events hold
 * it. For a label or a status line, WG_W15_PIECE_TITLE and WG_W15_GATE_TITLE give what players say.
 *
 * Returns: The name, which lasts as long as the rules.
 *
 * See: wg_w15_piece_named
 */
WG_API const char *wg_w15_name(wg_context *context, int32_t table, int32_t index);

/**
 * Find a piece by its id, in any letter case.
 *
 * Returns: The piece, or WG_W15_NONE.
 *
 * See: wg_w15_name
 */
WG_API int32_t wg_w15_piece_named(wg_context *context, const char *name);

/**
 * Tell whether a unit could join those in a hex without overstacking it.
 *
 * Hidden units count here, so the answer is a secret of the unit's side.
 *
 * Returns: 1 or 0.
 *
 * See: wg_w15_hex
 */
WG_API int32_t wg_w15_has_room(wg_context *context, int32_t unit, int32_t cell);

/* ---- Acting --------------------------------------------------------------------------------- */

/**
 * Commit a unit on the map to attack in this player turn.
 *
 * It can attack whatever its state, and must make a day turn's compulsory attacks even at night.
 *
 * See: wg_w15_disrupt
 */
WG_API void wg_w15_commit(wg_context *context, int32_t unit);

/**
 * Disrupt a unit on the map.
 *
 * The event cites `rule`.
 *
 * See: wg_w15_commit
 */
WG_API void wg_w15_disrupt(wg_context *context, int32_t unit, const char *rule);

/**
 * Let the owner of a unit that is due or absent choose whether to hide it on the map.
 *
 * This pushes the game's step "hide", which offers the hexes within `range` of `cell` that the hook
 * may_hide allows. It is asked even if there are none, and the enemy sees nothing of it. A variant
 * that hides units or keeps their entry secret should define "rule secret-moves yes", so that a
 * Movement phase with nothing to move is not skipped.
 *
 * See: wg_w15_hide, wg_define
 */
WG_API void wg_w15_offer_hiding(wg_context *context, int32_t unit, int32_t cell, int32_t range);

/**
 * Hide a unit that is due or absent in a hex.
 *
 * It gets command and supply there and has no other effect, and the enemy still sees it as due or
 * absent. It is revealed when it is picked to move. Resampling takes away the enemy's hidden units,
 * and leaves the variant to hide them again.
 *
 * See: wg_w15_reveal, wg_w15_offer_hiding
 */
WG_API void wg_w15_hide(wg_context *context, int32_t unit, int32_t cell);

/**
 * Put a hidden unit on the map.
 *
 * The event cites `rule`. If the enemy holds its hex, it goes back to being due or absent.
 *
 * See: wg_w15_hide
 */
WG_API void wg_w15_reveal(wg_context *context, int32_t unit, const char *rule);

#ifdef __cplusplus
}
#endif

#endif
