#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/library.hpp"
#include "cli/output.hpp"
#include "text/unicode.hpp"

namespace arner::cli {
namespace {

std::string describe(const Stage& stage) {
  const Layout layout(stage);
  const std::size_t bytes = stage.rows.size_bytes() + stage.weights.size_bytes() +
                            stage.words.size_bytes() + stage.features.size_bytes();
  std::string text =
      concat("stage ", stage.name, ": on ", stage.unit == Unit::word ? "words" : "segments", ", ",
             stage.templates.size(), " templates, ", (stage.rows.size() / layout.row_size) - 1,
             " rows of ", layout.row_size * sizeof(Score), " bytes, ", bytes, " bytes in all\n");
  if (const Strings read = columns_read(stage); !read.empty())
    text += "  reads " + join(read, ", ") + "\n";
  if (!stage.extends.empty()) text += "  extends " + stage.extends + "\n";
  for (const Classifier& classifier : stage.classifiers) {
    text += concat("  ", classifier.column, " (",
                   kDecodingNames.at(static_cast<std::size_t>(classifier.decoding)),
                   "): ", join(classifier.labels, " "), "\n");
  }
  return text;
}

}  // namespace

void print_info(const std::string& path) {
  const std::shared_ptr<arner_model> handle = open_handle(path);
  const Model model = model_behind(handle, path).model;
  arner_model_info info = ARNER_MODEL_INFO_INIT;
  arner_error error;
  check(arner_model_describe(handle.get(), &info, &error), error);

  std::string text;
  append_printable(text, concat("name: ", info.name));
  append_printable(text.append("\ndescription: "), info.description);
  text += concat("\ntypes: ", join(std::span(info.types, info.type_count), " "),
                 "\nformat version: ", info.format_version, "\nbytes: ", info.byte_count,
                 "\nfingerprint: ", concat(std::hex, info.fingerprint),
                 "\nunicode: ", unicode_version(),
                 "\nsimd: ", arner_session_simd(create_session(handle.get()).get()), "\n");
  for (const Lexicon& lexicon : model.lexicons)
    text += concat("lexicon ", lexicon.name, ": ", lexicon.index.size_bytes(), " bytes\n");
  for (const Stage& stage : model.stages) text += describe(stage);
  print(text);
}

}  // namespace arner::cli
