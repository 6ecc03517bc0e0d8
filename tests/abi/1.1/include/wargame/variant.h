/*
 * Writing a rule variant: the parts that are the same for every game.
 *
 * A variant is a wg_variant and a table of hooks from its game's header. Every callback is given
 * the variant's user pointer and a wg_context, and returns a status. Anything but WG_OK fails the
 * caller's call, names the variant, and leaves the state as it was. So does misuse of any function
 * here: it returns a harmless value, and the failure is reported when the callback returns.
 *
 * A variant keeps game state only in its fields, and uses randomness only in its steps. That lets
 * the library copy, hash, hide, save and replay it.
 *
 * Whatever the base rules can see or do, a variant can. It asks through its game's header, and
 * hears, amends and causes what happens through wg_effect, alike in every game.
 *
 * A struct that starts with its size may grow, so set that to your own sizeof in any that you make
 * or copy. A member that is zero or NULL is not in use. The structs and their strings are borrowed,
 * and must outlive every rules handle built with them.
 *
 * No name or keyword that the library ships will ever start with "x-". Use that prefix for yours,
 * so that no later release can clash with them.
 */
#ifndef WARGAME_VARIANT_H
#define WARGAME_VARIANT_H

#include <wargame.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a callback may ask and do. It is valid only until the callback returns. */
typedef struct wg_context wg_context;

/* A set of cells: cell n is bit n % 64 of word n / 64. */
typedef struct wg_cells {
    uint64_t *words;
    int32_t count; /* of words */
} wg_cells;

/* Visits a set in ascending order. The body may remove the cell that it is given. */
#define WG_EACH_CELL(cell, cells)                                                                  \
    for (int32_t cell = wg_cells_next(cells, 0); (cell) >= 0;                                      \
         (cell) = wg_cells_next(cells, (cell) + 1))

/* What a field has a value for, and so what its index means. */
enum {
    WG_PER_GAME = 0, /* the index is below the field's count */
    WG_PER_SIDE = 1, /* the index is player * count + a number below the count */
    WG_PER_PIECE = 2,
    WG_PER_CELL = 3
};

/* The flags of a field. */
enum {
    WG_FIELD_EACH_TURN = 1, /* it goes back to its initial value when a player's turn ends */
    WG_FIELD_SECRET = 2,    /* only its side or its piece's owner sees it; see `resample` */
    WG_FIELD_UNLISTED = 4,  /* only the referee's view lists it, and resampling leaves it alone */
    WG_FIELD_BORROWED = 8,  /* another variant's: while that is off, it keeps its initial value */

    /*
     * Since 1.1.0. While a piece's value of this field is not the initial one, both players see its
     * values of the variant's secret fields. It must be a field for each piece, and not secret.
     */
    WG_FIELD_REVEALS = 16
};

/* Part of a variant's state. Variants that declare an identical field share it. */
typedef struct wg_field {
    uint32_t size; /* sizeof(wg_field) */
    const char *name;
    int32_t scope;
    int32_t count; /* of values for the game or for each side; 0 means 1 */
    int32_t min, max, initial;
    uint32_t flags;
    const char *value_names; /* words for min, min + 1 and so on, such as "none light thick" */
} wg_field;

/* Who may see an event or a roll: any of these bits, and 1 << player. */
enum {
    WG_SEEN_BY_SPECTATOR = 1 << WG_SPECTATOR,
    WG_SEEN_BY_REFEREE = 1 << WG_REFEREE,
    WG_SEEN_BY_ALL = 15
};

enum {
    WG_DONE = -1,      /* the choice "done", which every game has */
    WG_MAX_FACES = 64, /* of a single draw */
    WG_MAX_DICE = 6    /* rolled at once; they have at most six different faces */
};

/* A step that was pushed and, once it is answered, the answer. Faces count from 0. */
typedef struct wg_pending {
    uint32_t size;
    int32_t player;
    int32_t args[3];
    int32_t kind;     /* of the action taken: a WG_ACTION_ kind */
    int32_t value;    /* its cell, card, ...; the variant's choice or WG_DONE; or the face drawn */
    int32_t tally[6]; /* of several dice: how many show each face */

    /* Since 1.1.0. */
    const char *step;   /* its name, as a view gives it */
    const char *choice; /* the name of a named choice, or "". `value` is -2 for another's. */
} wg_pending;

