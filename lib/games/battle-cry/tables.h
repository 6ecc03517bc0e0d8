/* A Battle Cry scenario, compiled. Nothing here changes during a game. */
#ifndef WGI_BC_TABLES_H
#define WGI_BC_TABLES_H

#include <wargame/battle-cry.h>

#include "board/hexflood.h"
#include "board/hexsight.h"
#include "core/state/rules.h"

#define BC_MAX_TERRAINS 48
#define BC_MAX_KINDS 24
#define BC_MAX_DIE_TYPES 8
#define BC_MAX_CARDS                                                                               \
    50 /* kinds: with the choices and directions, they fill one word of actions                    \
        */
#define BC_MAX_FACES (WG_BC_FACES + WG_BC_MAX_NEW_FACES)
#define BC_MAX_FACES_OF_DIE 6 /* different ones: a tally of dice has room for no more */
#define BC_MAX_MARKER_KINDS 8
#define BC_MAX_RANGE 12
#define BC_MAX_MOVE 16
#define BC_MAX_PIECES 250
#define BC_ARMS 4
#define BC_ANY_ARM (-1)
#define BC_SIDES 6 /* of a hex */

_Static_assert(WG_BC_MAX_WORDS <= WGI_MAX_FLOOD_WORDS, "a flood has room for any board");

/* A small set, of sections, arms, directions or sides of a hex, has a bit for each member. */
#define BC_ONLY(member) (1 << (member))

static inline bool bc_is_in(int32_t member, int32_t set)
{
    return (set >> member & 1) != 0;
}

static inline bool bc_has_several(int32_t set)
{
    return (set & (set - 1)) != 0;
}

enum {
    BC_WEST,
    BC_CENTRE,
    BC_EAST,
    BC_SECTIONS,
    BC_ALL_SECTIONS = BC_ONLY(BC_SECTIONS) - 1
};

/* The sections in which a card gives orders, as its player sees them. */
enum {
    BC_LEFT,
    BC_RIGHT = BC_CENTRE + 1, /* the centre is the same for both */
    BC_EACH_SECTION,          /* one order in each */
    BC_CHOSEN_SECTION,
    BC_ANYWHERE
};

typedef enum bc_entry {
    BC_FREELY,
    BC_STOP,
    BC_NEVER
} bc_entry;

/* Which attackers in the same terrain ignore its cover. */
typedef enum bc_exposure {
    BC_TO_NONE,
    BC_TO_ADJACENT,
    BC_TO_ANY
} bc_exposure;

/* A number from the tables, and the rule to cite for it. */
typedef struct bc_cited {
    int32_t value;
    const char *rule;
} bc_cited;

typedef struct bc_terrain {
    /* text/tables.c reads "by RULE" for each member that comes before `open_to`. */
    bc_cited enter;               /* a bc_entry */
    bc_cited closed_to, silences; /* sets of arms */
    bc_cited battle_on_entry, fieldworks;
    bc_cited cover, general_cover, attack;
    bc_exposure open_to;
    bool blocks_sight, is_hill;
    bool is_sided; /* its cover holds only on the sides that each hex lists */
    char letter;
} bc_terrain;

typedef struct bc_kind {
    int32_t arm, figures;
    bc_cited move;
    int32_t move_and_battle; /* the farthest it can move and still battle, unless that is all */
    int32_t range[2];        /* off a hill and on one */
    uint8_t dice[2][BC_MAX_RANGE + 1];
    uint64_t *fields_of_fire[2]; /* see bc_field_of_fire and bc_hexes_to_try */
    const char *dice_rule;
} bc_kind;

#define BC_ALL_ORDERS 255 /* the card orders every piece that it names */
#define BC_COMMAND 254    /* it has an order for each card that its player held */

typedef struct bc_card {
    uint8_t step; /* that it starts; the next five are for those whose step is BC_STEP_ORDER */
    uint8_t orders, section;
    int8_t arm; /* the one that it orders, or BC_ANY_ARM */
    bool orders_generals;
    uint8_t mirror; /* of a card for one section: the same card with left and right swapped */

    /* Of a card that an "order-card" line defines or changes; otherwise NULL. */
    const char *rule, *hint;
} bc_card;

/* What a face of a die does in a battle. */
typedef struct bc_face {
    uint8_t hits; /* a set of arms */
    bool is_flag;
} bc_face;

typedef struct bc_die {
    /* The faces that a roll tells apart: the standard five, or those of a die with new ones. */
    uint16_t weights[BC_MAX_FACES_OF_DIE];
    uint8_t faces[BC_MAX_FACES_OF_DIE];
    const char *names[BC_MAX_FACES_OF_DIE];
    int32_t face_count, sides;
    bool has_new_faces;
    uint8_t hits[BC_ARMS], flags; /* how many of its sides hit each arm, and are flags */
} bc_die;

typedef struct bc_hex {
    uint8_t terrain;
    uint8_t sections;      /* as bits */
    uint8_t covered_sides; /* by a fence */
    uint8_t padding;       /* so that to find one takes a shift */
} bc_hex;

/* One word of each set of hexes that the map fixes. */
typedef struct bc_map_word {
    uint64_t areas[1 << BC_SECTIONS]; /* for each set of sections */
    uint64_t open[BC_ARMS];           /* passable for each arm */
    uint64_t stops, obstacles;
    uint64_t objectives[2];
    uint64_t turn_start_objectives[2]; /* those of them that are tested as a turn starts */
} bc_map_word;

