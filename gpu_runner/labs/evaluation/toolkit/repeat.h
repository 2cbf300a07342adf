/* One repeat of a study, with its own memory and random numbers. One thread uses it. */
#pragma once

#include "gpu_runner/labs/experiment.h"
#include "gpu_runner/numerics/generator.h"

typedef struct {
    double sum;
    size_t count;
} RunningMean;

typedef struct {
    Arena *arena; /* owns all that the toolkit returns */
    Generator generator;
    const LabRun *run;
    double cause;       /* the parameter */
    RunningMean *means; /* for each of the lab's arms, one for each of its metrics */
} Repeat;

/* A seed's metric is the mean of all that its repeats record. The lab must have these names. */
void repeat_record(Repeat *repeat, const char *arm, const char *metric, double value);

/* A setting that moves in a line from `without` to `with`, as the cause goes from 0 to 1. */
double repeat_setting(const Repeat *repeat, double without, double with);
size_t repeat_count(const Repeat *repeat, size_t without, size_t with);

double repeat_normal(Repeat *repeat);
double repeat_between(Repeat *repeat, double low, double high);
bool repeat_flip(Repeat *repeat, double chance);
double repeat_successes(Repeat *repeat, uint32_t trials, double chance);

/* The numbers below `count`, in a random order. */
size_t *repeat_shuffle(Repeat *repeat, size_t count);

double *repeat_zeros(Repeat *repeat, size_t count);
