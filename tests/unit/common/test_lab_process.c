/* Plug-ins that behave and misbehave, as shell scripts in a folder of the test's own. */
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/file.h"
#include "common/lab_process/process.h"
#include "common/lab_process/tree.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "tests/unit/support/test.h"

#define SHELL "#!/bin/bash\n"
#define HEAD "\"provenance\": {\"backend\": \"cpu\", \"device\": \"d\"}, \"summary\": \"s\""
#define METRICS "\"metrics\": {\"fair.mean\": [1, 2, 6], \"loaded.mean\": [4, 4, 4]}"
#define RESULT_WITH(more) "{\"result\": {" HEAD ", " more "}}"
#define RESULT RESULT_WITH(METRICS)
#define SUCCEED "echo '" RESULT "'\n"

/* A child in a session of its own, an orphan, and an ordinary one. Each holds the pipes open. */
#define START_FAMILY                                                                               \
    "setsid sleep 600 & echo $! >>pids\n"                                                          \
    "(setsid sleep 600 & echo $! >>pids)\n"                                                        \
    "sleep 600 & echo $! >>pids\n"

static const char description[] =
    "name: dice\nversion: 2\nquestion: Q?\nmemory_limit_mb: 32\ninstall: Install dice.\n"
    "params: [{name: rolls, type: integer, default: 100, minimum: 1, maximum: 1000}]\n"
    "arms: [{name: fair}, {name: loaded}]\n"
    "metrics: [{name: mean, unit: pips}, {name: speed, arms: [fair], needs_gpu: true}]";

static void remove_folder(void *path) {
    file_remove_folder(path, &(Error){0});
}

static char *make_folder(Arena *arena) {
    char *path = mkdtemp(arena_copy(arena, "/tmp/assay-test-XXXXXX"));
    assert_non_null(path);
    arena_defer(arena, remove_folder, path);
    return path;
}

static void put(Arena *arena, const char *folder, const char *name, const char *text) {
    Error error;
    assert_true(file_make_folder(arena, folder, &error));
    assert_true(
        file_replace(arena, arena_printf(arena, "%s/%s", folder, name), text, 0755, &error));
}

static LabTask task_of(Arena *arena, const char *script) {
    const char *path = make_folder(arena);
    put(arena, path, "lab.yaml", description);
    if (script != NULL) {
        put(arena, path, "run", script);
    }
    LabFolder *folder = ARENA_NEW(arena, LabFolder);
    assert_true(lab_folder_read(arena, path, folder, &(Diagnostics){.arena = arena}));
    lab_threads = 3;
    Error unused;
    return (LabTask){folder->lab, lab_resolve_params(arena, folder->lab, NULL, &unused),
                     lab_default_seeds, .place = {"cpu", 0, 0}, .folder = folder};
}

static LabProcess *run_script(Arena *arena, const char *script) {
    LabTask task = task_of(arena, script);
    return lab_process_run(arena, &task, NULL);
}

static const json_t *result_of(Arena *arena, const char *script) {
    const LabProcess *process = run_script(arena, script);
    assert_string_equal(process->reason != NULL ? process->reason : "", "");
    return process->result;
}

static const char *member(Arena *arena, const json_t *object, const char *key) {
    return json_to_text(arena, json_object_get(object, key));
}

static void a_result_gets_what_the_plug_in_left_out(void **state) {
    const LabProcess *process = run_script(*state, SHELL "cat - lab.yaml >&2\n" SUCCEED);
    assert_contains(lab_output_log(&process->output),
                    "{\"params\":{\"rolls\":100},\"seeds\":[1,2,3]}\nname: dice");
    const json_t *result = process->result;
    assert_string_equal(member(*state, result, "lab_version"), "2");
    assert_contains(member(*state, result, "provenance"), "\"measured_at\":\"20");
    assert_contains(member(*state, result, "provenance"), "\"run_sha256\":");
    assert_contains(member(*state, result, "not_run"), "fair.speed");
    assert_contains(member(*state, result, "charts"), "\"categories\":[\"Fair\",\"Loaded\"]");
    assert_contains(member(*state, result, "series"),
                    "\"y\":[3.0,4.0],\"low\":[1.0,4.0],\"high\":[6.0,4.0],\"x\":[0,1]");

    result = result_of(*state, SHELL "echo '" RESULT_WITH(
                                   METRICS ", \"transcript\": null, \"limits\": \"Few.\", "
                                           "\"series\": [{\"chart\": \"Loss\", \"name\": \"fair\", "
                                           "\"y\": [2, 1]}]") "'");
    assert_contains(member(*state, result, "charts"), "\"title\":\"Loss\",\"kind\":\"line\"");
    assert_contains(member(*state, result, "series"), "\"label\":\"Fair\",\"x\":[0,1]");
    assert_string_equal(member(*state, result, "limits"), "[\"Few.\"]");
}

