/* Labs and their results in a terminal. A plug-in's text cannot drive it. */
#pragma once

#include "core/labs/lab.h"

/* A result for people to read: where it ran, a table for each metric, and the findings. */
void lab_print_result(Arena *arena, const Lab *lab, const json_t *result);

/* Prints a paragraph in lines that fit a terminal. */
void lab_print_wrapped(int indent, const char *paragraph);
