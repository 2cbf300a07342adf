/* assay doctor: looks at a site and at this machine, and says how to fix what it finds. */
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/connection.h"
#include "cli/remote.h"
#include "cli/terminal.h"
#include "common/child.h"
#include "core/base/json.h"
#include "core/base/text.h"

typedef enum {
    FINE,
    WARNING,
    FAULT,
} Verdict;

static const char *const verdict_names[] = {"ok", "warning", "fault"};

typedef struct {
    Arena *arena;
    json_t *findings;
    bool has_fault;
} Report;

PRINTF_LIKE(5, 6)
static void note(Report *report, const char *check, Verdict verdict, const char *fix,
                 const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *finding = arena_vprintf(report->arena, format, arguments);
    va_end(arguments);
    report->has_fault |= verdict == FAULT;
    json_array_append_new(report->findings,
                          json_pack("{s:s, s:s, s:o, s:s?}", "check", check, "verdict",
                                    verdict_names[verdict], "finding", json_from_text(finding),
                                    "fix", verdict != FINE ? fix : NULL));
}

/* The server's own account of itself, or NULL. */
static const json_t *check_server(Report *report) {
    Arena *arena = report->arena;
    Error error;
    ApiReply reply;
    ApiClient *client = connection_open_anonymously(arena, &error);
    ApiCall probe = {.method = "GET", .path = "/healthz", .timeout_s = 10, .is_outside_api = true};
    if (client == NULL || !api_client_call(client, arena, probe, &reply, &error)) {
        note(report, "server", FAULT,
             "Start the server, or set ASSAY_URL. If it stops at once, its log says why.", "%s",
             error.message);
        return NULL;
    }
    note(report, "server", FINE, NULL, "%s answers", api_client_url(client));
    probe.path = "/readyz";
    if (!api_client_call(client, arena, probe, &reply, &error)) {
        const char *fix = json_member_text(reply.body, "fix");
        note(report, "database", FAULT,
             fix != NULL ? fix : "The server may still be migrating. Its log has the cause.", "%s",
             error.message);
        return NULL;
    }
    client = connection_open(arena, &error);
    ApiCall status = {.method = "GET", .path = "/admin/status"};
    if (client == NULL || !api_client_call(client, arena, status, &reply, &error)) {
        note(report, "token", FAULT,
             "Set ASSAY_TOKEN to an admin's: 'assay-server token' prints one.", "%s",
             error.message);
        return NULL;
    }
    return reply.body;
}

static void check_database(Report *report, const json_t *status) {
    const json_t *database = json_object_get(status, "database");
    json_int_t used = json_member_integer(database, "connections");
    json_int_t allowed = json_member_integer(database, "max_connections");
    const json_t *shortage = json_object_get(status, "connection_shortage");
    note(report, "database", shortage == NULL && used * 10 > allowed * 8 ? WARNING : FINE,
         "Raise PostgreSQL's max_connections, or lower ASSAY_DATABASE_THREADS.",
         "PostgreSQL %s, with %lld of %lld connections in use",
         json_member_text(database, "version"), used, allowed);
    if (shortage != NULL) {
        note(report, "database", WARNING, output_member(report->arena, shortage, "fix"), "%s",
             output_member(report->arena, shortage, "finding"));
    }
    if (!json_is_true(json_object_get(database, "durable"))) {
        note(report, "database", FAULT, "Turn PostgreSQL's fsync and synchronous_commit on.",
             "a power cut would lose answers that were acknowledged");
    }
    if (!json_is_true(json_object_get(database, "autovacuum"))) {
        note(report, "database", WARNING, "Turn PostgreSQL's autovacuum on.",
             "nothing vacuums the tables, so they will grow and slow down");
    }
    json_int_t stored = json_member_integer(database, "schema_version");
    json_int_t known = json_member_integer(status, "schema_version");
    note(report, "schema", stored == known ? FINE : FAULT,
         stored > known ? "A newer server has migrated it. Upgrade this one too."
                        : "Restart the server, which migrates as it starts.",
         "version %lld, and Assay %s expects %lld", stored, json_member_text(status, "version"),
         known);
}

static void check_runners(Report *report, const json_t *labs) {
    json_int_t on_gpus = json_member_integer(labs, "gpu_runners");
    json_int_t on_cpus = json_member_integer(labs, "cpu_runners");
    note(report, "runners", on_gpus + on_cpus > 0 ? FINE : FAULT,
         "Start assay-runner with ASSAY_URL and a runner's ASSAY_TOKEN, or resume one: 'assay "
         "runners'.",
         "%lld on a GPU, %lld on a CPU, %lld paused", on_gpus, on_cpus,
         json_member_integer(labs, "paused_runners"));
    json_int_t stranded = json_member_integer(labs, "stranded");
    double oldest_s = json_number_value(json_object_get(labs, "oldest_queued_s"));
    note(report, "queue", stranded > 0 || oldest_s > 900 ? WARNING : FINE,
         "See 'assay jobs --state queued'. Add a runner, with a GPU and the server's version.",
         "%lld running, %lld queued (the oldest for %.0f s), %lld that no runner can do",
         json_member_integer(labs, "running"), json_member_integer(labs, "queued"), oldest_s,
         stranded);
    json_int_t parked = json_member_integer(labs, "parked");
    if (parked > 0) {
        note(report, "queue", FINE, NULL,
             "%lld more wait for a plug-in or a GPU, which a site need not have", parked);
    }
    json_int_t failed = json_member_integer(labs, "failed_evidence");
    if (failed > 0) {
        note(report, "queue", WARNING,
             "See 'assay jobs --state failed', then 'assay jobs retry ID'.",
             "the evidence of %lld experiments failed", failed);
    }
}

