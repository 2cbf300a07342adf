#include "common/lab_process/process.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/clock.h"
#include "common/lab_process/program.h"
#include "common/lab_process/tree.h"
#include "core/base/json.h"
#include "core/base/text.h"

enum {
    MAX_OUTPUT_MIB = 8,
    MAX_ERRORS_MIB = 64, /* hours of a progress bar */
    MAX_REASON_BYTES = 1900,
    /* On top of a lab's own limit: the driver and cuBLASLt load their kernels into host memory. */
    CUDA_LIBRARIES_MB = 4096,
    COMMAND_NOT_FOUND = 127, /* the exit code of a shell, and of env */
};

#define CHECK_EVERY_S 0.05
#define LAST_WORDS_S 2 /* for a lab that has said that it failed */

static void close_descriptor(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void release(void *object) {
    LabProcess *process = object;
    keeper_stop(&process->keeper);
    close_descriptor(&process->output_stream.fd);
    close_descriptor(&process->error_stream.fd);
    lab_output_free(&process->output);
}

static LabProcess *create(Arena *arena) {
    LabProcess *process = ARENA_NEW(arena, LabProcess);
    *process = (LabProcess){.arena = arena,
                            .keeper.socket = -1,
                            .output_stream.fd = -1,
                            .error_stream.fd = -1,
                            .output.arena = arena};
    arena_defer(arena, release, process);
    return process;
}

bool lab_process_has_ended(const LabProcess *process) {
    return process->result != NULL || process->cause != NULL;
}

void lab_process_fail(LabProcess *process, const char *cause, const char *format, ...) {
    keeper_stop(&process->keeper);
    va_list arguments;
    va_start(arguments, format);
    char *reason = arena_vprintf(process->arena, format, arguments);
    va_end(arguments);
    reason[strnlen(reason, MAX_REASON_BYTES)] = '\0';
    text_repair(reason);
    text_blank_controls(reason, true);
    process->reason = text_is_blank(reason) ? "The lab failed, and gave no reason." : reason;
    process->cause = cause;
}

LabProcess *lab_process_refuse(Arena *arena, const char *cause, const char *reason) {
    LabProcess *process = create(arena);
    lab_process_fail(process, cause, "%s", reason);
    return process;
}

static bool spawn(LabProcess *process, Error *error) {
    const LabTask *task = &process->task;
    int input = lab_task_open_request(process->arena, task);
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    bool started = false;
    if (input < 0 || pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0) {
        error_set(error, "cannot make a pipe: %s", strerror(errno));
    } else {
        const char *scratch;
        ChildOptions options = lab_task_options(process->arena, task, &scratch);
        options.input_fd = input;
        options.output_fd = output[1];
        options.errors_fd = errors[1];
        started = keeper_start(&process->keeper, &options, scratch, error);
        fcntl(output[0], F_SETFL, O_NONBLOCK);
        fcntl(errors[0], F_SETFL, O_NONBLOCK);
    }
    process->output_stream.fd = output[0];
    process->error_stream.fd = errors[0];
    close_descriptor(&input);
    close_descriptor(&output[1]);
    close_descriptor(&errors[1]);
    return started;
}

static const char *install_advice(const LabProcess *process) {
    const char *install = process->task.lab->install;
    return install != NULL ? arena_printf(process->arena, "\n%s", install) : "";
}

LabProcess *lab_process_start(Arena *arena, const LabTask *task) {
    LabProcess *process = create(arena);
    process->task = *task;
    process->output.echo = task->echo;
    process->output.is_assay_lab = task->folder == NULL;
    if (task->time_limit_s == 0) {
        process->task.time_limit_s = task->lab->time_limit_s;
    }
    bool on_gpu = text_equal(task->place.backend, "cuda");
    process->memory_limit_mb = task->lab->memory_limit_mb + (on_gpu ? CUDA_LIBRARIES_MB : 0);
    Error error;
    if (task->lab->requires_gpu && !on_gpu) {
        lab_process_fail(process, "lab", "The lab requires a GPU, and the back end is %s.",
                         task->place.backend);
        return process;
    }
    if (task->folder != NULL && !lab_program_check(arena, task->folder, &error)) {
        lab_process_fail(process, "lab", "The lab cannot start: %s.%s", error.message,
                         install_advice(process));
        return process;
    }
    process->run_hash = task->folder != NULL ? lab_program_hash(arena, task->folder) : NULL;
    lab_environment_hide_secrets();
    if (!spawn(process, &error)) {
        lab_process_fail(process, task->folder != NULL ? "lab" : "infrastructure",
                         "The lab cannot start: %s.", error.message);
    }
    process->started_at = clock_seconds();
    process->deadline = process->started_at + process->task.time_limit_s;
    return process;
}

/* False if there was nothing to read. */
static bool read_stream(LabProcess *process, LabStream *stream) {
    char piece[65536];
    ssize_t length = stream->fd >= 0 ? read(stream->fd, piece, sizeof piece) : 0;
    if (length <= 0) {
        if (length == 0 || errno != EAGAIN) {
            close_descriptor(&stream->fd);
        }
        return false;
    }
    stream->length += (size_t)length;
    (stream == &process->output_stream ? lab_output_read : lab_output_read_errors)(
        &process->output, piece, (size_t)length);
    return true;
}

static bool check_output_size(LabProcess *process) {
    if (process->output_stream.length > (size_t)MAX_OUTPUT_MIB << 20) {
        lab_process_fail(process, "lab", "The lab printed more than its output limit of %d MiB.",
                         MAX_OUTPUT_MIB);
    } else if (process->error_stream.length > (size_t)MAX_ERRORS_MIB << 20) {
        lab_process_fail(process, "lab",
                         "The lab printed more than its output limit of %d MiB on standard error.",
                         MAX_ERRORS_MIB);
    }
    return !lab_process_has_ended(process);
}

static void judge_result(LabProcess *process) {
    json_t *result = process->output.result;
    Error error;
    if (process->output.result_count > 1) {
        lab_process_fail(process, "lab",
                         "The lab printed %zu results. It must print one, for all the seeds.",
                         process->output.result_count);
    } else if (!json_is_object(result)) {
        lab_process_fail(process, "lab", "The lab's output is not a result: it is %s.",
                         json_type_name(result));
    } else if (process->task.folder != NULL &&
               !lab_task_accept_result(process->arena, &process->task, process->run_hash, result,
                                       &error)) {
        lab_process_fail(process, "lab", "The lab's result was refused: %s.", error.message);
    } else {
        process->result = result;
    }
}

static void fail_as_it_said(LabProcess *process) {
    lab_process_fail(process, process->output.retry ? "infrastructure" : "lab", "%s",
                     process->output.failure);
}

static void judge_exit(LabProcess *process) {
    int status = keeper_read_status(&process->keeper);
    keeper_stop(&process->keeper);
    while (read_stream(process, &process->output_stream) ||
           read_stream(process, &process->error_stream)) {
        if (!check_output_size(process)) {
            return;
        }
    }
    Error error;
    bool has_answered = lab_output_finish(&process->output, &error);
    const char *end = child_describe_end(process->arena, status);
    if (process->output.failure != NULL) {
        fail_as_it_said(process);
    } else if (WIFSIGNALED(status) &&
               (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGTERM)) {
        /* Someone else did that, such as the kernel when short of memory. */
        lab_process_fail(process, "infrastructure", "The lab %s.", end);
    } else if (status != 0) {
        const char *last_words = lab_output_last_words(&process->output);
        bool lacks_program = WIFEXITED(status) && WEXITSTATUS(status) == COMMAND_NOT_FOUND;
        const char *joint = strchr(last_words, '\n') != NULL ? ":\n" : ": ";
        lab_process_fail(process, process->output.retry ? "infrastructure" : "lab",
                         "The lab %s%s%s%s", end, *last_words ? joint : ".", last_words,
                         lacks_program ? install_advice(process) : "");
    } else if (!has_answered) {
        lab_process_fail(process, "lab", "The lab's output is not a result: %s.", error.message);
    } else {
        judge_result(process);
    }
}

static bool is_over_memory(LabProcess *process) {
    double before = clock_seconds();
    if (before < process->next_weighing) {
        return false;
    }
    int64_t used = process_tree_memory_mb(process->keeper.pid, process->memory_limit_mb);
    /* Among thousands of processes, looking must not take a core. */
    process->next_weighing = before + fmin(fmax(10 * (clock_seconds() - before), CHECK_EVERY_S), 1);
    return used > process->memory_limit_mb;
}

static void check_limits(LabProcess *process) {
    if (process->output.failure != NULL) {
        process->deadline = fmin(process->deadline, clock_seconds() + LAST_WORDS_S);
    }
    if (!check_output_size(process)) {
        return;
    }
    bool is_late = clock_seconds() > process->deadline;
    if (is_late && process->output.failure != NULL) {
        fail_as_it_said(process);
    } else if (is_late) {
        lab_process_fail(process, "lab", "The lab ran past its time limit of %.0f s.%s",
                         process->task.time_limit_s,
                         process->output.result != NULL ? " It gave a result, but did not exit."
                                                        : "");
    } else if (is_over_memory(process)) {
        lab_process_fail(process, "lab", "The lab went over its memory limit of %" PRId64 " MB.",
                         process->memory_limit_mb);
    }
}

void lab_process_watch(LabProcess *process, double seconds, int stop_fd) {
    double until = clock_seconds() + seconds;
    while (!lab_process_has_ended(process) && clock_seconds() < until) {
        struct pollfd watched[] = {{stop_fd, POLLIN, 0},
                                   {process->keeper.socket, POLLIN, 0},
                                   {process->output_stream.fd, POLLIN, 0},
                                   {process->error_stream.fd, POLLIN, 0}};
        poll(watched, COUNT_OF(watched), (int)(CHECK_EVERY_S * 1000));
        if (watched[0].revents != 0) {
            return;
        }
        if (watched[1].revents != 0) {
            judge_exit(process);
            return;
        }
        read_stream(process, &process->output_stream);
        read_stream(process, &process->error_stream);
        check_limits(process);
    }
}

LabProcess *lab_process_run(Arena *arena, const LabTask *task,
                            void (*on_progress)(double fraction, const char *note)) {
    LabProcess *process = lab_process_start(arena, task);
    for (size_t told = 0; !lab_process_has_ended(process);) {
        lab_process_watch(process, CHECK_EVERY_S, -1);
        if (on_progress != NULL && process->output.progress_count > told) {
            told = process->output.progress_count;
            on_progress(process->output.progress, process->output.note);
        }
    }
    return process;
}
