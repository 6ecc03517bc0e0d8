/* The commands of wargame. Each is in the file of its name. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "common/options.h"

extern const struct command list_command, rule_command, play_command, match_command,
    tournament_command, balance_command, odds_command, show_command, replay_command, export_command,
    check_command, generate_command, soak_command, bench_command;

#endif
