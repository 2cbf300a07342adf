/* What a request costs, which decides the lane that it waits in (server/workers/lanes.h). */
#pragma once

#include "server/http/request.h"

enum {
    COST_MANY_QUESTIONS = 200, /* a run or a mock with more costs greatly; no real exam has */
};

/* From what is known before its handler runs. */
Cost cost_estimate(const Request *request);

/* For a handler that learns how many questions it has to deal with. If they are too many for the
 * request's lane, gives a refusal to return. That undoes the handler's work, and the loop queues
 * the request again as one of great cost. */
bool cost_admits(Request *request, int64_t questions, Reply *refusal);
