/* The catalog: every game with its scenarios and options, as JSON. */
#include "core/build/build.h"
#include "core/build/games.h"

/* A shipped scenario gives its title and its summary in quotes. */
static void list_title(wgi_json *json, wgi_text scenario, const char *keyword)
{
    const wgi_line *line = wgi_find_line(scenario, keyword);
    wgi_json_string(json, keyword, line != NULL && line->count > 1 ? line->words[1].typed : "");
}

static bool list_scenario(wgi_json *json, wgi_arena *scratch, const wgi_game *game,
                          const char *name)
{
    const wgi_file *file = wgi_find_part(game, name);
    wgi_text scenario;
    if (file == NULL || wgi_split_text(scratch, file->text, file->length, &scenario, NULL) != WG_OK)
        return false;

    wgi_json_object(json, NULL);
    wgi_json_string(json, "name", name);
    list_title(json, scenario, "title");
    list_title(json, scenario, "summary");
    wgi_json_array(json, "needs");
    WGI_EACH_LINE (line, scenario)
        for (int32_t at = 1; wgi_line_is(line, "needs") && at < line->count; at++)
            wgi_json_string(json, NULL, line->words[at].text);
    wgi_json_end_array(json);
    wgi_json_end_object(json);
    return true;
}

static void list_variant(wgi_json *json, const wg_variant *original)
{
    wg_variant variant;
    (void)wgi_copy_sized(&variant, sizeof variant, original);
    wgi_json_object(json, NULL);
    wgi_json_string(json, "name", variant.name);
    wgi_json_string(json, "summary", variant.summary);
    wgi_json_string(json, "author", variant.author);
    wgi_json_int(json, "version", wgi_variant_version(&variant));
    wgi_json_words(json, "rules", variant.rules);
    wgi_json_words(json, "values", variant.values);
    wgi_json_bool(json, "set", (variant.flags & WG_VARIANT_SET) != 0);
    wgi_json_bool(json, "default", (variant.flags & WG_VARIANT_DEFAULT) != 0);
    wgi_json_words(json, "conflicts", variant.conflicts);
    wgi_json_words(json, "needs", variant.needs);
    wgi_json_end_object(json);
}

static void list_options(wgi_json *json, const wg_builder *builder, const wgi_game *game)
{
    wgi_json_array(json, "variants");
    for (int32_t at = 0; at < game->variant_count; at++)
        list_variant(json, game->variants[at]);
    for (int32_t at = 0; at < builder->variant_count; at++)
        if (wgi_same_name(builder->variants[at]->game, game->name))
            list_variant(json, builder->variants[at]);
    wgi_json_end_array(json);

    wgi_json_array(json, "presets");
    for (int32_t at = 0; at < game->preset_count; at++) {
        wgi_json_object(json, NULL);
        wgi_json_string(json, "name", game->presets[at].name);
        wgi_json_string(json, "summary", game->presets[at].summary);
        wgi_json_string(json, "options", game->presets[at].options);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);

    wgi_json_array(json, "parameters");
    for (int32_t at = 0; at < game->parameter_count; at++) {
        const wgi_parameter *parameter = &game->parameters[at];
        wgi_json_object(json, NULL);
        wgi_json_string(json, "name", parameter->name);
        wgi_json_string(json, "summary", parameter->summary);
        wgi_json_int(json, "min", parameter->min);
        wgi_json_int(json, "max", parameter->max);
        wgi_json_int(json, "default", parameter->usual);
        wgi_json_end_object(json);
    }
    wgi_json_end_array(json);
}

static bool list_game(wgi_json *json, const wg_builder *builder, const wgi_game *game)
{
    wgi_json_object(json, NULL);
    wgi_json_string(json, "name", game->name);
    wgi_json_string(json, "title", game->title);
    wgi_json_string(json, "summary", game->summary);
    wgi_json_string(json, "credit", game->credit);

    wgi_arena scratch = {.allocator = builder->allocator};
    bool ok = true;
    wgi_json_array(json, "scenarios");
    for (int32_t at = 0; ok && at < game->scenario_count; at++)
        ok = list_scenario(json, &scratch, game, game->scenarios[at]);
    wgi_json_end_array(json);
    wgi_arena_free(&scratch);

    list_options(json, builder, game);
    wgi_json_end_object(json);
    return ok;
}

size_t wg_builder_catalog(const wg_builder *builder, char *buf, size_t capacity)
{
    wgi_json json = wgi_json_on(buf, capacity);
    wgi_json_object(&json, NULL);
    wgi_json_string(&json, "version", WG_VERSION);
    wgi_json_array(&json, "games");
    bool ok = builder != NULL;
    for (int32_t at = 0; ok && at < wgi_game_count; at++)
        ok = list_game(&json, builder, wgi_games[at]);
    wgi_json_end_array(&json);
    wgi_json_end_object(&json);
    return ok ? json.out.length : wgi_give_nothing(buf, capacity);
}

size_t wg_catalog(char *buf, size_t capacity)
{
    const wg_builder plain = wgi_builder_like(NULL);
    return wg_builder_catalog(&plain, buf, capacity);
}
