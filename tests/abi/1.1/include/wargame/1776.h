/*
 * 1776 for authors of variants: its hooks, and the functions they can call.
 *
 * Player 0 is the British and player 1 the American. Units have no numbers: they are counted, by
 * hex and by filter. Directions run clockwise from north-east, and a set of them has bit n for
 * direction n. The game's actions are of the kinds choice, card, piece (a kind of unit), direction,
 * number and cell. A variant's step may join one of the game's, by the name that a view gives as
 * "step". See also wargame-1776(5).
 *
 * A variant sees everything. What it offers or tells the British must not depend on a concealed
 * stack, beyond what its `sign` hook shows of it.
 *
 * Each effect has a `player`, whose units act or suffer or who gains, and all but a score have a
 * `cell`. wg_cause reads those two and the members marked +. `before` may amend those marked *.
 *
 *   ATTACK    kind+ (WG_AR_BATTLE...), amount*, and in `after` result (WG_AR_ATTACKER_WON...)
 *   RESULT    kind (the column), amount (the die's total), result* (WG_AR_RESULT); only heard
 *   LOSS      units+, kind+ (WG_AR_BY_BATTLE...), amount+* (SP)
 *   REMOVAL   units+, amount+* (of units that are not SP)
 *   ARRIVAL   units+ (WG_AR_IN_FORT, or else in the field), kind+ (of unit), amount+*
 *   MOVE      units+, to+*, kind (WG_AR_STEP...), amount*, result* (the MP that it costs)
 *   RETREAT   units+, to+*, amount*
 *   MARK      units+, kind+ (WG_AR_TO_FIELD...), amount*
 *   CAPTURE   kind+ (WG_AR_TAKE_EQUIPMENT...), amount* (0 destroys equipment or a fort instead)
 *   BUILDING  units+ (those that entrench), kind+ (WG_AR_FORT...)
 *   SCORE     amount+* (strategic towns, from -100 to 100); only a variant causes it
 *
 * `cell` is WG_AR_NONE for units at sea, and before a loss that its owner may take anywhere. So is
 * `to` for a voyage that ends at sea. A caused attack ends any move or march that is under way.
 * wargame-1776(5) has the details.
 *
 * The owner chooses which SP a caused loss takes. Secrecy denies him that in two cases: the SP are
 * in a concealed stack; or they are British, and the American is part way through a task that the
 * game hides, such as moving a force or placing units. No step of your own variant counts as one.
 *
 * Only `after` hears WG_AR_TAKE_TOWN, and it cannot be caused. It tells what both sides can see:
 * `player` is British when they gain control of a town, and American when they lose it, even by
 * marching out. Whether he then controls it himself (WG_AR_CONTROLLER) may be a secret.
 *
 * A score counts towards each term of victory that asks for a number of strategic towns. Those
 * decide saratoga, greene and both campaigns, and boston in part. It does nothing in canada or
 * yorktown: there use the hook `has_control`, or cause or amend WG_EFFECT_END.
 */
#ifndef WARGAME_1776_H
#define WARGAME_1776_H

#include <wargame/variant.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    WG_AR_NONE = -1,
    WG_AR_DIRECTIONS = 6,
    WG_AR_MAX_AREAS = 8,
    WG_AR_MAX_UNITS = 2000
};

enum {
    WG_AR_BRITISH,
    WG_AR_AMERICAN
};

enum {
    WG_AR_NE,
    WG_AR_E,
    WG_AR_SE,
    WG_AR_SW,
    WG_AR_W,
    WG_AR_NW
};

/* The kinds of unit. The first six are counted in strength points (SP). */
enum {
    WG_AR_BR,
    WG_AR_TM,
    WG_AR_IN,
    WG_AR_CA,
    WG_AR_RM,
    WG_AR_FR,
    WG_AR_ART,
    WG_AR_SUP,
    WG_AR_MAG,
    WG_AR_DEC,
    WG_AR_LEADER,
    WG_AR_KINDS
};

/*
 * Filters, which choose among units. Each bit rules some out, so 0 passes all, and filters joined
 * by | pass the units that pass each of them. Bit n rules out kind n.
 */
