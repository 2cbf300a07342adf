/* Requests for one route that are served together. A lone request is a batch of one. */
#pragma once

#include "server/http/reply.h"

enum {
    MAX_BATCH = 32
};

typedef struct {
    Request *requests[MAX_BATCH];
    size_t count;
} Batch;

Batch batch_of(Request *request);
void batch_add(Batch *batch, Request *request);
Request *batch_take_first(Batch *batch);

/* Those that have no reply yet. */
Batch batch_unanswered(Batch batch);

/* The first path value of each. */
Strings batch_path_values(Arena *arena, Batch batch);
