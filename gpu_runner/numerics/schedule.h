/* The learning rate rises in a line over the warm-up, and falls in a line over all the steps. */
#pragma once

typedef struct {
    double peak;
    int warmup_steps; /* 0 for none */
    int steps;
} Schedule;

double schedule_rate(const Schedule *schedule, int step); /* `step` counts from 1 */
