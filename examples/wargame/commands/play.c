#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "commands/commands.h"
#include "play/session.h"

static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    wg_rng rng;
    wg_rng_seed(&rng, ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^
                          (uint64_t)getpid() << 40);
    return wg_rng_next(&rng);
}

static void seed_players(struct session *session, uint64_t seed)
{
    /* The position is mixed in, so that a resumed game does not repeat its first draws. */
    wg_rng seeds;
    wg_rng_seed(&seeds, seed ^ wg_state_hash(state_of(session)));
    wg_bot_seed(session->players[0], wg_rng_next(&seeds));
    wg_bot_seed(session->players[1], wg_rng_next(&seeds));
    wg_rng_seed(&session->chance_rng, wg_rng_next(&seeds));
}

static bool only_bots(const struct session *session)
{
    return session->players[0] && session->players[1];
}

static bool choose_viewer(struct session *session, const struct options *options)
{
    if (only_bots(session))
        return parse_viewer(&session->game, options, &session->viewer);
    session->viewer = session->players[0] ? 1 : 0;
    if (!session->players[0] && !session->players[1])
        session->viewer = WG_SPECTATOR; /* until one of them is to act */
    const char *const *given = options->text;
    return !(given[OPT_VIEWER] || given[OPT_DELAY] || given[OPT_VERBOSE]) ||
           fail("--viewer, --delay and --verbose are for a game between two bots");
}

/* A human's game is saved to the record that it came from, unless that would lose actions. */
static bool choose_save_path(struct session *session, const char *asked)
{
    const struct game *game = &session->game;
    bool sound = check_record(game) && owner_of(game) == WG_REFEREE;
    if (asked) {
        session->autosave = true;
        /* Saving now finds a bad path before there is anything to lose. */
        return strcmp(asked, "-") == 0 ? fail("--save needs a file") : save_game(session, asked);
    }
    if (game->kind == WG_TEXT_RECORD && sound && !only_bots(session) &&
        strcmp(game->path, "-") != 0 &&
        wg_record_cursor(game->record) == wg_record_length(game->record))
        session->save_path = formatted("%s", game->path);
    return true;
}

/* A resumed game opens with a reminder of its last few events, not all of them. */
static void skip_old_events(struct session *session)
{
    for (int viewer = 0; viewer < COUNT(session->events_shown); viewer++) {
        int count = wg_record_event_count(session->game.record, viewer);
        int reminders = session->game.kind == WG_TEXT_RECORD ? 6 : 0;
        session->events_shown[viewer] = clamp(count - reminders, 0, count);
    }
}

static int play(struct session *session, const struct options *options, uint64_t seed)
{
    bool explicit_chance = wg_state_mode(state_of(session)) & WG_EXPLICIT_CHANCE;
    if (!choose_viewer(session, options))
        return EXIT_BAD_USAGE;
    if (options->text[OPT_DICE] && !explicit_chance) {
        fail("%s was begun without --dice; write its position with 'wargame show --save', and "
             "play on from that",
             session->game.path);
        return EXIT_BAD_INPUT;
    }
    if (!choose_save_path(session, options->text[OPT_SAVE]))
        return EXIT_BAD_INPUT;
    session->real_dice = explicit_chance && !only_bots(session);
    seed_players(session, seed);
    skip_old_events(session);

    catch_interruptions(!only_bots(session) || session->autosave);
    bool ok = only_bots(session) ? watch_bots(session, options) : play_interactively(session);
    if (only_bots(session) && !options->text[OPT_SEED])
        printf("To see this game again, add --seed %" PRIu64 "\n", seed);
    if (session->save_path || !is_over(session))
        ok = save_before_exit(session) && ok;
    if (interruption)
        return 128 + interruption;
    return ok ? EXIT_SUCCESS : EXIT_BAD_INPUT;
}

static bool is_human(const char *name)
{
    return strcmp(name, "human") == 0;
}

static bool make_bots(struct session *session, const struct bot_pair *players)
{
    for (int side = 0; side < 2; side++)
        if (!is_human(players->names[side]) &&
            !make_bot(session->game.rules, players->names[side], 0, &session->players[side]))
            return false;
    return true;
}

static int run(const struct options *options, struct loader *loader)
{
    struct session session = {.window = FOLLOWING_WINDOW};
    const char *names = options->text[OPT_PLAYERS];
    struct bot_pair players;
    if (!parse_bot_pair(names ? names : "human,mcts", &players))
        return EXIT_BAD_USAGE;
    if (options->text[OPT_DICE] && !is_human(players.names[0]) && !is_human(players.names[1])) {
        fail("--dice needs a person to roll them");
        return EXIT_BAD_USAGE;
    }
    uint64_t seed = number_or(options, OPT_SEED, fresh_seed());
    int32_t mode = options->text[OPT_DICE] ? WG_EXPLICIT_CHANCE : 0;
    int status = EXIT_BAD_INPUT;
    if (load_game(loader, options->operands[0], seed, mode, &session.game) &&
        guess_again(&session.game, seed)) {
        if (!names && owner_of(&session.game) == 1)
            parse_bot_pair("mcts,human", &players);
        status = make_bots(&session, &players) ? play(&session, options, seed) : EXIT_BAD_USAGE;
    }
    wg_bot_free(session.players[0]);
    wg_bot_free(session.players[1]);
    game_close(&session.game);
    free(session.save_path);
    return status;
}

const struct command play_command = {
    .name = "play",
    .operands = "SPEC|FILE",
    .summary = "Play against a bot or a person, or watch two bots.",
    .details = "FILE is a scenario, or a position or record to play on from. Type 'help' during\n"
               "a game. Leaving early, even by Ctrl-C, saves the game.\n" BOTS_HELP,
    .least_operands = 1,
    .most_operands = 1,
    .help = {[OPT_PLAYERS] = "each side: human or a bot (default human,mcts)",
             [OPT_SEED] = "the seed of the game (default: a new one)",
             [OPT_DICE] = "roll real dice, and type them in",
             [OPT_SCENARIO] = "use your own scenario",
             [OPT_SAVE] = "keep the record in FILE as the game goes on",
             [OPT_VIEWER] = "two bots: a side, spectator (the default) or referee",
             [OPT_DELAY] = "two bots: the pause between frames (default 120)",
             [OPT_VERBOSE] = "two bots: tell every event"},
    .run = run,
};
