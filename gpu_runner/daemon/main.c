/* assay-runner: asks assay-lab what this machine can do, then takes such jobs off the queue. */
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <sodium.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/child.h"
#include "common/clock.h"
#include "common/command.h"
#include "common/log.h"
#include "common/stop_signal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/description.h"
#include "gpu_runner/daemon/attempt.h"
#include "gpu_runner/daemon/health.h"

#define CLAIM_TIMEOUT_S 40 /* the server holds a claim for 25 */
#define MAX_BACK_OFF_S 3
#define OFFER_AGAIN_S 60 /* to a server that knew no plug-ins, and may have been upgraded */

static Runner runner;
static const char *url;
static const char *token;
static const char *name;
static const char *wanted_backend;

static const Setting runner_settings[] = {
    {.name = "url",
     .placeholder = "URL",
     .help = "The server.",
     .fallback = "http://127.0.0.1:8080",
     .check = setting_check_origin,
     .text = &url},
    {.name = "token",
     .placeholder = "TOKEN",
     .help = "A runner's token, from 'assay-server token --role runner'. Required.",
     .secret = true,
     .text = &token},
    API_CLIENT_CA_SETTING,
    {.name = "backend",
     .help = "Where labs run. auto takes a GPU if there is a usable one.",
     .fallback = "auto",
     .choices = (const char *const[]){"auto", "cpu", "cuda", NULL},
     .text = &wanted_backend},
    {.name = "device",
     .help = "Which GPU, as CUDA numbers them. Start a runner for each.",
     .fallback = "0",
     .integer = &runner.device,
     .maximum = 255},
    {.name = "device-memory-mb",
     .help = "The most that a lab may allocate on the device. 0 sets no cap.",
     .fallback = "0",
     .integer = &runner.device_memory_mb,
     .maximum = 10000000},
    {.name = "runner-name",
     .placeholder = "NAME",
     .help = "What admins see it as; runners with other labs need other names. Default: the host, "
             "the back end, and the device or a hash of --labs-dir.",
     .check = setting_check_name,
     .text = &name},
    {.name = "lab-program",
     .placeholder = "PATH",
     .help = "The assay-lab to run. Default: the one beside this program.",
     .check = setting_check_runnable,
     .text = &runner.lab_program},
    {.name = "max-job-seconds",
     .help = "A time limit for every job, in place of each lab's own. 0 keeps those.",
     .fallback = "0",
     .integer = &runner.max_job_seconds,
     .maximum = 86400},
    {0},
};

/* Runners of one name are one to the server, so those that can share a host and offer different
 * labs need different names. A card has only one runner. */
static const char *default_name(Arena *arena) {
    char host[HOST_NAME_MAX + 1] = "";
    gethostname(host, sizeof host - 1);
    if (text_equal(runner.backend, "cuda")) {
        return arena_printf(arena, "%s/cuda:%" PRId64, host, runner.device);
    }
    const char *folders = lab_folder_search_path;
    return folders != NULL ? arena_printf(arena, "%s/%s+%.6s", host, runner.backend,
                                          lab_hash(arena, folders, strlen(folders)))
                           : arena_printf(arena, "%s/%s", host, runner.backend);
}

/* Two runners on one GPU would spoil each other's timings. The lock is a socket with an abstract
 * name, which needs no writable folder and goes with the process. */
static bool reserve_gpu(const char *id, Error *error) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "assay-runner %s", id);
    int lock = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    return (lock >= 0 && bind(lock, (struct sockaddr *)&address, sizeof address) == 0) ||
           error_set(error, "another runner is using the GPU %s; choose one with --device", id);
}

/* The body of a claim. A child finds it out, so that this process never touches CUDA. */
static json_t *probe_capabilities(Arena *arena, Error *error) {
    Buffer output = {0};
    ChildOptions probe = {.arguments =
                              ARGUMENTS(runner.lab_program, "probe", "--backend", wanted_backend,
                                        arena_printf(arena, "--device=%" PRId64, runner.device)),
                          .environment = lab_environment_for_assay_lab(arena)};
    json_t *found = child_run(probe, &output, error)
                        ? json_parse(arena, buffer_text(&output), output.length, error)
                        : NULL;
    buffer_free(&output);
    runner.backend = json_member_text(found, "backend");
    const char *gpu = json_member_text(found, "device_id");
    if (runner.backend == NULL || (gpu != NULL && !reserve_gpu(gpu, error))) {
        return NULL;
    }
    log_event(LOG_INFO, "chose a back end", LOG_TEXT("backend", runner.backend),
              LOG_TEXT("device", json_member_text(found, "device")),
              LOG_TEXT("reason", json_member_text(found, "reason")));
    return arena_json(arena, json_pack("{s:o, s:s, s:O?, s:O?}", "name",
                                       json_from_text(name != NULL ? name : default_name(arena)),
                                       "backend", runner.backend, "device",
                                       json_object_get(found, "device"), "labs",
                                       json_object_get(found, "labs")));
}

