/*
 * A referee for play by mail: one line of JSON in, one out. docs/embedding.md gives the requests.
 *
 * Each game is one file, which is read for every request and is on disk before the reply is sent.
 * The program that runs the referee authenticates the players, and fills in "seat".
 */
#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wargame.h>

#include "dice.h"

#define LONGEST_REQUEST 65536

typedef struct request {
    const char *op, *game, *spec, *nonce, *move;
    json_t *tags;
    int seat, serial;
    char path[80];
    wg_record *record;
    wg_error err;
} request;

/* Asks a text call for its length, then for its text. It is NULL if either fails. */
#define FETCH(text, call)                                                                          \
    do {                                                                                           \
        char *buf = NULL;                                                                          \
        size_t size = 0;                                                                           \
        size = (call) + 1;                                                                         \
        buf = size > 1 ? malloc(size) : NULL;                                                      \
        (text) = buf && (call) > 0 ? buf : (free(buf), NULL);                                      \
    } while (0)

static bool refuse(request *in, wg_status status, const char *message)
{
    in->err = (wg_error){.status = status};
    snprintf(in->err.message, sizeof in->err.message, "%s", message);
    return false;
}

static json_t *parsed(char *text)
{
    json_t *value = text ? json_loads(text, 0, NULL) : NULL;
    free(text);
    return value;
}

static json_t *quoted(char *text)
{
    json_t *value = json_string(text);
    free(text);
    return value;
}

/* ---- Games on disk -------------------------------------------------------------------------- */

static bool load(request *in, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(in, WG_ERROR_ARGUMENT,
                      errno == ENOENT && in->game ? "there is no such game" : strerror(errno));
    struct stat about;
    char *text = fstat(fileno(file), &about) == 0 ? malloc((size_t)about.st_size + 1) : NULL;
    size_t length = text ? fread(text, 1, (size_t)about.st_size, file) : 0;
    fclose(file);
    bool ok = wg_record_load(NULL, text, length, &in->record, &in->err) == WG_OK;
    free(text);
    return ok;
}

/* A kill or a power cut leaves either the old file or the new one, whole. */
static bool store(request *in)
{
    char *text;
    FETCH(text, wg_record_save(in->record, buf, size));
    FILE *file = text ? fopen(".new", "wb") : NULL;
    bool ok = file && fputs(text, file) >= 0 && fflush(file) == 0 && fsync(fileno(file)) == 0;
    ok = file && fclose(file) == 0 && ok && rename(".new", in->path) == 0;
    int folder = ok ? open(".", O_RDONLY) : -1;
    ok = folder >= 0 && fsync(folder) == 0;
    if (!ok)
        refuse(in, WG_ERROR_LIMIT, strerror(errno));
    if (folder >= 0)
        close(folder);
    free(text);
    return ok;
}

/* ---- Requests that change a game ------------------------------------------------------------ */

static bool create(request *in)
{
    if (access(in->path, F_OK) == 0)
        return refuse(in, WG_ERROR_ARGUMENT, "there is already a game of that name");
    wg_rules *rules = NULL;
    bool ok = wg_rules_new(in->spec, &rules, &in->err) == WG_OK &&
              wg_record_new(rules, 0, WG_EXPLICIT_CHANCE, &in->record, &in->err) == WG_OK;
    wg_rules_free(rules);

    const char *name;
    json_t *value;
    json_object_foreach (in->tags, name, value) {
        if (ok && (!json_is_string(value) || strncmp(name, "dice-", 5) == 0))
            return refuse(in, WG_ERROR_ARGUMENT, "a tag is a string, and not named dice-...");
        ok = ok && wg_record_set_tag(in->record, name, json_string_value(value), &in->err) == WG_OK;
    }
    return ok && dice_commit(in->record, &in->err) == WG_OK;
}

static bool join(request *in)
{
    const char *given = wg_record_tag(in->record, dice_nonce_tag(in->seat));
    if (given && strcmp(given, in->nonce) != 0)
        return refuse(in, WG_ERROR_ILLEGAL, "this seat has already given its nonce");
    return wg_record_set_tag(in->record, dice_nonce_tag(in->seat), in->nonce, &in->err) == WG_OK &&
           (!dice_are_ready(in->record) || dice_roll(in->record, &in->err) == WG_OK);
}

