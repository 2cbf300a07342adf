/* What yaml.c gives to yaml_format.c. They are apart so that a program which reads only labs'
 * descriptions does not link every question format and its libraries. */
#pragma once

#include "core/formats/bank_file/tree.h"

/* Lends the tree to `use`, without the parts that have syntax errors. */
void yaml_read_bank_tree(Arena *arena, const InputFile *file, Diagnostics *diagnostics,
                         void (*use)(const Tree *tree, void *context), void *context);

bool yaml_starts_with_key(const char *text, const char *key);
bool yaml_starts_section(const char *text);
