/*
 * W-33, W-34, W-35, W-36, W-37, W-56, W-57: in small random melees, every run of picks is tried.
 * None may be a dead end, and together they must reach exactly the declarations that the rules
 * allow.
 */
#include "support/test.h"

enum {
    HEXES = 3,
    UNITS = 4,
    NONE = HEXES,
    PLANS = 1 << 2 * (HEXES + UNITS)
};

typedef struct {
    int hex[HEXES], unit[UNITS]; /* hex numbers */
    bool gun[UNITS], able[UNITS];
} melee;

/* For each hex, then each unit: the attack that it is in, named by its first hex, or NONE. */
typedef struct {
    int attack[HEXES + UNITS];
} plan;

static int number_of(plan declared)
{
    int number = 0;
    for (int i = 0; i < HEXES + UNITS; i++)
        number |= declared.attack[i] << 2 * i;
    return number;
}

static plan plan_numbered(int number)
{
    plan declared;
    for (int i = 0; i < HEXES + UNITS; i++)
        declared.attack[i] = number >> 2 * i & 3;
    return declared;
}

/* ---- The rules, read literally -------------------------------------------------------------- */

static int distance(int a, int b)
{
    int across = b / 100 - a / 100;
    int down = b % 100 - a % 100 - (b / 100 + 1) / 2 + (a / 100 + 1) / 2;
    return (abs(across) + abs(down) + abs(across + down)) / 2;
}

static bool in_contact(const melee *fight, int unit)
{
    for (int hex = 0; hex < HEXES; hex++)
        if (distance(fight->unit[unit], fight->hex[hex]) == 1)
            return true;
    return false;
}

static bool unit_is_lawful(const melee *fight, const plan *declared, int unit)
{
    int attack = declared->attack[HEXES + unit];
    if (attack == NONE)
        return !fight->able[unit] || !in_contact(fight, unit);

    bool touches_all = true;
    bool in_range = false;
    for (int hex = 0; hex < HEXES; hex++) {
        if (declared->attack[hex] == attack) {
            touches_all &= distance(fight->unit[unit], fight->hex[hex]) == 1;
            in_range |= distance(fight->unit[unit], fight->hex[hex]) == 2;
        }
    }
    return fight->able[unit] && declared->attack[attack] == attack &&
           (touches_all || (in_range && fight->gun[unit] && !in_contact(fight, unit)));
}

static bool hex_is_lawful(const melee *fight, const plan *declared, int hex)
{
    int attack = declared->attack[hex];
    bool obliged = false;
    bool assaulted = false;
    bool attacked = false;
    for (int unit = 0; unit < UNITS; unit++) {
        bool touches = distance(fight->unit[unit], fight->hex[hex]) == 1;
        obliged |= touches && fight->able[unit];
        attacked |= declared->attack[HEXES + unit] == attack;
        assaulted |= declared->attack[HEXES + unit] == attack && touches;
    }
    if (attack == NONE)
        return !obliged;
    return attack == hex ? attacked
                         : attack < hex && declared->attack[attack] == attack && assaulted;
}

static bool is_lawful(const melee *fight, plan declared)
{
    bool lawful = true;
    for (int unit = 0; unit < UNITS; unit++)
        lawful = lawful && unit_is_lawful(fight, &declared, unit);
    for (int hex = 0; hex < HEXES; hex++)
        lawful = lawful && hex_is_lawful(fight, &declared, hex);
    return lawful;
}

/* ---- The library ---------------------------------------------------------------------------- */

typedef struct {
    const melee *fight;
    json_t *visited;
    bool reached[PLANS];
} search;

/* Notes a pick in the plan, and returns the attack that is then open. */
static int note_pick(const melee *fight, plan *declared, int open, const char *text)
{
    if (strncmp(text, "with u", 6) == 0) {
        declared->attack[HEXES + text[6] - '0'] = open;
        return open;
    }
    int hex = 0;
    while (fight->hex[hex] != strtol(strchr(text, ' '), NULL, 10))
        hex++;
    int name = hex < open ? hex : open;
    for (int i = 0; i < HEXES + UNITS; i++)
        if (i == hex || (open != NONE && declared->attack[i] == open))
            declared->attack[i] = name;
    return name;
}

