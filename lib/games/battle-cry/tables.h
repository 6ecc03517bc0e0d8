/* A Battle Cry scenario, compiled. Nothing here changes during a game. */
#ifndef WGI_BC_TABLES_H
#define WGI_BC_TABLES_H

#include <wargame/battle-cry.h>

#include "core/state/rules.h"

#define BC_MAX_TERRAINS 48
#define BC_MAX_KINDS 24
#define BC_MAX_DIE_TYPES 8
#define BC_MAX_RANGE 12
#define BC_MAX_MOVE 16
#define BC_MAX_PIECES 250
#define BC_ARMS 4

enum {
    BC_WEST,
    BC_CENTRE,
    BC_EAST,
    BC_SECTIONS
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
    const char *dice_rule;
} bc_kind;

typedef struct bc_die {
    uint16_t weights[WG_BC_FACES];
    int32_t sides;
} bc_die;

typedef struct bc_hex {
    uint8_t terrain;
    uint8_t sections;      /* as bits */
    uint8_t covered_sides; /* by a fence */
    int8_t best_cover;     /* the most dice that its terrain can take from an attack, below 0 */
    bool is_on_rim;        /* at either end of a long row */
    int16_t line_key;      /* the difference of two hexes' keys finds the line between them */
    const char *name;
} bc_hex;

#define BC_MAX_CROSSINGS 255

/* On a line: a hex twice, or the two that share a hexside. */
typedef struct bc_crossing {
    int16_t a, b;
} bc_crossing;

/* What lies between two hexes, as offsets from the first. It serves every pair so placed. */
typedef struct bc_line {
    const bc_crossing *crossings; /* NULL for a line that is too far to be kept */
    uint8_t count;
    uint8_t distance;
    uint8_t entry_sides : 6; /* of the second hex */
    uint8_t is_upright : 1;

    /* The same crossings as bits, counted from `lowest`, unless the line is too long for that. */
    uint8_t is_long : 1;
    uint8_t gap; /* from the lower hex at a hexside to the higher */
    int16_t lowest, highest;
    uint64_t through, hexsides;
} bc_line;

/* One word of each set of hexes that the map fixes. */
typedef struct bc_map_word {
    uint64_t areas[1 << BC_SECTIONS]; /* for each set of sections */
    uint64_t open[BC_ARMS];           /* passable for each arm */
    uint64_t stops, obstacles;
    uint64_t objectives[2];
    uint64_t row_ends[2], rims[2]; /* west and east: the ends of all rows, and of the long ones */
} bc_map_word;

typedef struct bc_tables {
    /* Where the parts of a position that vary in size lie, in bytes from the start of a state. */
    uint32_t pieces_at, units_at, markers_at;
    int32_t words;
    wg_action first_general_action;

    bc_map_word *map;
    bc_hex *hexes;
    const bc_line *lines; /* points to the middle of its table */
    uint64_t *within;     /* for each hex, the set within each distance up to `max_range` */
    uint64_t *fields_of_fire;
    int32_t max_range;
    int32_t columns, rows, section_edges[2], sets;
    bool has_objectives;
    bool are_dice_amended; /* by a hook */

    int32_t south, first;
    int32_t hand_size[2], victory[2];
    int32_t limits[2][BC_ARMS], box[BC_ARMS + 1];
    int32_t general_slots; /* pieces are numbered from the generals */
    int32_t markers, fieldworks_cover, general_move;
    bool has_spare_units;

    uint16_t deck[WG_BC_CARDS];
    bc_terrain terrains[BC_MAX_TERRAINS];
    bc_kind kinds[BC_MAX_KINDS];
    bc_die dice[BC_MAX_DIE_TYPES];
    const char *terrain_names[BC_MAX_TERRAINS], *kind_names[BC_MAX_KINDS],
        *die_names[BC_MAX_DIE_TYPES];
    int32_t terrain_count, kind_count, die_count;
} bc_tables;

enum {
    BC_TURN_CAP /* the one parameter */
};

/* Action numbers. The generals' block of hexes follows the units'. */
enum {
    BC_CHOOSE_SECTION = 1, /* left, centre, right */
    BC_CHOOSE_CALL = 4,
    BC_CHOOSE_ARM = 5, /* infantry, cavalry, artillery */
    BC_FIRST_CARD = 8,
    BC_FIRST_DIRECTION = BC_FIRST_CARD + WG_BC_CARDS,
    BC_FIRST_HEX = 64
};

extern const char *const wgi_bc_card_names[WG_BC_CARDS];
extern const char *const wgi_bc_arm_names[BC_ARMS];
extern const char *const wgi_bc_face_names[WG_BC_FACES];
extern const char *const wgi_bc_section_names[BC_SECTIONS];

static inline const bc_terrain *bc_terrain_of(const bc_tables *tables, int32_t cell)
{
    return &tables->terrains[tables->hexes[cell].terrain];
}

static inline const bc_line *bc_line_between(const bc_tables *tables, int32_t from, int32_t to)
{
    return &tables->lines[tables->hexes[to].line_key - tables->hexes[from].line_key];
}

/* The other hexes within a distance, which is from 1 to `max_range`. */
static inline const uint64_t *bc_within(const bc_tables *tables, int32_t cell, int32_t distance)
{
    return &tables->within[(size_t)((cell * tables->max_range + distance - 1) * tables->words)];
}

/* The hexes in range of a kind of unit, less any that terrain is sure to hide from it. */
static inline uint64_t *bc_field_of_fire(const bc_tables *tables, int32_t kind, int32_t cell)
{
    return &tables->fields_of_fire[(size_t)((cell * tables->kind_count + kind) * tables->words)];
}

/* BC-4: South's home row is the last, and North's the first. */
static inline int32_t bc_home_row(const bc_tables *tables, int32_t side)
{
    return side == tables->south ? tables->rows - 1 : 0;
}

/* BC-7: the section that is a player's left (0), centre or right. */
static inline int32_t bc_section_for(const bc_tables *tables, int32_t side, int32_t hand)
{
    return side == tables->south ? hand : BC_EAST - hand;
}

#endif