static bool move(request *in)
{
    if (!dice_are_ready(in->record))
        return refuse(in, WG_ERROR_ILLEGAL, "the game begins when both players have joined");
    return wg_record_submit(in->record, in->seat, in->serial, in->move, &in->err) == WG_OK &&
           dice_roll(in->record, &in->err) == WG_OK;
}

static bool time_out(request *in)
{
    return wg_record_concede(in->record, in->seat, WG_TIMED_OUT, &in->err) == WG_OK;
}

/* ---- Replies -------------------------------------------------------------------------------- */

static json_t *news(request *in)
{
    char *text;
    FETCH(text, wg_record_catch_up(in->record, in->seat, in->serial, buf, size));
    json_t *reply = parsed(text);
    FETCH(text, wg_state_view_without_map(wg_record_state(in->record), in->seat, buf, size));
    return json_pack("{soso}", "news", reply, "view", parsed(text));
}

static json_t *open_tags(request *in)
{
    json_t *tags = json_object();
    const char *name;
    for (int32_t at = 0; (name = wg_record_tag_name(in->record, at)) != NULL; at++)
        if (strcmp(name, DICE_SECRET_TAG) != 0)
            json_object_set_new(tags, name, json_string(wg_record_tag(in->record, name)));
    return json_pack("{so}", "tags", tags);
}

static json_t *map(request *in)
{
    char *text;
    FETCH(text, wg_rules_map(wg_state_rules(wg_record_state(in->record)), buf, size));
    return json_pack("{so}", "map", parsed(text));
}

static json_t *own_file(request *in)
{
    char *text;
    FETCH(text, wg_record_export(in->record, in->seat, buf, size, &in->err));
    return json_pack("{so}", "file", quoted(text));
}

static json_t *whole_file(request *in)
{
    char *text = NULL;
    if (wg_state_player(wg_record_state(in->record)) == WG_GAME_OVER)
        FETCH(text, wg_record_save(in->record, buf, size));
    else
        refuse(in, WG_ERROR_ILLEGAL, "the secrets are revealed when the game is over");
    return json_pack("{so}", "file", quoted(text));
}

static const struct op {
    const char *name;
    const char *needs; /* a member that it must have, or NULL */
    int last_seat;     /* the referee's own seat is never served */
    bool (*change)(request *in);
    json_t *(*reply)(request *in);
} ops[] = {{"new", "spec", WG_SPECTATOR, create, open_tags},
           {"join", "nonce", 1, join, news},
           {"move", "move", 1, move, news},
           {"time-out", NULL, 1, time_out, news},
           {"poll", NULL, WG_SPECTATOR, NULL, news},
           {"tags", NULL, WG_SPECTATOR, NULL, open_tags},
           {"map", NULL, WG_SPECTATOR, NULL, map},
           {"export", NULL, WG_SPECTATOR, NULL, own_file},
           {"reveal", NULL, WG_SPECTATOR, NULL, whole_file}};

static const struct op *understand(request *in, json_t *asked)
{
    json_error_t why;
    if (json_unpack_ex(asked, &why, JSON_STRICT, "{ss ss s?i s?i s?s s?s s?s s?o}", "op", &in->op,
                       "game", &in->game, "seat", &in->seat, "serial", &in->serial, "spec",
                       &in->spec, "nonce", &in->nonce, "move", &in->move, "tags", &in->tags) != 0) {
        bool is_type = json_error_code(&why) == json_error_wrong_type;
        refuse(in, WG_ERROR_TEXT,
               is_type ? "a request is an object: seat and serial are whole numbers, tags is an "
                         "object, and the rest are strings"
                       : why.text);
        return NULL;
    }
    const struct op *op = ops;
    const struct op *end = ops + sizeof ops / sizeof *ops;
    while (op < end && strcmp(op->name, in->op) != 0)
        op++;
    size_t length = strspn(in->game, "abcdefghijklmnopqrstuvwxyz0123456789-");
    json_int_t seat = json_integer_value(json_object_get(asked, "seat"));
    json_int_t serial = json_integer_value(json_object_get(asked, "serial"));

    if (op == end)
        refuse(in, WG_ERROR_ARGUMENT, "there is no such op");
    else if (length == 0 || length > 64 || in->game[length] != '\0')
        refuse(in, WG_ERROR_ARGUMENT, "a game's name has 1 to 64 of a-z, 0-9 and hyphens");
    else if (seat < 0 || seat > op->last_seat || in->seat > op->last_seat)
        refuse(in, WG_ERROR_ARGUMENT,
               op->last_seat == 1 ? "the seat must be 0 or 1"
                                  : "the seat must be 0, 1, or 2 to watch");
    else if (serial < 0 || serial > INT32_MAX)
        refuse(in, WG_ERROR_ARGUMENT, "the serial is out of range");
    else if (in->tags && !json_is_object(in->tags))
        refuse(in, WG_ERROR_ARGUMENT, "the tags must be an object");
    else if (op->needs && !json_object_get(asked, op->needs))
        snprintf(in->err.message, sizeof in->err.message, "%s needs \"%s\"", op->name, op->needs);
    else
        return op;
    return NULL;
}

