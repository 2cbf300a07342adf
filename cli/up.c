/* assay up: a whole Assay on one machine, in the foreground. */
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "common/api_client.h"
#include "common/data_dir.h"
#include "common/file.h"
#include "common/lab_process/environment.h"
#include "common/listen.h"
#include "common/postgres.h"
#include "common/privacy_setting.h"
#include "common/service.h"
#include "common/stop_signal.h"
#include "core/base/text.h"

static const char *host;
static int64_t port;
static bool no_runner;
static bool no_starter_bank;
static bool sets_privacy;
static bool makes_private;

/* A program that `assay up` runs, and the flags that were given for it. */
typedef struct {
    const char *program;
    const char *command;
    Strings flags;
} Part;

static Part server_part = {.program = "assay-server", .command = "serve"};
static Part runner_part = {.program = "assay-runner", .command = "run"};

typedef struct {
    Arena *arena;
    const char *data_dir;
    const char *url;
    int stop_fd;
    bool is_private; /* as the server says */
    Postgres postgres;
    Service server;
    Service runner;
} Stack;

static const char *data_file(const Stack *stack, const char *name) {
    return arena_printf(stack->arena, "%s/%s", stack->data_dir, name);
}

static const char *site_url(Arena *arena) {
    bool is_everywhere = text_equal(host, "0.0.0.0") || text_equal(host, "::");
    const char *name = is_everywhere ? "127.0.0.1" : host;
    return strchr(name, ':') != NULL ? arena_printf(arena, "http://[%s]:%" PRId64, name, port)
                                     : arena_printf(arena, "http://%s:%" PRId64, name, port);
}

/* Before the slow steps, so that this common mistake shows at once. */
static bool check_port(Error *error) {
    int listener = listen_on(host, (int)port, error);
    return listener >= 0 && close(listener) == 0;
}

static ChildOptions assay_program(const Stack *stack, const char *name, Strings arguments,
                                  Strings environment) {
    ChildOptions options = {.stop_signal = SIGTERM};
    strings_add(stack->arena, &options.arguments, child_sibling_program(stack->arena, name));
    strings_extend(stack->arena, &options.arguments, &arguments);
    strings_extend(stack->arena, &options.environment, &environment);
    return options;
}

static ChildOptions server_program(const Stack *stack, Strings arguments) {
    return assay_program(
        stack, "assay-server", arguments,
        ARGUMENTS(arena_printf(stack->arena, "ASSAY_DATABASE_URL=%s", stack->postgres.url)));
}

/* What the command printed, or NULL. */
static const char *run_server_command(const Stack *stack, Strings arguments, Error *error) {
    Buffer output = {0};
    bool succeeded = child_run(server_program(stack, arguments), &output, error);
    const char *text = text_trim(stack->arena, buffer_finish(&output, stack->arena));
    return succeeded ? text : NULL;
}

static bool keep_token(const Stack *stack, const char *role, Error *error) {
    const char *path = data_file(stack, arena_printf(stack->arena, "%s.token", role));
    return run_server_command(stack, ARGUMENTS("token", "--role", role, "--file", path), error) !=
           NULL;
}

static bool is_serving(Stack *stack, ApiClient *client) {
    Arena *arena = arena_create();
    ApiReply reply;
    bool serving = api_client_call(
        client, arena, (ApiCall){.method = "GET", .path = "/sessions/current", .timeout_s = 2},
        &reply, &(Error){0});
    stack->is_private = serving && json_is_true(json_object_get(reply.body, "private_bank"));
    arena_destroy(arena);
    return serving;
}

static bool start_server(Stack *stack, Error *error) {
    Strings arguments =
        ARGUMENTS("serve", "--host", host, "--port", arena_printf(stack->arena, "%" PRId64, port));
    stack->server = (Service){"assay-server", .child = server_program(stack, arguments)};
    strings_extend(stack->arena, &stack->server.child.arguments, &server_part.flags);
    if (sets_privacy) {
        strings_add(stack->arena, &stack->server.child.arguments,
                    makes_private ? "--private-bank=on" : "--private-bank=off");
    }
    if (no_starter_bank) {
        strings_add(stack->arena, &stack->server.child.arguments, "--starter-bank=off");
    }
    ApiClient *client = api_client_create(stack->arena, stack->url, NULL, error);
    if (client == NULL ||
        !file_write_secret(stack->arena, data_file(stack, "server.url"), stack->url, error) ||
        !service_start(&stack->server, error)) {
        return false;
    }
    while (!is_serving(stack, client)) {
        if (!service_keep_waiting(&stack->server, stack->stop_fd, error)) {
            return false;
        }
    }
    return true;
}

static bool start_runner(Stack *stack, Error *error) {
    const char *token_file =
        arena_printf(stack->arena, "ASSAY_TOKEN_FILE=%s", data_file(stack, "runner.token"));
    stack->runner =
        (Service){"assay-runner",
                  .child = assay_program(stack, "assay-runner", ARGUMENTS("--url", stack->url),
                                         ARGUMENTS("ASSAY_TOKEN", token_file))};
    strings_extend(stack->arena, &stack->runner.child.arguments, &runner_part.flags);
    return service_start(&stack->runner, error);
}

