/* arner: finds people, places and organisations in Arabic text.
 *
 * Models and gazetteers are immutable: share them between threads freely. A session belongs to
 * one thread at a time. No function throws, aborts or prints.
 *
 *     #include <arner/arner.h>
 *     #include <stdio.h>
 *     #include <string.h>
 *
 *     int main(void) {
 *       const char* text = "سافر نجيب محفوظ إلى باريس وبالقاهرة أقام";
 *       arner_model* model = NULL;
 *       arner_session* session = NULL;
 *       arner_result result = ARNER_RESULT_INIT;
 *       arner_error error;
 *
 *       int failed = arner_model_open_default(&model, &error) ||
 *                    arner_session_create(model, NULL, &session, &error) ||
 *                    arner_tag(session, text, strlen(text), 0, &result, &error);
 *       if (failed) fprintf(stderr, "%s\n", error.message);
 *
 *       for (size_t i = 0; i < result.entity_count; ++i) {
 *         const arner_entity* entity = &result.entities[i];
 *         printf("%s %.*s\n", entity->type, (int)(entity->end - entity->start),
 *                text + entity->start);
 *       }
 *       arner_session_destroy(session);
 *       arner_model_close(model);
 *       return failed;
 *     }
 *
 * Structs that may grow start with their size and that of their arrays' items, which their
 * ARNER_*_INIT macro sets. By these, later versions of the library will know the caller's layout.
 */
#ifndef ARNER_ARNER_H
#define ARNER_ARNER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-*, performance-enum-size): this is C. */

#define ARNER_API __attribute__((visibility("default")))

/* ---- Errors ---------------------------------------------------------------------------------- */

typedef enum arner_status {
  ARNER_OK = 0,
  ARNER_ERROR_ARGUMENT = 1,
  ARNER_ERROR_IO = 2,
  ARNER_ERROR_MODEL = 3,    /* Not a model, damaged, or of a newer format */
  ARNER_ERROR_ENCODING = 4, /* Invalid UTF-8, or bytes that are not in a file's encoding */
  ARNER_ERROR_LIMIT = 5,
  ARNER_ERROR_UNSUPPORTED = 6, /* The model or the CPU cannot do what was asked */
  ARNER_ERROR_MEMORY = 7,
  ARNER_ERROR_INTERNAL = 8
} arner_status;

/* A function that fails fills this in, unless it is given NULL. It leaves its results empty, and
 * its session fit for further use. */
typedef struct arner_error {
  arner_status status;
  size_t offset;     /* For invalid UTF-8, where the first bad byte stands */
  char message[512]; /* UTF-8 that names the cause */
} arner_error;

/* The library's version, such as "1.2.3". */
ARNER_API const char* arner_version(void);

/* ---- Models ---------------------------------------------------------------------------------- */

typedef struct arner_model arner_model;

enum {
  /* Copy the model into private memory. Without this, a file is mapped, and must be replaced only
   * by renaming another over it; and memory must outlive the model and its sessions. */
  ARNER_OPEN_COPY = 1
};

/* Each of these checks the whole model before it returns. */
ARNER_API arner_status arner_model_open(const char* path, uint32_t flags, arner_model** model,
                                        arner_error* error);
/* Bytes that are not aligned to 8 are copied whatever the flags. */
ARNER_API arner_status arner_model_open_memory(const void* bytes, size_t size, uint32_t flags,
                                               arner_model** model, arner_error* error);
/* The model that is linked into the library. Its types are PER, LOC, ORG and MISC. */
ARNER_API arner_status arner_model_open_default(arner_model** model, arner_error* error);

/* Sessions keep the model alive for as long as they need it. NULL is ignored. */
ARNER_API void arner_model_close(arner_model* model);

/* Its pointers are valid until the model is closed. */
typedef struct arner_model_info {
  size_t size;
  const char* name;
  const char* description;
  const char* const* types;
  size_t type_count;
  uint32_t format_version;
  uint64_t fingerprint; /* Changes with the model's bytes, and with ICU's version of Unicode */
  const void* bytes;    /* The model's file */
  size_t byte_count;
} arner_model_info;

#define ARNER_MODEL_INFO_INIT {sizeof(arner_model_info), NULL, NULL, NULL, 0, 0, 0, NULL, 0}

ARNER_API arner_status arner_model_describe(const arner_model* model, arner_model_info* info,
                                            arner_error* error);

/* ---- Gazetteers ------------------------------------------------------------------------------ */

