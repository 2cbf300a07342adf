#include "gpu_runner/labs/evaluation/toolkit/repeat.h"

#include <math.h>

#include "core/base/text.h"

void repeat_record(Repeat *repeat, const char *arm, const char *metric, double value) {
    const Lab *lab = repeat->run->lab;
    size_t row = 0;
    size_t column = 0;
    while (row < lab->arm_count && !text_equal(lab->arms[row].name, arm)) {
        row++;
    }
    while (column < lab->metric_count && !text_equal(lab->metrics[column].name, metric)) {
        column++;
    }
    /* A misspelt name leaves its metric without a value, and the result's check then names it. */
    if (row < lab->arm_count && column < lab->metric_count) {
        RunningMean *mean = &repeat->means[row * lab->metric_count + column];
        mean->sum += value;
        mean->count++;
    }
}

double repeat_setting(const Repeat *repeat, double without, double with) {
    return without + repeat->cause * (with - without);
}

size_t repeat_count(const Repeat *repeat, size_t without, size_t with) {
    return (size_t)round(repeat_setting(repeat, (double)without, (double)with));
}

double repeat_normal(Repeat *repeat) {
    return generator_normal(&repeat->generator);
}

double repeat_between(Repeat *repeat, double low, double high) {
    return low + (high - low) * generator_uniform(&repeat->generator);
}

bool repeat_flip(Repeat *repeat, double chance) {
    return generator_uniform(&repeat->generator) < chance;
}

double repeat_successes(Repeat *repeat, uint32_t trials, double chance) {
    return generator_binomial(&repeat->generator, trials, chance);
}

size_t *repeat_shuffle(Repeat *repeat, size_t count) {
    size_t *order = ARENA_ARRAY(repeat->arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        size_t other = generator_bits(&repeat->generator) % (i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

double *repeat_zeros(Repeat *repeat, size_t count) {
    return ARENA_ARRAY(repeat->arena, double, count);
}
