#include "core/document.h"

#include <string.h>

#include "core/build.h"
#include "core/scenario.h"
#include "core/variants.h"

static const char *const kind_names[] = {"scenario", "position", "record"};

wg_status wgi_open_document(wgi_arena *arena, const char *bytes, size_t length, int32_t kind,
                            wgi_document *out, wg_error *err)
{
    const wg_status status = wgi_split_text(arena, bytes, length, &out->text, err);
    if (status != WG_OK)
        return status;
    const wgi_line *first = NULL;
    WGI_EACH_LINE (line, out->text)
        first = first == NULL && line->count > 0 ? line : first;
    if (first == NULL)
        return wgi_text_lacks(out->text, err, "the text is empty");

    wgi_reader in = wgi_reader_on(first, err);
    if (!wgi_line_is(first, "wargame"))
        wgi_read_fail(&in, "this is not a wargame file: it must start like \"wargame %s %d\"",
                      kind_names[wgi_max(kind, 1) - 1], WGI_FORMAT_VERSION);
    out->kind = 1 + wgi_read_name(&in, "kind of file", kind_names, WGI_COUNT(kind_names));
    if (kind != 0 && out->kind != kind)
        wgi_read_fail(&in, "this is a %s, and a %s is needed", kind_names[out->kind - 1],
                      kind_names[kind - 1]);
    const int32_t version = wgi_read_int(&in, "format version", 1, INT32_MAX);
    if (version > WGI_FORMAT_VERSION)
        wgi_read_adopt(
            &in, wgi_fail(err, WG_ERROR_VERSION,
                          "this %s is in format version %d; libwargame %s reads up to version %d",
                          kind_names[out->kind - 1], (int)version, WG_VERSION, WGI_FORMAT_VERSION));
    const wg_status read = wgi_read_end(&in);
    wgi_strike_line(out->text, first);
    return read;
}

wg_status wg_text_kind(const char *text, size_t length, int32_t *kind, wg_error *err)
{
    if (text == NULL || kind == NULL)
        return wgi_null_argument(err, __func__);
    wgi_arena scratch = {.allocator = wgi_default_allocator()};
    wgi_document document = {0};
    const wg_status status = wgi_open_document(&scratch, text, length, 0, &document, err);
    wgi_arena_free(&scratch);
    if (status == WG_OK)
        *kind = document.kind;
    return status;
}

static wgi_line *find_mark(wgi_line *from, const wgi_line *end, const char *mark, const char *name)
{
    for (wgi_line *line = from; line < end; line++)
        if (line->count == 2 && wgi_line_is(line, mark) && strcmp(line->words[1].text, name) == 0)
            return line;
    return NULL;
}

wg_status wgi_take_block(wgi_arena *arena, wgi_text text, const char *name, wgi_text *out,
                         wg_error *err)
{
    *out = (wgi_text){NULL, 0};
    wgi_line *begin = find_mark(text.lines, text.lines + text.count, "begin", name);
    if (begin == NULL)
        return WG_OK;
    wgi_line *end = find_mark(begin, text.lines + text.count, "end", name);
    if (end == NULL)
        return wgi_text_lacks(text, err,
                              "\"begin %s\" on line %d has no \"end %s\"; is the file cut short?",
                              name, (int)begin->number, name);

    const wgi_line *again = find_mark(begin + 1, text.lines + text.count, "begin", name);
    if (again != NULL) {
        wgi_reader in = wgi_reader_on(again, err);
        wgi_read_fail(&in, "there is already a \"begin %s\" on line %d", name, (int)begin->number);
        return in.status;
    }

    out->count = (int32_t)(end - begin) - 1;
    out->lines = wgi_arena_take(arena, (size_t)out->count, sizeof *out->lines);
    if (out->lines == NULL)
        return wgi_out_of_memory(err);
    memcpy(out->lines, begin + 1, (size_t)out->count * sizeof *out->lines);
    for (const wgi_line *line = begin; line <= end; line++)
        wgi_strike_line(text, line);
    return WG_OK;
}