/* The chances of a variant's roll. The library clears it, and the variant fills it in. */
typedef struct wg_roll {
    uint32_t size;
    int32_t faces;                 /* up to WG_MAX_FACES */
    int32_t weights[WG_MAX_FACES]; /* each from 0 to 65,535; for dice, at most 1,000 in all */
    int32_t dice;                  /* 0 for a single draw, else up to WG_MAX_DICE */
    int32_t seen_by;               /* starts as WG_SEEN_BY_ALL */
} wg_roll;

/* The flags of a step. */
enum {
    WG_STEP_ALWAYS_ASK = 1, /* ask even for a single answer, since skipping would tell a secret */
    WG_STEP_VEILED = 2, /* others see that the player is deciding, but not the step or its args */
    WG_STEP_CARDS = 4,  /* draw from the generator for cards, not the one for dice */
    WG_STEP_ON_TOP = 8, /* whenever play stops, no other step lies above it; since 1.1.0 */

    /*
     * Since 1.1.0. For a veiled step whose args count secret choices: a resample for anyone else
     * sets them to 0 and drops the steps above it, so that it does not tell how far they have got.
     */
    WG_STEP_RESTARTS = 16,

    /*
     * Since 1.1.0. For a question after each hex of a move, which "done" declines with no effect. A
     * march or a whole move declines it wherever the piece goes on, and so asks it only at the end.
     */
    WG_STEP_IN_PASSING = 32
};

/* Since 1.1.0. Whose a step can be. The active player is the one whose turn it is. */
enum {
    WG_EITHER_PLAYER = 0,
    WG_ACTIVE_PLAYER = 1,
    WG_WAITING_PLAYER = 2
};

/* Since 1.1.0. What an argument of a step is. A piece need not be on the board. */
enum {
    WG_ARG_NUMBER = 1, /* from `min` to `max`; any number if both are 0 */
    WG_ARG_CELL = 2,
    WG_ARG_CELL_OR_NONE = 3, /* a cell, or -1 */
    WG_ARG_PIECE = 4,
    WG_ARG_OWN_PIECE = 5, /* of the step's player */
    WG_ARG_ENEMY_PIECE = 6
};

/* Since 1.1.0. One argument of a step. With a type of 0 it is not checked. */
typedef struct wg_step_arg {
    const char *name; /* for error messages */
    int32_t type;
    int32_t min, max;
} wg_step_arg;

/*
 * A step that a variant can add to the game: a decision if it has `offer`, chance if it has `roll`,
 * and otherwise work to be done when the steps above it are. It is taken off the stack before
 * `answer` is called. A decision that offers nothing is dropped.
 */
typedef struct wg_step {
    uint32_t size; /* sizeof(wg_step) */
    const char *name;
    const char *rule;   /* the id that its refusals and rolls cite */
    const char *prompt; /* what to choose, as a sentence; a refusal repeats it */
    const char *verb;   /* opens the text of its actions, as in "face ne" */
    const char *faces;  /* words for the faces of its roll; NULL numbers them from 1 */
    const char *joins;  /* never pushed: adds the variant's choices to the game's step so named */
    uint32_t flags;

    /* These two must not change the state: they are called again when a game is loaded. */
    wg_status (*offer)(void *user, wg_context *context, const wg_pending *pending);
    wg_status (*roll)(void *user, wg_context *context, const wg_pending *pending, wg_roll *roll);

    wg_status (*answer)(void *user, wg_context *context, const wg_pending *pending);

    /* Tells bots how good an answer would be: 0 is "done", and about 100 an attack worth making. */
    wg_status (*rate)(void *user, wg_context *context, const wg_pending *pending, int32_t *rating);

    /*
     * The rest are since 1.1.0.
     *
     * Where the step can be pending. A saved game may hold any step with any args, so the library
     * refuses a position that does not fit what is declared here, and fails an action that would
     * lead to one. It checks none of this while another caller's variant is on, since that one
     * may push steps anywhere and move any piece.
     */
    const char *lies_on; /* names of the game's steps, one of which is the nearest below it */
    int32_t whose;       /* WG_EITHER_PLAYER, WG_ACTIVE_PLAYER or WG_WAITING_PLAYER */
    wg_step_arg args[3];

    /* Any further test, once those hold. Refuse with wg_fail, or by returning WG_ERROR_ILLEGAL. */
    wg_status (*check)(void *user, wg_context *context, const wg_pending *pending);
} wg_step;