/* UTF-8 that need not end with a NUL. */
typedef struct arner_string {
  const char* data;
  size_t length;
} arner_string;

/* The caller's own names, found through clitics and spelling variants. A listed name displaces any
 * of the model's entities that it overlaps, unless one of the same type contains it. */
typedef struct arner_gazetteer arner_gazetteer;

typedef struct arner_name_list {
  size_t size;
  const char* type;     /* One of the model's, or a new one */
  const char* path;     /* A text, TSV or CSV file with names in its first column, or NULL */
  const char* encoding; /* Of a file without a BOM; NULL for UTF-8 */
  const arner_string* names;
  size_t name_count;
} arner_name_list;

#define ARNER_NAME_LIST_INIT {sizeof(arner_name_list), NULL, NULL, NULL, NULL, 0}

/* A name in several lists takes the type that comes first. */
ARNER_API arner_status arner_gazetteer_create(const arner_name_list* lists, size_t list_count,
                                              arner_gazetteer** gazetteer, arner_error* error);

/* Sessions keep the gazetteer alive for as long as they need it. NULL is ignored. */
ARNER_API void arner_gazetteer_destroy(arner_gazetteer* gazetteer);

/* ---- Sessions -------------------------------------------------------------------------------- */

/* Holds all scratch space and the last result. Once warm, it allocates nothing. */
typedef struct arner_session arner_session;

typedef struct arner_session_options {
  size_t size;
  const arner_gazetteer* gazetteer; /* Or NULL */
} arner_session_options;

#define ARNER_SESSION_OPTIONS_INIT {sizeof(arner_session_options), NULL}

/* `options` may be NULL. */
ARNER_API arner_status arner_session_create(const arner_model* model,
                                            const arner_session_options* options,
                                            arner_session** session, arner_error* error);

/* NULL is ignored. */
ARNER_API void arner_session_destroy(arner_session* session);

/* "avx512", "avx2", "sse2" or "neon": the best that the CPU has, or the one that the environment
 * variable ARNER_SIMD named when the session was created. All give the same results. */
ARNER_API const char* arner_session_simd(const arner_session* session);

/* ---- Tagging --------------------------------------------------------------------------------- */

enum {
  ARNER_WITH_KEYS = 1,
  ARNER_WITH_CONFIDENCE = 2, /* Unsupported by SVM models */
  ARNER_WITH_TOKENS = 4,
  ARNER_SKIP_INVALID_UTF8 = 8 /* Read such bytes as separators, as an indexer may want */
};

/* Ranges are half-open, in bytes of the caller's text. */
typedef struct arner_entity {
  const char* type; /* Valid as long as the session */
  size_t start;     /* The name, without the clitics before it */
  size_t end;
  size_t word_start; /* The whole words that hold it */
  size_t word_end;
  const char* key; /* Shared by spellings of one name; ends with a NUL. NULL unless asked for */
  size_t key_length;
  double confidence; /* The probability of exactly this span and type; 0 unless asked for */
  const char* level; /* From a model of mentions "NAM", "NOM" or "PRO", else ""; valid as `type` */
} arner_entity;

typedef struct arner_token {
  const char* label; /* IOB2, such as "B-PER"; valid as long as the session */
  size_t start;
  size_t end;
  size_t sentence;   /* Counted from 0 */
  double confidence; /* Its entity's, or the probability that it is in none; 0 unless asked for */
} arner_token;

/* Arrays are in the order of the text, and valid until the session's next call. */
typedef struct arner_result {
  size_t size;
  size_t entity_size;
  size_t token_size;
  const arner_entity* entities;
  size_t entity_count;
  const arner_token* tokens;
  size_t token_count;
} arner_result;

#define ARNER_RESULT_INIT \
  {sizeof(arner_result), sizeof(arner_entity), sizeof(arner_token), NULL, 0, NULL, 0}

/* Tags up to 256 MiB of UTF-8. */
ARNER_API arner_status arner_tag(arner_session* session, const char* text, size_t length,
                                 uint32_t flags, arner_result* result, arner_error* error);

/* A column that the model was trained with, such as "2", and a value for each token. */
typedef struct arner_column {
  const char* name;
  const arner_string* values;
} arner_column;

/* Tags one sentence of the caller's words: `count` tokens in, `count` labelled tokens out. Ranges
 * are those of the tokens joined by single spaces. */
