/*
 * Tables of keywords. A keyword starts a line, or is a property within one. Its row either names a
 * function that reads what follows, or says where a value goes, and then serves to write it too:
 *
 *     {"unit", .read = read_unit, WGI_ADDS("side kind *hex")},
 *     {"turn", WGI_AT(xx_position, turn), WGI_INTEGER("turn", 0, 99)},
 *     {"points", WGI_AT(xx_position, points[0]), WGI_FOR_EACH("side", sides, 2),
 *      WGI_INTEGER("number of points", 0, 999)},
 */
#ifndef WGI_KEYWORDS_H
#define WGI_KEYWORDS_H

#include "text/forms.h"
#include "text/reader.h"
#include "text/writer.h"

#define WGI_MAX_PROPERTIES 24 /* in one table */

/* One word that stands for a number from `min` to `max`. */
typedef struct wgi_word_form {
    const char *what; /* for errors. NULL: there is no word, and the number is `min`. */
    int32_t min, max;
    const char *const *names; /* of `min`, `min` + 1 and so on; NULL if it is written in digits */
} wgi_word_form;

typedef struct wgi_keyword {
    const char *name;
    int32_t pass;  /* lines may come in any order, so a text is read in passes */
    wgi_form form; /* a scenario's keyword needs one, unless its row says where its value goes */

    /* Optional. Reads what follows the keyword, or its value if it has one. */
    void (*read)(void *self, wgi_reader *in);

    /* The value: an integer of `size` bytes at `offset` in a record, or with a key an array. */
    size_t offset, size;
    void *(*record)(void *self); /* NULL if the record is `self` */
    wgi_word_form key, value;
    bool is_omitted_if_zero; /* when it is written */
} wgi_keyword;

typedef struct wgi_keywords {
    const wgi_keyword *at;
    int32_t count;
} wgi_keywords;

/* Parts of a row. */
#define WGI_AT(type, member) .offset = offsetof(type, member), .size = sizeof(((type *)0)->member)
#define WGI_FOR_EACH(what, names, count) .key = {what, 0, (count)-1, names}
#define WGI_INTEGER(what, min, max) .value = {what, min, max, NULL}
#define WGI_ONE_OF(what, names, count) .value = {what, 0, (count)-1, names}
#define WGI_YES_OR_NO WGI_ONE_OF("answer", wgi_no_and_yes, 2)
#define WGI_SWITCH .value = {NULL, 1, 1, NULL}, .is_omitted_if_zero = true

/* A row's form: the one that it declares, or else that of its key and value. */
wgi_form wgi_form_of(const wgi_keyword *keyword);

/* Reads the lines that belong to `pass`. A line that starts with no keyword is an error. */
wg_status wgi_read_pass(wgi_text text, const wgi_keyword *keywords, int32_t count, int32_t pass,
                        void *self, wg_error *err);

/* Reads the passes from 0 to below `passes`, in turn. */
wg_status wgi_read_passes(wgi_text text, const wgi_keyword *keywords, int32_t count, int32_t passes,
                          void *self, wg_error *err);

/* Reads the lines that start with any of the keywords, and strikes them. Others are left alone. */
wg_status wgi_take_lines(wgi_text text, const wgi_keyword *keywords, int32_t count, void *self,
                         wg_error *err);

/* Reads one property, such as "move 2", and gives its row. `what` is for the error. */
const wgi_keyword *wgi_read_property(wgi_reader *in, const char *what, const wgi_keyword *keywords,
                                     int32_t count, void *self);

/* The same for all that are left on the line. */
void wgi_read_properties(wgi_reader *in, const char *what, const wgi_keyword *keywords,
                         int32_t count, void *self);

/* Reads one property if the next word starts one, and returns whether it did. */
bool wgi_read_property_if(wgi_reader *in, const wgi_keyword *keywords, int32_t count, void *self);

/* Write the rows that have a value: each as a line, or each after a space. */
void wgi_write_lines(wgi_writer *out, const wgi_keyword *keywords, int32_t count, const void *self);
void wgi_write_properties(wgi_writer *out, const wgi_keyword *keywords, int32_t count,
                          const void *self);

#endif
