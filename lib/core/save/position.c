#include "core/save/position.h"

#include <inttypes.h>
#include <string.h>

#include "base/rng.h"
#include "core/build/load_check.h"
#include "core/build/variants.h"
#include "core/play/engine.h"
#include "core/play/states.h"
#include "core/save/field_text.h"
#include "core/save/preamble.h"

static const char *const mode_names[] = {"explicit-chance", "ask-forced", "whole-moves"};
static const char *const stream_names[] = {"dice", "cards"};

void wgi_write_mode(int32_t mode, wgi_writer *out)
{
    if (mode == 0)
        return;
    wgi_write(out, "mode");
    wgi_write_names(out, (uint64_t)mode, mode_names);
    wgi_write(out, "\n");
}

int32_t wgi_read_mode(wgi_reader *in)
{
    int32_t mode = 0;
    while (wgi_read_more(in))
        mode |= 1 << wgi_read_name(in, "mode", mode_names, WGI_COUNT(mode_names));
    return mode;
}

/* How an argument is written: a type, or 0 for not at all. A variant's step has three numbers. */
static int32_t written_type(const wg_rules *rules, int32_t kind, int32_t at)
{
    return rules->steps[kind].own != NULL ? WG_ARG_NUMBER : rules->steps[kind].kind.args[at].type;
}

static bool is_cell_type(int32_t type)
{
    return type == WG_ARG_CELL || type == WG_ARG_CELL_OR_NONE;
}

static bool is_for_effects(const wg_rules *rules, int32_t kind, int32_t at)
{
    return rules->steps[kind].kind.args[at].is_for_effects;
}

static void write_step(const wg_rules *rules, const wgi_step *step, wgi_writer *out)
{
    wgi_write(out, "step ");
    wgi_write_side(out, rules, rules->steps[step->kind].kind.name, step->player);
    for (int32_t at = 0; at < WGI_STEP_ARGS; at++) {
        const int32_t type = written_type(rules, step->kind, at);
        const int32_t arg = step->args[at];
        if (is_cell_type(type))
            wgi_write_word(out, arg != WGI_NO_CELL ? wgi_cell_label(&rules->grid, arg) : "none");
        else if (type != 0 && (arg != 0 || !is_for_effects(rules, step->kind, at)))
            wgi_writef(out, " %d", (int)arg);
    }
    wgi_write(out, "\n");
}

void wgi_write_position_lines(const wg_state *state, wgi_writer *out)
{
    const int32_t known_to = wgi_known_to(state);
    if (known_to != WG_REFEREE) {
        wgi_write(out, "guess-for ");
        wgi_write_lower(out,
                        known_to == WG_SPECTATOR ? "spectator" : state->rules->sides[known_to]);
        wgi_write(out, "\n");
    }
    state->rules->game->save(state, out);
    wgi_fields_save(state, out);
    WGI_EACH_STEP (step, state)
        write_step(state->rules, step, out);
    if (state->ending != WG_PLAYING) {
        wgi_writef(out, "ending %s", wgi_ending_names[state->ending]);
        if (state->winner != WGI_NO_WINNER)
            wgi_write_side(out, state->rules, "", state->winner);
        wgi_write(out, "\n");
    }
    wgi_write_mode(state->mode, out);
}

void wgi_write_position(const char *block, const wg_state *state, wgi_writer *out)
{
    wgi_writef(out, "begin %s\n", block);
    wgi_write_position_lines(state, out);
    for (int32_t stream = 0; stream < WGI_COUNT(stream_names); stream++) {
        wgi_writef(out, "generator %s", stream_names[stream]);
        for (int32_t word = 0; word < WGI_COUNT(state->streams->words); word++)
            wgi_writef(out, " %" PRIu64, state->streams[stream].words[word]);
        wgi_write(out, "\n");
    }
    wgi_writef(out, "end %s\n", block);
}

size_t wg_state_save(const wg_state *state, char *buf, size_t capacity)
{
    wgi_writer out = wgi_writer_on(buf, capacity);
    if (state == NULL)
        return 0;
    wgi_write_preamble(state, WG_TEXT_POSITION, &out);
    wgi_write_position("position", state, &out);
    return out.length;
}

static int32_t read_step_kind(const wg_rules *rules, wgi_reader *in)
{
    const char *name = wgi_read_word(in, "step");
    for (int32_t kind = 0; kind < rules->step_count; kind++) {
        const wgi_variant_step *own = rules->steps[kind].own;
        if (strcmp(rules->steps[kind].kind.name, name) == 0 &&
            (own == NULL || own->def.joins == NULL))
            return kind;
    }
    wgi_read_fail(in, "these rules have no step \"%.60s\"", name);
    return 0;
}

static void read_step(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const wg_rules *rules = state->rules;
    const int32_t kind = read_step_kind(rules, in);
    const int32_t player = wgi_read_side(in, rules);

    int32_t values[WGI_STEP_ARGS] = {0};
    for (int32_t at = 0; at < WGI_STEP_ARGS; at++) {
        if (is_for_effects(rules, kind, at) && !(wgi_allows_effects(state) && wgi_read_more(in)))
            break;
        const int32_t type = written_type(rules, kind, at);
        if (type == WG_ARG_CELL_OR_NONE && wgi_read_if(in, "none"))
            values[at] = WGI_NO_CELL;
        else if (is_cell_type(type))
            values[at] = wgi_read_cell(in, &rules->grid);
        else if (type != 0)
            values[at] = wgi_read_int(in, "step's argument", INT16_MIN, INT16_MAX);
    }
    if (state->depth == WGI_MAX_STEPS)
        wgi_read_limit(in, "at most %d steps can be pending", WGI_MAX_STEPS);
    else
        wgi_push(state, kind, player, values[0], values[1], values[2]);
}

