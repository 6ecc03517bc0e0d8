/*
 * Steps, of which play is made. What is pending is a stack of them. The engine asks the top step
 * what it needs, gets that from a player or from chance, hands the answer back, and asks again.
 */
#ifndef WGI_STEP_H
#define WGI_STEP_H

#include <wargame/variant.h>

#include "text/writer.h"

#define WGI_STEP_ARGS 3

typedef struct wgi_step {
    uint8_t kind;  /* a place in the game's steps; variants' steps follow them */
    int8_t player; /* who decides or rolls: 0 or 1 */
    int16_t args[WGI_STEP_ARGS];
} wgi_step;

/* What a step needs. */
typedef enum wgi_need {
    WGI_NOTHING,       /* it did some work and changed the stack or its own args: ask again */
    WGI_DECISION,      /* it offered at least one action */
    WGI_SECRET_CHOICE, /* the same, but asked even if there is one: to skip it would leak */
    WGI_ROLL           /* chance, as its `urn` describes */
} wgi_need;

enum {
    WGI_DICE_STREAM,
    WGI_CARD_STREAM
};

/* The one way to ask for chance: a weighted draw, or several like dice whose order is no matter. */
typedef struct wgi_urn {
    const uint16_t *weights;  /* may point to `own` */
    const char *const *names; /* of the faces; NULL numbers them from 1 */
    int32_t faces;            /* at most WGI_MAX_OUTCOMES; at most 6 for dice */
    int32_t total;            /* of the weights: at least 1; at most 1,000 for dice */
    int32_t dice; /* 0: the answer is a face. 1 to WG_MAX_DICE: a tally; see wgi_face_count. */
    int32_t stream;
    int32_t seen_by; /* set only for a variant's roll */
    uint16_t own[WG_MAX_FACES];
} wgi_urn;

/* What an action brings to an end. */
typedef enum wgi_ends {
    WGI_ENDS_NOTHING,
    WGI_ENDS_MOVE, /* of one piece; or one order or attack */
    WGI_ENDS_PHASE,
    WGI_ENDS_TURN
} wgi_ends;

/* What a view says of a legal action, beside its text. */
typedef struct wgi_note {
    int32_t cell; /* that it touches; already set for a cell action */
    wgi_ends ends;
    wgi_writer label;   /* a button's words; left empty, it is made from the action's text */
    wgi_writer hint;    /* what it would do */
    wgi_writer warning; /* sentences on what it would give up or reveal */
} wgi_note;

/* A set of the game's kinds of step, of which it has at most 63. */
typedef uint64_t wgi_step_set;

#define WGI_STEP(kind) ((wgi_step_set)1 << (kind))
#define WGI_BOTTOM WGI_STEP(63) /* in `lies_on`: no step at all */
#define WGI_ANY_STEP (WGI_BOTTOM - 1)

/* Whether a step, which may be a variant's, is of one of some kinds. */
static inline bool wgi_is_among(const wgi_step *step, wgi_step_set kinds)
{
    return step->kind < 63 && (kinds >> step->kind & 1) != 0;
}

/* One argument of a kind of step. An enum names it, by its place in `args`. */
typedef struct wgi_arg {
    int32_t type;     /* a WG_ARG_ type, or 0 if it is not in use */
    int32_t min, max; /* of a number; any will do if both are 0 */

    /* Optional: a further test, for a value that has the type. `player` is the step's. */
    bool (*fits)(const wg_state *state, int32_t player, int32_t value);

    /* A last number that only a variant's effect makes other than 0, and is saved only then. */
    bool is_for_effects;
} wgi_arg;

typedef struct wgi_step_kind {
    const char *name;         /* as saved */
    const char *rule;         /* cited by a refusal that `refuse` does not explain */
    const char *prompt;       /* a sentence */
    const char *whole_prompt; /* for a marching step: the same, in WG_WHOLE_MOVES */
    const char *verb;         /* opens the text of its actions, other than named choices */
    bool veiled;              /* other viewers see only that the player is deciding */

    /* Where it can be pending. wgi_check_steps refuses a position that has it anywhere else. */
    wgi_step_set lies_on; /* the nearest of the game's steps below it is one of these */
    bool lies_directly;   /* no variant's step comes between the two */
    bool stays_on_top;    /* no step lies above it */
    uint32_t phases;      /* a bit for each value of the game's `phase`; 0 for any */
    int32_t whose;        /* WG_EITHER_PLAYER, WG_ACTIVE_PLAYER or WG_WAITING_PLAYER */
    wgi_arg args[WGI_STEP_ARGS];
    bool (*is_possible)(const wg_state *state, const wgi_step *step); /* optional; asked last */

    /* Optional: whether a variant's effect pushed it, which it can do on any step at any time. */
    bool (*is_caused)(const wg_state *state, const wgi_step *step);

    /* Optional: whether a shipped variant's step can wait on this one, by what it cannot see. */
    bool (*can_bear)(const wg_state *state, const wgi_step *above);

    /*
     * Required. Unless it returns WGI_NOTHING it must leave the position alone, and may only offer
     * actions: it is called again after a load, a resample or a change of mode.
     */
    wgi_need (*ask)(wg_state *state, wgi_step *step);

    /* Takes a legal action, or chance's answer. The step is still on the stack. */
    void (*answer)(wg_state *state, wgi_step *step, int32_t answer);

    /* Describes the roll that `ask` called for. */
    void (*urn)(const wg_state *state, const wgi_step *step, wgi_urn *urn);

    /* The rest are optional. `action` is any action of the rules, except for `annotate`. */

    /* A prompt for this position, which lasts as long as the rules; or NULL for `prompt`. */
    const char *(*prompt_now)(const wg_state *state, const wgi_step *step);

    /* Says why an action is illegal, with wgi_forbid. WG_OK leaves it to `rule` and `prompt`. */
    wg_status (*refuse)(const wg_state *state, const wgi_step *step, wg_action action,
                        wg_error *err);

    /* Writes an action's text and returns true, or leaves it to `verb` and the action's name. */
    bool (*describe)(const wg_state *state, const wgi_step *step, wg_action action,
                     wgi_writer *out);

    /* Adds to what a view says of a legal action. */
    void (*annotate)(const wg_state *state, const wgi_step *step, wg_action action, wgi_note *note);
} wgi_step_kind;

#endif
