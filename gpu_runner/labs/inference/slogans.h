/* A model that writes slogans, to see whether its replies vary from call to call. */
#pragma once

#include "gpu_runner/labs/inference/phrasebook.h"

#define SLOGANS_TEXT                                                                               \
    "Slogans: a model of 2 layers and width 32 is trained on 27 slogans of three words, some "     \
    "commoner than others. Each arm then gives it the same prompt 20 times."

typedef struct {
    Phrasebook book;
    Phrase prompt;
    Decoder *decoder;
} Slogans;

Slogans slogans_teach(Trial *trial);
void slogans_run_arm(const Slogans *slogans, const char *arm, Decoding decoding);
