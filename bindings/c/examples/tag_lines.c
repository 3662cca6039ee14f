/* Prints the type, text and key of each name in standard input.
 *
 *     cc tag_lines.c $(pkg-config --cflags --libs arner) -o tag_lines
 *     ./tag_lines [MODEL] <news.txt
 */
#include <arner/arner.h>
#include <stdio.h>
#include <stdlib.h>

static void print_names(const char* line, const arner_result* result) {
  for (size_t i = 0; i < result->entity_count; ++i) {
    const arner_entity* entity = &result->entities[i];
    printf("%s\t%.*s\t%s\n", entity->type, (int)(entity->end - entity->start), line + entity->start,
           entity->key);
  }
}

/* One session serves every line, so that its scratch space and its cache of words stay warm. */
static arner_status tag_lines(arner_session* session, arner_error* error) {
  arner_status status = ARNER_OK;
  char* line = NULL;
  size_t capacity = 0;
  while (status == ARNER_OK) {
    const ssize_t length = getline(&line, &capacity, stdin);
    if (length < 0) break;
    arner_result result = ARNER_RESULT_INIT;
    status = arner_tag(session, line, (size_t)length, ARNER_WITH_KEYS, &result, error);
    print_names(line, &result); /* Empty after a failure */
  }
  free(line);
  return status;
}

int main(int argc, char** argv) {
  arner_model* model = NULL;
  arner_session* session = NULL;
  arner_error error;

  arner_status status = argc > 1 ? arner_model_open(argv[1], 0, &model, &error)
                                 : arner_model_open_default(&model, &error);
  if (status == ARNER_OK) status = arner_session_create(model, NULL, &session, &error);
  if (status == ARNER_OK) status = tag_lines(session, &error);
  if (status != ARNER_OK) fprintf(stderr, "tag_lines: %s\n", error.message);

  arner_session_destroy(session);
  arner_model_close(model);
  return status == ARNER_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