/*
 * The things that can happen in a game. Each game's header says which of them it has, which members
 * of a wg_effect each one uses, and which of those a variant may amend. Since 1.1.0.
 */
enum {
    WG_EFFECT_ATTACK = 1,
    WG_EFFECT_RESULT = 2,      /* of an attack's roll, before it is carried out */
    WG_EFFECT_LOSS = 3,        /* of figures, steps or strength points */
    WG_EFFECT_RESTORATION = 4, /* of the same */
    WG_EFFECT_RETREAT = 5,
    WG_EFFECT_MOVE = 6,
    WG_EFFECT_MARK = 7,     /* a piece gains or loses a condition, such as disruption */
    WG_EFFECT_CAPTURE = 8,  /* of a place or of equipment */
    WG_EFFECT_BUILDING = 9, /* of works on the map, or their removal */
    WG_EFFECT_DRAW = 10,    /* of a card */
    WG_EFFECT_DISCARD = 11,
    WG_EFFECT_ARRIVAL = 12,
    WG_EFFECT_REMOVAL = 13, /* of a piece from play */
    WG_EFFECT_SCORE = 14,
    WG_EFFECT_END = 15 /* of the game, in all games: `player` wins, or with -1 nobody */
};

/* Since 1.1.0. Something that happens. As it is heard, unused members are -1, and `units` is 0. */
typedef struct wg_effect {
    uint32_t size; /* sizeof(wg_effect) */
    int32_t type;
    int32_t player;
    int32_t piece;
    int32_t units;  /* in a game whose units have no numbers: a filter for those in `cell` */
    int32_t cell;   /* where it happens, or starts */
    int32_t to;     /* where it leads, or is aimed */
    int32_t kind;   /* of the card, unit, mark or works */
    int32_t amount; /* 1 if it has no size. Where it may be amended, 0 cancels the effect. */
    int32_t result;
    int32_t by_variant; /* 1 if wg_cause brought it about at once, or started this attack */
    const char *rule;   /* constant ids that its events cite, with spaces between */
} wg_effect;

/* Since 1.1.0; C only. For wg_cause, as in WG_EFFECT(WG_EFFECT_LOSS, .piece = 3, .amount = 1). */
#define WG_EFFECT(effect_type, ...)                                                                \
    (&(const wg_effect){.size = sizeof(wg_effect), .type = (effect_type), __VA_ARGS__})

/* The flags of a variant. */
enum {
    WG_VARIANT_SET = 1,    /* several of its values may be on at once */
    WG_VARIANT_DEFAULT = 2 /* it is on, with its first value, unless a spec switches it off */
};

