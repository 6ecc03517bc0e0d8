#include "common/loader.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wargame/variant.h>

#include "common/fetch.h"
#include "common/files.h"

/* A plug-in stays loaded until the program ends, since rules point into it. */
static bool load_plugin(struct loader *loader, const char *path)
{
    /* Without a slash, dlopen would search the system's libraries. */
    char *file = formatted("%s%s", strchr(path, '/') ? "" : "./", path);
    void *plugin = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    free(file);
    if (!plugin)
        return fail("cannot load the plug-in %s", dlerror());

    const wg_variant *(*variant_at)(int32_t);
    void *symbol = dlsym(plugin, "wg_plugin_variant");
    if (!symbol)
        return fail("%s is not a plug-in: it does not export wg_plugin_variant", path);
    memcpy((void *)&variant_at, (void *)&symbol, sizeof symbol);

    const wg_variant *variant;
    for (int32_t index = 0; (variant = variant_at(index)); index++) {
        wg_error err;
        if (wg_builder_add_variant(loader->builder, variant, &err) != WG_OK)
            return fail_in(path, &err);
    }
    return true;
}

static bool set_scenario(struct loader *loader, const char *path)
{
    size_t length;
    char *text = read_file(path, &length);
    if (!text)
        return false;
    wg_error err;
    wg_status status = wg_builder_set_scenario(loader->builder, text, length, &err);
    free(text);
    loader->scenario_path = path;
    return status == WG_OK || fail_in(path, &err);
}

bool loader_open(struct loader *loader, const struct options *options)
{
    wg_error err;
    if (wg_builder_new(NULL, &loader->builder, &err) != WG_OK)
        return fail_in(NULL, &err);
    for (int i = 0; i < options->plugin_count; i++)
        if (!load_plugin(loader, options->plugins[i]))
            return false;
    return !options->text[OPT_SCENARIO] || set_scenario(loader, options->text[OPT_SCENARIO]);
}

void loader_close(struct loader *loader)
{
    wg_builder_free(loader->builder);
}

bool is_spec(const char *name)
{
    size_t length = strcspn(name, ":+");
    for (int32_t i = 0; i < wg_game_count(); i++)
        if (strlen(wg_game_name(i)) == length && strncasecmp(name, wg_game_name(i), length) == 0)
            return true;
    return false;
}

/* A game's name wins over a file of that name, which can still be reached as ./NAME. */
static bool is_file_name(const char *name)
{
    return name && !is_spec(name) &&
           (strcmp(name, "-") == 0 || strpbrk(name, "./") || access(name, F_OK) == 0);
}

static bool print_warnings(const char *path, const wg_rules *rules)
{
    const wg_error *warning;
    for (int32_t at = 0; (warning = wg_rules_warning(rules, at)); at++)
        fail_in(path, warning);
    return true;
}

static bool build_rules(const struct loader *loader, const char *spec, struct game *game)
{
    wg_error err;
    game->kind = WG_TEXT_SCENARIO;
    if (wg_builder_build(loader->builder, spec, &game->rules, &err) == WG_OK)
        return print_warnings(loader->scenario_path, game->rules);
    return fail_in(err.line > 0 || err.status != WG_ERROR_SPEC ? loader->scenario_path : NULL,
                   &err);
}

static wg_status load_position(const char *text, size_t length, int32_t mode, struct game *game,
                               wg_error *err)
{
    wg_state *state = NULL;
    wg_status status = wg_state_load(game->rules, text, length, &state, err);
    if (status == WG_OK && mode)
        status = wg_state_set_mode(state, wg_state_mode(state) | mode, err);
    if (status == WG_OK)
        status = wg_record_from_state(state, &game->record, err);
    wg_state_free(state);
    return status;
}

static bool read_game(const struct loader *loader, const char *path, int32_t mode,
                      struct game *game)
{
    if (loader->scenario_path)
        return fail("--scenario goes with a spec, and %s is a file", path);
    size_t length;
    char *text = read_file(path, &length);
    if (!text) {
        snprintf(game->fault.message, sizeof game->fault.message, "the file cannot be read");
        if (strchr(path, '+') && access(path, F_OK) != 0)
            fail("to add variants to a scenario file, write GAME+VARIANT --scenario FILE");
        return false;
    }

