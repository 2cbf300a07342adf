/* A question as the server has it: an AuthoredQuestion of api/openapi.yaml. */
#pragma once

#include "cli/remote.h"

/* `suffix` is "" or such as "/publish". */
const char *stored_path(Remote *remote, const char *id, const char *suffix);

/* NULL on failure, with remote->error set. */
json_t *stored_fetch(Remote *remote, const char *id);

/* Such as "bf16: version 3 is a draft, and learners get version 2". Safe to print. */
const char *stored_describe(Arena *arena, const json_t *stored);

/* A bank file that holds its latest version. Importing it would leave its status alone. */
const char *stored_to_yaml(Arena *arena, const json_t *stored);

/* As remote_call, but if `body` asks for a regrade, its counts are shown first. */
json_t *stored_change(Remote *remote, const char *method, const char *path, json_t *body);

/* What the reply to a change says of past answers. */
void stored_print_effects(Arena *arena, const json_t *stored);
