#include "core/build/scenario.h"

#include <string.h>

#include "core/build/games.h"
#include "core/build/language.h"
#include "core/variant/context.h"
#include "edit/edits.h"
#include "text/document.h"

wg_status wgi_scenario_game(wgi_text scenario, const wgi_game **out, wg_error *err)
{
    const wgi_line *line = wgi_find_line(scenario, "game");
    if (line == NULL)
        return wgi_text_lacks(scenario, err, "the scenario has no \"game\" line");
    wgi_reader in = wgi_reader_on(line, err);
    const char *name = wgi_read_word(&in, "game");
    *out = wgi_find_game(name);
    if (*out == NULL && in.status == WG_OK)
        wgi_read_adopt(&in, wgi_unknown_game(err, WG_ERROR_TEXT, name));
    return wgi_read_end(&in);
}

wg_status wgi_split_part(wgi_arena *arena, const wgi_file *part, int32_t at_line, wgi_text *out,
                         wg_error *err)
{
    const wg_status status = wgi_split_text(arena, part->text, part->length, out, err);
    for (int32_t at = 0; status == WG_OK && at < out->count; at++) {
        wgi_line *line = &out->lines[at];
        line->part = part->name;
        line->part_number = line->number;
        line->number = at_line;
    }
    return status;
}

/* Gives a copy of a text in which the part that an `include` line names takes that line's place. */
static wg_status include(const wgi_game *game, wgi_arena *scratch, const wgi_line *line,
                         wgi_text *text, wg_error *err)
{
    wgi_reader in = wgi_reader_on(line, err);
    const char *name = wgi_read_word(&in, "part");
    const wgi_file *part = wgi_find_part(game, name);
    if (part == NULL)
        wgi_read_fail(&in, "%s has no part \"%.40s\" to include", game->name, name);
    if (wgi_read_end(&in) != WG_OK || part == NULL)
        return in.status;

    wgi_text more;
    const wg_status status = wgi_split_part(scratch, part, line->number, &more, err);
    if (status != WG_OK)
        return status;
    wgi_line *lines =
        wgi_arena_take(scratch, (size_t)text->count + (size_t)more.count, sizeof *lines);
    if (lines == NULL)
        return wgi_out_of_memory(err);

    const size_t before = (size_t)(line - text->lines);
    memcpy(lines, text->lines, before * sizeof *lines);
    memcpy(lines + before, more.lines, (size_t)more.count * sizeof *lines);
    memcpy(lines + before + more.count, line + 1,
           ((size_t)text->count - before - 1) * sizeof *lines);
    *text = (wgi_text){lines, text->count + more.count - 1};
    return WG_OK;
}

static bool is_version_line(const wgi_line *line)
{
    return line->words != NULL && strcmp(line->words[0].text, "wargame") == 0;
}

/* Measures a scenario as it is saved, so that what is saved can be loaded. */
static wg_status check_size(wgi_text scenario, wg_error *err)
{
    wgi_scenario_size size = {0};
    WGI_EACH_LINE (line, scenario)
        if (!is_version_line(line) &&
            wgi_measure_scenario(&size, line, strlen(line->raw) + 1, err) != WG_OK)
            return WG_ERROR_LIMIT;
    return WG_OK;
}

static wg_status expand(const wgi_game *game, wgi_arena *scratch, wgi_text scenario, wgi_text *out,
                        wg_error *err)
{
    if (check_size(scenario, err) != WG_OK)
        return WG_ERROR_LIMIT;
    out->count = scenario.count;
    out->lines = wgi_arena_copy(scratch, scenario.lines, (size_t)scenario.count * sizeof(wgi_line));
    if (out->lines == NULL)
        return wgi_out_of_memory(err);

    wg_status status = WG_OK;
    const wgi_line *line;
    for (int32_t count = 1; status == WG_OK && (line = wgi_find_line(*out, "include")) != NULL;
         count++) {
        wgi_reader in = wgi_reader_on(line, err);
        if (count > 16)
            wgi_read_limit(&in, "the scenario includes more than 16 parts");
        status = in.status != WG_OK ? in.status : include(game, scratch, line, out, err);
    }
    return status;
}

wg_status wgi_expand_scenario(wgi_ledger *ledger, wgi_text scenario, wgi_sources *sources,
                              wg_error *err)
{
    wgi_arena *scratch = ledger->arena;
    const wgi_game *game = ((const wg_rules *)ledger->language->rules)->game;
    wg_status status = expand(game, scratch, scenario, &sources->scenario, err);
    if (status == WG_OK && game->defaults != NULL)
        status = wgi_split_part(scratch, wgi_find_part(game, game->defaults), 0, &sources->defaults,
                                err);
    if (status == WG_OK)
        status = wgi_apply_edits(ledger, sources->defaults, &sources->scenario, err);
    return status == WG_OK ? check_size(sources->scenario, err) : status;
}

static void write_scenario(wgi_text scenario, wgi_writer *out)
{
    wgi_write_version_line(WG_TEXT_SCENARIO, out);
    WGI_EACH_LINE (line, scenario) {
        if (!is_version_line(line)) {
            wgi_write(out, line->raw);
            wgi_write(out, "\n");
        }
    }
}

static wg_status keep_text(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    wgi_writer out = wgi_writer_on(NULL, 0);
    write_scenario(scenario, &out);
    char *text = wgi_rules_take(rules, out.length + 1, 1);
    if (text == NULL)
        return wgi_out_of_memory(err);
    out = wgi_writer_on(text, out.length + 1);
    write_scenario(scenario, &out);
    rules->scenario_text = text;
    rules->scenario_digest = wgi_text_digest(scenario);
    return WG_OK;
}