void wgi_write_preamble(const wg_rules *rules, int32_t kind, wgi_writer *out)
{
    wgi_writef(out, "wargame %s %d\n", kind_names[kind - 1], WGI_FORMAT_VERSION);
    wgi_writef(out, "rules %s\nrevision %d\n", rules->spec, (int)rules->game->revision);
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

static void read_revision(void *self, wgi_reader *in)
{
    /* Whatever it is, the position opens; a record's replay shows whether it matters. */
    (void)self;
    (void)wgi_read_int(in, "revision", 1, INT32_MAX);
}

static void read_variant(const preamble *read, wgi_reader *in)
{
    const char *name = wgi_read_word(in, "variant");
    const wg_variant *variant = wgi_builder_find(read->builder, read->spec.game, name);
    if (variant == NULL && in->status == WG_OK)
        wgi_read_adopt(in,
                       wgi_fail(in->err, WG_ERROR_SPEC,
                                "this game was played with the variant \"%.48s\", which is missing",
                                name));

    const int32_t version = wgi_read_int(in, "version", 1, INT32_MAX);
    if (variant != NULL && version > wgi_variant_version(variant))
        wgi_read_adopt(in, wgi_fail(in->err, WG_ERROR_VERSION,
                                    "this game was played with version %d of the variant \"%s\", "
                                    "and version %d is here",
                                    (int)version, name, (int)wgi_variant_version(variant)));
}

static bool is_same_scenario(const wg_rules *rules, wgi_text scenario)
{
    return scenario.lines == NULL || wgi_text_digest(scenario) == rules->scenario_digest;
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

static wg_status compare(const preamble *read, wgi_text scenario, const wg_rules *given,
                         wg_error *err)
{
    if (strcmp(read->spec_line->words[1].text, given->spec) == 0 &&
        is_same_scenario(given, scenario))
        return WG_OK;

    /* The text may spell the same rules another way. */
    wg_rules *own = NULL;
    wg_status status = build(read, scenario, &own, err);
    if (own == NULL)
        return status;
    if (strcmp(own->spec, given->spec) != 0)
        status = wgi_fail(err, WG_ERROR_SPEC, "this was saved under %.90s, not %.90s", own->spec,
                          given->spec);
    else if (own->scenario_digest != given->scenario_digest)
        status = wgi_fail(
            err, WG_ERROR_SPEC,
            "this was saved with a different scenario named \"%s\"; load it with its own rules",
            own->name);
    if (status != WG_OK)
        wgi_error_at(err, read->spec_line->number, read->spec_line->words[1].column);
    wg_rules_free(own);
    return status;
}

/* A `variant` line only records a version, and a reader may think that it switches one on. */
static wg_status check_variants_are_on(const wg_rules *rules, wgi_text text, wg_error *err)
{
    WGI_EACH_LINE (line, text) {
        if (!wgi_line_is(line, "variant"))
            continue;
        wgi_reader in = wgi_reader_on(line, err);
        const char *name = wgi_read_word(&in, "variant");
        const wgi_variant *variant = wgi_find_variant(rules, name);
        if (variant == NULL || variant->values == 0) {
            wgi_read_fail(&in, "\"%s\" is off; add \"+%s\" to the \"rules\" line", name, name);
            return in.status;
        }
        wgi_strike_line(text, line);
    }
    return WG_OK;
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

static wg_status find_rules(const preamble *read, wgi_text scenario, const wg_rules *given,
                            wg_rules **out, wg_error *err)
{
    if (given == NULL)
        return build(read, scenario, out, err);
    const wg_status status = read->spec_line != NULL ? compare(read, scenario, given, err) : WG_OK;
    if (status == WG_OK)
        *out = wg_rules_hold(given);
    return status;
}

wg_status wgi_read_preamble(wgi_arena *scratch, wgi_text text, const wg_rules *given,
                            const wg_builder *builder, wg_rules **out, wg_error *err)
{
    static const wgi_keyword keywords[] = {{"rules", 0, read_spec}, {"revision", 0, read_revision}};
    const wg_builder like_given = wgi_builder_like(given);
    preamble read = {.builder = given == NULL && builder != NULL ? builder : &like_given,
                     .spec.game = given != NULL ? given->game : NULL,
                     .scratch = scratch};

    wgi_text scenario;
    wg_status status = wgi_take_block(scratch, text, "scenario", &scenario, err);
    if (status == WG_OK)
        status = wgi_take_lines(text, keywords, WGI_COUNT(keywords), &read, err);
    if (status != WG_OK)
        return status;
    if (read.spec_line == NULL && (given == NULL || scenario.lines != NULL))
        return wgi_text_lacks(text, err, "a \"rules\" line is needed, to name the game");

    wg_rules *rules = NULL;
    status = check_versions(&read, text, err);
    if (status == WG_OK)
        status = find_rules(&read, scenario, given, &rules, err);
    if (status == WG_OK)
        status = check_variants_are_on(rules, text, err);
    if (status == WG_OK)
        *out = rules;
    else
        wg_rules_free(rules);
    return status;
}

wg_status wgi_load_document(const wg_rules *given, const char *bytes, size_t length, int32_t kind,
                            wgi_loader *load, void *out, wg_error *err)
{
    wgi_arena scratch = {.allocator =
                             given != NULL ? given->arena.allocator : wgi_default_allocator()};
    wgi_document document = {0};
    wg_rules *rules = NULL;
    wg_status status = wgi_open_document(&scratch, bytes, length, kind, &document, err);
    if (status == WG_OK)
        status = wgi_read_preamble(&scratch, document.text, given, NULL, &rules, err);
    if (status == WG_OK)
        status = load(rules, &scratch, document.text, out, err);
    wg_rules_free(rules);
    wgi_arena_free(&scratch);
    return status;
}