/* A house rule. Lists are words separated by spaces. Only size, game and name are required. */
typedef struct wg_variant {
    uint32_t size;   /* sizeof(wg_variant) */
    int32_t version; /* 0 means 1. Raise it when play changes: saved games name it. */
    const char *game;
    const char *name; /* lower-case letters, digits and hyphens */
    const char *summary;
    const char *author;
    const char *rules;         /* the ids of its rules */
    const char *values;        /* what may follow "=" in a spec */
    const char *needs;         /* variants that must be on with it */
    const char *conflicts;     /* variants that must be off */
    const char *conflict_rule; /* the id that says so */
    const char *choices;       /* the names of its own actions */
    const char *keywords;      /* that start its own lines in a scenario; see `read` */
    uint32_t flags;
    int32_t priority;     /* hooks run from the lowest priority, then in order of name */
    uint32_t config_size; /* bytes to keep with the rules; see wg_config */
    int32_t field_count;
    int32_t step_count;
    const wg_field *fields;
    const wg_step *steps;
    const void *hooks; /* its game's table, such as a wg_bc_hooks */
    void *user;

    /* Rules are being built. There is no board or state yet. */
    wg_status (*configure)(void *user, wg_context *context);

    /*
     * The board is built, and still empty. This is the place to precompute tables into wg_config.
     */
    wg_status (*prepare)(void *user, wg_context *context);

    /*
     * The pieces are set up, and the scenario has a line of the variant's, in lower case.
     *
     * For warnings, `amend` and `replace`, each of `keywords` may say what its lines do. After
     * "wind=1", a line sets the thing that its next 1 word names, from 0 to 3 words. After
     * "smoke=+1" it adds to that thing. After "limits=pairs" it sets each NAME VALUE that it has.
     * "wind/at=0" is for the lines that start "wind at", and must come before "wind=1".
     */
    wg_status (*read)(void *user, wg_context *context, const char *const *words, int32_t count);

    /*
     * The starting position is ready. This is called once for the rules, and each game starts from
     * a copy, so its events reach no viewer. Steps pushed here come before the game's first.
     */
    wg_status (*start)(void *user, wg_context *context);

    /* A view is being written. Add to it with wg_show. */
    wg_status (*view)(void *user, wg_context *context, int32_t viewer);

    /* Secret fields that `viewer` cannot see were reset. Give them values that fit the view. */
    wg_status (*resample)(void *user, wg_context *context, int32_t viewer, wg_rng *rng);

    /* A position is being checked. Refuse one that cannot arise with wg_fail. */
    wg_status (*check)(void *user, wg_context *context);

    /* The library has finished with the variant. See wg_builder_add_variant. */
    void (*release)(void *user);

    /* The rest are since 1.1.0. */

    /* A line for each of its rules: the id, a space, and the text, which may be Markdown. */
    const char *rule_text;

    /*
     * An effect is about to happen, and may be amended. The game is in the middle of a change, so
     * this may not use a game's functions that act. It may write fields, emit events, push steps
     * and call wg_cause.
     */
    wg_status (*before)(void *user, wg_context *context, wg_effect *effect);

    /*
     * An effect has happened. This is called once the step that brought it about has returned, so
     * more may have happened since, and not at all if the game is then over. It may do anything.
     */
    wg_status (*after)(void *user, wg_context *context, const wg_effect *effect);

    /*
     * These three are for bots, and may not change the game. Each adjusts a number that starts as
     * the base rules' or the last variant's. An answer with a failing status is ignored.
     *
     * `rate_effect` is asked wherever the heuristics weigh an attack or a move, so it also sways
     * the earlier picks of a card or a unit. `rate_action` is asked of each legal action of any
     * step. For both, 0 is as good as doing nothing, and about 100 an attack worth making.
     * `evaluate` says how player 0 stands, on the scale of wg_state_evaluate.
     */
    wg_status (*rate_effect)(void *user, wg_context *context, const wg_effect *effect,
                             int32_t *rating);
    wg_status (*rate_action)(void *user, wg_context *context, const wg_pending *pending,
                             int32_t *rating);
    wg_status (*evaluate)(void *user, wg_context *context, int32_t *value);

    /*
     * At the wrong step, one of its `choices` is refused by its first rule, and an action with the
     * verb of one of its steps by that step's. A line here gives an action another rule, or claims
     * one that the game also has: the id, a space, and the first words of the action's text.
     */
    const char *action_rules;

    /*
     * A view is listing a legal action, of any step. Put it in a player's words with wg_show, by
     * what that player may know. This may not change the game.
     */
    wg_status (*describe)(void *user, wg_context *context, const wg_pending *pending);
} wg_variant;

/* What an event's argument is. */
enum {
    WG_VALUE_NUMBER = 0,
    WG_VALUE_TEXT = 1,
    WG_VALUE_CELL = 2,
    WG_VALUE_SIDE = 3,
    WG_VALUE_MODIFIER = 4 /* of a roll: `key` is its rule id, `text` its reason */
};

/* One argument of an event. */
typedef struct wg_value {
    int32_t type;
    int32_t number;
    const char *key;
    const char *text;
} wg_value;

