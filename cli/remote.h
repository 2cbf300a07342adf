/* What the commands that use a server share: choosing an action, calling the server and showing
 * what it said, as a table or with --json as it came. */
#pragma once

#include "cli/connection.h"
#include "cli/output.h"
#include "common/command.h"
#include "core/bank/bank.h"
#include "core/labs/lab.h"

#define REMOTE_SETTINGS output_settings, CONNECTION_SETTINGS

typedef struct {
    Arena *arena;
    ApiClient *client;
    const char *const *operands; /* those after the action's name */
    size_t operand_count;
    Error error;
    bool is_misuse; /* the error is in how the command was typed */
} Remote;

/* A table ends with a zeroed row. Its first action is the one that runs when none is named. */
typedef struct {
    const char *name;
    const char *operand_names;
    size_t operand_count;
    bool (*run)(Remote *remote);
} Action;

ExitCode remote_run_action(Arena *arena, const Action *actions, const Strings *operands);

/* For a command that has no actions. */
ExitCode remote_run(Arena *arena, bool (*run)(Remote *remote), const Strings *operands);

/* Prints remote->error. */
ExitCode remote_fail(const Remote *remote);

/* These give NULL on failure, with remote->error set. A call takes the reference to `body`, and a
 * slow one may take minutes. */
json_t *remote_call(Remote *remote, const char *method, const char *path, json_t *body);
json_t *remote_call_slowly(Remote *remote, const char *method, const char *path, json_t *body);
json_t *remote_list(Remote *remote, const char *path);

/* The server's whole bank, or one `exam` unless that is NULL. False once it has said why not. */
bool remote_fetch_bank(Arena *arena, const char *exam, Bank *bank);

/* The labs that the server's questions may name. */
bool remote_fetch_labs(Remote *remote, Labs *labs);

/* Deletes the item that the first operand names, and shows that under `key`, with `deed` true. */
bool remote_delete(Remote *remote, const char *collection, const char *key, const char *deed);

/* Gives a reply that has a `path` the whole `url` too, and returns it. */
json_t *remote_add_url(Remote *remote, json_t *link);

/* `text` as one segment of a path. */
const char *remote_segment(Remote *remote, const char *text);

/* `path` with one more parameter in its query, unless `value` is NULL. */
const char *remote_with_parameter(Remote *remote, const char *path, const char *name,
                                  const char *value);

/* Prints an object, or an array of them, with a column for each of the NULL-terminated fields.
 * False if `value` is NULL. */
bool remote_show(Remote *remote, json_t *value, const char *const *fields);