static bool is_new(search *all, plan declared, int open, bool charging)
{
    char *key = formatted("%d %d %d", number_of(declared), open, charging);
    bool fresh = !json_object_get(all->visited, key);
    json_object_set_new(all->visited, key, json_true());
    free(key);
    return fresh;
}

/* An attack is closed by one "done", and its charges by a second. */
// NOLINTNEXTLINE(misc-no-recursion): no deeper than the picks in a declaration
static void explore(search *all, const wg_state *state, plan declared, int open, bool charging)
{
    int32_t count;
    wg_action *actions = legal_actions(state, &count);
    REQUIRE(count > 0, "plan %d is a dead end", number_of(declared));
    for (int i = 0; i < count; i++) {
        char text[ACTION_TEXT_SIZE];
        wg_state_action_text(state, actions[i], text, sizeof text);
        bool done = strcmp(text, "done") == 0;
        if (done && open == NONE) {
            all->reached[number_of(declared)] = true;
            continue;
        }
        plan next = declared;
        int next_open = charging ? NONE : done ? open : note_pick(all->fight, &next, open, text);
        if (is_new(all, next, next_open, done && !charging)) {
            wg_state *after = clone_of(state);
            wg_error err;
            REQUIRE_OK(wg_state_apply(after, actions[i], &err));
            explore(all, after, next, next_open, done && !charging);
            wg_state_free(after);
        }
    }
    free(actions);
}

/* ---- Comparing them ------------------------------------------------------------------------- */

static int free_hex(const melee *fight, wg_rng *rng)
{
    for (;;) {
        int hex = 1010 + 100 * (int)wg_rng_below(rng, 3) + (int)wg_rng_below(rng, 4);
        if (hex != fight->hex[0] && hex != fight->hex[1] && hex != fight->hex[2])
            return hex;
    }
}

/* Adds to a scenario. The first unit is able and in contact, so that there is a declaration. */
static void deal_melee(melee *fight, wg_rng *rng, char **text)
{
    append(text, "phase combat\n");
    *fight = (melee){0};
    for (int hex = 0; hex < HEXES; hex++) {
        fight->hex[hex] = free_hex(fight, rng);
        append(text, "unit x%d prussian infantry 4 at %d\n", hex, fight->hex[hex]);
    }
    for (int unit = 0; unit < UNITS; unit++) {
        do
            fight->unit[unit] = free_hex(fight, rng);
        while (unit == 0 && !in_contact(fight, unit));
        fight->gun[unit] = wg_rng_below(rng, 3) > 0;
        fight->able[unit] = unit == 0 || wg_rng_below(rng, 8) > 0;
        append(text, "unit u%d french %s 4 at %d %s\n", unit,
               fight->gun[unit] ? "foot-artillery" : "infantry", fight->unit[unit],
               fight->able[unit] ? "" : "disrupted");
    }
}

TEST(the_picks_reach_every_lawful_declaration_and_nothing_else)
{
    wg_rng rng;
    wg_rng_seed(&rng, 37);
    for (long trial = 0; trial < scaled(400); trial++) {
        melee fight;
        char *text = read_file("tests/cases/1815/base.txt");
        deal_melee(&fight, &rng, &text);
        set_context("%s", strstr(text, "phase combat"));
        wg_rules *rules = rules_from_text(text);
        wg_state *state = new_state(rules, 1, EVERY_STEP);
        search all = {.fight = &fight, .visited = json_object()};
        explore(&all, state, plan_numbered(PLANS - 1), NONE, false);
        for (int number = 0; number < PLANS; number++)
            REQUIRE(all.reached[number] == is_lawful(&fight, plan_numbered(number)),
                    "plan %d is %s", number, all.reached[number] ? "unlawful" : "out of reach");
        json_decref(all.visited);
        wg_state_free(state);
        wg_rules_free(rules);
        free(text);
    }
}