/* Initializers for an array of them. */
/* clang-format off */
#define WG_NUMBER(key, number) {WG_VALUE_NUMBER, (number), (key), NULL}
#define WG_TEXT(key, text) {WG_VALUE_TEXT, 0, (key), (text)}
#define WG_CELL(key, cell) {WG_VALUE_CELL, (cell), (key), NULL}
#define WG_SIDE(key, player) {WG_VALUE_SIDE, (player), (key), NULL}
#define WG_MODIFIER(rule, reason, amount) {WG_VALUE_MODIFIER, (amount), (rule), (reason)}
/* clang-format on */

/* ---- Switching a variant on ----------------------------------------------------------------- */

/**
 * Make a caller's variant available to a builder's specs.
 *
 * It is switched on by name, like a shipped one. Its actions are numbered after theirs. `variant`
 * and all that it points to must outlive the builder, the rules that it builds from now on, and all
 * that is made from them. If this call succeeds, the variant's `release` is called once, when the
 * last of those is freed, and on the thread that frees it.
 *
 * Returns: WG_OK.
 *
 * Errors: WG_ERROR_VARIANT if its description is faulty or its name is taken. WG_ERROR_VERSION if
 * it uses members or flags from a later release. WG_ERROR_LIMIT past 32 variants. WG_ERROR_MEMORY.
 *
 * Example:
 *     static const wg_variant truce = {
 *         .size = sizeof truce, .game = "battle-cry", .name = "x-truce"};
 *     wg_rules *with_truce = NULL;
 *     if (wg_builder_add_variant(builder, &truce, &err) == WG_OK)
 *         wg_builder_build(builder, "battle-cry+x-truce", &with_truce, &err);
 *     wg_rules_free(with_truce);
 *
 * See: wg_builder_build, wg_builder_catalog
 */
WG_API wg_status wg_builder_add_variant(wg_builder *builder, const wg_variant *variant,
                                        wg_error *err);

/**
 * Describe every game as wg_catalog does, with a builder's variants after the shipped ones.
 *
 * Returns: The length needed, or 0 if memory ran out.
 *
 * See: wg_catalog, wg_builder_add_variant
 */
WG_API size_t wg_builder_catalog(const wg_builder *builder, char *buf, size_t capacity);

/**
 * Get the text of a rule as wg_rule_text does, or else from one of a builder's variants.
 *
 * Returns: The length needed, or 0 if there is no such rule.
 *
 * Since: 1.1.0
 *
 * See: wg_rule_text, wg_rules_rule_text
 */
WG_API size_t wg_builder_rule_text(const wg_builder *builder, const char *id, char *buf,
                                   size_t capacity);

/**
 * Get one of the variants that are on in some rules, whether shipped or a caller's.
 *
 * They are numbered from 0, in the order in which their hooks run.
 *
 * Returns: Its definition, which lasts as long as the rules; NULL if `index` is out of range.
 *
 * Since: 1.1.0
 *
 * See: wg_rules_describe, wg_soak_play
 */
WG_API const wg_variant *wg_rules_variant(const wg_rules *rules, int32_t index);

/* ---- Configuration -------------------------------------------------------------------------- */

/**
 * Tell which of the variant's values are on.
 *
 * Returns: Bit n for the nth of its `values`; 1 for a variant that has none.
 *
 * See: wg_variant_is_on
 */
WG_API int32_t wg_values_on(const wg_context *context);

/**
 * Tell whether another variant is on.
 *
 * It compares names, so ask in `configure` and keep the answer in wg_config.
 *
 * Returns: Its values, as for wg_values_on; 0 if it is off.
 *
 * See: wg_values_on, wg_config
 */
WG_API int32_t wg_variant_is_on(const wg_context *context, const char *name);

/**
 * Get the memory that a variant keeps with the rules.
 *
 * It is `config_size` bytes, zeroed at first. Write it only in `configure`, `prepare` and `read`:
 * after that the rules are shared between threads.
 *
 * Returns: The memory.
 */
WG_API void *wg_config(const wg_context *context);

/**
 * Add lines to the game's tables, from `configure`.
 *
 * This is how a variant brings terrain, unit kinds and dice. `text` is scenario lines, read before
 * the scenario's own, so that a designer can change them. A line that starts with "amend" is read
 * after the scenario's, without that word.
 *
 * Example:
 *     wg_define(context, "terrain crater letter c cover -1\n"
 *                        "amend terrain woods cover -2\n");
 */