enum {
    WG_AR_NOBODY = (1 << WG_AR_KINDS) - 1,
    WG_AR_SP = WG_AR_NOBODY & ~((1 << WG_AR_ART) - 1),
    WG_AR_REGULARS = WG_AR_NOBODY & ~(1 << WG_AR_BR | 1 << WG_AR_CA | 1 << WG_AR_FR),
    WG_AR_MILITIA = WG_AR_NOBODY & ~(1 << WG_AR_TM | 1 << WG_AR_RM),
    WG_AR_IRREGULARS = WG_AR_MILITIA & ~(1 << WG_AR_IN),
    WG_AR_IN_FIELD = 6 << 11,
    WG_AR_ENTRENCHED = 5 << 11,
    WG_AR_IN_FORT = 3 << 11,
    WG_AR_OUTSIDE = 4 << 11, /* in the field or entrenched */
    WG_AR_BRITISH_ONLY = 2 << 14,
    WG_AR_AMERICAN_ONLY = 1 << 14,
    WG_AR_NOT_STOPPED = 1 << 17, /* these four go by this player turn; they are since 1.1.0 */
    WG_AR_NOT_LANDED = 1 << 18,
    WG_AR_NOT_RETREATED = 1 << 19,
    WG_AR_NOT_DUG_IN = 1 << 20,
    WG_AR_PICKED = 1 << 24 /* into the force that is moving or attacking; since 1.1.0 */
};

/* The filters for one kind, and for one player. */
#define WG_AR_ONLY(kind) (WG_AR_NOBODY & ~(1 << (kind)))
#define WG_AR_OF(player) (WG_AR_BRITISH_ONLY >> (player))

/* The tactical cards. */
enum {
    WG_AR_FRONTAL_ASSAULT,
    WG_AR_RECON_IN_FORCE,
    WG_AR_ENFILADE_LEFT,
    WG_AR_ENFILADE_RIGHT,
    WG_AR_REFUSE_LEFT,
    WG_AR_REFUSE_RIGHT,
    WG_AR_STAND_AND_DEFEND,
    WG_AR_WITHDRAW,
    WG_AR_CARDS
};

/* The kinds of hexside. */
enum {
    WG_AR_PLAIN,
    WG_AR_BROOK, /* a class 1 river */
    WG_AR_RIVER, /* a class 2 river */
    WG_AR_FERRY,
    WG_AR_WATER, /* class 3, with no ferry */
    WG_AR_HEXSIDES
};

/* The statuses of militia. */
enum {
    WG_AR_STATUS_MIN,
    WG_AR_STATUS_AVG,
    WG_AR_STATUS_MAX
};

/* Why SP are lost. */
enum {
    WG_AR_BY_BATTLE,
    WG_AR_BY_OVERRUN,
    WG_AR_BY_RETREAT,
    WG_AR_BY_STRAGGLING,
    WG_AR_BY_FAILED_MARCH,
    WG_AR_BY_WINTER,
    WG_AR_BY_DISBANDING, /* of militia, down to their status */
    WG_AR_BY_RECALL,     /* on a scenario's orders */
    WG_AR_BY_VARIANT,    /* by a variant's own rule, and not in combat; since 1.1.0 */
    WG_AR_CAUSES
};

/* What can forbid an overrun, however strong the force. */
enum {
    WG_AR_BAR_ENTRENCHED = 1,
    WG_AR_BAR_MARCHING = 2
};

/* Since 1.1.0. The kinds of attack. The defenders' place decides a caused one's, bar overruns. */
enum {
    WG_AR_BATTLE,
    WG_AR_ASSAULT,
    WG_AR_COUNTERATTACK,
    WG_AR_OVERRUN
};

/* Since 1.1.0. How an attack ended. The winner alone has a force left there, or lost fewer SP. */
enum {
    WG_AR_ATTACKER_WON,
    WG_AR_DEFENDER_WON,
    WG_AR_DRAWN,
    WG_AR_CANCELLED /* no round was fought */
};

/* Since 1.1.0. A loss in the combat table is a number of SP, or one of these. */
enum {
    WG_AR_LOSE_HALF = 254,
    WG_AR_LOSE_ALL = 255
};

/* Since 1.1.0. A result holds the two losses. */
#define WG_AR_RESULT(attacker_loss, defender_loss) ((attacker_loss) + 256 * (defender_loss))
#define WG_AR_ATTACKER_LOSS(result) ((result) % 256)
#define WG_AR_DEFENDER_LOSS(result) ((result) / 256)

