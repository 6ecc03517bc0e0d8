#include "core/build/variant_check.h"

#include <string.h>

#include "core/build/games.h"
#include "core/build/language.h"

#define MAX_FIELDS 64
#define MAX_STEPS 64
#define MAX_FIELD_COUNT 4096
#define MAX_VALUES 30

/* Any other flag is from a later release. To ignore one might give a secret away. */
enum {
    FIELD_FLAGS = WG_FIELD_EACH_TURN | WG_FIELD_SECRET | WG_FIELD_UNLISTED | WG_FIELD_BORROWED |
                  WG_FIELD_REVEALS,
    STEP_FLAGS = WG_STEP_ALWAYS_ASK | WG_STEP_VEILED | WG_STEP_CARDS | WG_STEP_ON_TOP |
                 WG_STEP_RESTARTS | WG_STEP_IN_PASSING,
    VARIANT_FLAGS = WG_VARIANT_SET | WG_VARIANT_DEFAULT
};

/* Arrays of structs that may grow are stepped through by the size that their first gives. */
static bool copy_element(void *out, size_t size, const void *array, int32_t index)
{
    uint32_t stride;
    memcpy(&stride, array, sizeof stride);
    return wgi_copy_sized(out, size, (const char *)array + (size_t)stride * (size_t)index);
}

bool wgi_variant_step_at(const wg_variant *variant, int32_t index, wg_step *out)
{
    return copy_element(out, sizeof *out, variant->steps, index);
}

bool wgi_variant_field_at(const wg_variant *variant, int32_t index, wg_field *out)
{
    return copy_element(out, sizeof *out, variant->fields, index);
}

static bool is_name(const char *name)
{
    return name != NULL && wgi_is_plain_name(name);
}

/* The number of plain names in a list, or -1 if it holds anything else. */
static int32_t count_names(const char *list)
{
    int32_t count = 0;
    for (list = list != NULL ? list : ""; *list != '\0';) {
        char name[WGI_MAX_NAME + 1] = "";
        const size_t length = strcspn(list, " ");
        memcpy(name, list, length < WGI_MAX_NAME ? length : WGI_MAX_NAME);
        if (length > 0 && !wgi_is_plain_name(name))
            return -1;
        count += length > 0;
        list += length > 0 ? length : 1;
    }
    return count;
}

static const char *fault_of_field(const wg_field *field)
{
    if (!is_name(field->name))
        return "a field without a size or a plain name";
    if (!wgi_below(field->scope, WG_PER_CELL + 1))
        return "a field of an unknown scope";
    if (!wgi_below(field->count, field->scope <= WG_PER_SIDE ? MAX_FIELD_COUNT + 1 : 2))
        return "a field whose count is out of range";
    if (field->initial < field->min || field->initial > field->max)
        return "a field whose initial value is outside its range";
    if (field->value_names != NULL &&
        count_names(field->value_names) != (int64_t)field->max - field->min + 1)
        return "a field that does not have one plain name for each value";
    if ((field->flags & WG_FIELD_REVEALS) != 0 &&
        (field->scope != WG_PER_PIECE ||
         (field->flags & (WG_FIELD_SECRET | WG_FIELD_UNLISTED | WG_FIELD_BORROWED)) != 0))
        return "a field that reveals secrets but is not its own open field for each piece";
    return NULL;
}

static const char *fault_of_declaration(const wg_step *step)
{
    if (count_names(step->lies_on) < 0)
        return "a step whose lies_on is not a list of plain names";
    if (!wgi_below(step->whose, WG_WAITING_PLAYER + 1))
        return "a step whose `whose` is unknown";
    for (const wg_step_arg *arg = step->args; arg < step->args + WGI_STEP_ARGS; arg++) {
        if (!wgi_below(arg->type, WG_ARG_ENEMY_PIECE + 1) || arg->min > arg->max)
            return "a step with an argument of an unknown type or an empty range";
        if (arg->type != 0 && !is_name(arg->name))
            return "a step with an argument that has no plain name";
    }
    return NULL;
}

