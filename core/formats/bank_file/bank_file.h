/* Assay's own format, in its two syntaxes. Each parses into a tree (tree.h), and one reader turns
 * that into a bank. */
#pragma once

#include "core/formats/bank_file/tree.h"

extern const Format format_json;
extern const Format format_yaml;

/* Reads every document in `tree`. The bank borrows the tree's texts, but not its nodes. */
void bank_file_read(const Tree *tree, const InputFile *file, Bank *bank);

/* For YAML that is not a bank. Lends its tree to `use`, unless it has a syntax error. */
void yaml_read_tree(Arena *arena, const InputFile *file, Diagnostics *diagnostics,
                    void (*use)(const Tree *tree, void *context), void *context);