static void read_game(void *self, wgi_reader *in)
{
    const wgi_game *game = ((wg_rules *)self)->game;
    const char *name = wgi_read_word(in, "game");
    if (!wgi_same_name(name, game->name))
        wgi_read_fail(in, "the scenario is for %.40s, and the spec is for %s", name, game->name);
}

static void read_name(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    const char *name = wgi_read_word(in, "name");
    if (!wgi_is_plain_name(name))
        wgi_read_fail(in, "a scenario's name is up to 47 letters, digits and hyphens; put anything "
                          "else in its title");
    rules->name = wgi_keep_text(in, &rules->arena, name);
}

static void read_title(void *self, wgi_reader *in)
{
    wg_rules *rules = self;
    char text[WGI_MAX_LINE_BYTES];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    do
        wgi_write_word(&out, wgi_read_typed(in, "text"));
    while (wgi_read_more(in));
    const char **where = wgi_line_is(in->line, "title") ? &rules->title : &rules->summary;
    *where = wgi_keep_text(in, &rules->arena, text);
}

/* An included scenario brings its own version line. */
static void read_version(void *self, wgi_reader *in)
{
    (void)self;
    if (in->line->part == NULL)
        wgi_read_fail(in, "a scenario has one version line, at its top");
    in->next = in->line->count;
}

static const wgi_keyword titles[] = {{"name", .read = read_name, WGI_SETS("value")},
                                     {"title", .read = read_title, WGI_SETS("text...")},
                                     {"summary", .read = read_title, WGI_SETS("text...")}};
const wgi_keywords wgi_title_keywords = {titles, WGI_COUNT(titles)};

wg_status wgi_open_scenario(wg_rules *rules, wgi_text scenario, wg_error *err)
{
    static const wgi_keyword version = {"wargame", .read = read_version};
    static const wgi_keyword game = {"game", .read = read_game};
    rules->name = "custom";
    rules->summary = "";
    wg_status status = wgi_take_lines(scenario, &version, 1, rules, err);
    if (status == WG_OK)
        status = keep_text(rules, scenario, err);
    if (status == WG_OK)
        status = wgi_take_lines(scenario, &game, 1, rules, err);
    if (status == WG_OK)
        status = wgi_take_lines(scenario, titles, WGI_COUNT(titles), rules, err);
    if (rules->title == NULL)
        rules->title = rules->name;
    return status;
}

wg_status wgi_take_variant_lines(const wg_rules *rules, wgi_arena *scratch, wgi_text scenario,
                                 wgi_text *out, wg_error *err)
{
    *out = (wgi_text){wgi_arena_take(scratch, (size_t)scenario.count, sizeof(wgi_line)), 0};
    if (out->lines == NULL)
        return wgi_out_of_memory(err);
    WGI_EACH_LINE (line, scenario) {
        for (int32_t at = 0; line->count > 0 && at < rules->variant_count; at++) {
            if (wgi_has_keyword(&rules->variants[at].def, line)) {
                out->lines[out->count++] = *line;
                wgi_strike_line(scenario, line);
            }
        }
    }
    return WG_OK;
}

wg_status wgi_read_variant_lines(wg_state *state, wgi_arena *scratch, wgi_text lines)
{
    wgi_call *call = state->call;
    WGI_EACH_LINE (line, lines) {
        const char **words = wgi_arena_take(scratch, (size_t)line->count, sizeof *words);
        if (words == NULL)
            return wgi_out_of_memory(call->err);
        for (int32_t at = 0; at < line->count; at++)
            words[at] = line->words[at].text;

        wg_context context = wgi_all_variants(state, WGI_WRITE);
        context.failure = WG_ERROR_TEXT;
        while (wgi_next_in_chain(&context)) {
            const wg_variant *def = &context.variant->def;
            if (wgi_has_keyword(def, line))
                wgi_returned(&context, def->read(def->user, &context, words, line->count));
        }
        wgi_reader in = wgi_reader_on(line, call->err);
        wgi_read_adopt(&in, call->status);
        if (in.status != WG_OK)
            return in.status;
    }
    return WG_OK;
}

static void read_side_names(void *self, wgi_reader *in)
{
    /* A record's log, or a front end, gives these a meaning of their own. */
    static const char *const taken[] = {"chance", "spectator", "referee"};
    wg_rules *rules = self;
    for (int32_t side = 0; side < 2; side++) {
        const char *typed = wgi_read_typed(in, "side's name");
        const char *name = in->line->words[in->next - 1].text;
        if (!wgi_is_plain_name(name) || name[0] < 'a')
            wgi_read_fail(in,
                          "a side's name is a letter, then up to 46 letters, digits and hyphens");
        else if (wgi_find_name(name, taken, WGI_COUNT(taken)) >= 0 ||
                 wgi_same_name(name, rules->game->sides[1 - side]) ||
                 (side == 1 && wgi_same_name(name, rules->sides[0])))
            wgi_read_fail(in, "\"%s\" already means something else", typed);
        rules->sides[side] = wgi_keep_text(in, &rules->arena, typed);
    }
}

static const wgi_keyword side_names = {"side-names", .read = read_side_names,
                                       WGI_SETS("first second")};
const wgi_keywords wgi_side_name_keywords = {&side_names, 1};

wg_status wgi_take_side_names(wg_rules *rules, const wgi_sources *sources, wg_error *err)
{
    const wgi_text texts[] = {sources->definitions, sources->scenario, sources->amendments};
    wg_status status = WG_OK;
    for (int32_t at = 0; status == WG_OK && at < WGI_COUNT(texts); at++)
        status = wgi_take_lines(texts[at], &side_names, 1, rules, err);
    return status;
}
