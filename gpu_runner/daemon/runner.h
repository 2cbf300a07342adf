/* What the parts of assay-runner share. It has one thread, and does one job at a time. */
#pragma once

#include "common/api_client.h"

typedef struct {
    ApiClient *client;
    int stop_fd;
    const char *lab_program;
    const char *backend; /* "cpu" or "cuda": what the probe chose */
    int64_t device;
    int64_t device_memory_mb; /* 0: no cap, but for an admin's */
    int64_t max_job_seconds;  /* 0: each lab's own limit */
} Runner;

/* Whether an HTTP status means that asking again would not help. */
static inline bool is_refusal(long status) {
    return status / 100 == 4 && status != 429;
}
