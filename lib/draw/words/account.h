/* A scene in words, for a language model. */
#ifndef WGI_DR_ACCOUNT_H
#define WGI_DR_ACCOUNT_H

#include "draw/scene.h"
#include "text/writer.h"

/* `description` is from wg_rules_describe and wgi_json_clean. False if memory ran out. */
bool wgi_dr_write_account(const dr_scene *scene, const char *description, wgi_arena *arena,
                          wgi_writer *out);

#endif
