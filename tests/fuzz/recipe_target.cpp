// Any bytes as a recipe: refused, or written back as it was read. It is then trained on small files
// of our own, whatever it names, and the model must be sound.
#include "fuzz/targets.hpp"
#include "model/model_file.hpp"
#include "support/tagger.hpp"
#include "support/transcript.hpp"
#include "train/recipe_file.hpp"
#include "train/trainer.hpp"

namespace arner::testing {
namespace {

/// Points every path at a file of the right kind, and keeps training short.
void confine(Recipe& recipe) {
  const std::string fixtures = ARNER_SOURCE_DIR "/tests/fixtures/format-1";
  if (recipe.base != "none") recipe.base = fixtures + ".arner";
  for (LexiconSource& lexicon : recipe.lexicons) {
    lexicon.path =
        fixtures + (lexicon.format == LexiconSource::Format::names ? "-names.txt" : "-counts.tsv");
  }
  for (StageRecipe& stage : recipe.stages) {
    for (auto* sources : {&stage.train, &stage.dev, &stage.projected}) {
      for (CorpusSource& source : *sources) {
        source.path = source.path.ends_with('u') ? ARNER_SOURCE_DIR "/tests/fuzz/tree.conllu"
                                                 : fixtures + ".conll";
      }
    }
    if (!stage.vectors.empty()) stage.vectors = write_file("vectors", "حلب 1 0\nسمير 0 1\n");
    if (!stage.vocabulary.empty()) stage.vocabulary = fixtures + "-counts.tsv";
    for (ClassifierRecipe& classifier : stage.classifiers)
      classifier.learner.iterations = std::min(classifier.learner.iterations.value_or(2), 2);
  }
}

bool run(std::string_view input) {
  Recipe recipe;
  if (!accepts([&] { recipe = load_recipe(write_file("input.toml", input)); })) return false;
  confine(recipe);
  const std::string written = format_recipe(recipe);
  expect(format_recipe(load_recipe(write_file("input.toml", written))) == written, "to read back\n",
         written);

  Model model;
  if (!accepts([&] { model = train_model(recipe, {.threads = 1}); })) return false;
  transcript(Tagger(model).session(), "زار سمير دير الزور وبحلب أقام");
  return true;
}

Strings seeds() {
  Strings recipes = {read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-1.toml"),
                     read_file(ARNER_SOURCE_DIR "/tests/fixtures/format-2.toml")};
  for (const char* keys :
       {"train = 'a'\nfeatures = ['word@-1..1', 'prefix:2[0]+suffix:1[1]', 'mfc']\nl1 = 0.1",
        "train = [{path = 'a', rename = {PER = 'X'}, types = ['X', 'LOC'], from = 1, to = -1, "
        "weight = 2}]\ndev = 'a'\ncalibrate = true\npatience = 1\nprune = 0.01\nmin-count = 2",
        "train = 'a'\nalgorithm = 'svm'\ncost = 1\ndegree = 2\nmulticlass = 'one-against-all'",
        "train = 'a'\nalgorithm = 'maxent'\noptimizer = 'gis'\nwindow = 0\ntolerance = 0.1",
        "train = 'a'\noptimizer = 'adagrad'\nrate = 0.2\ndropout = 0.1\nseed = 2\nmiss-cost = 1",
        "train = 'u'\ncolumn = 'pos'\non-segments = true\nvocabulary = 'a'\nrows = 3\n"
        "[[stage]]\ntrain = 'u'\ntwo-step = true\nfeatures = 'column:pos'"}) {
    recipes.push_back(concat("[[stage]]\n", keys, "\n"));
  }
  return recipes;
}

/// Gives a key a value from the edge of its range.
void mutate(std::string& input, Random& random) {
  static constexpr std::array kValues = {"0",
                                         "-1",
                                         "1",
                                         "4",
                                         "1e-300",
                                         "1e300",
                                         "nan",
                                         "inf",
                                         "2147483647",
                                         "0.5",
                                         "1e30",
                                         "'entity'",
                                         "9223372036854775807",
                                         "true",
                                         "false",
                                         "''",
                                         "[]"};
  const std::size_t equals = input.find("= ", random.below(input.size() + 1));
  if (equals == std::string::npos) return;
  const std::size_t start = equals + 2;
  input.replace(start, input.find_first_of(",}\n", start) - start, pick(kValues, random));
}

}  // namespace

const FuzzTarget kRecipeTarget = {.name = "recipe", .run = run, .seeds = seeds, .mutate = mutate};

}  // namespace arner::testing