WG_API void wg_define(wg_context *context, const char *text);

/* ---- State ---------------------------------------------------------------------------------- */

/**
 * Get the revision of the game's rules that this game is played by.
 *
 * A saved game keeps the revision that it began under, so that it still replays after a rule is
 * corrected. The starting position is made once for all games, and under the newest.
 *
 * Returns: From 1 to wg_rules_revision.
 *
 * Since: 1.1.0
 *
 * See: wg_rules_revision
 */
WG_API int32_t wg_revision(wg_context *context);

/**
 * Read one of the variant's fields.
 *
 * `field` is its index in the variant's `fields`. `index` is a piece, a cell or a player, by the
 * field's scope.
 *
 * Returns: The value.
 *
 * See: wg_field_set
 */
WG_API int32_t wg_field_get(wg_context *context, int32_t field, int32_t index);

/**
 * Write one of the variant's fields.
 *
 * The value must be within the field's range. A hook that only answers a question may not write.
 *
 * See: wg_field_get
 */
WG_API void wg_field_set(wg_context *context, int32_t field, int32_t index, int32_t value);

/**
 * Push one of the variant's steps, to be done next.
 *
 * `step` is its index in the variant's `steps`, and `player` is who decides or rolls. `a`, `b` and
 * `c` come back as the pending step's args, and must fit in 16 bits. Of several steps, the last
 * pushed is done first. The stack holds 16 steps, the game's own included.
 *
 * See: wg_offer
 */
WG_API void wg_push_step(wg_context *context, int32_t step, int32_t player, int32_t a, int32_t b,
                         int32_t c);

/**
 * Make an action legal, from a step's `offer`.
 *
 * `kind` is a WG_ACTION_ kind that the game uses. For WG_ACTION_CHOICE, `value` is WG_DONE or an
 * index in the variant's `choices`.
 *
 * See: wg_push_step, wg_rules_decode
 */
WG_API void wg_offer(wg_context *context, int32_t kind, int32_t value);

/* ---- Effects -------------------------------------------------------------------------------- */

/**
 * Have the base rules carry out an effect, for either player and in either's turn.
 *
 * The game's own code runs, with its events, dice, choices and consequences, and every variant
 * hears of it through `before` and `after`. It does not happen at once: effects start in the order
 * in which they were caused, when the present step has returned and before any pending one. One
 * that is by then impossible is skipped.
 *
 * Only one attack is fought at a time. To make several, push a step that causes one and pushes
 * itself again. More than 100 attacks with no decision outside an attack between them, or 10,000
 * effects within one action, are taken for an endless chain, and fail the call.
 *
 * `effect` is copied. Its `rule` may be NULL for the variant's first. A hook that only answers a
 * question may not call this.
 *
 * Since: 1.1.0
 *
 * Example:
 *     const int32_t unit = wg_bc_unit_at(context, cell);
 *     wg_cause(context, WG_EFFECT(WG_EFFECT_LOSS, .piece = unit, .amount = 1, .rule = "X-1"));
 *
 * See: wg_can_cause, wg_push_step
 */
WG_API void wg_cause(wg_context *context, const wg_effect *effect);

/**
 * Tell whether the base rules could carry out an effect now.
 *
 * An attack needs range, sight and the like, but no order and no turn of its side's. The answer may
 * rest on a secret, such as a hand of cards.
 *
 * Returns: 1 or 0.
 *
 * Since: 1.1.0
 *
 * See: wg_cause
 */
WG_API int32_t wg_can_cause(wg_context *context, const wg_effect *effect);

/* ---- Explaining ----------------------------------------------------------------------------- */

/**
 * Tell whether anyone is listening for events.
 *
 * Returns: 1 or 0. When it is 0, wg_emit does nothing.
 *
 * See: wg_emit
 */
WG_API int32_t wg_is_listening(const wg_context *context);

