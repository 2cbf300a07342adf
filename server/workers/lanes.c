#include "server/workers/lanes.h"

#include <stdlib.h>

/* What a lane may hold of the threads and of the queue, as docs/operator/limits.md states. */
static const struct {
    size_t thread_eighths;
    size_t queue_eighths;
} shares[] = {
    [COST_SLIGHT] = {8, 8},
    [COST_USUAL] = {2, 4},
    [COST_GREAT] = {1, 2},
};

enum {
    ALL_LIMITED_EIGHTHS = 6, /* of the threads, so that some are always left for the slight */
};

/* A batch costs PostgreSQL little more than one request does, so many small ones waste it. */
#define ENOUGH_FOR_A_BATCH (MAX_BATCH / 2)
#define GATHERING_S 0.01

/* Many batches at once only hold memory and meet each other's locks, unless they are stuck. */
#define STUCK_S 0.1

struct Lane {
    const Route *route;
    Cost cost;
    STAILQ_HEAD(, Request) requests;
    size_t waiting;
    size_t threads;
    double taken_at; /* when a thread last took from it */
    TAILQ_ENTRY(Lane) link;
};

static size_t share_of(size_t whole, size_t eighths) {
    size_t share = whole * eighths / 8;
    return share > 0 ? share : 1;
}

void lanes_init(Lanes *lanes, size_t threads, size_t capacity, bool is_single) {
    *lanes = (Lanes){.threads = threads, .capacity = capacity, .is_single = is_single};
    TAILQ_INIT(&lanes->turns);
}

static Lane *open_lane(Lanes *lanes, const Route *route, Cost cost) {
    Lane *lane;
    TAILQ_FOREACH(lane, &lanes->turns, link) {
        if (lane->route == route && lane->cost == cost) {
            return lane;
        }
    }
    lane = memory_require(calloc(1, sizeof(Lane)));
    lane->route = route;
    lane->cost = cost;
    STAILQ_INIT(&lane->requests);
    TAILQ_INSERT_TAIL(&lanes->turns, lane, link);
    return lane;
}

bool lanes_add(Lanes *lanes, Request *request) {
    if (lanes->waiting == lanes->capacity) {
        return false;
    }
    Lane *lane = lanes->is_single ? open_lane(lanes, NULL, COST_SLIGHT)
                                  : open_lane(lanes, request->route, request->cost);
    if (lane->waiting == share_of(lanes->capacity, shares[lane->cost].queue_eighths)) {
        return false;
    }
    STAILQ_INSERT_TAIL(&lane->requests, request, in_lane);
    lane->waiting++;
    lanes->waiting++;
    return true;
}

static bool has_batches(const Lane *lane) {
    return lane->route != NULL && lane->route->handle_together != NULL;
}

static bool is_held_back(const Lanes *lanes, const Lane *lane, double now) {
    if (!has_batches(lane) || lane->threads == 0) {
        return false;
    }
    if (lane->threads >= lanes->threads / 2) {
        return now < lane->taken_at + STUCK_S;
    }
    return lane->waiting < ENOUGH_FOR_A_BATCH && now < lane->taken_at + GATHERING_S;
}

static Lane *next_turn(const Lanes *lanes, double now) {
    bool limited_may_go = lanes->limited_threads < share_of(lanes->threads, ALL_LIMITED_EIGHTHS);
    Lane *lane;
    TAILQ_FOREACH(lane, &lanes->turns, link) {
        if (lane->waiting > 0 && !is_held_back(lanes, lane, now) &&
            (lane->cost == COST_SLIGHT || limited_may_go) &&
            lane->threads < share_of(lanes->threads, shares[lane->cost].thread_eighths)) {
            break;
        }
    }
    return lane;
}

bool lanes_can_give(const Lanes *lanes, double now) {
    return next_turn(lanes, now) != NULL;
}

Lane *lanes_take(Lanes *lanes, Batch *batch, double now) {
    Lane *lane = next_turn(lanes, now);
    if (lane == NULL) {
        return NULL;
    }
    size_t most = has_batches(lane) ? MAX_BATCH : 1;
    for (; batch->count < most && lane->waiting > 0; lane->waiting--, lanes->waiting--) {
        batch_add(batch, STAILQ_FIRST(&lane->requests));
        STAILQ_REMOVE_HEAD(&lane->requests, in_lane);
    }
    lane->threads++;
    lane->taken_at = now;
    lanes->limited_threads += lane->cost != COST_SLIGHT;
    TAILQ_REMOVE(&lanes->turns, lane, link);
    TAILQ_INSERT_TAIL(&lanes->turns, lane, link);
    return lane;
}

void lanes_release(Lanes *lanes, Lane *lane) {
    lane->threads--;
    lanes->limited_threads -= lane->cost != COST_SLIGHT;
    if (lane->threads == 0 && lane->waiting == 0) {
        TAILQ_REMOVE(&lanes->turns, lane, link);
        free(lane);
    }
}
