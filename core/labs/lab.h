/* What each lab is: its parameters, arms and metrics. The experiments are in gpu_runner/labs. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "core/base/error.h"
#include "core/base/list.h"

/* A NULL-terminated list, for the tables that describe a lab. */
#define LAB_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef enum {
    LAB_PARAM_INTEGER,
    LAB_PARAM_REAL,
    LAB_PARAM_CHOICE,
} LabParamType;

typedef struct {
    const char *choice;
    const char *title;
} LabChoiceTitle;

typedef struct {
    const char *name;
    const char *title;
    const char *help;
    LabParamType type;
    int multiple_of; /* an integer must be a multiple of this, unless it is 0 */
    double minimum;  /* both bounds are allowed */
    double maximum;
    double fallback;
    const char *const *choices;          /* NULL-terminated; the first is the default */
    const LabChoiceTitle *choice_titles; /* NULL, or ended by an item with no choice */
    const char *const *studies; /* those that use it, NULL-terminated; NULL means every study */
} LabParam;

typedef struct {
    const char *name;
    const char *title;
    /* The value of the parameter `study` with which it runs, or NULL if it always does. */
    const char *study;
} LabArm;

typedef LIST(const LabArm *) LabArms;

/* A result holds `arm.name` for each arm that has the metric. */
typedef struct {
    const char *name;
    const char *title;
    const char *unit;        /* NULL for a bare number */
    const char *const *arms; /* NULL-terminated; NULL means every arm */
    /* NULL-terminated, or NULL. Every arm of these studies has it, as well as any in `arms`. */
    const char *const *studies;
    bool needs_gpu;
    int since_version; /* results of an earlier version lack it; 0 if every version has it */
} LabMetric;

typedef struct {
    const char *name;
    int version; /* raised whenever the same parameters and seeds would give other numbers */
    /* Results from this version on still fit the description, so a runner that has not been
     * upgraded can work. Raise it when a parameter changes, or a metric goes. */
    int oldest_version;
    bool requires_gpu; /* a CPU could measure nothing of what it asks */
    bool runs_on_host; /* it uses no device, so its results are a CPU's on any runner */
    bool emulates;     /* on a CPU it imitates the rounding of a GPU's number formats */
    const char *title;
    const char *question; /* what the experiment asks, in a sentence */
    /* NULL-terminated: how words start, in lower case, in questions that the lab could test. */
    const char *const *keywords;
    const LabParam *params;
    size_t param_count;
    const LabArm *arms;
    size_t arm_count;
    const LabMetric *metrics;
    size_t metric_count;
    int time_limit_s; /* no allowed job needs more, on two cores */
    int memory_limit_mb;
    const char *install; /* what a runner needs for a plug-in, or NULL */
    const char *digest;  /* of a plug-in's description (description.h); NULL for a built-in lab */
} Lab;

typedef struct {
    const Lab *const *items;
    size_t count;
} Labs;

/* Those that are compiled in. A program may know plug-ins besides. */
extern const Labs all_labs;

enum {
    LAB_MAX_SEEDS = 8,
};

typedef struct {
    uint32_t items[LAB_MAX_SEEDS];
    size_t count;
} LabSeeds;

extern const LabSeeds lab_default_seeds;

/* NULL if there is no such lab; the error then lists those that exist. */
const Lab *lab_find(const Labs *labs, const char *name, Error *error);

/* A longer list, which the arena owns. */
Labs labs_with(Arena *arena, const Labs *labs, const Lab *added);

bool lab_knows_version(const Lab *lab, int64_t version);

/* The arm and the metric that "arm.name" names, or NULL. */
const LabArm *lab_find_arm(const Lab *lab, const char *full_name);
const LabMetric *lab_find_metric(const Lab *lab, const char *full_name);

bool lab_metric_has_arm(const LabMetric *metric, const LabArm *arm);

/* `params` are from lab_resolve_params. */
bool lab_arm_runs(const LabArm *arm, const json_t *params);
LabArms lab_running_arms(Arena *arena, const Lab *lab, const json_t *params);

/* The lab as the API describes it (`Lab` in api/openapi.yaml). A new reference. */
json_t *lab_to_json(const Lab *lab);
json_t *lab_param_to_json(const LabParam *param);

/* NULL if the choice has none. */
const char *lab_choice_title(const LabParam *param, const char *choice);

/* "a whole number from 10 to 500", for help and errors. */
const char *lab_param_describe_range(Arena *arena, const LabParam *param);

/* Checks `given` (an object, or NULL) and returns every parameter, defaults filled in, in the
 * lab's order and with one spelling for each value. The arena owns the result. NULL if a name is
 * unknown or a value is not allowed; the error then says what is. */
json_t *lab_resolve_params(Arena *arena, const Lab *lab, const json_t *given, Error *error);

/* Reads an array of 1 to LAB_MAX_SEEDS distinct 32-bit seeds. NULL gives the default seeds. */
bool lab_seeds_from_json(const json_t *given, LabSeeds *seeds, Error *error);
json_t *lab_seeds_to_json(const LabSeeds *seeds); /* a new reference */
