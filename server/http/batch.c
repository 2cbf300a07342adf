#include "server/http/batch.h"

#include "server/http/request.h"

Batch batch_of(Request *request) {
    return (Batch){{request}, 1};
}

void batch_add(Batch *batch, Request *request) {
    batch->requests[batch->count++] = request;
}

Request *batch_take_first(Batch *batch) {
    Request *first = batch->requests[0];
    batch->count--;
    for (size_t i = 0; i < batch->count; i++) {
        batch->requests[i] = batch->requests[i + 1];
    }
    return first;
}

Batch batch_unanswered(Batch batch) {
    Batch unanswered = {0};
    for (size_t i = 0; i < batch.count; i++) {
        if (batch.requests[i]->reply.status == 0) {
            batch_add(&unanswered, batch.requests[i]);
        }
    }
    return unanswered;
}

Strings batch_path_values(Arena *arena, Batch batch) {
    Strings values = {0};
    for (size_t i = 0; i < batch.count; i++) {
        strings_add(arena, &values, batch.requests[i]->path_values[0]);
    }
    return values;
}
