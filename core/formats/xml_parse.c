/* Builds a tree from libxml2's SAX events, within the limits of xml.h. No handler records or looks
 * up an entity, and none loads a DTD, so a file can use neither. */
#include <libxml/SAX2.h>
#include <string.h>

#include "core/base/text.h"
#include "core/formats/xml.h"
#include "core/formats/xml_events.h"

typedef struct {
    XmlEvents events;
    Arena *arena;
    const char *name;
    Diagnostics *diagnostics;
    XmlRecords records;
    xmlDoc *document;
    xmlNode *open; /* the innermost element that has not ended, or the document */
    Buffer text;   /* what has been read since the last tag */
    size_t nodes;
    size_t held_nodes;
    size_t held_limit;
    size_t held_before_record;
    int depth;
    bool failed;
} Parse;

/* Only the first problem is reported: the rest follow from it. libxml2 would read on after an
 * error without calling the handlers that keep the limits, so it is given no more text. */
static void fail(Parse *parse, int line, const char *message) {
    if (!parse->failed) {
        diagnostics_error(parse->diagnostics, (Location){parse->name, line > 0 ? line : 1}, "%s",
                          message);
    }
    parse->failed = true;
    parse->events.unread = parse->events.end;
}

static void refuse(Parse *parse, const char *message) {
    fail(parse, xmlSAX2GetLineNumber(parse->events.parser), message);
    xmlStopParser(parse->events.parser);
}

static void on_error(void *context, XmlError *error) {
    Parse *parse = context;
    const char *cause = error->message != NULL ? error->message : "unknown error";
    if (!parse->failed &&
        (error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY)) {
        fail(parse, error->line,
             arena_printf(parse->arena, "this is not well-formed XML: %.*s",
                          (int)strcspn(cause, "\n"), cause));
    }
}

static void free_document(void *document) {
    xmlFreeDoc(document);
}

static void on_document(void *context) {
    Parse *parse = context;
    parse->document = memory_require(xmlNewDoc(NULL));
    parse->document->dict = memory_require(xmlDictCreate()); /* one copy of each name */
    arena_defer(parse->arena, free_document, parse->document);
    parse->open = (xmlNode *)parse->document;
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    Parse *parse = context;
    if (xml_events_declarations_follow(&parse->events)) {
        refuse(parse, "this XML declares entities or other rules in its DOCTYPE, which Assay "
                      "refuses because they can read other files or fill the memory; remove the "
                      "DOCTYPE");
    }
}

static void on_text(void *context, const xmlChar *text, int length) {
    Parse *parse = context;
    buffer_append_bytes(&parse->text, text, (size_t)length);
}

static void add_text(Parse *parse) {
    if (parse->text.length > 0) {
        const xmlChar *text = BAD_CAST parse->text.data;
        xmlAddChild(parse->open, memory_require(xmlNewDocText(parse->document, text)));
        parse->text.length = 0;
    }
}

/* A prefix that was never declared stays a part of the name. */
static const xmlChar *name_in_tree(const Parse *parse, const xmlChar *name, const xmlChar *prefix,
                                   const xmlChar *uri) {
    return prefix != NULL && uri == NULL ? xmlDictQLookup(parse->document->dict, prefix, name)
                                         : name;
}

static xmlNs *find_namespace(const Parse *parse, const xmlChar *prefix, const xmlChar *uri) {
    return uri != NULL ? xmlSearchNs(parse->document, parse->open, prefix) : NULL;
}

/* libxml2 gives an attribute as its name, prefix, namespace, and its value's start and end. */
static void add_attribute(Parse *parse, const xmlChar **parts) {
    xmlChar *value = memory_require(xmlStrndup(parts[3], (int)(parts[4] - parts[3])));
    memory_require(xmlNewNsProp(parse->open, find_namespace(parse, parts[1], parts[2]),
                                name_in_tree(parse, parts[0], parts[1], parts[2]), value));
    xmlFree(value);
}

static bool is_record(const Parse *parse, const xmlNode *element) {
    return parse->records.name != NULL && parse->depth == parse->records.depth &&
           xml_is(element, parse->records.name);
}

