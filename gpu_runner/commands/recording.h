/* Recording the evidence that a bank asks for, for assay-lab record and gpu-check. The GPU is
 * opened only in children: a fault spoils a process's CUDA context for good, and a context that the
 * parent held would count as other load. */
#pragma once

#include "core/bank/bank.h"
#include "core/labs/lab.h"

enum {
    RECORDING_OPENING_LIMIT_S = 120,
};

typedef struct {
    const Lab *lab;
    const json_t *params;
    LabSeeds seeds;    /* the default ones, unless they are changed */
    const char *title; /* the lab and the parameters that differ from its defaults */
    LIST(const Question *) questions;
    json_t *result; /* NULL until it has been made */
} Recording;
typedef LIST(Recording) Recordings;

/* Each distinct experiment of `labs` that the questions name, in the order of first mention. */
Recordings recording_plan(Arena *arena, const Labs *labs, const Bank *bank);

/* The plan's entry for these parameters, which must be valid or NULL. It is added if it is new. */
Recording *recording_add(Arena *arena, Recordings *plan, const Lab *lab, const json_t *given);

typedef struct {
    const char *backend;
    bool is_gpu;
    const char *device;
    const char *library;
    const char *reason; /* why this back end */
} RecordingPlace;

/* Opens the back end that the settings ask for, and refuses a stand-in. `auto` is settled for good,
 * so that a card which fails later does not hand over to the CPU. */
bool recording_choose_place(Arena *arena, double seconds, RecordingPlace *place, Error *error);

/* False, with what to do about it, for a plug-in of which --labs-dir has no matching copy. */
bool recording_has_lab(Arena *arena, const Lab *lab, Error *error);

/* Fills in the result. */
bool recording_make(Arena *arena, Recording *recording, double seconds, Error *error);