ARNER_API arner_status arner_tag_tokens(arner_session* session, const arner_string* tokens,
                                        size_t count, const arner_column* columns,
                                        size_t column_count, uint32_t flags, arner_result* result,
                                        arner_error* error);

/* ---- Analysis -------------------------------------------------------------------------------- */

/* A word, or one of the clitics and the host that it is made of. Strings end with a NUL, and are
 * "_" where the model has nothing to say. */
typedef struct arner_segment {
  size_t start;
  size_t end;
  size_t word; /* Counted from 0 over the whole text, as is the sentence */
  size_t sentence;
  const char* form; /* With hidden spelling restored: للعراق is ل and العراق */
  const char* stem;
  const char* part_of_speech; /* Universal Dependencies' tag */
  const char* chunk;          /* The base phrase, in IOB2 */
  const char* features;       /* As in CoNLL-U: "Definite=Def|Gender=Fem" */
} arner_segment;

/* Valid until the session's next call. */
typedef struct arner_analysis {
  size_t size;
  size_t segment_size;
  const arner_segment* segments;
  size_t segment_count;
} arner_analysis;

#define ARNER_ANALYSIS_INIT {sizeof(arner_analysis), sizeof(arner_segment), NULL, 0}

/* Of the flags, takes ARNER_SKIP_INVALID_UTF8. */
ARNER_API arner_status arner_analyze(arner_session* session, const char* text, size_t length,
                                     uint32_t flags, arner_analysis* analysis, arner_error* error);

/* Buckwalter's transliteration; other characters pass through. The result ends with a NUL, and is
 * valid until the session's next transliteration. */
ARNER_API arner_status arner_to_buckwalter(arner_session* session, const char* text, size_t length,
                                           arner_string* result, arner_error* error);
ARNER_API arner_status arner_from_buckwalter(arner_session* session, const char* text,
                                             size_t length, arner_string* result,
                                             arner_error* error);

/* ---- Search terms ---------------------------------------------------------------------------- */

typedef enum arner_term_kind {
  ARNER_TERM_STEM = 0,          /* An ordinary word's light stem, or a word of another script */
  ARNER_TERM_NAME = 1,          /* A word of a name, unstemmed */
  ARNER_TERM_FUNCTION_WORD = 2, /* Such as في, for an engine that drops stop words */
  ARNER_TERM_TYPE = 3           /* Such as "_PER", on each word of a name. No word gives one. */
} arner_term_kind;

typedef struct arner_term {
  const char* text; /* UTF-8 of 1 to 256 bytes, or a type; ends with a NUL */
  size_t length;
  size_t start; /* The whole word, since marking part of one would break its joined letters */
  size_t end;
  size_t position; /* Counts words from 0, without gaps. A word's terms share it. */
  arner_term_kind kind;
} arner_term;

/* In the order of the text, and valid until the session's next call. */
typedef struct arner_terms {
  size_t size;
  size_t term_size;
  const arner_term* terms;
  size_t term_count;
} arner_terms;

#define ARNER_TERMS_INIT {sizeof(arner_terms), sizeof(arner_term), NULL, 0}

/* What to index. A word's first term depends on its spelling alone; a word in a name also gets its
 * key, if that differs, and the name's type. Punctuation and bare clitics get none. Of the flags,
 * takes ARNER_SKIP_INVALID_UTF8. */
ARNER_API arner_status arner_document_terms(arner_session* session, const char* text, size_t length,
                                            uint32_t flags, arner_terms* terms, arner_error* error);

enum {
  /* The last word is unfinished. It may get several terms: match any of them as a prefix. */
  ARNER_AS_PREFIX = 16
};

/* What to look up: one term for each word, which is the first that the word gets in any document.
 * A type such as "_PER", between spaces, stands for any word of a name of that type. Takes
 * ARNER_SKIP_INVALID_UTF8 and ARNER_AS_PREFIX. */
ARNER_API arner_status arner_query_terms(arner_session* session, const char* text, size_t length,
                                         uint32_t flags, arner_terms* terms, arner_error* error);

/* Covers all that decides the terms: the model, the gazetteer, the library's rules and the version
 * of Unicode. Keep it with an index, and rebuild the index when it differs. 0 for NULL. */
ARNER_API uint64_t arner_terms_fingerprint(const arner_session* session);

/* NOLINTEND(modernize-*, performance-enum-size) */

#ifdef __cplusplus
}
#endif

#endif /* ARNER_ARNER_H */
