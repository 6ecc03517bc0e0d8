#include "core/state/events.h"

#include <string.h>

#define TEXT_BYTES 1024

void wgi_json_modifiers(wgi_json *json, const wg_value *values, int32_t count)
{
    bool opened = false;
    for (int32_t at = 0; at < count; at++) {
        if (values[at].type != WG_VALUE_MODIFIER)
            continue;
        if (!opened)
            wgi_json_array(json, "modifiers");
        opened = true;
        wgi_json_object(json, NULL);
        wgi_json_string(json, "rule", values[at].key);
        wgi_json_string(json, "text", values[at].text);
        wgi_json_int(json, "value", values[at].number);
        wgi_json_end_object(json);
    }
    if (opened)
        wgi_json_end_array(json);
}

/* Takes the list of modifiers out of a sentence, with its brackets or comma. False if it has none.
 */
static bool leave_out_modifiers(const char *sentence, wgi_writer *out)
{
    static const char *const lists[] = {" ({modifiers})", ", {modifiers}"};
    for (int32_t at = 0; at < WGI_COUNT(lists); at++) {
        const char *list = strstr(sentence, lists[at]);
        if (list != NULL) {
            wgi_write_bytes(out, sentence, (size_t)(list - sentence));
            wgi_write(out, list + strlen(lists[at]));
            return true;
        }
    }
    return false;
}

static void json_sentence(wgi_json *json, const char *key, const wg_rules *rules,
                          const char *sentence, const wg_value *values, int32_t count)
{
    char text[TEXT_BYTES];
    wgi_writer out = wgi_writer_on(text, sizeof text);
    wgi_write_sentence(&out, rules, sentence, values, count);
    wgi_json_string(json, key, text);
}

static void json_values(wgi_json *json, const wg_value *values, int32_t count)
{
    for (int32_t at = 0; at < count; at++) {
        const wg_value *value = &values[at];
        if (value->type == WG_VALUE_TEXT)
            wgi_json_string(json, value->key, value->text);
        else if (value->type == WG_VALUE_NUMBER)
            wgi_json_int(json, value->key, value->number);
        else if (value->type != WG_VALUE_MODIFIER)
            wgi_json_index(json, value->key, value->number);
    }
    wgi_json_modifiers(json, values, count);
}

void wgi_emit(const wg_state *state, int32_t seen_by, const char *type, const char *rules,
              const char *sentence, const wg_value *values, int32_t count)
{
    if (state->faulted)
        return;

    char buf[WGI_MAX_EVENT_BYTES];
    wgi_json json = wgi_json_on(buf, sizeof buf);
    wgi_json_object(&json, NULL);
    wgi_json_string(&json, "type", type);
    wgi_json_words(&json, "rules", rules);
    json_sentence(&json, "text", state->rules, sentence, values, count);

    /* The bare text is left out of an event that would be too long with it. */
    char bare[TEXT_BYTES];
    wgi_writer out = wgi_writer_on(bare, sizeof bare);
    if (leave_out_modifiers(sentence, &out)) {
        const wgi_json without = json;
        json_sentence(&json, "bare-text", state->rules, bare, values, count);
        wgi_json rest = wgi_json_on(NULL, 0);
        json_values(&rest, values, count);
        if (json.out.length + rest.out.length + sizeof ",}" > sizeof buf)
            json = without;
    }
    json_values(&json, values, count);
    wgi_json_end_object(&json);

    if (json.out.length < sizeof buf)
        state->call->hear_event(state->call->user, seen_by, buf, json.out.length);
    else
        wgi_fault(state, WG_ERROR_LIMIT, NULL, "the event \"%.40s\" is longer than 8 KiB", type);
}
