#include "support/small_models.hpp"

#include <filesystem>

#include "base/strings.hpp"
#include "model/model_file.hpp"
#include "train/trainer.hpp"

namespace arner::testing {

Strings released_models() {
  Strings paths;
  for (const auto& file : std::filesystem::directory_iterator(ARNER_SOURCE_DIR "/tests/fixtures")) {
    if (file.path().extension() == ".arner") paths.push_back(file.path());
  }
  std::ranges::sort(paths);
  return paths;
}

Strings small_models() {
  Strings models = {read_file(ARNER_SOURCE_DIR "/bindings/testdata/columns.arner")};
  for (const std::string& path : released_models()) models.push_back(read_file(path));
  const auto add = [&](std::string_view recipe) {
    const std::string path = write_file("seed.toml", recipe);
    const std::string file = serialize(train_model(load_recipe(path), {.threads = 1}));
    models.push_back(file);
    write_file("base.arner", file);
  };
  write_file("tree.conllu", read_file(ARNER_SOURCE_DIR "/tests/fuzz/tree.conllu"));
  const auto stage = [](std::string_view keys) {
    return concat("{train = 'tree.conllu', features = 'suffix:1@0', rows = 2, ", keys, "},");
  };
  add(concat("base = 'none'\nstage = [",
             stage("classifier = [{column = 'proclitics'}, {column = 'enclitic'}]"),
             stage("on-segments = true, classifier = [{column = 'pos'}, {column = 'Gender'}]"),
             stage("on-segments = true, column = 'chunk'"),
             stage("on-segments = true, two-step = true"), "]"));
  for (const char* keys :
       {"algorithm = 'memm'", "algorithm = 'maxent'", "algorithm = 'svm', multiclass = 'pairwise'",
        "algorithm = 'svm', degree = 2", "algorithm = 'crf'"}) {
    add(concat("base = 'none'\nstage = [", stage(keys), "]"));
  }
  add(concat("base = 'base.arner'\nstage = [", stage("continue = true"), "]"));
  return models;
}

}  // namespace arner::testing
