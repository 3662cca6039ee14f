/* Repeats bindings/testdata/expected.txt from standard input, with this library's answers in place
 * of the file's. The README beside that file gives the format. */
#include <arner/arner.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { kMaxWords = 32, kDetails = ARNER_WITH_KEYS | ARNER_WITH_CONFIDENCE | ARNER_WITH_TOKENS };

static void print_result(const arner_result* result) {
  for (size_t i = 0; i < result->entity_count; ++i) {
    const arner_entity* e = &result->entities[i];
    printf("entity %s %zu-%zu %zu-%zu %.3f [%s]%s%s\n", e->type, e->start, e->end, e->word_start,
           e->word_end, e->confidence, e->key ? e->key : "", *e->level ? " " : "", e->level);
  }
  for (size_t i = 0; i < result->token_count; ++i) {
    const arner_token* t = &result->tokens[i];
    printf("token %s %zu-%zu %zu %.3f\n", t->label, t->start, t->end, t->sentence, t->confidence);
  }
}

static arner_status describe(const arner_model* model, arner_error* error) {
  arner_model_info info = ARNER_MODEL_INFO_INIT;
  if (arner_model_describe(model, &info, error)) return error->status;
  printf("model %s [%s] %u %zu", info.name, info.description, info.format_version, info.byte_count);
  for (size_t i = 0; i < info.type_count; ++i) printf(" %s", info.types[i]);
  putchar('\n');
  return ARNER_OK;
}

static arner_status tag(arner_session* session, const char* text, uint32_t flags,
                        arner_error* error) {
  arner_result result = ARNER_RESULT_INIT;
  const arner_status status = arner_tag(session, text, strlen(text), flags, &result, error);
  print_result(&result);
  return status;
}

static size_t split_words(const char* text, arner_string* words) {
  size_t count = 0;
  while (*text && count < kMaxWords) {
    const size_t length = strcspn(text, " ");
    words[count++] = (arner_string){text, length};
    text += length + strspn(text + length, " ");
  }
  return count;
}

static arner_status tag_tokens(arner_session* session, const char* text, const char* second_column,
                               arner_error* error) {
  arner_string words[kMaxWords];
  arner_string values[kMaxWords];
  const arner_column column = {"2", values};
  const size_t column_count = second_column && split_words(second_column, values) > 0 ? 1 : 0;
  arner_result result = ARNER_RESULT_INIT;
  const arner_status status = arner_tag_tokens(session, words, split_words(text, words), &column,
                                               column_count, ARNER_WITH_KEYS, &result, error);
  print_result(&result);
  return status;
}

static arner_status analyze(arner_session* session, const char* text, arner_error* error) {
  arner_analysis analysis = ARNER_ANALYSIS_INIT;
  const arner_status status = arner_analyze(session, text, strlen(text), 0, &analysis, error);
  for (size_t i = 0; i < analysis.segment_count; ++i) {
    const arner_segment* s = &analysis.segments[i];
    printf("segment %zu-%zu %zu %zu %s %s %s %s %s\n", s->start, s->end, s->word, s->sentence,
           s->form, s->stem, s->part_of_speech, s->chunk, s->features);
  }
  return status;
}

typedef arner_status TermFinder(arner_session*, const char*, size_t, uint32_t, arner_terms*,
                                arner_error*);

static arner_status list_terms(TermFinder* find, arner_session* session, const char* text,
                               uint32_t flags, arner_error* error) {
  arner_terms terms = ARNER_TERMS_INIT;
  const arner_status status = find(session, text, strlen(text), flags, &terms, error);
  for (size_t i = 0; i < terms.term_count; ++i) {
    const arner_term* t = &terms.terms[i];
    printf("term %s %zu-%zu %zu %d\n", t->text, t->start, t->end, t->position, t->kind);
  }
  return status;
}

static arner_status transliterate(arner_session* session, const char* text, arner_error* error) {
  arner_string result;
  if (arner_to_buckwalter(session, text, strlen(text), &result, error)) return error->status;
  printf("latin %s\n", result.data);
  if (arner_from_buckwalter(session, result.data, result.length, &result, error)) {
    return error->status;
  }
  printf("arabic %s\n", result.data);
  return ARNER_OK;
}

static arner_status start_session(const arner_model* model, int with_names, const char* names_path,
                                  arner_session** session, arner_error* error) {
  const arner_string ship = {"نجمة الصباح", strlen("نجمة الصباح")};
  const arner_name_list lists[] = {{sizeof *lists, "SHIP", NULL, NULL, &ship, 1},
                                   {sizeof *lists, "LOC", names_path, "windows-1256", NULL, 0}};
  arner_gazetteer* gazetteer = NULL;
  if (with_names && arner_gazetteer_create(lists, 2, &gazetteer, error)) return error->status;
  const arner_session_options options = {sizeof options, gazetteer};
  const arner_status status = arner_session_create(model, &options, session, error);
  arner_gazetteer_destroy(gazetteer);
  return status;
}

static int is(const char* operation, const char* name) { return strcmp(operation, name) == 0; }

static arner_status perform(arner_session* session, const char* operation, const char* text,
                            const char* extra, arner_error* error) {
  if (is(operation, "tag-in-detail")) return tag(session, text, kDetails, error);
  if (is(operation, "tag-skipping")) return tag(session, text, ARNER_SKIP_INVALID_UTF8, error);
  if (is(operation, "tag-with-names")) return tag(session, text, ARNER_WITH_CONFIDENCE, error);
  if (is(operation, "tag-tokens")) return tag_tokens(session, text, extra, error);
  if (is(operation, "analyze")) return analyze(session, text, error);
  if (is(operation, "transliterate")) return transliterate(session, text, error);
  if (is(operation, "document-terms")) {
    return list_terms(arner_document_terms, session, text, 0, error);
  }
  if (is(operation, "document-terms-skipping")) {
    return list_terms(arner_document_terms, session, text, ARNER_SKIP_INVALID_UTF8, error);
  }
  if (is(operation, "query-terms")) return list_terms(arner_query_terms, session, text, 0, error);
  if (is(operation, "prefix-terms")) {
    return list_terms(arner_query_terms, session, text, ARNER_AS_PREFIX, error);
  }
  return tag(session, text, 0, error);
}

static char* next_field(char** rest) { return strsep(rest, "|\n"); }

static void answer(char* request) {
  const char* operation = next_field(&request);
  const char* path = next_field(&request);
  char* text = next_field(&request);
  const char* extra = next_field(&request);
  for (char* mark = strstr(text, "~~~"); mark; mark = strstr(mark, "~~~")) {
    mark[0] = '\xED', mark[1] = '\xA0', mark[2] = '\x80';
  }

  arner_model* model = NULL;
  arner_session* session = NULL;
  arner_error error;
  if (arner_model_open(path, 0, &model, &error) ||
      start_session(model, is(operation, "tag-with-names"), extra, &session, &error) ||
      (is(operation, "describe") ? describe(model, &error)
                                 : perform(session, operation, text, extra, &error))) {
    printf("error %d %zu %s\n", error.status, error.offset, error.message);
  }
  arner_session_destroy(session);
  arner_model_close(model);
}

int main(void) {
  char line[1024];
  while (fgets(line, sizeof line, stdin)) {
    if (line[0] != '>') continue;
    fputs(line, stdout);
    answer(line + 2);
    putchar('\n');
  }
  return EXIT_SUCCESS;
}
