#include "core/save/preamble.h"

#include <string.h>

#include "core/build/build.h"

void wgi_write_preamble(const wg_state *state, int32_t kind, wgi_writer *out)
{
    const wg_rules *rules = state->rules;
    wgi_write_version_line(kind, out);
    wgi_writef(out, "rules %s\nrevision %d\n", rules->spec, (int)state->revision);
    for (int32_t at = 0; at < rules->on_count; at++) {
        const wg_variant *def = &rules->on[at]->def;
        wgi_writef(out, "variant %s %d\n", def->name, (int)wgi_variant_version(def));
    }
    wgi_write(out, "\nbegin scenario\n");
    wgi_write(out, strchr(rules->scenario_text, '\n') + 1); /* without its own version line */
    wgi_write(out, "end scenario\n\n");
}

typedef struct preamble {
    const wg_builder *builder;
    const wgi_line *spec_line;
    wgi_spec spec;
    int32_t revision;
    wgi_arena *scratch;
} preamble;

static void read_spec(void *self, wgi_reader *in)
{
    preamble *read = self;
    if (read->spec_line != NULL)
        wgi_read_fail(in, "the rules were already named on line %d", (int)read->spec_line->number);
    const char *spec = wgi_read_word(in, "spec");
    if (in->status == WG_OK)
        wgi_read_adopt(in, wgi_split_spec(read->scratch, spec, &read->spec, in->err));
    read->spec_line = in->line;
}

static void read_variant(const preamble *read, wgi_reader *in)
{
    const char *name = wgi_read_word(in, "variant");
    const wg_variant *variant = wgi_builder_find(read->builder, read->spec.game, name);
    if (variant == NULL)
        wgi_read_fail_as(in, WG_ERROR_SPEC, NULL,
                         "this game was played with the variant \"%.48s\", which is missing", name);

    const int32_t version = wgi_read_int(in, "version", 1, INT32_MAX);
    if (variant != NULL && version > wgi_variant_version(variant))
        wgi_read_fail_as(in, WG_ERROR_VERSION, NULL,
                         "this game was played with version %d of the variant \"%s\", "
                         "and version %d is here",
                         (int)version, name, (int)wgi_variant_version(variant));
}

/* Builds the text's rules. A fault in its spec is put on the spec's line. */
static wg_status build(const preamble *read, wgi_text scenario, wg_rules **out, wg_error *err)
{
    const wg_status status =
        wgi_build(read->builder, read->scratch, &read->spec, scenario, out, err);
    if (status != WG_OK && status != WG_ERROR_MEMORY && err != NULL && err->line == 0)
        wgi_error_at(err, read->spec_line->number, read->spec_line->words[1].column);
    return status;
}

/*
 * Checks that a text was saved under the caller's rules. A correction may have changed a shipped
 * scenario since an earlier revision; then the text's own rules take the place of the caller's.
 */
static wg_status compare(const preamble *read, wgi_text scenario, wg_rules **rules, wg_error *err)
{
    const wg_rules *given = *rules;
    if (strcmp(read->spec_line->words[1].text, given->spec) == 0 &&
        (scenario.lines == NULL || wgi_text_digest(scenario) == given->scenario_digest))
        return WG_OK;

    /* The text may spell the same rules another way. */
    wg_rules *own = NULL;
    wg_status status = build(read, scenario, &own, err);
    if (own == NULL)
        return status;
    const bool differs = own->scenario_digest != given->scenario_digest;
    if (strcmp(own->spec, given->spec) != 0) {
        status = wgi_fail(err, WG_ERROR_SPEC, "this was saved under %.90s, not %.90s", own->spec,
                          given->spec);
    } else if (differs && read->revision < given->game->revision) {
        wg_rules_free(*rules);
        *rules = wg_rules_hold(own);
    } else if (differs) {
        status = wgi_fail(
            err, WG_ERROR_SPEC,
            "this was saved with a different scenario named \"%s\"; load it with its own rules",
            own->name);
    }
    if (status != WG_OK)
        wgi_error_at(err, read->spec_line->number, read->spec_line->words[1].column);
    wg_rules_free(own);
    return status;
}

