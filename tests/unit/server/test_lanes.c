#include "server/workers/lanes.h"
#include "tests/unit/support/dice.h"
#include "tests/unit/support/test.h"

enum {
    THREADS = 8,
    CAPACITY = 64,
};

static void serve_together(Batch batch) {
    (void)batch;
}

static const Route routes[8] = {{.handle_together = serve_together}};
static const Route *const reading = &routes[0];

static bool add(Arena *arena, Lanes *lanes, const Route *route, Cost cost) {
    Request *request = ARENA_NEW(arena, Request);
    request->route = route;
    request->cost = cost;
    return lanes_add(lanes, request);
}

typedef struct {
    Lane *lane;
    const Request *first;
    size_t count;
} Taken;

static Taken take(Lanes *lanes) {
    Batch batch = {0};
    Lane *lane = lanes_take(lanes, &batch, 0);
    return (Taken){lane, batch.requests[0], batch.count};
}

static size_t drain(Lanes *lanes) {
    size_t count = 0;
    for (Taken taken = take(lanes); taken.lane != NULL; taken = take(lanes)) {
        count += taken.count;
        lanes_release(lanes, taken.lane);
    }
    return count;
}

static void a_flood_of_long_mocks_holds_one_thread_and_delays_no_usual_one(void **state) {
    Lanes lanes;
    lanes_init(&lanes, THREADS, CAPACITY, false);
    while (add(*state, &lanes, &routes[1], COST_GREAT)) {
    }
    assert_int_equal(lanes.waiting, CAPACITY / 4);
    Taken great = take(&lanes);
    assert_false(lanes_can_give(&lanes, 0));
    assert_true(add(*state, &lanes, &routes[1], COST_USUAL));
    Taken usual = take(&lanes);
    assert_int_equal(usual.first->cost, COST_USUAL);
    lanes_release(&lanes, great.lane);
    lanes_release(&lanes, usual.lane);
    assert_int_equal(drain(&lanes), CAPACITY / 4 - 1);
}

static void a_single_lane_keeps_the_order_of_arrival(void **state) {
    Lanes lanes;
    lanes_init(&lanes, 1, 3, true);
    const Route *order[] = {&routes[1], &routes[1], &routes[2]};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        assert_true(add(*state, &lanes, order[i], COST_GREAT));
    }
    assert_false(add(*state, &lanes, &routes[3], COST_USUAL));
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        Taken taken = take(&lanes);
        assert_ptr_equal(taken.first->route, order[i]);
        lanes_release(&lanes, taken.lane);
    }
}

static void reads_wait_for_a_batch_under_way_unless_they_are_many_or_it_is_slow(void **state) {
    Lanes lanes;
    lanes_init(&lanes, THREADS, CAPACITY, false);
    assert_true(add(*state, &lanes, reading, COST_SLIGHT));
    Taken first = take(&lanes);
    assert_int_equal(first.count, 1);
    for (size_t i = 0; i < MAX_BATCH / 2; i++) {
        assert_false(lanes_can_give(&lanes, 0.005));
        assert_true(add(*state, &lanes, reading, COST_SLIGHT));
        assert_true(lanes_can_give(&lanes, 0.02));
    }
    Taken many = take(&lanes);
    assert_int_equal(many.count, MAX_BATCH / 2);
    assert_true(add(*state, &lanes, reading, COST_SLIGHT));
    lanes_release(&lanes, first.lane);
    lanes_release(&lanes, many.lane);
    assert_int_equal(drain(&lanes), 1);
}

static void batches_take_more_than_half_the_threads_only_if_they_are_stuck(void **state) {
    Lanes lanes;
    lanes_init(&lanes, THREADS, (size_t)THREADS * MAX_BATCH, false);
    while (add(*state, &lanes, reading, COST_SLIGHT)) {
    }
    Lane *lane = NULL;
    for (size_t i = 0; i < THREADS / 2; i++) {
        lane = take(&lanes).lane;
        assert_non_null(lane);
    }
    assert_false(lanes_can_give(&lanes, 0.05));
    assert_true(lanes_can_give(&lanes, 0.2));
    for (size_t i = 0; i < THREADS / 2; i++) {
        lanes_release(&lanes, lane);
    }
    assert_int_equal(drain(&lanes), THREADS / 2 * MAX_BATCH);
}

static void whatever_else_comes_a_read_finds_a_thread_and_all_are_served(void **state) {
    Dice dice = dice_seeded(5);
    Lanes lanes;
    lanes_init(&lanes, THREADS, 4096, false);
    Lane *held[THREADS] = {0};
    size_t held_count = 0;
    size_t unserved = 0;
    for (size_t round = 0; round < 1000; round++) {
        unserved += add(*state, &lanes, &routes[1 + dice_below(&dice, COUNT_OF(routes) - 1)],
                        dice_below(&dice, 2) ? COST_USUAL : COST_GREAT);
        if (held_count > 0 && dice_below(&dice, 2)) {
            size_t index = dice_below(&dice, held_count);
            lanes_release(&lanes, held[index]);
            held[index] = held[--held_count];
        }
        for (; lanes_can_give(&lanes, 0); unserved--) {
            assert_in_range(held_count, 0, THREADS - 3);
            held[held_count++] = take(&lanes).lane;
        }
        assert_true(add(*state, &lanes, reading, COST_SLIGHT));
        assert_true(add(*state, &lanes, reading, COST_SLIGHT));
        Taken reads = take(&lanes);
        assert_ptr_equal(reads.first->route, reading);
        assert_int_equal(reads.count, 2);
        lanes_release(&lanes, reads.lane);
    }
    while (held_count > 0) {
        lanes_release(&lanes, held[--held_count]);
    }
    assert_int_equal(drain(&lanes), unserved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_flood_of_long_mocks_holds_one_thread_and_delays_no_usual_one),
        TEST(a_single_lane_keeps_the_order_of_arrival),
        TEST(reads_wait_for_a_batch_under_way_unless_they_are_many_or_it_is_slow),
        TEST(batches_take_more_than_half_the_threads_only_if_they_are_stuck),
        TEST(whatever_else_comes_a_read_finds_a_thread_and_all_are_served),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
