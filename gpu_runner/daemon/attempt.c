#include "gpu_runner/daemon/attempt.h"

#include <math.h>

#include "common/clock.h"
#include "common/log.h"
#include "common/stop_signal.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "gpu_runner/daemon/health.h"

#define REPORT_EVERY_S 0.5 /* well inside the shortest lease, and enough for a progress bar */
#define DELIVER_FOR_S 600  /* a result is worth keeping through a server's restart */

typedef struct {
    const Runner *runner;
    const json_t *claim;
    const char *job;
} Attempt;

/* Takes the reference to `body`. The state is NULL unless the server accepted the call. */
static const char *post(const Attempt *attempt, Arena *arena, const char *what, json_t *body,
                        long *status) {
    json_object_set(body, "attempt_token", json_object_get(attempt->claim, "attempt_token"));
    ApiCall call = {
        .method = "POST",
        .path = arena_printf(arena, "/runner/jobs/%s/%s", attempt->job, what),
        .body = arena_json(arena, body),
        .timeout_s = fmin(fmax((double)json_member_integer(attempt->claim, "lease_s") / 3, 2), 10),
    };
    ApiReply reply;
    Error error;
    if (!api_client_call(attempt->runner->client, arena, call, &reply, &error)) {
        log_event(reply.status / 100 == 4 ? LOG_WARNING : LOG_DEBUG, "the server took no report",
                  LOG_TEXT("job", attempt->job), LOG_TEXT("cause", error.message));
    } else {
        health_note_contact();
    }
    *status = reply.status;
    return json_member_text(reply.body, "state");
}

/* False once the job is no longer this attempt's. A server that is away changes nothing: if it is
 * back before the job goes to another runner, the work still counts. */
static bool report_progress(const Attempt *attempt, const LabProcess *child) {
    Arena *arena = arena_create();
    long status;
    const char *state =
        post(attempt, arena, "progress",
             json_pack("{s:f, s:o}", "progress", child->output.progress, "note",
                       json_from_text(*child->output.note ? child->output.note : NULL)),
             &status);
    bool carry_on = state != NULL ? text_equal(state, "running") : !is_refusal(status);
    arena_destroy(arena);
    return carry_on;
}

static void deliver(const Attempt *attempt, const LabProcess *child) {
    double deadline = clock_seconds() + DELIVER_FOR_S;
    const char *state;
    long status;
    do {
        json_t *body = child->result != NULL ? json_pack("{s:O}", "result", child->result)
                                             : json_pack("{s:s, s:o}", "cause", child->cause,
                                                         "reason", json_from_text(child->reason));
        json_object_set_new(body, "log", json_from_text(lab_output_log(&child->output)));
        Arena *arena = arena_create();
        state = post(attempt, arena, child->result != NULL ? "result" : "failure", body, &status);
        state = state != NULL ? arena_copy(child->arena, state) : NULL;
        arena_destroy(arena);
    } while (state == NULL && !is_refusal(status) && clock_seconds() < deadline &&
             !stop_signal_wait(attempt->runner->stop_fd, 1));
    log_event(state != NULL ? LOG_INFO : LOG_WARNING,
              state != NULL ? "attempt ended" : "could not report the end of an attempt",
              LOG_TEXT("job", attempt->job), LOG_TEXT("state", state),
              LOG_TEXT("reason", child->reason));
}

void attempt_run(const Runner *runner, const Offer *offer, const json_t *claim) {
    Attempt attempt = {runner, claim, json_member_text(claim, "job")};
    Arena *arena = arena_create();
    LabProcess *child = offer_start_job(arena, runner, offer, claim);
    log_event(LOG_INFO, "attempt started", LOG_TEXT("job", attempt.job),
              LOG_TEXT("lab", json_member_text(claim, "lab")),
              LOG_NUMBER("pid", child->keeper.program));
    bool is_ours = true;
    while (is_ours) {
        lab_process_watch(child, REPORT_EVERY_S, runner->stop_fd);
        if (!lab_process_has_ended(child) && stop_signal_wait(runner->stop_fd, 0)) {
            lab_process_fail(child, "shutdown", "The runner was stopped.");
        }
        if (lab_process_has_ended(child)) {
            break;
        }
        is_ours = report_progress(&attempt, child);
    }
    if (is_ours) {
        deliver(&attempt, child);
    } else {
        log_event(LOG_INFO, "the job was cancelled or taken back", LOG_TEXT("job", attempt.job));
    }
    arena_destroy(arena);
}
