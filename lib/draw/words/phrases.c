#include "draw/words/phrases.h"

#include <string.h>

typedef struct phrase {
    const char *key;
    int flags;
    const char *words;
} phrase;

#define NEVER(key)                                                                                 \
    {                                                                                              \
        key, DR_NEVER, NULL                                                                        \
    }
#define END                                                                                        \
    {                                                                                              \
        NULL, 0, NULL                                                                              \
    }

static const phrase battle_cry[] = {NEVER("south"),
                                    NEVER("flags-needed"),
                                    NEVER("deck"),
                                    NEVER("played"),
                                    NEVER("acts-as"),
                                    NEVER("orders-left"),
                                    {"markers-left", DR_MINOR, "Fieldworks left to build: {}"},
                                    {"discards", DR_MINOR, "Discarded: {}"},
                                    {"last-cards", DR_MINOR | DR_BY_SIDE, "Last cards: {}"},
                                    {"sections", 0, "The card's sections: {}"},
                                    NEVER("sections-spent"),
                                    {"battle", DR_CELLS, "Attacker and target: {}"},
                                    {"flags-left", DR_UNLESS_NONE, "Hexes still to retreat: {}"},
                                    {"came-from", DR_CELLS, "It came from {}"},
                                    {"dice", DR_TALLY | DR_UNLESS_NONE, "Dice to roll: {}"},
                                    {"faces", DR_TALLY | DR_UNLESS_NONE, "Rolled so far: {}"},
                                    {"moves-again", 0, "A second move is still to come"},
                                    {"arriving", 0, "Arriving: {}"},
                                    NEVER("building"),
                                    {"built", DR_CELLS, "Fieldworks of this card: {}"},
                                    END};

static const phrase travelbattle[] = {NEVER("edges"),
                                      NEVER("south"),
                                      NEVER("broken"),
                                      NEVER("victory"),
                                      NEVER("contacts"),
                                      NEVER("queue"),
                                      {"fights", 0, "Fights to resolve: {}"},
                                      {"cells", 0, "{}"},
                                      {"board", 0, "The {} board is being turned"},
                                      {"target", 0, "The target is {}"},
                                      {"result", 0, "The result is {}"},
                                      {"die", 0, "rolled {}"},
                                      {"from", DR_CELLS, "from {}"},
                                      END};

static const phrase waterloo[] = {
    NEVER("night"),
    NEVER("time"),
    NEVER("last-turn"),
    NEVER("margin"),
    NEVER("movement-left"),
    {"must-attack", DR_UNLESS_NONE, "In no attack yet, and bound to make one: {}"},
    NEVER("must-be-attacked"),
    {"after-loss", 0, "Next comes a {}; a second loss is the enemy's"},
    {"attacks", 0, "Attacks declared: {}"},
    {"cells", DR_CELLS, "on {}"},
    {"attackers", 0, "by {}"},
    {"odds", 0, "at {}"},

    {"exit", DR_LANDMARK, NULL},
    {"points", 0, "worth {}"},
    {"gate", DR_LANDMARK | DR_WHERE, "by the gate {}"},

    NEVER("title"),
    NEVER("short-title"),
    NEVER("notes"),
    NEVER("entry"),
    NEVER("army"),
    NEVER("nation"),
    {"morale", DR_COUNTER, "-{}"},
    {"shock", DR_COUNTER, "-{}"},
    {"attack", DR_IF_CHANGED, NULL},
    {"defence", DR_IF_CHANGED, NULL},
    {"status", DR_WHERE, "{}"},
    {"due", DR_WHERE, "from turn {}"},
    {"blown-on", 0, "charged on turn {}"},
    END};

static const phrase revolution[] = {NEVER("year"),
                                    NEVER("month"),
                                    NEVER("fleet"),
                                    NEVER("pending"),
                                    {"winter", 0, "It is winter"},
                                    {"france", 0, "France: {}"},
                                    {"successes", DR_UNLESS_NONE, "American successes: {}"},
                                    {"lift-left", DR_MINOR, "Sea lift left: {}"},
                                    {"decoys-left", DR_UNLESS_NONE, "Spare decoys: {}"},
                                    {"losses", DR_BY_SIDE, "SP lost: {}"},
                                    {"fallen", 0, "Fallen leaders: {}"},
                                    {"fought", DR_CELLS, "Battles fought this turn: {}"},
                                    {"areas", DR_MINOR | DR_UNLESS_NONE, "Militia by area: {}"},
                                    {"british-count", DR_UNLESS_NONE, "British count {}"},
                                    {"interphase", 0, "Interphase: {}"},
                                    {"march", 0, "Forced march: {}"},
                                    {"battle", 0, "Battle: {}"},
                                    {"attacker", DR_SIDES, "{} attacking"},
                                    {"british-lost", DR_UNLESS_NONE, "{} British regulars lost"},
                                    {"round", DR_UNLESS_NONE, NULL},
                                    {"cards", DR_BY_SIDE, "cards {}"},

                                    NEVER("town"),
                                    {"strategic", DR_LANDMARK, NULL},
                                    {"commerce", DR_LANDMARK, NULL},
                                    {"fort", DR_LANDMARK | DR_SIDES, "the fort is {}"},
                                    {"out-of-play", DR_CLOSED, NULL},
                                    {"sea-zone", DR_WHERE, "zone {}"},

                                    NEVER("sp"),
                                    {"to", DR_CELLS | DR_WHERE, "bound for {}"},
                                    {"mp", DR_IF_ACTIVE, "{} MP"},
                                    {"home", 0, "of {}"},
                                    {"fewest", DR_UNLESS_NONE, "at least {} SP"},
                                    {"most", 0, "at most {} SP"},
                                    END};

