/*
 * JavaScript cannot make a C function pointer, so the module holds one for each kind of callback.
 * Each passes its arguments to the host, where `user` tells which closure is meant.
 */
#include <wargame/ai.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

IMPORT(listener) void host_listener(void *user, const char *json, size_t length);
IMPORT(choose) wg_status host_choose(void *user, wg_state *state, wg_rng *rng, wg_action *out);
IMPORT(evaluate)
wg_status host_evaluate(void *user, const wg_state *state, int32_t player, int32_t *value);
IMPORT(progress) wg_status host_progress(void *user, int32_t games_played);
IMPORT(interrupt) wg_status host_interrupt(void *user);
IMPORT(cited) wg_status host_cited(void *user, const char *variant, int64_t events);

typedef void (*callback)(void);

EXPORT(listener_address) callback listener_address(void)
{
    return (callback)host_listener;
}

EXPORT(choose_address) callback choose_address(void)
{
    return (callback)host_choose;
}

EXPORT(evaluate_address) callback evaluate_address(void)
{
    return (callback)host_evaluate;
}

EXPORT(progress_address) callback progress_address(void)
{
    return (callback)host_progress;
}

EXPORT(interrupt_address) callback interrupt_address(void)
{
    return (callback)host_interrupt;
}

EXPORT(cited_address) callback cited_address(void)
{
    return (callback)host_cited;
}
