#include "gpu_runner/daemon/lab_child.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/child.h"
#include "common/clock.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/labs/lab.h"

enum {
    MAX_OUTPUT_BYTES = 1 << 20,
    MAX_LOG_BYTES = 32 << 10,
    /* On top of a lab's own limit: the driver and cuBLASLt load their kernels into host memory. */
    CUDA_LIBRARIES_MB = 4096,
    NICENESS = 15, /* the site may share these cores */
};

#define CHECK_EVERY_S 0.05

static void kill_child(LabChild *child) {
    if (child->pid > 0) {
        child_stop(child->pid, SIGKILL, 0);
        child->pid = 0;
    }
}

static void close_pipe(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void release_child(void *object) {
    LabChild *child = object;
    kill_child(child);
    close_pipe(&child->output_fd);
    close_pipe(&child->errors_fd);
    buffer_free(&child->output);
    buffer_free(&child->errors);
    buffer_free(&child->log);
}

bool lab_child_has_ended(const LabChild *child) {
    return child->result != NULL || child->cause != NULL;
}

void lab_child_fail(LabChild *child, const char *cause, const char *format, ...) {
    kill_child(child);
    va_list arguments;
    va_start(arguments, format);
    child->reason = arena_vprintf(child->arena, format, arguments);
    va_end(arguments);
    child->cause = cause;
}

/* The lower of the operator's cap and an admin's. 0 is none. */
static int64_t device_memory_cap(const Runner *runner, const json_t *claim) {
    int64_t admins = json_member_integer(claim, "device_memory_mb");
    int64_t own = runner->device_memory_mb;
    return own == 0 || (admins != 0 && admins < own) ? admins : own;
}

static Strings command_line(Arena *arena, const Runner *runner, const Lab *lab,
                            const json_t *claim) {
    Strings seeds = {0};
    const json_t *seed_list = json_object_get(claim, "seeds");
    for (size_t i = 0; i < json_array_size(seed_list); i++) {
        strings_add(arena, &seeds, json_to_text(arena, json_array_get(seed_list, i)));
    }
    Strings words = {0};
    Strings fixed =
        ARGUMENTS(runner->lab_program, "run", lab->name, "--json", "--progress", "--backend",
                  runner->backend, "--seeds", strings_join(arena, &seeds, ","));
    strings_extend(arena, &words, &fixed);
    strings_add(arena, &words, arena_printf(arena, "--device=%" PRId64, runner->device));
    strings_add(
        arena, &words,
        arena_printf(arena, "--device-memory-mb=%" PRId64, device_memory_cap(runner, claim)));
    const char *name;
    json_t *value;
    json_object_foreach (json_object_get(claim, "params"), name, value) {
        const char *text =
            json_is_string(value) ? json_string_value(value) : json_to_text(arena, value);
        strings_add(arena, &words, arena_printf(arena, "--set=%s=%s", name, text));
    }
    return words;
}

static bool spawn(LabChild *child, Strings arguments, Error *error) {
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    if (pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0) {
        error_set(error, "cannot make a pipe: %s", strerror(errno));
    } else {
        child->pid = child_start(&(ChildOptions){arguments, .environment = LAB_ENVIRONMENT,
                                                 .output_fd = output[1], .errors_fd = errors[1],
                                                 .niceness = NICENESS},
                                 error);
    }
    child->output_fd = output[0];
    child->errors_fd = errors[0];
    close_pipe(&output[1]);
    close_pipe(&errors[1]);
    return child->pid > 0;
}

LabChild *lab_child_start(Arena *arena, const Runner *runner, const json_t *claim) {
    LabChild *child = ARENA_NEW(arena, LabChild);
    *child = (LabChild){.arena = arena, .output_fd = -1, .errors_fd = -1};
    arena_defer(arena, release_child, child);
    Error error;
    const char *name = json_member_text(claim, "lab");
    const Lab *lab = lab_find(&all_labs, name != NULL ? name : "", &error);
    if (lab == NULL || !spawn(child, command_line(arena, runner, lab, claim), &error)) {
        lab_child_fail(child, "infrastructure", "%s", error.message);
        return child;
    }
    child->time_limit_s =
        runner->max_job_seconds > 0 ? (int)runner->max_job_seconds : lab->time_limit_s;
    child->memory_limit_mb =
        lab->memory_limit_mb + (text_equal(runner->backend, "cuda") ? CUDA_LIBRARIES_MB : 0);
    child->deadline = clock_seconds() + child->time_limit_s;
    return child;
}

static void read_line(LabChild *child, const char *line) {
    static const char progress_prefix[] = "progress ";
    if (text_starts_with(line, progress_prefix)) {
        char *note;
        child->progress = fmin(fmax(strtod(line + strlen(progress_prefix), &note), 0), 1);
        snprintf(child->note, sizeof child->note, "%s", note + strspn(note, " "));
        return;
    }
    if (text_equal(line, "retry")) {
        child->blames_device = true;
        return;
    }
    if (*line != '\0' && !text_starts_with(line, "See '")) {
        snprintf(child->last_complaint, sizeof child->last_complaint, "%s", line);
    }
    buffer_printf(&child->log, "%s\n", line);
    if (child->log.length > MAX_LOG_BYTES) {
        buffer_consume(&child->log, child->log.length - MAX_LOG_BYTES);
    }
}

static void read_lines(LabChild *child) {
    Buffer *pending = &child->errors;
    while (pending->length > 0) {
        const char *newline = memchr(pending->data, '\n', pending->length);
        if (newline == NULL && child->errors_fd >= 0 && pending->length < MAX_LOG_BYTES) {
            return;
        }
        size_t length = newline != NULL ? (size_t)(newline - pending->data) : pending->length;
        pending->data[length] = '\0';
        read_line(child, pending->data);
        buffer_consume(pending, length + (newline != NULL));
    }
}

static void read_pipe(int *descriptor, Buffer *buffer) {
    char piece[16384];
    ssize_t length = read(*descriptor, piece, sizeof piece);
    if (length > 0) {
        buffer_append_bytes(buffer, piece, (size_t)length);
    } else {
        close_pipe(descriptor);
    }
}

/* Resident memory, since OpenBLAS and CUDA both reserve far more address space than they use. */
static long resident_mb(pid_t pid) {
    char text[128];
    snprintf(text, sizeof text, "/proc/%d/statm", (int)pid);
    FILE *file = fopen(text, "re");
    if (file == NULL) {
        return 0;
    }
    const char *second_field = fgets(text, sizeof text, file) != NULL ? strchr(text, ' ') : NULL;
    fclose(file);
    return second_field != NULL ? strtol(second_field, NULL, 10) * sysconf(_SC_PAGESIZE) >> 20 : 0;
}

static void judge_exit(LabChild *child, int status) {
    child->pid = 0;
    const char *end = child_describe_end(child->arena, status);
    if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGTERM)) {
        /* Someone else did that, such as the kernel when short of memory. */
        lab_child_fail(child, "infrastructure", "The lab %s.", end);
        return;
    }
    if (status != 0) {
        lab_child_fail(child, child->blames_device ? "infrastructure" : "lab", "The lab %s%s%s",
                       end, *child->last_complaint ? ": " : ".", child->last_complaint);
        return;
    }
    Error error = {"it is not an object"};
    json_t *result =
        json_parse(child->arena, buffer_text(&child->output), child->output.length, &error);
    if (json_is_object(result)) {
        child->result = result;
    } else {
        lab_child_fail(child, "lab", "The lab's output is not a result: %s.", error.message);
    }
}