/* Since 1.1.0. The kinds of move. A force whose own move is cancelled is stopped. */
enum {
    WG_AR_STEP,
    WG_AR_FORCED_MARCH,
    WG_AR_VOYAGE,
    WG_AR_TRANSFER /* one that a variant caused, to any hex in play */
};

/* Since 1.1.0. The kinds of mark. */
enum {
    WG_AR_TO_FIELD,
    WG_AR_TO_ENTRENCHMENT,
    WG_AR_TO_FORT,
    WG_AR_STOP,
    WG_AR_RELEASE /* from being stopped, landed, retreated, just dug in, or waiting */
};

/* Since 1.1.0. The kinds of capture. */
enum {
    WG_AR_TAKE_EQUIPMENT, /* and leaders */
    WG_AR_TAKE_FORT,
    WG_AR_TAKE_COMMERCE,
    WG_AR_TAKE_TOWN /* only heard, and only in `after` */
};

/* Since 1.1.0. The kinds of building. A set of them has bit n for kind n. */
enum {
    WG_AR_FORT,
    WG_AR_MAGAZINE,
    WG_AR_RAZING, /* of the player's own fort */
    WG_AR_ENTRENCHMENT
};

/* Since 1.1.0. The phases. The first three belong to both sides. */
enum {
    WG_AR_PHASE_SET_UP,
    WG_AR_PHASE_INTERPHASE,
    WG_AR_PHASE_FLEET,
    WG_AR_PHASE_ARRIVAL,
    WG_AR_PHASE_BUILD,
    WG_AR_PHASE_SEA,
    WG_AR_PHASE_MOVE,
    WG_AR_PHASE_MARCH,
    WG_AR_PHASE_COMBAT
};

/* What a hook is called about. Each hook lists the members that are set; the others are 0. */
typedef struct wg_ar_subject {
    uint32_t size;
    int32_t side, cell;
    int32_t units; /* a filter that passes the force in question, among the units in `cell` */
    int32_t kind, count;
    int32_t area, direction, cause;
    int32_t is_attacker;
    int32_t militia_strength, strength, enemy_strength; /* in quarters of an SP */
} wg_ar_subject;

/* What the British know of a concealed stack. Resampling is consistent with it. */
typedef struct wg_ar_sign {
    uint32_t size;
    int32_t fewest, most; /* SP */
    int32_t fewest_in_field;
    const char *name; /* of its class, or NULL; it must be constant */
} wg_ar_sign;

/* A hook that may change an answer, which starts as the rules' or the last variant's. */
typedef wg_status (*wg_ar_question)(void *user, wg_context *context, const wg_ar_subject *subject,
                                    int32_t *answer);

/* A notification hook, which may change the game or push steps. */
typedef wg_status (*wg_ar_notice)(void *user, wg_context *context, const wg_ar_subject *subject);

