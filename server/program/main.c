#include "core/base/json.h"
#include "server/ops/commands.h"
#include "server/program/routes.h"
#include "server/program/serve.h"

static ExitCode print_routes(Arena *arena, const Strings *operands) {
    (void)operands;
    puts(json_to_indented_text(arena, arena_json(arena, routes_to_json(arena))));
    return EXIT_DONE;
}

static const Command routes_command = {
    .name = "routes",
    .summary = "Prints the route table as JSON: each path, who may call it and what it reads.",
    .run = print_routes,
};

static const Command *const commands[] = {
    &serve_command,  &token_command, &sign_in_link_command, &backup_command, &restore_command,
    &routes_command, NULL,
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