/* A child that refused its settings later would only be started again and again. */
static bool check_settings_of(const Stack *stack, const Part *part, Error *error) {
    ChildOptions check = assay_program(
        stack, part->program, ARGUMENTS(part->command, "--check-settings"),
        ARGUMENTS("ASSAY_DATABASE_URL_FILE", "ASSAY_TOKEN_FILE")); /* which are given anew */
    strings_extend(stack->arena, &check.arguments, &part->flags);
    return child_finish(child_start(&check, error), &check, error);
}

static bool check_passed_settings(const Stack *stack, Error *error) {
    static const Part lab_part = {.program = "assay-lab", .command = "run"};
    return check_settings_of(stack, &server_part, error) &&
           (no_runner || (check_settings_of(stack, &runner_part, error) &&
                          check_settings_of(stack, &lab_part, error)));
}

/* The part's own help says which flags it has, so that there is no second list of them here. */
static bool offer_flag(Arena *arena, Part *part, const char *name, const char *flag) {
    Buffer output = {0};
    child_run((ChildOptions){.arguments = ARGUMENTS(child_sibling_program(arena, part->program),
                                                    part->command, "--help")},
              &output, &(Error){0});
    if (strstr(buffer_finish(&output, arena), arena_printf(arena, "\n  %s ", name)) == NULL) {
        return false;
    }
    strings_add(arena, &part->flags, flag);
    return true;
}

static bool pass_flag_on(Arena *arena, const char *flag, Error *error) {
    const char *name = arena_copy_bytes(arena, flag, strcspn(flag, "="));
    if (strings_contain(&ARGUMENTS("--database-url", "--url", "--token"), name)) {
        return error_set(error, "up chooses %s itself; to set it, run the parts on their own",
                         name);
    }
    bool is_servers = offer_flag(arena, &server_part, name, flag);
    bool is_runners = offer_flag(arena, &runner_part, name, flag);
    return is_servers || is_runners || error_set(error, "unknown flag '%s'", name);
}

static bool start_all(Stack *stack, Error *error) {
    if (!check_port(error) ||
        !postgres_start(stack->arena, stack->data_dir, stack->stop_fd, &stack->postgres, error) ||
        !keep_token(stack, "admin", error) || !keep_token(stack, "runner", error)) {
        return false;
    }
    const char *link =
        run_server_command(stack, ARGUMENTS("sign-in-link", "--url", stack->url), error);
    if (link == NULL || !start_server(stack, error) || !(no_runner || start_runner(stack, error))) {
        return false;
    }
    printf("Assay is running at %s\n"
           "%s\n"
           "Sign in as the admin (the link works once): %s\n"
           "Its data is in %s. Ctrl-C stops it.\n",
           stack->url, privacy_describe(stack->is_private), link, stack->data_dir);
    fflush(stdout);
    return true;
}

static ExitCode up(Arena *arena, const Strings *operands) {
    (void)operands;
    Stack stack = {.arena = arena,
                   .data_dir = data_dir_path(arena),
                   .url = site_url(arena),
                   .stop_fd = stop_signal_open()};
    Error error;
    if (!check_passed_settings(&stack, &error)) {
        return command_misuse("%s", error.message);
    }
    lab_environment_hide_secrets();
    if (!data_dir_claim(arena, &error)) {
        return command_fail("%s", error.message);
    }
    /* Defaults that suit a terminal. The children inherit every ASSAY_* variable. */
    setenv("ASSAY_LOG_LEVEL", "warning", false);
    setenv("ASSAY_LOG_FORMAT", "text", false);
    setenv("ASSAY_STARTER_BANK", "on", false);

    bool started = start_all(&stack, &error);
    while (started && !stop_signal_wait(stack.stop_fd, 0.1)) {
        service_keep_running(&stack.postgres.service);
        service_keep_running(&stack.server);
        if (!no_runner) {
            service_keep_running(&stack.runner);
        }
    }
    /* In this order, so that the runner can hand its job back. */
    service_stop(&stack.runner);
    service_stop(&stack.server);
    service_stop(&stack.postgres.service);
    unlink(data_file(&stack, "server.url"));
    return stop_signal_wait(stack.stop_fd, 0) ? EXIT_DONE : command_fail("%s", error.message);
}

static const Setting up_settings[] = {
    {.name = "host",
     .placeholder = "ADDR",
     .help = "The address to listen on.",
     .fallback = "127.0.0.1",
     .text = &host},
    {.name = "port",
     .help = "The port to listen on.",
     .fallback = "8080",
     .integer = &port,
     .minimum = 1,
     .maximum = 65535},
    {.name = "no-runner", .help = "Start no lab runner.", .toggle = &no_runner},
    {.name = "no-starter-bank",
     .help = "Do not load the exams and questions that come with Assay.",
     .toggle = &no_starter_bank},
    PRIVACY_SETTING(&makes_private, &sets_privacy),
    {0},
};

const Command up_command = {
    .name = "up",
    .summary = "Runs a private PostgreSQL, the server and a lab runner, until Ctrl-C.",
    .example = "assay up --port 9000 --data-dir ./assay-data\n"
               "  assay up --labs-dir labs  # the runner offers the plug-ins in that folder\n"
               "  assay up --guest-days 30 --backend cpu  # the server's and the runner's flags",
    .settings = {data_dir_settings, up_settings},
    .take_other_flag = pass_flag_on,
    .run = up,
};
