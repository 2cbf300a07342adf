/* One item of a description's `params`. */
#pragma once

#include "core/formats/bank_file/fields.h"
#include "core/labs/lab.h"

/* `taken` holds the names of the earlier ones, and gains this one's. */
void lab_file_read_param(Draft *draft, const Node *node, Strings *taken, LabParam *param);

bool lab_file_has_choice(const LabParam *param, const char *wanted);
