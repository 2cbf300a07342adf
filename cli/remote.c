#include "cli/remote.h"

#include <ctype.h>
#include <string.h>

#include "core/bank/bank_json.h"
#include "core/base/buffer.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/lab_file/lab_file.h"

enum {
    SLOW_TIMEOUT_S = 600
};

ExitCode remote_run_action(Arena *arena, const Action *actions, const Strings *operands) {
    const Action *action = actions;
    Strings names = {0};
    for (; operands->count > 0 && !text_equal(action->name, operands->items[0]); action++) {
        if (action->name == NULL) {
            return command_misuse("unknown action '%s'; the actions are %s", operands->items[0],
                                  strings_join(arena, &names, ", "));
        }
        strings_add(arena, &names, action->name);
    }
    if (operands->count > 0 && operands->count - 1 != action->operand_count) {
        return command_misuse("%s takes %s", action->name,
                              action->operand_count > 0 ? action->operand_names : "no more");
    }
    Strings rest = {0};
    if (operands->count > 0) {
        rest = (Strings){operands->items + 1, .count = operands->count - 1};
    }
    return remote_run(arena, action->run, &rest);
}

ExitCode remote_run(Arena *arena, bool (*run)(Remote *remote), const Strings *operands) {
    Remote remote = {arena, .operands = operands->items, .operand_count = operands->count};
    remote.client = connection_open(arena, &remote.error);
    return remote.client != NULL && run(&remote) ? EXIT_DONE : remote_fail(&remote);
}

ExitCode remote_fail(const Remote *remote) {
    return remote->is_misuse ? command_misuse("%s", remote->error.message)
                             : command_fail("%s", remote->error.message);
}

static json_t *call_within(Remote *remote, const char *method, const char *path, json_t *body,
                           double timeout_s) {
    ApiCall call = {method, path, arena_json(remote->arena, body), .timeout_s = timeout_s};
    ApiReply reply;
    return api_client_call(remote->client, remote->arena, call, &reply, &remote->error) ? reply.body
                                                                                        : NULL;
}

json_t *remote_call(Remote *remote, const char *method, const char *path, json_t *body) {
    return call_within(remote, method, path, body, 0);
}

json_t *remote_call_slowly(Remote *remote, const char *method, const char *path, json_t *body) {
    return call_within(remote, method, path, body, SLOW_TIMEOUT_S);
}

json_t *remote_list(Remote *remote, const char *path) {
    return api_client_list(remote->client, remote->arena, path, &remote->error);
}

bool remote_fetch_bank(Arena *arena, const char *exam, Bank *bank) {
    Remote remote = {.arena = arena};
    remote.client = connection_open(arena, &remote.error);
    const char *path = remote_with_parameter(&remote, "/admin/export?kinds=all", "exam", exam);
    json_t *exported =
        remote.client != NULL ? remote_call_slowly(&remote, "GET", path, NULL) : NULL;
    if (exported == NULL) {
        remote_fail(&remote);
        return false;
    }
    *bank = bank_from_json(arena, exported);
    return true;
}

bool remote_fetch_labs(Remote *remote, Labs *labs) {
    json_t *items = remote_list(remote, "/labs");
    *labs = (Labs){0};
    size_t index;
    json_t *item;
    json_array_foreach (items, index, item) {
        /* Only the compiled description of a built-in lab has its keywords. */
        const Lab *own = lab_find(&all_labs, json_member_text(item, "name"), &(Error){0});
        const Lab *lab = own != NULL && own->version == json_member_integer(item, "version")
                             ? own
                             : lab_file_from_json(remote->arena, item, &(Error){0});
        /* One that a later release describes in a new way must not stop other questions. */
        if (lab != NULL || own != NULL) {
            *labs = labs_with(remote->arena, labs, lab != NULL ? lab : own);
        }
    }
    return items != NULL;
}

const char *remote_segment(Remote *remote, const char *text) {
    Buffer segment = {0};
    for (const unsigned char *byte = (const unsigned char *)text; *byte != '\0'; byte++) {
        buffer_printf(&segment, isalnum(*byte) || *byte == '-' ? "%c" : "%%%02X", *byte);
    }
    return buffer_finish(&segment, remote->arena);
}

const char *remote_with_parameter(Remote *remote, const char *path, const char *name,
                                  const char *value) {
    return value == NULL ? path
                         : arena_printf(remote->arena, "%s%c%s=%s", path,
                                        strchr(path, '?') != NULL ? '&' : '?', name,
                                        remote_segment(remote, value));
}

bool remote_show(Remote *remote, json_t *value, const char *const *fields) {
    if (value == NULL) {
        return false;
    }
    if (output_wants_json()) {
        output_print_json(remote->arena, value);
    } else if (json_is_object(value)) {
        output_print_table(remote->arena, arena_json(remote->arena, json_pack("[O]", value)),
                           fields);
    } else if (json_array_size(value) > 0) {
        output_print_table(remote->arena, value, fields);
    } else {
        puts("There are none.");
    }
    return true;
}

json_t *remote_add_url(Remote *remote, json_t *link) {
    const char *path = json_member_text(link, "path");
    if (path != NULL) {
        json_object_set_new(link, "url",
                            json_sprintf("%s%s", api_client_url(remote->client), path));
    }
    return link;
}

bool remote_delete(Remote *remote, const char *collection, const char *key, const char *deed) {
    const char *id = remote->operands[0];
    const char *path = arena_printf(remote->arena, "%s/%s", collection, remote_segment(remote, id));
    ApiReply reply;
    if (!api_client_call(remote->client, remote->arena,
                         (ApiCall){.method = "DELETE", .path = path, .timeout_s = SLOW_TIMEOUT_S},
                         &reply, &remote->error)) {
        return false;
    }
    json_t *outcome = json_pack("{s:o, s:b}", key, json_from_text(id), deed, true);
    return remote_show(remote, arena_json(remote->arena, outcome),
                       (const char *const[]){key, deed, NULL});
}