static void read_ending(void *self, wgi_reader *in)
{
    wg_state *state = self;
    state->ending = (uint8_t)(WG_WON + wgi_read_name(in, "ending", wgi_ending_names + WG_WON,
                                                     WGI_COUNT(wgi_ending_names) - WG_WON));
    state->winner = (int8_t)(wgi_read_more(in) ? wgi_read_side(in, state->rules) : WGI_NO_WINNER);
}

static void read_mode(void *self, wgi_reader *in)
{
    ((wg_state *)self)->mode = (uint8_t)wgi_read_mode(in);
}

static void read_guess(void *self, wgi_reader *in)
{
    wg_state *state = self;
    const char *const viewers[] = {state->rules->sides[0], state->rules->sides[1], "spectator"};
    state->origin = (uint8_t)(WGI_GUESSED + wgi_read_name(in, "side", viewers, WGI_COUNT(viewers)));
}

static void read_seed(void *self, wgi_reader *in)
{
    wg_state *state = self;
    wgi_rng_seed_streams(state->streams, WGI_COUNT(state->streams), wgi_read_uint64(in, "seed"));
}

static void read_generator(void *self, wgi_reader *in)
{
    wg_state *state = self;
    wg_rng *rng =
        &state->streams[wgi_read_name(in, "generator", stream_names, WGI_COUNT(stream_names))];
    uint64_t any = 0;
    for (int32_t word = 0; word < WGI_COUNT(rng->words); word++)
        any |= rng->words[word] = wgi_read_uint64(in, "generator's word");
    if (any == 0)
        wgi_read_fail(in, "a generator's words cannot all be 0");
}

/* Moves the `field` lines out of a text: they are read last, over what variants set by default. */
static bool set_fields_aside(wgi_arena *scratch, wgi_text lines, wgi_text *out)
{
    *out = (wgi_text){wgi_arena_take(scratch, (size_t)lines.count, sizeof(wgi_line)), 0};
    WGI_EACH_LINE (line, lines) {
        if (out->lines != NULL && wgi_line_is(line, "field")) {
            out->lines[out->count++] = *line;
            wgi_strike_line(lines, line);
        }
    }
    return out->lines != NULL;
}

static wg_status read_lines(wg_state *state, wgi_arena *scratch, wgi_text lines, wg_error *err)
{
    static const wgi_keyword keywords[] = {
        {"step", .read = read_step}, {"ending", .read = read_ending},
        {"mode", .read = read_mode}, {"guess-for", .read = read_guess},
        {"seed", .read = read_seed}, {"generator", .read = read_generator}};
    static const wgi_keyword field[] = {{"field", .read = wgi_read_field}};
    wgi_text fields;
    if (wgi_begin_load_check(state, scratch, lines) != WG_OK ||
        !set_fields_aside(scratch, lines, &fields))
        return wgi_out_of_memory(err);
    wgi_rng_seed_streams(state->streams, WGI_COUNT(state->streams), 0);
    state->origin = WGI_LOADED;

    wg_status status = wgi_take_lines(lines, keywords, WGI_COUNT(keywords), state, err);
    const bool resumed = state->depth > 0 || state->ending != WG_PLAYING;
    state->call->is_resuming = resumed;
    if (status == WG_OK)
        status = state->rules->game->load(state, lines, resumed, err);
    if (status == WG_OK && resumed) {
        /* The text already holds whatever variants did when the pieces first arrived. */
        wgi_fields_reset(state);
        state->call->task_count = 0;
    } else if (status == WG_OK) {
        wgi_start_variants(state);
    }

    if (status == WG_OK)
        status = state->call->status;
    if (status == WG_OK)
        status = wgi_take_lines(fields, field, WGI_COUNT(field), state, err);
    return status == WG_OK ? wgi_end_load_check(state) : status;
}

wg_status wgi_read_position(const wg_rules *rules, int32_t revision, wgi_arena *scratch,
                            wgi_text lines, void *out, wg_error *err)
{
    wg_state *state = wgi_state_allocate(rules);
    if (state == NULL)
        return wgi_out_of_memory(err);
    state->revision = revision;

    wgi_call call;
    wgi_open_call(&call, err);
    wgi_begin_change(state, &call);
    wg_status status = read_lines(state, scratch, lines, err);
    if (status == WG_OK && wgi_end_change(state) != WG_OK) {
        wg_error why = err != NULL ? *err : (wg_error){0};
        wgi_fail(err, WG_ERROR_TEXT, "this position cannot be played on: %s", why.message);
        status =
            wgi_put_error_at_words(call.source->lines, WGI_WORDS("step|phase"), WG_ERROR_TEXT, err);
    }
    if (status == WG_OK)
        *(wg_state **)out = state;
    else
        wg_state_free(state);
    return status;
}

/* A saved position is in a block, so that a file cut short is noticed. A typed one need not be. */
static wg_status read_file(const wg_rules *rules, int32_t revision, wgi_arena *scratch,
                           wgi_text text, void *out, wg_error *err)
{
    wgi_text block;
    wg_status status = wgi_take_block(scratch, text, "position", &block, err);
    if (status == WG_OK && block.lines != NULL)
        status = wgi_read_pass(text, NULL, 0, 0, NULL, err);
    if (status != WG_OK)
        return status;
    return wgi_read_position(rules, revision, scratch, block.lines != NULL ? block : text, out,
                             err);
}

wg_status wg_state_load(const wg_rules *rules, const char *text, size_t length, wg_state **out,
                        wg_error *err)
{
    if (text == NULL || out == NULL)
        return wgi_null_argument(err, __func__);
    return wgi_load_document(rules, text, length, WG_TEXT_POSITION, read_file, out, err);
}