typedef struct bc_tables {
    /* Where the parts of a position that vary in size lie, in bytes from the start of a state. */
    uint32_t pieces_at, units_at, markers_at;
    uint32_t deck_at, hands_at[2], known_at[2], new_faces_at, objectives_at;
    int32_t words;
    wg_action first_direction_action, first_general_action;

    bc_map_word *map;
    bc_hex *hexes;
    const bc_terrain **grounds; /* of each hex, once the map has been folded */
    const char **hex_names;     /* apart, as play never reads them */
    wgi_sight sight;
    wgi_ranges ranges;
    const struct bc_almanac *almanac; /* for the learned bots: see ai/tolls.h */
    int32_t columns, rows, section_edges[2], sets;
    bool has_objectives, has_turn_start_objectives;

    int32_t south, first;
    int32_t hand_size[2], victory[2];
    int32_t limits[2][BC_ARMS], box[BC_ARMS + 1];
    int32_t general_slots; /* pieces are numbered from the generals */
    int32_t markers, general_move, general_dice;
    bool has_spare_units;
    bool is_revised; /* a variant has changed the standard tables, even where they are included */

    uint16_t deck[BC_MAX_CARDS];
    bc_card cards[BC_MAX_CARDS];
    bc_face faces[BC_MAX_FACES];
    bc_cited marker_covers[BC_MAX_MARKER_KINDS]; /* the first kind is fieldworks */
    bc_terrain terrains[BC_MAX_TERRAINS];
    bc_kind kinds[BC_MAX_KINDS];
    bc_die dice[BC_MAX_DIE_TYPES];
    const char *terrain_names[BC_MAX_TERRAINS], *kind_names[BC_MAX_KINDS],
        *die_names[BC_MAX_DIE_TYPES], *card_names[BC_MAX_CARDS], *face_names[BC_MAX_FACES],
        *marker_names[BC_MAX_MARKER_KINDS];
    const char *die_rules[BC_MAX_DIE_TYPES];           /* NULL for BC-50 */
    char terrain_words[BC_MAX_TERRAINS][WGI_MAX_NAME]; /* each name, with spaces for hyphens */
    int32_t terrain_count, kind_count, die_count, card_count, face_count, marker_kind_count;
} bc_tables;

enum {
    BC_TURN_CAP /* the one parameter */
};

/* Action numbers. Directions follow the cards, and the generals' block of hexes the units'. */
enum {
    BC_CHOOSE_SECTION = 1, /* left, centre, right */
    BC_CHOOSE_CALL = 4,
    BC_CHOOSE_ARM = 5, /* infantry, cavalry, artillery */
    BC_FIRST_CARD = 8,

    BC_FIRST_HEX = 64
};

_Static_assert(BC_FIRST_CARD + BC_MAX_CARDS + BC_SIDES <= BC_FIRST_HEX, "they share one word");

extern const wgi_game wgi_battle_cry;
extern const char *const wgi_bc_arm_names[BC_ARMS];
extern const char *const wgi_bc_section_names[BC_SECTIONS];

static inline const bc_terrain *bc_terrain_of(const bc_tables *tables, int32_t cell)
{
    return tables->grounds[cell];
}

static inline const char *bc_terrain_name(const bc_tables *tables, int32_t cell)
{
    return tables->terrain_names[tables->hexes[cell].terrain];
}

static inline const char *bc_terrain_words(const bc_tables *tables, int32_t cell)
{
    return tables->terrain_words[tables->hexes[cell].terrain];
}

/* BC-3 */
static inline int32_t bc_distance(const bc_tables *tables, int32_t from, int32_t to)
{
    return wgi_line_between(&tables->sight, from, to)->distance;
}

/* BC-65: the two sides that a new marker covers, given the first going clockwise. */
static inline int32_t bc_side_and_next(int32_t side)
{
    return BC_ONLY(side) | BC_ONLY((side + 1) % BC_SIDES);
}

/* The hexes in range of a kind of unit, less any that terrain is sure to hide from it. */
static inline uint64_t *bc_field_of_fire(const bc_tables *tables, int32_t kind, int32_t cell)
{
    return &tables->kinds[kind].fields_of_fire[0][(size_t)(cell * tables->words)];
}

/*
 * The same, for the search for targets. The hook `targets` is shown every enemy in range, hidden or
 * not, which only a refusal or a caller's variant can tell. So a trusting state skips the hidden.
 */
static inline uint64_t *bc_hexes_to_try(const bc_tables *tables, int32_t kind, int32_t cell,
                                        bool is_trusting)
{
    return &tables->kinds[kind].fields_of_fire[is_trusting][(uint32_t)(cell * tables->words)];
}

/* BC-4: South's home row is the last, and North's the first. */
static inline int32_t bc_home_row(const bc_tables *tables, int32_t side)
{
    return side == tables->south ? tables->rows - 1 : 0;
}

/* BC-7: the section that is a player's BC_LEFT, BC_CENTRE or BC_RIGHT. */
static inline int32_t bc_section_for(const bc_tables *tables, int32_t side, int32_t as_seen)
{
    return side == tables->south ? as_seen : BC_EAST - as_seen;
}

#endif
