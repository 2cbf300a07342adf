/* assay-gpu-check: all that can be learned only on a real GPU, in one command. This process never
 * opens the card: each step does, in a child with a time limit. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/child.h"
#include "common/clock.h"
#include "common/known_labs.h"
#include "common/lab_folder.h"
#include "core/bank/bank_json.h"
#include "core/base/embedded.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/check/parts/evidence.h"
#include "gpu_runner/check/parts/libraries.h"
#include "gpu_runner/check/parts/speed.h"
#include "gpu_runner/check/program/model.h"
#include "gpu_runner/commands/commands.h"

extern const EmbeddedFiles starter_bank_json;

enum {
    LARGE_SIDE = 8192,
};

/* The shares of the time limit that finding the libraries and opening the card may take. */
static const double search_share = 0.15;
static const double opening_share = 0.15;

static char **arguments;
static const char *report_path;
static int64_t time_limit_s;
static const char *only_labs;

static const Setting settings[] = {
    {
        .name = "report",
        .placeholder = "FILE",
        .help = "Where to write the report, which 'assay evidence import' takes",
        .fallback = "gpu-check-report.json",
        .flag_only = true,
        .text = &report_path,
    },
    {
        .name = "time-limit",
        .placeholder = "SECONDS",
        .help = "The time for everything together",
        .fallback = "510",
        .flag_only = true,
        .integer = &time_limit_s,
        .minimum = 10,
        .maximum = 86400,
    },
    {
        .name = "only",
        .placeholder = "LAB,...",
        .help = "Run the experiments of these labs alone",
        .flag_only = true,
        .text = &only_labs,
    },
    {0},
};

/* The loader reads LD_LIBRARY_PATH only as a program starts, so after the search this one starts
 * again, and hands itself what it found. */
static const json_t *search_and_restart(Arena *arena, Error *error) {
    static const char variable[] = "GPU_CHECK_SEARCH";
    const char *handed = getenv(variable);
    if (handed != NULL) {
        return json_parse(arena, handed, strlen(handed), error);
    }
    double started = clock_seconds();
    json_t *search =
        libraries_search(arena, CUDA_MAJOR, started + search_share * (double)time_limit_s);
    json_object_set_new(search, "started", json_real(started));
    setenv(variable, json_to_text(arena, search), true);
    char self[PATH_MAX];
    if (realpath("/proc/self/exe", self) != NULL) {
        execv(self, arguments);
    }
    error_set(error, "cannot start again with the libraries that were found: %s", strerror(errno));
    return NULL;
}

static bool check_conformance(Arena *arena, const void *task, Error *error) {
    (void)task;
    const Backend *backend = lab_choose_backend(error);
    if (backend != NULL) {
        conformance_run_aloud(arena, backend, checklist_send_finding);
    }
    return backend != NULL;
}

static bool check_model(Arena *arena, const void *task, Error *error) {
    (void)task;
    const Backend *backend = lab_choose_backend(error);
    Device *device = backend != NULL ? device_open(backend, error) : NULL;
    if (device == NULL) {
        return false;
    }
    Findings findings = compare_with_model(arena, device_info(device), (int)lab_device_index);
    device_close(device);
    LIST_EACH (finding, findings) {
        checklist_send_finding(finding);
    }
    return true;
}

static const struct {
    const char *part;
    const char *step;
    IsolatedWork *work;
} suites[] = {
    {"Conformance", "The rest of the conformance suite", check_conformance},
    {"The Tensor Core model against the card", "The WMMA probe", check_model},
};

static bool choose_labs(Arena *arena, Labs *chosen, Error *error) {
    Labs shipped = known_labs_shipped(arena);
    *chosen = only_labs != NULL ? (Labs){0} : shipped;
    for (char *rest = only_labs != NULL ? arena_copy(arena, only_labs) : NULL; rest != NULL;) {
        const Lab *lab = lab_find(&shipped, strsep(&rest, ","), error);
        if (lab == NULL) {
            return error_wrap(error, "--only");
        }
        *chosen = labs_with(arena, chosen, lab);
    }
    return true;
}