/* A variant's hooks. Any may be NULL. One that takes options away should call wg_cite. */
typedef struct wg_ar_hooks {
    uint32_t size; /* sizeof(wg_ar_hooks) */

    /*
     * The set of areas that a unit may enter; without all of them it may not stay at sea. Given
     * side, kind, and area: its home, or none.
     */
    wg_ar_question areas;

    /* The set of hexsides through which a side may leave a hex. Given side and cell. */
    wg_ar_question exits;

    /* A filter for the enemy SP that stop a force as it enters. Given side and cell. */
    wg_ar_question blockers;

    /* The WG_AR_BAR_ bits that forbid an overrun. Given side, cell and units. */
    wg_ar_question overrun_bars;

    /* An addition, from -20 to 20, to a forced march's die. Given side, cell and units. */
    wg_ar_question march_modifier;

    /* Whether a forced march must take a step or be lost: 1 or 0. Given side, cell and units. */
    wg_ar_question must_march;

    /*
     * MP, at most 100, that a forced march may add to what it has left for one last step that it
     * could not otherwise pay for. Given side, cell, units and direction.
     */
    wg_ar_question spare_mp;

    /*
     * A force's strength in a round or an overrun, at most 1,000,000. Given side, cell, units,
     * is_attacker, and the three strengths as the base rules found them.
     */
    wg_ar_question strength;

    /* Whether a force suffers the militia penalty: 1 or 0. Given side, cell, units, is_attacker. */
    wg_ar_question militia_penalty;

    /* An addition, from -20 to 20, to a round's die. Given the attacker's side, cell and units. */
    wg_ar_question battle_modifier;

    /* Whether a round has cards: 1 or 0. Given the defender's side, cell and units. */
    wg_ar_question uses_cards;

    /* Whether the round just fought ends the battle outright: 1 or 0. Given side and cell. */
    wg_ar_question breaks_off;

    /* A filter for the SP that may be lost next. Given side, cell, units and cause. */
    wg_ar_question losers;

    /* The new status of a side's militia. Given side and area. */
    wg_ar_question status;

    /* Whether new units may be placed with a garrison: 1 or 0. Given side and cell. */
    wg_ar_question may_reinforce;

    /*
     * Narrows what the British know; it must stay true. Given count, the true SP, and cell, which
     * is WG_AR_NONE for a force on the move or at sea.
     */
    wg_status (*sign)(void *user, wg_context *context, const wg_ar_subject *subject,
                      wg_ar_sign *sign);

    wg_ar_notice set_up_ended, interphase_started, interphase_ended;

    /* A force has taken a step and made any overrun. Given side, cell, units, and direction. */
    wg_ar_notice stepped;

    /* Given the attacker's side and the cell. The second comes before any capture. */
    wg_ar_notice battle_started, battle_ending;

    /* The next three are called in the middle of an update, and may only write fields and emit. */

    /* SP were lost. Given side, cell, kind, count, cause, and area: their home, or none. */
    wg_ar_notice lost;

    /* Units in a hex have come, gone or changed posture. Given cell. */
    wg_ar_notice hex_changed;

    /* What the British were told of a stack no longer applies. Given cell. */
    wg_ar_notice stack_forgotten;

    /* The rest are questions, since 1.1.0. */

    /* Whether a force has a source of supply: 1 or 0. Given side, cell and units. */
    wg_ar_question is_supplied;

    /* Whether a side controls a hex: 1 or 0. Given side and cell. */
    wg_ar_question has_control;

    /* The set of cards that a side may play, which may not be empty. Given side and cell. */
    wg_ar_question playable_cards;

    /* The set of kinds of building that a side may choose from. Given side and cell. */
    wg_ar_question allowed_works;

    /*
     * A filter for the enemy SP that keep unescorted equipment out of a hex. If none passes, it may
     * enter, and is not captured until land movement ends. Given side and cell.
     */
    wg_ar_question guards;

    /* Whether an area's winter reduction may fall in a hex: 1 or 0. Given side, cell and area. */
    wg_ar_question bears_winter;
} wg_ar_hooks;

/* ---- Asking --------------------------------------------------------------------------------- */

/* Questions for wg_ar_game. */
enum {
    WG_AR_ACTIVE,     /* the side whose phase it is */
    WG_AR_FLEET_ZONE, /* of the French fleet, or 0; in an interphase, in the turn just ended */
    WG_AR_AREA_COUNT,
    WG_AR_HEX_COUNT,
    WG_AR_BATTLE_HEX, /* or WG_AR_NONE */
    WG_AR_ATTACKER,   /* or WG_AR_NONE */

    /* Since 1.1.0. */
    WG_AR_BATTLE_KIND, /* or WG_AR_NONE */
    WG_AR_ROUND,       /* from 1; 0 before the first */
    WG_AR_DREW_SUPPLY, /* the attacker did, for this battle */
    WG_AR_YEAR,
    WG_AR_MONTH, /* from 1 */
    WG_AR_IS_WINTER,
    WG_AR_TURN,            /* from 1 */
    WG_AR_TURNS_LEFT,      /* after this one */
    WG_AR_PHASE,           /* or WG_AR_NONE */
    WG_AR_INTERPHASE_AREA, /* whose turn it is, or WG_AR_NONE */
    WG_AR_HAS_FRANCE,
    WG_AR_SUCCESSES, /* major American ones */
    WG_AR_LIFT_LEFT, /* of the active side */
    WG_AR_DECOYS_LEFT,
    WG_AR_CONTENDER,      /* the side that must meet its terms at the end */
    WG_AR_BRITISH_LOSSES, /* SP, in combat; add a player to this and the next two for his */
    WG_AR_AMERICAN_LOSSES,
    WG_AR_BRITISH_SCORE,
    WG_AR_AMERICAN_SCORE,
    WG_AR_BRITISH_AT_SEA, /* SP that wait to land, or have sailed to a sea zone */
    WG_AR_AMERICAN_AT_SEA
};