static json_t *answer(request *in, json_t *asked)
{
    const struct op *op = understand(in, asked);
    if (!op)
        return NULL;
    snprintf(in->path, sizeof in->path, "%s.txt", in->game);
    if (op->change != create && !load(in, in->path))
        return NULL;
    if (op->change && !(op->change(in) && store(in)))
        return NULL;
    refuse(in, WG_ERROR_MEMORY, "out of memory"); /* unless the reply gives another reason */
    return op->reply(in);
}

/* Reads a line, or as much as fits. Returns its whole length, or -1 at the end. */
static long read_line(char *line)
{
    long length = 0;
    int letter;
    for (; (letter = getchar()) != EOF && letter != '\n'; length++)
        if (length < LONGEST_REQUEST)
            line[length] = (char)letter;
    return letter == EOF && length == 0 ? -1 : length;
}

static int serve(void)
{
    static char line[LONGEST_REQUEST];
    for (long length; (length = read_line(line)) >= 0;) {
        request in = {.seat = WG_SPECTATOR, .err.status = WG_ERROR_ARGUMENT};
        json_error_t why;
        json_t *asked = NULL;
        if (length > LONGEST_REQUEST)
            refuse(&in, WG_ERROR_LIMIT, "the request is longer than 65,536 bytes");
        else if (!(asked = json_loadb(line, (size_t)length, JSON_REJECT_DUPLICATES, &why)))
            refuse(&in, WG_ERROR_TEXT, why.text);

        json_t *reply = asked ? answer(&in, asked) : NULL;
        if (!reply)
            reply = json_pack("{ss ss so?}", "error", wg_status_name(in.err.status), "rule",
                              in.err.rule, "message", json_string(in.err.message));
        bool sent =
            json_dumpf(reply, stdout, JSON_COMPACT) == 0 && puts("") >= 0 && fflush(stdout) == 0;
        json_decref(reply);
        json_decref(asked);
        wg_record_free(in.record);
        if (!sent)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

static int verify(const char *path, const char *commitment)
{
    request in = {0};
    const char *fault = load(&in, path) ? dice_verify(in.record, commitment) : in.err.message;
    if (fault)
        fprintf(stderr, "%s: %s\n", path, fault);
    else
        printf("Every roll follows from the commitment and the nonces \"%s\" and \"%s\".\n",
               wg_record_tag(in.record, dice_nonce_tag(0)),
               wg_record_tag(in.record, dice_nonce_tag(1)));
    wg_record_free(in.record);
    return fault ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (sodium_init() < 0)
        return EXIT_FAILURE;
    if (argc == 4 && strcmp(argv[1], "--verify") == 0)
        return verify(argv[2], argv[3]);
    if (argc != 2 || argv[1][0] == '-') {
        fputs("Usage: referee FOLDER\n       referee --verify FILE COMMITMENT\n", stderr);
        return 2;
    }

    /* The files hold every secret. The lock keeps out a second referee, and ends with this one. */
    umask(077);
    mkdir(argv[1], 0700);
    int lock = chdir(argv[1]) == 0 ? open(".lock", O_WRONLY | O_CREAT, 0600) : -1;
    if (lock < 0 || lockf(lock, F_TLOCK, 0) != 0) {
        fprintf(stderr, "%s: %s\n", argv[1],
                lock < 0 ? strerror(errno) : "another referee is using it");
        return EXIT_FAILURE;
    }
    return serve();
}