    wg_error *err = &game->fault;
    game->path = path;
    wg_status status = wg_text_kind(text, length, &game->kind, err);
    if (status == WG_OK)
        status = wg_builder_load(loader->builder, text, length, &game->rules, err);
    if (status == WG_OK && game->kind == WG_TEXT_POSITION)
        status = load_position(text, length, mode, game, err);
    if (status == WG_OK && game->kind == WG_TEXT_RECORD)
        status = wg_record_load(game->rules, text, length, &game->record, err);
    free(text);
    return status == WG_OK ? print_warnings(path, game->rules) : fail_in(path, err);
}

static bool open_spec_or_file(const struct loader *loader, const char *name, int32_t mode,
                              struct game *game)
{
    return is_file_name(name) ? read_game(loader, name, mode, game)
                              : build_rules(loader, name, game);
}

static bool start_record(struct game *game, uint64_t seed, int32_t mode)
{
    return game->record ||
           wg_record_new(game->rules, seed, mode, &game->record, &game->fault) == WG_OK ||
           fail_in(game->path, &game->fault);
}

wg_rules *load_rules(const struct loader *loader, const char *name)
{
    struct game game = {0};
    if (open_spec_or_file(loader, name, 0, &game)) {
        if (game.kind == WG_TEXT_SCENARIO)
            return game.rules;
        fail("%s is a %s; give a spec or a scenario", name, kind_name(game.kind));
    }
    game_close(&game);
    return NULL;
}

bool load_game(const struct loader *loader, const char *name, uint64_t seed, int32_t mode,
               struct game *game)
{
    return open_spec_or_file(loader, name, mode, game) && start_record(game, seed, mode);
}

bool load_file(const struct loader *loader, const char *path, struct game *game)
{
    return read_game(loader, path, 0, game) && start_record(game, 0, 0);
}

void game_close(struct game *game)
{
    wg_record_free(game->record);
    wg_rules_free(game->rules);
}

bool check_record(const struct game *game)
{
    wg_error why;
    return wg_record_divergence(game->record, &why) < 0 || fail_in(game->path, &why);
}

bool apply_at_option(const struct game *game, const struct options *options)
{
    if (!options->text[OPT_AT])
        return true;
    int32_t cursor = (int32_t)options->number[OPT_AT];
    int32_t length = wg_record_length(game->record);
    if (cursor > length)
        return fail("--at %d is past the end: the game has %d action%s", cursor, length,
                    plural(length));
    wg_error err;
    return wg_record_seek(game->record, cursor, &err) == WG_OK || fail_in(game->path, &err);
}

int owner_of(const struct game *game)
{
    return wg_state_known_to(wg_record_state(game->record));
}

bool guess_again(struct game *game, uint64_t seed)
{
    if (owner_of(game) == WG_REFEREE)
        return true;
    wg_state *guess = NULL;
    wg_record *record = NULL;
    wg_error err;
    bool ok = wg_state_clone(wg_record_state(game->record), &guess, &err) == WG_OK &&
              wg_state_resample(guess, owner_of(game), seed, &err) == WG_OK &&
              wg_record_from_state(guess, &record, &err) == WG_OK;
    wg_state_free(guess);
    if (!ok)
        return fail_in(game->path, &err);
    wg_record_free(game->record);
    game->record = record;
    const char *side = wg_rules_side_name(game->rules, owner_of(game));
    fail("whatever the %s%s cannot see is a guess; another --seed makes another",
         side ? side : "spectator", side ? " side" : "");
    return true;
}

bool parse_viewer(const struct game *game, const struct options *options, int *viewer)
{
    const char *name = options->text[OPT_FOR] ? options->text[OPT_FOR] : options->text[OPT_VIEWER];
    const char *names[] = {
        wg_rules_side_name(game->rules, 0),
        wg_rules_side_name(game->rules, 1), [WG_SPECTATOR] = "spectator", [WG_REFEREE] = "referee"};
    if (!name)
        name = names[owner_of(game) == WG_REFEREE ? WG_SPECTATOR : owner_of(game)];
    for (*viewer = 0; *viewer < COUNT(names); ++*viewer)
        if (strcasecmp(name, names[*viewer]) == 0 || (name[0] == '0' + *viewer && !name[1]))
            return true;
    if (options->text[OPT_FOR])
        return fail("--for takes %s, %s or spectator, not '%s'", names[0], names[1], name);
    return fail("--viewer takes %s, %s, spectator or referee, not '%s'", names[0], names[1], name);
}

const char *kind_name(int32_t kind)
{
    if (kind == WG_TEXT_SCENARIO)
        return "scenario";
    return kind == WG_TEXT_POSITION ? "position" : "record";
}