static const char *fix_for_gpu(const char *reason) {
    static const char *const fixes[][2] = {
        {"no cuda back end",
         "Install a CUDA Toolkit 12 or 13 and build again, or use the CUDA image."},
        {"cannot load", "Install the CUDA Toolkit's cuBLAS, or add its folder to LD_LIBRARY_PATH."},
        {"no NVIDIA driver", "Install NVIDIA's driver. A container also needs the NVIDIA Container "
                             "Toolkit, and a GPU reserved for it."},
    };
    for (size_t i = 0; i < COUNT_OF(fixes); i++) {
        if (strstr(reason, fixes[i][0]) != NULL) {
            return fixes[i][1];
        }
    }
    return "Check that nvidia-smi lists the card, and that the driver is as new as "
           "docs/operator/gpu.md asks.";
}

/* The lab's own probe loads the driver and the libraries, just as a job would. */
static void check_this_machine(Report *report, bool has_gpu_runner) {
    Arena *arena = report->arena;
    const char *program = child_sibling_program(arena, "assay-lab");
    if (access(program, X_OK) != 0) {
        note(report, "labs", FINE, NULL,
             "not installed here; run this beside a runner to check it");
        return;
    }
    Error error;
    Buffer output = {0};
    bool ran = child_run((ChildOptions){.arguments = ARGUMENTS(program, "probe", "--backend=auto")},
                         &output, &error);
    const json_t *found =
        ran ? json_parse(arena, buffer_text(&output), output.length, &error) : NULL;
    buffer_free(&output);
    if (found == NULL) {
        note(report, "labs", FAULT, "Install what the line above names, such as libopenblas0.",
             "%s", error.message);
        return;
    }
    const char *reason = output_member(arena, found, "reason");
    if (!text_equal(json_member_text(found, "backend"), "cuda")) {
        bool has_card = access("/dev/nvidiactl", F_OK) == 0;
        note(report, "labs", FINE, NULL, "they run here on %s",
             output_member(arena, found, "device"));
        Verdict without_card = has_gpu_runner ? FINE : WARNING;
        const char *fix =
            arena_printf(arena, "Labs work without one, but time nothing. %s", fix_for_gpu(reason));
        note(report, "gpu", has_card ? FAULT : without_card, fix, "%s", reason);
        return;
    }
    note(report, "gpu", FINE, NULL, "%s, and the driver and cuBLASLt load", reason);
    const char *sparse = json_member_text(found, "sparse_library");
    note(report, "sparsity", sparse != NULL ? FINE : WARNING,
         "To time 2:4 products, install cuSPARSELt 0.7 or 0.8, or set ASSAY_CUSPARSELT.", "%s",
         sparse != NULL ? sparse : "there is no usable cuSPARSELt");
}

static void print_finding(Arena *arena, const json_t *finding) {
    const char *verdict = json_member_text(finding, "verdict");
    const char *fix = json_member_text(finding, "fix");
    terminal_print_line(fix == NULL                    ? COLOUR_GREEN
                        : text_equal(verdict, "fault") ? COLOUR_RED
                                                       : COLOUR_BOLD,
                        "%-8s %-9s %s", verdict, json_member_text(finding, "check"),
                        output_member(arena, finding, "finding"));
    if (fix != NULL) {
        printf("%19s%s\n", "", fix);
    }
}

static ExitCode run(Arena *arena, const Strings *operands) {
    (void)operands;
    Report report = {arena, .findings = arena_json(arena, json_array())};
    const json_t *status = check_server(&report);
    const json_t *labs = json_object_get(status, "labs");
    if (status != NULL) {
        check_database(&report, status);
        check_runners(&report, labs);
    }
    check_this_machine(&report, json_member_integer(labs, "gpu_runners") > 0);
    if (output_wants_json()) {
        output_print_json(arena, report.findings);
    } else {
        for (size_t i = 0; i < json_array_size(report.findings); i++) {
            print_finding(arena, json_array_get(report.findings, i));
        }
    }
    return report.has_fault ? EXIT_FAILED : EXIT_DONE;
}

const Command doctor_command = {
    .name = "doctor",
    .summary = "Check the server, database, schema, runners and GPU, and say how to fix any fault.",
    .example = "assay doctor",
    .settings = {REMOTE_SETTINGS},
    .run = run,
};