static const char *fault_of_step(const wg_step *step)
{
    if (!is_name(step->name))
        return "a step without a size or a plain name";
    if (step->answer == NULL)
        return "a step without an answer function";
    if (step->offer != NULL && step->roll != NULL)
        return "a step that is both a decision and a roll";
    if (step->joins != NULL && step->offer == NULL)
        return "a step that joins another but offers nothing";
    if (count_names(step->faces) < 0 || (step->verb != NULL && !is_name(step->verb)))
        return "a step whose verb or faces are not plain names";
    return fault_of_declaration(step);
}

/* Whether each line that is not empty is an id that fits in an error, a space and more. */
static bool is_rule_text(const char *text)
{
    for (const char *line = text != NULL ? text : ""; *line != '\0'; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        const size_t id = strcspn(line, " \n");
        if (length > 0 && (id == 0 || id + 1 >= length || id >= sizeof((wg_error *)NULL)->rule))
            return false;
        line += length;
    }
    return true;
}

static const char *fault_of_variant(const wg_variant *variant)
{
    if (!wgi_below(count_names(variant->values), MAX_VALUES + 1))
        return "values that are not up to 30 plain names";
    if (count_names(variant->choices) < 0 || !wgi_are_keywords(variant->keywords))
        return "choices or keywords that are not plain names";
    if (!is_rule_text(variant->rule_text))
        return "a line of rule_text that is not an id of up to 19 bytes, a space and a text";
    if (!is_rule_text(variant->action_rules))
        return "a line of action_rules that is not an id of up to 19 bytes, a space and an action";
    if (variant->keywords != NULL && variant->read == NULL)
        return "keywords but no read function";
    if (!wgi_below(variant->field_count, variant->fields != NULL ? MAX_FIELDS + 1 : 1))
        return "a field_count that is out of range, or no fields";
    if (!wgi_below(variant->step_count, variant->steps != NULL ? MAX_STEPS + 1 : 1))
        return "a step_count that is out of range, or no steps";
    return NULL;
}

static wg_status too_new(const wg_variant *variant, wg_error *err)
{
    return wgi_fail(err, WG_ERROR_VERSION,
                    "the variant \"%s\" uses members or flags that libwargame %s does not have",
                    variant->name, WG_VERSION);
}

static wg_status check_parts(const wg_variant *variant, const wgi_game *game, wg_error *err)
{
    const char *fault = fault_of_variant(variant);
    for (int32_t at = 0; fault == NULL && at < variant->field_count; at++) {
        wg_field field;
        if (!wgi_variant_field_at(variant, at, &field) || field.flags > FIELD_FLAGS)
            return too_new(variant, err);
        fault = fault_of_field(&field);
    }
    for (int32_t at = 0; fault == NULL && at < variant->step_count; at++) {
        wg_step step;
        if (!wgi_variant_step_at(variant, at, &step) || step.flags > STEP_FLAGS)
            return too_new(variant, err);
        fault = fault_of_step(&step);
    }
    if (fault == NULL && variant->hooks != NULL) {
        void (*table[WGI_MAX_HOOKS + 1])(void);
        uint32_t size;
        memcpy(&size, variant->hooks, sizeof size);
        if (size == 0 || size % sizeof table[0] != 0)
            fault = "a hook table without its size";
        else if (!wgi_copy_sized(table, game->hooks_size, variant->hooks))
            return too_new(variant, err);
    }
    if (fault != NULL)
        return wgi_fail(err, WG_ERROR_VARIANT, "the variant \"%s\" has %s", variant->name, fault);
    return WG_OK;
}

wg_status wgi_check_variant(const wg_variant *variant, const wgi_game **game, wg_error *err)
{
    wg_variant def;
    const bool is_known = wgi_copy_sized(&def, sizeof def, variant);
    if (!is_name(def.name))
        return wgi_fail(err, WG_ERROR_VARIANT,
                        "a variant needs its size, and a name of lower-case letters, digits and "
                        "hyphens");
    if (!is_known || def.flags > VARIANT_FLAGS)
        return too_new(&def, err);
    *game = wgi_find_game(def.game);
    if (*game == NULL)
        return wgi_fail(err, WG_ERROR_VARIANT,
                        "the variant \"%s\" is for an unknown game, \"%.40s\"", def.name,
                        def.game != NULL ? def.game : "");
    return check_parts(&def, *game, err);
}