/**
 * Ask about a game of 1776 as a whole.
 *
 * `what` is from WG_AR_ACTIVE to WG_AR_AMERICAN_AT_SEA.
 *
 * Returns: The answer.
 *
 * See: wg_ar_hex, wg_ar_count
 */
WG_API int32_t wg_ar_game(wg_context *context, int32_t what);

/* Questions for wg_ar_hex. */
enum {
    WG_AR_AREA,         /* or WG_AR_NONE */
    WG_AR_SEA_ZONE,     /* 0 if it is not a port */
    WG_AR_IS_ICEBOUND,  /* it is a port in a zone that is closed this month */
    WG_AR_IS_CONCEALED, /* it holds a concealed stack */

    /* Since 1.1.0. */
    WG_AR_SIGHTED_SP, /* that the British know that stack to have, or WG_AR_NONE */
    WG_AR_IS_IN_PLAY,
    WG_AR_TERRAIN, /* see wg_ar_terrain_named */
    WG_AR_COVER,   /* what its terrain adds to a battle's die */
    WG_AR_MAY_ENTRENCH,
    WG_AR_IS_TOWN,
    WG_AR_IS_STRATEGIC,
    WG_AR_HAS_COMMERCE,
    WG_AR_WAS_FOUGHT,     /* the active side has declared its battle there */
    WG_AR_FORT_OWNER,     /* or WG_AR_NONE */
    WG_AR_CONTROLLER,     /* or WG_AR_NONE */
    WG_AR_BRITISH_SUPPLY, /* they have a source there; add a player for his */
    WG_AR_AMERICAN_SUPPLY,
    WG_AR_STEP_COST /* add a direction: the MP of a step out of it, or WG_AR_NONE if impassable */
};

/**
 * Ask about a hex.
 *
 * `what` is from WG_AR_AREA to WG_AR_STEP_COST + WG_AR_NW.
 *
 * Returns: The answer.
 *
 * See: wg_ar_hexside, wg_ar_game
 */
WG_API int32_t wg_ar_hex(wg_context *context, int32_t cell, int32_t what);

/**
 * Tell what lies along one side of a hex.
 *
 * Returns: A kind of hexside, such as WG_AR_RIVER.
 *
 * See: wg_ar_exits
 */
WG_API int32_t wg_ar_hexside(wg_context *context, int32_t cell, int32_t direction);

/**
 * Find an area by its name.
 *
 * Returns: The area, or WG_AR_NONE.
 *
 * See: wg_ar_hex
 */
WG_API int32_t wg_ar_area_named(wg_context *context, const char *name);

/**
 * Find a terrain by its name.
 *
 * Returns: The terrain, or WG_AR_NONE.
 *
 * Since: 1.1.0
 *
 * See: wg_ar_hex
 */
WG_API int32_t wg_ar_terrain_named(wg_context *context, const char *name);

/* Since 1.1.0. Questions for wg_ar_area. */
enum {
    WG_AR_TORY_STATUS, /* or WG_AR_NONE before the first interphase; add a player for his militia */
    WG_AR_REBEL_STATUS,
    WG_AR_BRITISH_COUNT /* of strategic towns, at the last interphase */
};

/**
 * Ask about an area.
 *
 * `what` is from WG_AR_TORY_STATUS to WG_AR_BRITISH_COUNT.
 *
 * Returns: The answer.
 *
 * Since: 1.1.0
 *
 * See: wg_ar_area_named, wg_ar_militia
 */
WG_API int32_t wg_ar_area(wg_context *context, int32_t area, int32_t what);

/**
 * Count the units in a hex that pass a filter.
 *
 * Returns: The number of units; each SP is one.
 *
 * Example:
 *     int32_t held = wg_ar_count(context, cell, WG_AR_OF(player) | WG_AR_SP | WG_AR_IN_FORT);
 *
 * See: wg_ar_next_hex
 */
WG_API int32_t wg_ar_count(wg_context *context, int32_t cell, int32_t units);

/**
 * Find the first hex, not below `from`, with a unit that passes a filter.
 *
 * Returns: The cell, or WG_AR_NONE.
 *
 * See: wg_ar_count
 */
WG_API int32_t wg_ar_next_hex(wg_context *context, int32_t from, int32_t units);