static void ordinary_untidiness_does_no_harm(void **state) {
    static const char *const scripts[] = {
        SHELL "printf '%s' '" RESULT "'",
        SHELL "printf '%s\\r\\n' '{\"progress\": 0.5}' '' '" RESULT "'",
        SHELL "echo 'epoch 1'; echo \"{'loss': 1}\"; echo '{\"loss\": 1}'; printf '...'\n" SUCCEED
              "echo done",
        SHELL "printf '\\xff\\0\\n'; printf '\\xff\\0\\n' >&2; exec <&-\n" SUCCEED,
        SHELL "printf '%s\\n' '{' '  \"result\": {' '" HEAD ",' '" METRICS "' '  }' '}' done",
        SHELL SUCCEED "exec >&- 2>&-; sleep 0.1",
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        assert_contains(member(*state, result_of(*state, scripts[i]), "metrics"), "[1,2,6]");
    }
    const json_t *result = result_of(
        *state, SHELL "echo '" RESULT_WITH("\"setup\": [\"\\\"NaN\\\", Infinity\"], \"metrics\": "
                                           "{\"fair.mean\": [NaN, -Infinity, Infinity], "
                                           "\"loaded.mean\": [-nan, true, null]}") "'");
    assert_string_equal(
        member(*state, result, "metrics"),
        "{\"fair.mean\":[\"nan\",\"-inf\",\"inf\"],\"loaded.mean\":[\"nan\",1,\"nan\"]}");
    assert_string_equal(member(*state, result, "setup"), "[\"\\\"NaN\\\", Infinity\"]");
}

