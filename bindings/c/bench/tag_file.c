/* For bench/bindings.py: at each line of input, tags every line of a file and counts the people.
 * A second argument asks for keys and confidence. */
#include <arner/arner.h>
#include <stdio.h>
#include <stdlib.h>

enum { kMaxLines = 1 << 20 };
static arner_string lines[kMaxLines];

static size_t read_lines(FILE* file) {
  size_t count = 0;
  while (count < kMaxLines) {
    char* line = NULL;
    size_t capacity = 0;
    const ssize_t length = getline(&line, &capacity, file);
    if (length < 0) break;
    lines[count++] = (arner_string){line, (size_t)length - 1};
  }
  return count;
}

int main(int argc, char** argv) {
  FILE* file = argc >= 2 ? fopen(argv[1], "r") : NULL;
  if (!file) return EXIT_FAILURE;
  const size_t count = read_lines(file);
  fclose(file);

  const uint32_t flags = argc > 2 ? ARNER_WITH_KEYS | ARNER_WITH_CONFIDENCE : 0;
  arner_model* model = NULL;
  arner_session* session = NULL;
  if (arner_model_open_default(&model, NULL) || arner_session_create(model, NULL, &session, NULL))
    return EXIT_FAILURE;
  while (getchar() != EOF) {
    size_t people = 0;
    for (size_t i = 0; i < count; ++i) {
      arner_result result = ARNER_RESULT_INIT;
      if (arner_tag(session, lines[i].data, lines[i].length, flags, &result, NULL))
        return EXIT_FAILURE;
      for (size_t e = 0; e < result.entity_count; ++e) people += result.entities[e].type[0] == 'P';
    }
    printf("%zu\n", people);
    fflush(stdout);
  }
  return EXIT_SUCCESS;
}