static void check_child(LabChild *child) {
    int status;
    bool pipes_closed = child->output_fd < 0 && child->errors_fd < 0;
    if (pipes_closed && child_wait(child->pid, CHECK_EVERY_S, &status)) {
        judge_exit(child, status);
    } else if (child->output.length > MAX_OUTPUT_BYTES) {
        lab_child_fail(child, "lab", "The lab printed more than %d bytes.", MAX_OUTPUT_BYTES);
    } else if (clock_seconds() > child->deadline) {
        lab_child_fail(child, "lab", "The lab ran past its time limit of %d s.",
                       child->time_limit_s);
    } else if (resident_mb(child->pid) > child->memory_limit_mb) {
        lab_child_fail(child, "lab", "The lab went over its memory limit of %d MB.",
                       child->memory_limit_mb);
    }
}

void lab_child_watch(LabChild *child, double seconds, int stop_fd) {
    double until = clock_seconds() + seconds;
    while (!lab_child_has_ended(child) && clock_seconds() < until) {
        struct pollfd watched[] = {
            {stop_fd, POLLIN, 0}, {child->output_fd, POLLIN, 0}, {child->errors_fd, POLLIN, 0}};
        poll(watched, COUNT_OF(watched), (int)(CHECK_EVERY_S * 1000));
        if (watched[0].revents != 0) {
            return;
        }
        if (watched[1].revents != 0) {
            read_pipe(&child->output_fd, &child->output);
        }
        if (watched[2].revents != 0) {
            read_pipe(&child->errors_fd, &child->errors);
            read_lines(child);
        }
        check_child(child);
    }
}