static void each_way_to_fail_has_its_reason(void **state) {
    static const struct {
        const char *script;
        const char *reason;
    } cases[] = {
        {NULL, "missing the executable named run.\nInstall dice."},
        {"print(1)", "make its first line a shebang"},
        {"#!/bin/bash\r\n" SUCCEED, "Windows line ends"},
        {"\xEF\xBB\xBF" SHELL SUCCEED, "byte-order mark"},
        {"#!/no/such/python", "asks for /no/such/python, which is not installed"},
        {"#!/usr/bin/env no-such-python", "No such file or directory\nInstall dice."},
        {SHELL, "it ended without printing one"},
        {SHELL "echo nonsense", "not a result: it printed \"nonsense\""},
        {SHELL "echo \"{'result': {}}\"", "json.dumps"},
        {SHELL "echo '{\"result\": {'", "is not valid JSON"},
        {SHELL "echo '{" METRICS "}'", "must be inside {\"result\""},
        {SHELL "echo '{\"result\": 3}'", "not a result: it is a"},
        {SHELL "echo '{\"result\": {}}'", "it needs a provenance"},
        {SHELL SUCCEED SUCCEED, "printed 2 results"},
        {SHELL SUCCEED "printf 'Traceback\\nValueError: \\e[0mx\\n\\n' >&2; exit 3",
         "exited with code 3:\nTraceback\nValueError: x"},
        {SHELL "seq 999 >&2; printf 'Error: cause\\r\\n at f\\n' >&2\n"
               "printf '\\r%s%%' {1..999} >&2; exit 1",
         "999\nError: cause\n at f\n999%"},
        {SHELL "echo 'no dice'; exit 1", "exited with code 1: no dice"},
        {SHELL "echo '" RESULT_WITH(METRICS ", \"series\": [{\"name\": \"n\", "
                                            "\"y\": ['$(seq -s, 3000)']}]") "'",
         "y may hold at most 2000 values, and it holds 3000"},
        {SHELL "kill -SEGV $$", "killed by signal 11"},
        {SHELL "echo '{\"failure\": \"no dice\"}'; exit 1", "no dice"},
        {SHELL "echo '{\"failure\": \"\"}'", "gave no reason"},
        {SHELL "echo '" RESULT_WITH("\"metrics\": {\"fair.mean\": [1]}") "'",
         "fair.mean must hold 3 values"},
        {SHELL "echo '" RESULT_WITH("\"metrics\": {\"fair.mean\": [1, 2, 3]}") "'",
         "loaded.mean is in neither metrics nor not_run"},
        {SHELL "echo '" RESULT_WITH(METRICS ", \"seeds\": [7]") "'", "seeds must be the job's"},
        {SHELL "echo '" RESULT "' | sed s/cpu/cuda/", "it says cuda, but ASSAY_BACKEND was cpu"},
        {SHELL "exec cat /dev/zero", "more than its output limit of 8 MiB"},
        {SHELL "exec yes >&2", "64 MiB on standard error"},
        /* No one of them is over the limit, and none is the lab's own child. */
        {SHELL "for i in 1 2 3; do (setsid dd if=/dev/zero bs=16M count=1 | sleep 600 &); done\n"
               "sleep 600",
         "over its memory limit of 32 MB"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const LabProcess *process = run_script(*state, cases[i].script);
        assert_null(process->result);
        assert_contains(process->reason, cases[i].reason);
        assert_string_equal(process->cause, "lab");
        assert_in_range(strlen(lab_output_log(&process->output)), 0, 32 << 10);
    }
    assert_string_equal(
        run_script(*state, SHELL "echo '{\"failure\": \"busy\", \"retry\": true}'")->cause,
        "infrastructure");

    LabTask task = task_of(*state, SHELL SUCCEED);
    chmod(arena_printf(*state, "%s/run", task.folder->path), 0644);
    assert_contains(lab_process_run(*state, &task, NULL)->reason, "run is not executable");
}

static void memory_that_forked_workers_share_counts_once(void **state) {
    result_of(*state, SHELL "data=$(head -c 4000000 /dev/zero | tr '\\0' x)\n"
                            "for i in {1..10}; do (sleep 0.4; true) & done; wait\n" SUCCEED);
}

static int wait_to_be_killed(void *unused) {
    (void)unused;
    return pause();
}

static void a_child_that_borrows_its_parents_memory_adds_none(void **state) {
    enum {
        STACK_BYTES = 1 << 16
    };
    char *stack = ARENA_ARRAY(*state, char, STACK_BYTES);
    pid_t child = clone(wait_to_be_killed, stack + STACK_BYTES, CLONE_VM | SIGCHLD, NULL);
    assert_true(child > 0);
    int64_t used = process_tree_memory_mb(getpid(), 0);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    assert_int_equal(used, 0);
}

static Strings family_of(Arena *arena, const LabTask *task) {
    char *rest = (char *)file_read_line(arena, arena_printf(arena, "%s/pids", task->folder->path),
                                        &(Error){0});
    Strings pids = {0};
    while (rest != NULL) {
        strings_add(arena, &pids, strsep(&rest, "\n"));
    }
    assert_int_equal(pids.count, 3);
    return pids;
}

static void assert_family_is_gone(Arena *arena, const LabTask *task) {
    Strings pids = family_of(arena, task);
    LIST_EACH (pid, pids) {
        assert_int_not_equal(access(arena_printf(arena, "/proc/%s", *pid), F_OK), 0);
    }
}

static LabProcess *start_and_await_progress(Arena *arena, const LabTask *task) {
    LabProcess *process = lab_process_start(arena, task);
    while (process->output.progress_count == 0 && !lab_process_has_ended(process)) {
        lab_process_watch(process, 0.01, -1);
    }
    return process;
}

static void its_children_die_with_it_however_it_ends(void **state) {
    static const char hangs[] = SHELL START_FAMILY "echo '{\"progress\": 0}'; wait";
    LabTask task = task_of(*state, SHELL START_FAMILY SUCCEED);
    assert_non_null(lab_process_run(*state, &task, NULL)->result);
    assert_family_is_gone(*state, &task);

    task = task_of(*state, hangs);
    LabProcess *process = start_and_await_progress(*state, &task);
    process->deadline = 0;
    lab_process_watch(process, 60, -1);
    assert_contains(process->reason, "past its time limit of 300 s");
    assert_family_is_gone(*state, &task);

    task = task_of(*state, hangs);
    process = start_and_await_progress(*state, &task);
    kill(process->keeper.pid, SIGKILL);
    lab_process_watch(process, 60, -1);
    assert_string_equal(process->cause, "infrastructure");
    assert_family_is_gone(*state, &task);

    task = task_of(*state, hangs);
    pid_t runner = fork();
    if (runner == 0) {
        start_and_await_progress(*state, &task);
        raise(SIGKILL);
    }
    /* Running a lab has made this process a subreaper, so it adopts the keeper. */
    assert_int_equal(waitpid(runner, NULL, 0), runner);
    assert_true(wait(NULL) > 0);
    assert_family_is_gone(*state, &task);
}

static void it_learns_its_place_and_no_secret(void **state) {
    static const char *const secrets[] = {"ASSAY_TOKEN", "ASSAY_DATABASE_URL", "PGPASSWORD",
                                          "ASSAY_OIDC_CLIENT_SECRET", "ASSAY_TOKEN_FILE"};
    for (size_t i = 0; i < COUNT_OF(secrets); i++) {
        setenv(secrets[i], "hush", true);
    }
    setenv("COPY", "hush assay_0123456789abcdef0123", true);
    setenv("HF_HOME", "/models", true);
    setenv("CUDA_VISIBLE_DEVICES", "4,6", true);
    int leaked = open("/dev/full", O_RDONLY);
    LabTask task = task_of(*state, SHELL "env >&2; ls -l /proc/self/fd/ >&2\n"
                                         "touch $TMPDIR/left; echo $TMPDIR >scratch\n" SUCCEED);
    task.place = (LabPlace){"cuda", 1, 900};
    const char *log = lab_output_log(&lab_process_run(*state, &task, NULL)->output);
    close(leaked);
    static const char *const told[] = {"ASSAY_BACKEND=cuda\n", "CUDA_VISIBLE_DEVICES=6\n",
                                       "ASSAY_DEVICE_MEMORY_MB=900\n", "ASSAY_LAB_THREADS=3\n",
                                       "HF_HOME=/models\n"};
    for (size_t i = 0; i < COUNT_OF(told); i++) {
        assert_contains(log, told[i]);
    }
    assert_null(strstr(log, "hush"));
    assert_null(strstr(log, "/dev/full"));
    const char *scratch =
        file_read_line(*state, arena_printf(*state, "%s/scratch", task.folder->path), &(Error){0});
    assert_contains(scratch, "/assay-lab-");
    assert_int_not_equal(access(scratch, F_OK), 0);
}

static void a_broken_folder_does_not_hide_the_others(void **state) {
    Arena *arena = *state;
    const char *first = make_folder(arena);
    const char *second = make_folder(arena);
    put(arena, arena_printf(arena, "%s/a", first), "lab.yaml", "name: a\nversion: x");
    put(arena, arena_printf(arena, "%s/b", first), "lab.yaml",
        "#\nname: warmup\nversion: 1\nquestion: Q\narms: [{name: a}]\nmetrics: [{name: m}]");
    put(arena, arena_printf(arena, "%s/c", first), "lab.yaml", description);
    put(arena, arena_printf(arena, "%s/shared", first), "code.py", "");
    put(arena, second, "lab.yaml", description);
    Diagnostics diagnostics = {.arena = arena};
    LabFolders folders =
        lab_folders_read(arena, arena_printf(arena, "%s:%s", first, second), &diagnostics);
    assert_int_equal(folders.count, 1);
    assert_true(text_ends_with(folders.items[0].path, "/c"));
    const Diagnostic *last = &diagnostics.list.items[diagnostics.list.count - 1];
    assert_contains(last->message, "also holds a lab named dice");
    assert_contains(last[-1].message, "warmup is the name of a built-in lab");
    assert_int_equal(last[-1].location.line, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_result_gets_what_the_plug_in_left_out),
        TEST(ordinary_untidiness_does_no_harm),
        TEST(each_way_to_fail_has_its_reason),
        TEST(a_child_that_borrows_its_parents_memory_adds_none),
        TEST(memory_that_forked_workers_share_counts_once),
        TEST(its_children_die_with_it_however_it_ends),
        TEST(it_learns_its_place_and_no_secret),
        TEST(a_broken_folder_does_not_hide_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