/* Visits each hex with a unit that passes a filter, in ascending order. */
#define WG_AR_EACH_HEX(cell, context, units)                                                       \
    for (int32_t cell = wg_ar_next_hex(context, 0, units); (cell) >= 0;                            \
         (cell) = wg_ar_next_hex(context, (cell) + 1, units))

/**
 * Count a side's militia whose home is an area, wherever they are.
 *
 * Returns: The SP.
 *
 * See: wg_ar_count
 */
WG_API int32_t wg_ar_militia(wg_context *context, int32_t player, int32_t area);

/**
 * Tell how far a force could still move by land.
 *
 * Returns: The fewest MP that any of the units has left; 0 if there are none.
 *
 * See: wg_ar_count
 */
WG_API int32_t wg_ar_mp_left(wg_context *context, int32_t cell, int32_t units);

/**
 * Find the best leader of a force.
 *
 * Returns: His rating; 0 if it has no leader.
 *
 * See: wg_ar_count
 */
WG_API int32_t wg_ar_rating(wg_context *context, int32_t cell, int32_t units);

/**
 * List the ways out of a hex, whatever they cost and whoever is beyond.
 *
 * Returns: The set of hexsides that are passable, lead to land in play, and are not closed to the
 * player by an `exits` hook.
 *
 * See: wg_ar_confined
 */
WG_API int32_t wg_ar_exits(wg_context *context, int32_t player, int32_t cell);

/**
 * Count the SP of a force that an `areas` hook keeps out of another hex.
 *
 * Returns: The SP.
 *
 * See: wg_ar_exits, wg_ar_retreat
 */
WG_API int32_t wg_ar_confined(wg_context *context, int32_t cell, int32_t units, int32_t to);

/**
 * Get a side's force in the battle that is being fought.
 *
 * Returns: A filter for the battle's hex; WG_AR_NOBODY if there is no battle.
 *
 * See: wg_ar_card, wg_ar_game
 */
WG_API int32_t wg_ar_force(wg_context *context, int32_t player);

/**
 * Tell which card a side has chosen in this round.
 *
 * Returns: The card, or WG_AR_NONE.
 *
 * See: wg_ar_force
 */
WG_API int32_t wg_ar_card(wg_context *context, int32_t player);

/* Since 1.1.0. Questions for wg_ar_odds. */
enum {
    WG_AR_ATTACK_STRENGTH, /* in quarters of an SP, as is the next */
    WG_AR_DEFENCE_STRENGTH,
    WG_AR_COLUMN,  /* of the combat table, from 0; WG_AR_NONE if the attack is too weak */
    WG_AR_MODIFIER /* all that is added to the die, except for cards */
};

/**
 * Ask about the odds of a player's attack in a hex.
 *
 * If he is attacking there now, they are those of that battle. Otherwise they are those of his
 * field units, or of all if none is in the field, with supply if there is a source.
 *
 * Returns: The answer.
 *
 * Since: 1.1.0
 *
 * See: wg_ar_result, wg_ar_force
 */
WG_API int32_t wg_ar_odds(wg_context *context, int32_t player, int32_t cell, int32_t what);

/**
 * Look up the combat table.
 *
 * `total` is the die with its modifiers. One beyond the table gives its first or last row.
 *
 * Returns: The two losses, as from WG_AR_RESULT.
 *
 * Since: 1.1.0
 *
 * See: wg_ar_odds
 */
WG_API int32_t wg_ar_result(wg_context *context, int32_t column, int32_t total);

/* ---- Acting --------------------------------------------------------------------------------- */

/**
 * Take a side's force out of the battle's hex.
 *
 * `to` is an adjacent land hex in play. Magazines stay, and SP that may not enter it are
 * eliminated. If `to` is WG_AR_NONE all the SP are eliminated, and the rest stay. Those that leave
 * join no attack for the rest of the player turn.
 *
 * See: wg_ar_force, wg_ar_exits, wg_ar_confined
 */
WG_API void wg_ar_retreat(wg_context *context, int32_t player, int32_t to);

/**
 * Show the British that a concealed stack has no SP, and remove its decoys.
 *
 * It does nothing to any other hex, or to a stack that has SP.
 *
 * See: wg_ar_hex
 */
WG_API void wg_ar_expose(wg_context *context, int32_t cell);

#ifdef __cplusplus
}
#endif

#endif