/* With jitter, so that the runners of a restarted server do not all return at once. */
static double back_off_s(int failures) {
    return fmin(0.1 * exp2(failures), MAX_BACK_OFF_S) * (0.5 + randombytes_uniform(500) / 1000.0);
}

/* A server of an earlier release refuses the field, and has no job for a plug-in anyway. */
static bool refuses_plug_ins(const Offer *offer, const ApiReply *reply, const Error *error) {
    static bool has_warned;
    if (!is_refusal(reply->status) || offer->folders.count == 0 ||
        strstr(error->message, "digests") == NULL) {
        return false;
    }
    log_event(has_warned ? LOG_DEBUG : LOG_WARNING,
              "the server takes no plug-ins, so only the built-in labs are offered",
              LOG_TEXT("cause", error->message));
    has_warned = true;
    return true;
}

static ExitCode take_jobs(json_t *capabilities) {
    int failures = 0;
    double pause_s = 0;
    double plug_ins_due = 0;
    while (!stop_signal_wait(runner.stop_fd, pause_s)) {
        Arena *arena = arena_create();
        ApiReply reply;
        Error error;
        double asked_at = clock_seconds();
        Offer offer = asked_at >= plug_ins_due ? offer_make(arena, capabilities)
                                               : (Offer){.body = capabilities};
        ApiCall claim = {"POST", "/runner/claims", offer.body, CLAIM_TIMEOUT_S,
                         .cancel_fd = runner.stop_fd};
        bool answered = api_client_call(runner.client, arena, claim, &reply, &error);
        if (refuses_plug_ins(&offer, &reply, &error)) {
            plug_ins_due = asked_at + OFFER_AGAIN_S;
            arena_destroy(arena);
            continue;
        }
        if (answered) {
            health_note_contact();
        }
        if (answered && reply.body != NULL) {
            attempt_run(&runner, &offer, reply.body);
        }
        arena_destroy(arena);
        if (is_refusal(reply.status)) {
            return command_fail("the server refuses this runner: %s", error.message);
        }
        failures = answered ? 0 : failures + 1;
        if (failures == 1 && !stop_signal_wait(runner.stop_fd, 0)) {
            log_event(LOG_WARNING, "waiting for the server", LOG_TEXT("cause", error.message));
        }
        /* A server that is stopping, or has no room to hold a poll, says "no work" at once. */
        bool was_turned_away = reply.status == 204 && clock_seconds() - asked_at < 1;
        pause_s = !answered || was_turned_away ? back_off_s(failures + 1) : 0;
    }
    return EXIT_DONE;
}

static ExitCode run(Arena *arena, const Strings *operands) {
    (void)operands;
    Error error;
    if (token == NULL) {
        return command_misuse("ASSAY_TOKEN (or --token) must be set to a runner's token");
    }
    lab_environment_hide_secrets();
    runner.stop_fd = stop_signal_open();
    runner.client = api_client_create(arena, url, token, &error);
    if (runner.client == NULL) {
        return command_misuse("%s", error.message);
    }
    log_start("assay-runner");
    if (runner.lab_program == NULL) {
        runner.lab_program = child_sibling_program(arena, "assay-lab");
    }
    /* A lab inherits its variables, and a bad one would otherwise fail every job. */
    ChildOptions check = {.arguments = ARGUMENTS(runner.lab_program, "run", "--check-settings"),
                          .environment = lab_environment_for_assay_lab(arena)};
    if (!child_finish(child_start(&check, &error), &check, &error)) {
        return command_misuse("cannot run labs with these settings: %s", error.message);
    }
    error_set(&error, "it named no back end");
    json_t *capabilities = probe_capabilities(arena, &error);
    return capabilities != NULL ? take_jobs(capabilities)
                                : command_fail("cannot run labs here: %s", error.message);
}

static const Command run_command = {
    .name = "run",
    .summary = "Takes lab jobs off the server's queue, until SIGINT or SIGTERM.",
    .example = "ASSAY_URL=https://assay.example.org ASSAY_TOKEN_FILE=runner.token assay-runner",
    .settings = {runner_settings, lab_folder_settings, lab_thread_settings, health_settings,
                 log_settings},
    .run = run,
};

int main(int argc, char **argv) {
    static const Command *const commands[] = {&run_command, &health_command, NULL};
    static const Program program = {
        .name = "assay-runner",
        .summary = "Runs Assay's labs, on a GPU or a CPU, and posts the results.",
        .commands = commands,
        .fallback = &run_command,
    };
    return command_main(&program, argc, argv);
}
