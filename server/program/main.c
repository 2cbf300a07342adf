#include "core/base/json.h"
#include "server/db/statement.h"
#include "server/ops/commands.h"
#include "server/program/routes.h"
#include "server/program/serve.h"

static ExitCode print_routes(Arena *arena, const Strings *operands) {
    (void)operands;
    puts(json_to_indented_text(arena, arena_json(arena, routes_to_json(arena))));
    return EXIT_DONE;
}

static ExitCode print_statements(Arena *arena, const Strings *operands) {
    (void)operands;
    json_t *list = arena_json(arena, json_array());
    for (size_t i = 0; i < statement_count(); i++) {
        const Statement *statement = statement_at(i);
        json_array_append_new(
            list, json_pack("{s:s, s:s}", "name", statement->name, "sql", statement->sql));
    }
    puts(json_to_indented_text(arena, list));
    return EXIT_DONE;
}

static const Command routes_command = {
    .name = "routes",
    .summary = "Prints the route table as JSON: each path, who may call it and what it reads.",
    .run = print_routes,
};

static const Command statements_command = {
    .name = "statements",
    .summary = "Prints the name and the SQL of each statement that the server prepares, as JSON.",
    .run = print_statements,
};

static const Command *const commands[] = {
    &serve_command,   &token_command,  &sign_in_link_command, &backup_command,
    &restore_command, &routes_command, &statements_command,   NULL,
};

int main(int argc, char **argv) {
    static const Program program = {
        .name = "assay-server",
        .summary = "Assay's HTTP server, and the commands that need its database.",
        .commands = commands,
        .fallback = &serve_command,
    };
    return command_main(&program, argc, argv);
}