/* The packed folder carries the plug-ins that use PyTorch. They get the Python that has it, and the
 * libraries that it would load by itself: this process's loader has already read its path. */
static void prepare_plug_ins(Arena *arena, const SpeedTest *speed) {
    if (speed->python == NULL) {
        return;
    }
    const char *folder = arena_copy_bytes(arena, speed->python,
                                          (size_t)(strrchr(speed->python, '/') - speed->python));
    setenv("PATH", libraries_join_paths(arena, folder, getenv("PATH")), true);
    setenv("LD_LIBRARY_PATH", libraries_join_paths(arena, speed->python_library_path, NULL), true);
    const char *carried = child_sibling_program(arena, "labs");
    if (access(carried, F_OK) == 0) {
        lab_folder_search_path = libraries_join_paths(arena, lab_folder_search_path, carried);
    }
}

static void check_everything(Checklist *list, Recordings plan, const SpeedTest *speed) {
    for (size_t i = 0; i < COUNT_OF(suites); i++) {
        checklist_begin_part(list, suites[i].part);
        checklist_run_step(list, suites[i].step, suites[i].work, NULL);
    }
    speed_compare_with_pytorch(list, speed, speed_time_ours(list, speed));
    prepare_plug_ins(list->arena, speed);
    evidence_record(list, plan, speed->is_gpu);
    evidence_judge_claims(list, plan);
}

static ExitCode run(Arena *arena, const Strings *operands) {
    (void)operands;
    Error error;
    Labs labs;
    if (!choose_labs(arena, &labs, &error)) {
        command_fail("%s", error.message);
        return EXIT_USAGE;
    }
    const json_t *search = search_and_restart(arena, &error);
    const EmbeddedFile *file = starter_bank_json.items;
    const json_t *starter =
        search != NULL ? json_parse(arena, file->data, file->size, &error) : NULL;
    if (starter == NULL) {
        return command_fail("%s", error.message);
    }
    Bank bank = bank_from_json(arena, starter);
    Checklist list = checklist_create(arena, json_number_value(json_object_get(search, "started")),
                                      (double)time_limit_s);
    libraries_report(&list, search);

    /* Never the cpu back end unless it is asked for: a pass there says nothing about a GPU. */
    if (text_equal(lab_backend_choice, "auto")) {
        lab_backend_choice = "cuda";
    }
    RecordingPlace place;
    if (!recording_choose_place(arena, opening_share * list.seconds, &place, &error) ||
        !checklist_open_report(&list, report_path, place.backend, place.device, &error)) {
        return command_fail("NOTHING WAS RUN: %s", error.message);
    }
    printf("\nChecking the %s back end on %s, with %s\n", place.backend, place.device,
           place.library);
    check_everything(&list, evidence_plan(arena, &bank, &labs),
                     &(SpeedTest){LARGE_SIDE, place.is_gpu, json_member_text(search, "python"),
                                  json_member_text(search, "python_library_path")});
    size_t recorded = json_array_size(list.results);
    strings_add(arena, &list.headlines,
                arena_printf(arena,
                             "%s%zu result%s from %s can be imported with 'assay evidence import'.",
                             place.is_gpu ? "" : "NO GPU WAS CHECKED: this was a rehearsal. ",
                             recorded, text_plural(recorded), place.device));
    return checklist_finish(&list);
}

static const Command run_command = {
    .name = "run",
    .summary = "Check the card, time it beside PyTorch, and record the starter bank's evidence",
    .settings = {lab_backend_settings, lab_thread_settings, lab_folder_settings, settings},
    .run = run,
};

static const Program program = {
    .name = "assay-gpu-check",
    .summary = "Checks Assay's cuda back end on this machine's GPU, and writes a report.",
    .commands = (const Command *const[]){&run_command, NULL},
    .fallback = &run_command,
};

int main(int argc, char **argv) {
    arguments = argv;
    return command_main(&program, argc, argv);
}
