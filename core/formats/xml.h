/* XML from files that nobody has vouched for. Safe on any thread. The arena owns documents and
 * strings. Elements go by their local names, whatever their namespace. Every function that takes a
 * node accepts NULL, so look-ups can be chained. */
#pragma once

#include <libxml/tree.h>

#include "core/formats/format.h"

enum {
    XML_LIMIT_DEPTH = 200,
    XML_LIMIT_ATTRIBUTES = 200,             /* on one element */
    XML_LIMIT_NODES = 10 * 1000 * 1000,     /* elements and attributes in one document */
    XML_LIMIT_HELD_NODES = 3 * 1000 * 1000, /* of those, at once, in one that is read by records */
};

/* The root element, or NULL after reporting why not. `file` is decoded text, so it is UTF-8
 * whatever it declares. A DTD is never loaded, and declaring or using an entity other than XML's
 * own five is an error. CDATA becomes text; comments and processing instructions are dropped. */
const xmlNode *xml_parse(Arena *arena, const InputFile *file, Diagnostics *diagnostics);

/* The elements that a long document repeats, such as a sheet's rows. */
typedef struct {
    const char *name; /* NULL if there are none, which leaves only the lower limit */
    int depth;        /* 1 for the root's children */
    /* Nothing of `record` outlasts the call, its attributes included. */
    void (*take)(const xmlNode *record, void *context);
    void *context;
} XmlRecords;

/* As xml_parse, but each record is handed over as it ends and is then dropped, since a tree takes
 * twenty times the memory of its text. If this fails, some records may have been taken already. */
const xmlNode *xml_parse_records(Arena *arena, const InputFile *file, XmlRecords records,
                                 Diagnostics *diagnostics);

/* Whether the first element in `text` has this name. It reports nothing, so `detect` can ask. */
bool xml_root_is(const char *text, const char *name);

/* Whether `node` is an element of that name. A NULL name matches every element, here and below. */
bool xml_is(const xmlNode *node, const char *name);

/* The first child, next sibling or first descendant of that name, or NULL. */
const xmlNode *xml_child(const xmlNode *parent, const char *name);
const xmlNode *xml_next(const xmlNode *node, const char *name);
const xmlNode *xml_descendant(const xmlNode *ancestor, const char *name);

/* The descendant of `ancestor` with that name which follows `node` in the document, or NULL. */
const xmlNode *xml_following(const xmlNode *ancestor, const xmlNode *node, const char *name);

#define XML_EACH(child, parent, name)                                                              \
    for (const xmlNode *(child) = xml_child(parent, name); (child) != NULL;                        \
         (child) = xml_next(child, name))

#define XML_EACH_DESCENDANT(node, ancestor, name)                                                  \
    for (const xmlNode *(node) = xml_descendant(ancestor, name); (node) != NULL;                   \
         (node) = xml_following(ancestor, node, name))

/* NULL if absent. It lasts as long as the document. */
const char *xml_attribute(const xmlNode *element, const char *name);

/* All the text inside, untrimmed. NULL only for a NULL node. */
char *xml_text(Arena *arena, const xmlNode *node);

/* What is inside, tags and all: for HTML that was written as elements. `element` is not NULL. */
const char *xml_inner_markup(Arena *arena, const xmlNode *element);

/* The line on which an element's start tag ends; 0 for NULL. */
int xml_line(const xmlNode *element);

/* Append `text` so that it reads back the same as content, or between double quotes. Each returns
 * false if it left out a control character that XML cannot hold. */
bool xml_escape(Buffer *output, const char *text);
bool xml_escape_attribute(Buffer *output, const char *text);