/* For any game. They are met inside other members: a piece's and a cell's own are told by hand. */
static const phrase common[] = {{"cell", DR_CELLS, "at {}"}, {"name", 0, "{}"}, END};

/* The fields of shipped variants. A caller's variant may give one of these names another sense. */
static const struct {
    const char *variant;
    phrase field;
} fields[] = {
    {"charges", {"charge", DR_UNLESS_NONE, "Charge: {}"}},
    {"charges", {"charge-at-guns", DR_UNLESS_NONE, "The charge is at guns"}},
    {"edition-2010", {"flags-ignored", DR_UNLESS_NONE, "Flags ignored: {}"}},
    {"edition-2010", {"fought-back", DR_UNLESS_NONE, NULL}},
    {"edition-2010", NEVER("scouted")},
    {"edition-2010", {"scouting", DR_UNLESS_NONE, "Cards still to scout: {}"}},
    {"edition-2010", {"symbols", DR_UNLESS_NONE, "Infantry, cavalry and artillery symbols: {}"}},
    {"extra-terrain", {"route", DR_MINOR, "Route so far: {}"}},
    {"facing", NEVER("first-facing")},
    {"facing", {"second-step", DR_UNLESS_NONE, "This is the unit's second step"}},
    {"mulligan", NEVER("mulligans")},
    {"officer-initiative", {"officer", DR_PIECES, "Initiative: the general at {}"}},

    /* Each group that is off the map has an info line. */
    {"off-board-movement", {"left-on", DR_WHERE, "since turn {}"}},
    {"off-board-movement", {"quarry", 0, "after the group of turn {}"}},
    {"off-board-movement", NEVER("back-at")},
    {"off-board-movement", NEVER("back-on")},
    {"off-board-movement", NEVER("bound-for")},
    {"off-board-movement", NEVER("due-back")},
    {"off-board-movement", NEVER("known-to")},
    {"off-board-movement", NEVER("left-by")},
    {"off-board-movement", NEVER("order")},
    {"wellingtons-reputation", NEVER("card")},
    {"wellingtons-reputation", NEVER("units-decided")},
    {"wellingtons-reputation",
     {"places-scouted", DR_UNLESS_NONE, "Hiding places seen, as bits: {}"}},
    {"wellingtons-reputation", {"ranks-ruled-out", DR_UNLESS_NONE, "Cards ruled out, as bits: {}"}},
    {"wellingtons-reputation", {"reputation", 0, "The Allied card is {}"}},

    {"alternate-losses", {"last-lost", DR_BY_SIDE | DR_UNLESS_NONE, "Last lost: {}"}},
    {"intelligence-checks", {"checked", DR_UNLESS_NONE, "This turn's check is used"}},
    {"intelligence-checks", {"report", 0, "SP reported: {}"}},
    {"militia-morale",
     {"militia-lost", DR_MINOR | DR_UNLESS_NONE, "Militia lost, by side and area: {}"}},
    {"militia-morale",
     {"militia-start", DR_MINOR | DR_UNLESS_NONE, "Militia raised, by side and area: {}"}},
    {"screening", {"american-screen", 0, "American screens: {}"}},
    {"screening", {"british-screen", 0, "British screens: {}"}},
    {"withdraw-leaves-hex", NEVER("retreat-scouted")}};

typedef struct game {
    const char *name;
    const phrase *phrases;
    size_t room;
} game;

static const game *game_of(const dr_draft *draft)
{
    static const game games[] = {{"battle-cry", battle_cry, 2500},
                                 {"travelbattle", travelbattle, 5000},
                                 {"1815", waterloo, 10000},
                                 {"1776", revolution, 10000},
                                 {NULL, common, 10000}};
    const game *found = games;
    while (found->name != NULL && !wgi_json_is(draft->game, found->name))
        found++;
    return found;
}

size_t wgi_dr_room_for(const dr_draft *draft)
{
    return game_of(draft)->room;
}

static const phrase *find(const phrase *phrases, const char *key)
{
    while (phrases->key != NULL && !wgi_json_is(key, phrases->key))
        phrases++;
    return phrases;
}

dr_member wgi_dr_member(const dr_draft *draft, const char *key)
{
    const phrase *own = find(game_of(draft)->phrases, key);
    const phrase *known = own->key != NULL ? own : find(common, key);
    return (dr_member){key, known->flags, known->words};
}

static bool is_on(const dr_draft *draft, const char *name)
{
    WGI_EACH_JSON (variant, draft->variants)
        if (wgi_json_is(wgi_json_member(variant, "name"), name))
            return true;
    return false;
}

dr_member wgi_dr_field(const dr_draft *draft, const char *key)
{
    for (int at = 0; at < WGI_COUNT(fields); at++)
        if (wgi_json_is(key, fields[at].field.key) && is_on(draft, fields[at].variant))
            return (dr_member){key, fields[at].field.flags, fields[at].field.words};
    return (dr_member){key, 0, NULL};
}

bool wgi_dr_is_feature(const dr_draft *draft, const dr_symbol *feature, int flag)
{
    for (const phrase *at = game_of(draft)->phrases; at->key != NULL; at++)
        if ((at->flags & flag) != 0 && strcmp(at->key, feature->name) == 0)
            return true;
    return false;
}

bool wgi_dr_has_feature(const dr_draft *draft, const dr_cell *cell, int flag)
{
    DR_EACH_SYMBOL (feature, cell->features)
        if (wgi_dr_is_feature(draft, feature, flag))
            return true;
    return false;
}