/* Counts a new element's nodes. False if the parser has been stopped. */
static bool admit(Parse *parse, size_t nodes) {
    parse->nodes += nodes;
    parse->held_nodes += nodes;
    if (parse->depth >= XML_LIMIT_DEPTH) {
        refuse(parse, arena_printf(parse->arena, "this XML is nested deeper than the limit of %d",
                                   XML_LIMIT_DEPTH));
    } else if (parse->nodes > XML_LIMIT_NODES || parse->held_nodes > parse->held_limit) {
        refuse(parse,
               arena_printf(parse->arena,
                            "this XML has more than the limit of %zu elements and "
                            "attributes; split it",
                            parse->nodes > XML_LIMIT_NODES ? XML_LIMIT_NODES : parse->held_limit));
    } else if (parse->failed) {
        xmlStopParser(parse->events.parser);
    }
    return !parse->failed;
}

static void on_element(void *context, const xmlChar *name, const xmlChar *prefix,
                       const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                       int attribute_count, int defaulted_count, const xmlChar **attributes) {
    (void)defaulted_count;
    Parse *parse = context;
    size_t held_before = parse->held_nodes;
    if (!admit(parse, 1 + (size_t)attribute_count + (size_t)namespace_count)) {
        return;
    }
    xmlNode *element = memory_require(
        xmlNewDocNode(parse->document, NULL, name_in_tree(parse, name, prefix, uri), NULL));
    /* The node's own `line` stops at 65535, and `_private` is the application's to use. */
    int line = xmlSAX2GetLineNumber(parse->events.parser);
    memcpy(&element->_private, &line, sizeof line);
    if (is_record(parse, element)) {
        parse->held_before_record = held_before;
        parse->text.length = 0; /* the space between records would add up */
    }
    add_text(parse);
    parse->open = xmlAddChild(parse->open, element);
    parse->depth++;
    for (int i = 0; i < namespace_count; i++, namespaces += 2) {
        xmlNewNs(element, namespaces[1], namespaces[0]);
    }
    xmlSetNs(element, find_namespace(parse, prefix, uri));
    for (int i = 0; i < attribute_count; i++, attributes += 5) {
        add_attribute(parse, attributes);
    }
}

static void on_element_end(void *context, const xmlChar *name, const xmlChar *prefix,
                           const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Parse *parse = context;
    if (parse->failed) {
        return;
    }
    add_text(parse);
    xmlNode *element = parse->open;
    parse->open = element->parent;
    parse->depth--;
    if (is_record(parse, element)) {
        parse->records.take(element, parse->records.context);
        xmlUnlinkNode(element);
        xmlFreeNode(element);
        parse->held_nodes = parse->held_before_record;
    }
}

int xml_line(const xmlNode *element) {
    int line = 0;
    if (element != NULL) {
        memcpy(&line, &element->_private, sizeof line);
    }
    return line;
}

static const xmlNode *parse_file(Arena *arena, const InputFile *file, XmlRecords records,
                                 size_t held_limit, Diagnostics *diagnostics) {
    Parse parse = {.events = {.start = file->bytes, .end = file->bytes + file->length},
                   .arena = arena,
                   .name = file->name,
                   .diagnostics = diagnostics,
                   .records = records,
                   .held_limit = held_limit};
    const char *crowded = xml_events_safe_end(file->bytes);
    if (*crowded != '\0') {
        fail(&parse, 1 + text_count_line_ends(file->bytes, (size_t)(crowded - file->bytes)),
             arena_printf(arena, "this tag has more than the limit of %d attributes",
                          XML_LIMIT_ATTRIBUTES));
        return NULL;
    }
    xmlSAXHandler handler = {.serror = on_error,
                             .startDocument = on_document,
                             .internalSubset = on_doctype,
                             .startElementNs = on_element,
                             .endElementNs = on_element_end,
                             .characters = on_text,
                             .ignorableWhitespace = on_text,
                             .cdataBlock = on_text};
    /* Without NOENT, an attribute's &amp; would arrive as &#38;. */
    xml_events_read(&parse.events, handler, &parse, XML_PARSE_NOENT);
    buffer_free(&parse.text);
    const xmlNode *root = xmlDocGetRootElement(parse.document);
    if (root == NULL) {
        fail(&parse, 1, "this is not well-formed XML");
    }
    return parse.failed ? NULL : root;
}

const xmlNode *xml_parse(Arena *arena, const InputFile *file, Diagnostics *diagnostics) {
    return parse_file(arena, file, (XmlRecords){0}, XML_LIMIT_NODES, diagnostics);
}

const xmlNode *xml_parse_records(Arena *arena, const InputFile *file, XmlRecords records,
                                 Diagnostics *diagnostics) {
    return parse_file(arena, file, records, XML_LIMIT_HELD_NODES, diagnostics);
}
