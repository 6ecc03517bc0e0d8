#include "text/keywords.h"

#include <string.h>

static void *place_of(const wgi_keyword *keyword, const void *self, int32_t key)
{
    char *record = keyword->record != NULL ? keyword->record((void *)self) : (void *)self;
    return record + keyword->offset + (size_t)key * keyword->size;
}

static void store(const wgi_keyword *keyword, void *place, int32_t value)
{
    if (keyword->size == sizeof(uint8_t))
        *(uint8_t *)place = (uint8_t)value;
    else if (keyword->size == sizeof(uint16_t))
        *(uint16_t *)place = (uint16_t)value;
    else
        *(int32_t *)place = value;
}

static int32_t fetch(const wgi_keyword *keyword, const void *place)
{
    const bool is_signed = keyword->value.min < 0;
    if (keyword->size == sizeof(uint8_t))
        return is_signed ? *(const int8_t *)place : *(const uint8_t *)place;
    if (keyword->size == sizeof(uint16_t))
        return is_signed ? *(const int16_t *)place : *(const uint16_t *)place;
    return *(const int32_t *)place;
}

wgi_form wgi_form_of(const wgi_keyword *keyword)
{
    if (keyword->form.words != NULL || keyword->size == 0)
        return keyword->form;
    return (wgi_form){WGI_SETTING, .words = keyword->key.what != NULL ? "*key value" : "value"};
}

static int32_t read_word(wgi_reader *in, const wgi_word_form *form)
{
    if (form->what == NULL)
        return form->min;
    if (form->names == NULL)
        return wgi_read_int(in, form->what, form->min, form->max);
    return form->min + wgi_read_name(in, form->what, form->names, form->max - form->min + 1);
}

/* Reads what follows a keyword. */
static void read_rest(wgi_reader *in, const wgi_keyword *keyword, void *self)
{
    if (keyword->size > 0) {
        void *place = place_of(keyword, self, read_word(in, &keyword->key));
        store(keyword, place, read_word(in, &keyword->value));
    }
    if (keyword->read != NULL)
        keyword->read(self, in);
}

static const wgi_keyword *keyword_of(const wgi_line *line, const wgi_keyword *keywords,
                                     int32_t count)
{
    for (int32_t at = 0; at < count; at++)
        if (wgi_line_is(line, keywords[at].name))
            return &keywords[at];
    return NULL;
}

static wg_status read_line(const wgi_line *line, const wgi_keyword *keyword, void *self,
                           wg_error *err)
{
    wgi_reader in = wgi_reader_on(line, err);
    read_rest(&in, keyword, self);
    return wgi_read_end(&in);
}

static wg_status refuse_keyword(const wgi_line *line, const wgi_keyword *keywords, int32_t count,
                                wg_error *err)
{
    wgi_reader in = wgi_reader_on(line, err);
    wgi_read_fail(&in, "unknown keyword \"%.40s\"", line->words[0].typed);
    if (strncmp(line->words[0].text, "x-", 2) == 0) {
        wgi_error_append(err, "; it would be a plug-in's, which is not loaded");
        return in.status;
    }
    wgi_guess guess = {.typed = line->words[0].text};
    for (int32_t at = 0; at < count; at++)
        wgi_guess_consider(&guess, keywords[at].name);
    wgi_guess_suggest(&guess, err);
    return in.status;
}

wg_status wgi_read_pass(wgi_text text, const wgi_keyword *keywords, int32_t count, int32_t pass,
                        void *self, wg_error *err)
{
    WGI_EACH_LINE (line, text) {
        if (line->count == 0)
            continue;
        const wgi_keyword *keyword = keyword_of(line, keywords, count);
        if (keyword == NULL)
            return refuse_keyword(line, keywords, count, err);
        const wg_status status =
            keyword->pass == pass ? read_line(line, keyword, self, err) : WG_OK;
        if (status != WG_OK)
            return status;
    }
    return WG_OK;
}

wg_status wgi_read_passes(wgi_text text, const wgi_keyword *keywords, int32_t count, int32_t passes,
                          void *self, wg_error *err)
{
    wg_status status = WG_OK;
    for (int32_t pass = 0; status == WG_OK && pass < passes; pass++)
        status = wgi_read_pass(text, keywords, count, pass, self, err);
    return status;
}

wg_status wgi_take_lines(wgi_text text, const wgi_keyword *keywords, int32_t count, void *self,
                         wg_error *err)
{
    WGI_EACH_LINE (line, text) {
        const wgi_keyword *keyword = keyword_of(line, keywords, count);
        if (keyword == NULL)
            continue;
        const wg_status status = read_line(line, keyword, self, err);
        if (status != WG_OK)
            return status;
        wgi_strike_line(text, line);
    }
    return WG_OK;
}

const wgi_keyword *wgi_read_property(wgi_reader *in, const char *what, const wgi_keyword *keywords,
                                     int32_t count, void *self)
{
    const char *names[WGI_MAX_PROPERTIES];
    count = wgi_min(count, WGI_MAX_PROPERTIES);
    for (int32_t at = 0; at < count; at++)
        names[at] = keywords[at].name;
    const wgi_keyword *keyword = &keywords[wgi_read_name(in, what, names, count)];
    read_rest(in, keyword, self);
    return keyword;
}

void wgi_read_properties(wgi_reader *in, const char *what, const wgi_keyword *keywords,
                         int32_t count, void *self)
{
    while (wgi_read_more(in))
        (void)wgi_read_property(in, what, keywords, count, self);
}

bool wgi_read_property_if(wgi_reader *in, const wgi_keyword *keywords, int32_t count, void *self)
{
    for (int32_t at = 0; at < count; at++) {
        if (wgi_read_if(in, keywords[at].name)) {
            read_rest(in, &keywords[at], self);
            return true;
        }
    }
    return false;
}

static void write_word(wgi_writer *out, const wgi_word_form *form, int32_t value)
{
    if (form->what == NULL)
        return;
    wgi_write(out, " ");
    if (form->names != NULL)
        wgi_write_lower(out, form->names[value - form->min]);
    else
        wgi_write_int(out, value);
}

static void write_rows(wgi_writer *out, const wgi_keyword *keywords, int32_t count,
                       const void *self, const char *before, const char *after)
{
    for (const wgi_keyword *keyword = keywords; keyword < keywords + count; keyword++) {
        for (int32_t key = 0; keyword->size > 0 && key <= keyword->key.max; key++) {
            const int32_t value = fetch(keyword, place_of(keyword, self, key));
            if (value == 0 && keyword->is_omitted_if_zero)
                continue;
            wgi_writef(out, "%s%s", before, keyword->name);
            write_word(out, &keyword->key, key);
            write_word(out, &keyword->value, value);
            wgi_write(out, after);
        }
    }
}

void wgi_write_lines(wgi_writer *out, const wgi_keyword *keywords, int32_t count, const void *self)
{
    write_rows(out, keywords, count, self, "", "\n");
}

void wgi_write_properties(wgi_writer *out, const wgi_keyword *keywords, int32_t count,
                          const void *self)
{
    write_rows(out, keywords, count, self, " ", "");
}