/**
 * Report an event.
 *
 * `seen_by` is WG_SEEN_BY_ALL or a set of viewers' bits. `rules` is a list of ids. Each of the
 * `count` values becomes a member of the event, and "{key}" in `sentence` stands for it;
 * "{modifiers}" stands for all the modifiers.
 *
 * Example:
 *     const wg_value values[] = {WG_CELL("cell", cell)};
 *     wg_emit(context, WG_SEEN_BY_ALL, "shaken", "BC-S17", "The unit at {cell} is shaken.",
 *             values, 1);
 *
 * See: wg_is_listening, wg_state_apply_and_listen
 */
WG_API void wg_emit(wg_context *context, int32_t seen_by, const char *type, const char *rules,
                    const char *sentence, const wg_value *values, int32_t count);

/**
 * Say why this hook takes options away; or, from a step's `roll`, which rule the roll is by.
 *
 * If a player is refused something that the hook removed, the error has this rule and reason.
 * Without the call it has the variant's first rule and its summary. Both strings must be constant.
 */
WG_API void wg_cite(wg_context *context, const char *rule, const char *reason);

/**
 * Fail the call that is in progress, with a reason.
 *
 * In `configure` and `prepare` this refuses the spec, in `read` the scenario, and in `check` the
 * position. `rule` may be NULL.
 *
 * Returns: The status for the callback to return.
 */
WG_API wg_status wg_fail(wg_context *context, const char *rule, const char *reason);

/**
 * Note that a player has just learnt a secret, so that the action cannot be undone.
 *
 * Chance and a change of player do this by themselves.
 *
 * See: wg_record_can_undo
 */
WG_API void wg_reveal(wg_context *context);

/**
 * Add words to a view.
 *
 * From `view`, it adds a line to the status panel. From `describe` (since 1.1.0), `name` is "label"
 * or "hint", to replace that member of the legal action; "warning", to add a sentence to it; or
 * "ends", with the value "move", "phase" or "turn". In a label, "{cell}" names the action's cell.
 *
 * See: wg_state_view
 */
WG_API void wg_show(wg_context *context, const char *name, const char *value);

/* ---- The board ------------------------------------------------------------------------------ */

/**
 * Find a cell's neighbour.
 *
 * Directions are numbered clockwise, as a view lists them.
 *
 * Returns: The cell, or -1 if it is off the board.
 *
 * See: wg_distance
 */
WG_API int32_t wg_neighbour(wg_context *context, int32_t cell, int32_t direction);

/**
 * Count the steps between two cells, whatever lies between.
 *
 * Returns: The distance.
 *
 * See: wg_neighbour
 */
WG_API int32_t wg_distance(wg_context *context, int32_t from, int32_t to);

/**
 * Find a cell by its printed label, or by the name of its place.
 *
 * A name, such as that of a town in 1776, may be in any letter case.
 *
 * Returns: The cell, or -1 if there is none.
 *
 * See: wg_rules_cell_label
 */
WG_API int32_t wg_cell_named(wg_context *context, const char *label);

/**
 * Tell whether a set holds a cell.
 *
 * Returns: 1 or 0; 0 for a cell that the set has no room for.
 *
 * See: wg_cells_add, wg_cells_next
 */
WG_API int32_t wg_cells_has(const wg_cells *cells, int32_t cell);

/**
 * Put a cell in a set.
 *
 * Returns: WG_OK, or WG_ERROR_ARGUMENT if the set has no room for such a cell.
 *
 * See: wg_cells_remove
 */
WG_API wg_status wg_cells_add(wg_cells *cells, int32_t cell);

/**
 * Take a cell out of a set, if it is there.
 *
 * See: wg_cells_add, wg_cells_clear
 */
WG_API void wg_cells_remove(wg_cells *cells, int32_t cell);

/**
 * Empty a set.
 *
 * See: wg_cells_remove
 */
WG_API void wg_cells_clear(wg_cells *cells);

/**
 * Find the first cell of a set that is not below a given one.
 *
 * Returns: The cell, or -1 if there is none.
 *
 * Example:
 *     for (int32_t at = wg_cells_next(cells, 0); at >= 0; at = wg_cells_next(cells, at + 1))
 *         if (wg_distance(context, cell, at) > 2)
 *             wg_cells_remove(cells, at);
 */
WG_API int32_t wg_cells_next(const wg_cells *cells, int32_t from);

#ifdef __cplusplus
}
#endif

#endif