/* A `variant` line only records a version, and a reader may think that it switches one on. */
static void check_variant_is_on(void *rules, wgi_reader *in)
{
    const char *name = wgi_read_word(in, "variant");
    const wgi_variant *variant = wgi_find_variant(rules, name);
    if (variant == NULL || variant->values == 0)
        wgi_read_fail(in, "\"%s\" is off; add \"+%s\" to the \"rules\" line", name, name);
    (void)wgi_read_word(in, "version");
}

static wg_status check_versions(const preamble *read, wgi_text text, wg_error *err)
{
    WGI_EACH_LINE (line, text) {
        if (!wgi_line_is(line, "variant"))
            continue;
        wgi_reader in = wgi_reader_on(line, err);
        read_variant(read, &in);
        if (wgi_read_end(&in) != WG_OK)
            return in.status;
    }
    return WG_OK;
}

/*
 * Reads and strikes the preamble, and gives rules for the caller to free: `given`, if they are the
 * text's own, or else, if `given` is NULL, new ones from `builder`. The revision is the text's, or
 * the game's newest if the text has none or one from a later release.
 */
static wg_status read_preamble(wgi_arena *scratch, wgi_text text, const wg_rules *given,
                               const wg_builder *builder, wg_rules **out, int32_t *revision,
                               wg_error *err)
{
    static const wgi_keyword keywords[] = {
        {"rules", .read = read_spec},
        {"revision", WGI_AT(preamble, revision), WGI_INTEGER("revision", 1, INT32_MAX)}};
    static const wgi_keyword variant[] = {{"variant", .read = check_variant_is_on}};
    preamble read = {.builder = builder,
                     .spec.game = given != NULL ? given->game : NULL,
                     .revision = INT32_MAX,
                     .scratch = scratch};

    wgi_text scenario;
    wg_status status = wgi_take_block(scratch, text, "scenario", &scenario, err);
    if (status == WG_OK)
        status = wgi_take_lines(text, keywords, WGI_COUNT(keywords), &read, err);
    if (status != WG_OK)
        return status;
    if (read.spec_line == NULL && (given == NULL || scenario.lines != NULL))
        return wgi_text_lacks(text, err, "a \"rules\" line is needed, to name the game");

    wg_rules *rules = wg_rules_hold(given);
    status = check_versions(&read, text, err);
    if (status == WG_OK && given == NULL)
        status = build(&read, scenario, &rules, err);
    else if (status == WG_OK && read.spec_line != NULL)
        status = compare(&read, scenario, &rules, err);
    if (status == WG_OK)
        status = wgi_take_lines(text, variant, WGI_COUNT(variant), rules, err);
    if (status != WG_OK || rules == NULL) {
        wg_rules_free(rules);
        return status;
    }
    *out = rules;
    *revision = wgi_min(read.revision, rules->game->revision);
    return WG_OK;
}

wg_status wgi_load_document(const wg_rules *given, const char *bytes, size_t length, int32_t kind,
                            wgi_loader *load, void *out, wg_error *err)
{
    const wg_builder builder = wgi_builder_like(given);
    wgi_arena scratch = {.allocator = builder.allocator};
    wgi_document document = {0};
    wg_rules *rules = NULL;
    int32_t revision = 0;
    wg_status status = wgi_open_document(&scratch, bytes, length, kind, &document, err);
    if (status == WG_OK)
        status = read_preamble(&scratch, document.text, given, &builder, &rules, &revision, err);
    if (status == WG_OK)
        status = load(rules, revision, &scratch, document.text, out, err);
    wg_rules_free(rules);
    wgi_arena_free(&scratch);
    return status;
}

wg_status wg_builder_load(const wg_builder *builder, const char *text, size_t length,
                          wg_rules **out, wg_error *err)
{
    if (text == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    const wg_builder plain = wgi_builder_like(NULL);
    builder = builder != NULL ? builder : &plain;

    wgi_arena scratch = {.allocator = builder->allocator};
    wgi_document document = {0};
    int32_t revision;
    wg_status status = wgi_open_document(&scratch, text, length, 0, &document, err);
    if (status == WG_OK && document.kind == WG_TEXT_SCENARIO)
        status = wgi_build_from(builder, &scratch, NULL, document.text, out, err);
    else if (status == WG_OK)
        status = read_preamble(&scratch, document.text, NULL, builder, out, &revision, err);
    wgi_arena_free(&scratch);
    return status;
}
