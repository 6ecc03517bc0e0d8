/* Turns what the user named, a spec or a file, into rules and a game. */
#ifndef LOADER_H
#define LOADER_H

#include <wargame.h>

#include "common/options.h"

struct loader {
    wg_builder *builder;
    const char *scenario_path; /* from --scenario, or NULL */
};

struct game {
    int32_t kind;     /* WG_TEXT_...; a spec counts as a scenario */
    const char *path; /* NULL for a spec */
    wg_rules *rules;
    wg_record *record;
    wg_error fault; /* why a file did not load */
};

/* Whether a text starts like a spec. */
bool is_spec(const char *name);

/* Every other function here reports its failure on stderr. */
bool loader_open(struct loader *loader, const struct options *options);
void loader_close(struct loader *loader);

/* `name` is a spec or a scenario file, or NULL after --scenario. */
wg_rules *load_rules(const struct loader *loader, const char *name);

/* Also loads a position or a record. Only a new game uses `seed`; a record keeps its mode. */
bool load_game(const struct loader *loader, const char *name, uint64_t seed, int32_t mode,
               struct game *game);
bool load_file(const struct loader *loader, const char *path, struct game *game);
void game_close(struct game *game);

/* Fails, saying where, if a record does not replay to its stored position. */
bool check_record(const struct game *game);

/* Moves a record to the action named by --at, if that was given. */
bool apply_at_option(const struct game *game, const struct options *options);

/* The viewer whose own file the game is from, or else WG_REFEREE. */
int owner_of(const struct game *game);

/* If the game is from an own file, starts it anew from its position, with a guess from `seed`. */
bool guess_again(struct game *game, uint64_t seed);

/* Reads --viewer or --for. The default is the owner of an own file, or else the spectator. */
bool parse_viewer(const struct game *game, const struct options *options, int *viewer);

const char *kind_name(int32_t kind);

#endif
