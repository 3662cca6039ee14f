// Any FlatBuffer behind a header that vouches for it: refused, or safe to tag with on every target.
#include <cmath>

#include "capi/handles.hpp"
#include "fuzz/targets.hpp"
#include "model/model_file.hpp"
#include "support/small_models.hpp"
#include "support/tagger.hpp"

namespace arner::testing {
namespace {

constexpr std::string_view kText = "زار سَمير دير الزور وبحلب مدينتها. للموصل  Zed ٢٠ ليلى حداد";

std::string without_header(const std::string& file) { return file.substr(seal("").size()); }

ModelFile read_sealed(std::string_view flatbuffer) {
  const std::string file = seal(flatbuffer);
  return read_model(Bytes(std::vector(file.begin(), file.end())), "the input");
}

template <class T>
Array<T> isolated(const Array<T>& items) {
  return Array(std::vector(items.begin(), items.end()));
}

HashIndex isolated(const HashIndex& index) {
  return {index.buckets(), isolated(index.slots()), isolated(index.filter())};
}

/// Gives each table its own allocation. Within the file, a sanitizer would not see a read that
/// runs from one table into the next.
void isolate_tables(Model& model) {
  for (Lexicon& lexicon : model.lexicons) lexicon.index = isolated(lexicon.index);
  for (Stage& stage : model.stages) {
    stage.features = isolated(stage.features);
    stage.weights = isolated(stage.weights);
    stage.words = isolated(stage.words);
    stage.rows = isolated(stage.rows);
    for (Classifier& classifier : stage.classifiers)
      classifier.transitions = isolated(classifier.transitions);
  }
}

bool run(std::string_view input) {
  std::shared_ptr<ModelFile> file;
  if (!accepts([&] { file = std::make_shared<ModelFile>(read_sealed(input)); })) return false;
  isolate_tables(file->model);
  const arner_model model{.file = file};
  std::vector<Tagger> taggers = on_every_target(&model);
  expect_agreement(taggers, kText);
  return true;
}

Strings seeds() {
  Strings models = small_models();
  std::ranges::transform(models, models.begin(), without_header);
  return models;
}

Array<Score> extreme_scores(std::size_t count, Random& random) {
  constexpr std::array<Score, 6> kScores = {INT16_MIN, INT16_MAX, 0, 1, 10000, -2500};
  std::vector<Score> scores(count);
  for (Score& score : scores) score = pick(kScores, random);
  return Array(std::move(scores));
}

Atom random_atom(const Strings& names, Random& random) {
  Attribute attribute{.kind = static_cast<Kind>(random.below(kKinds.size()))};
  if (attribute.traits().takes == KindTraits::Takes::size) {
    attribute.size = random.below(random.chance(0.9) ? 6 : 256);
  } else if (attribute.traits().takes != KindTraits::Takes::nothing) {
    attribute.source = pick(names, random);
  }
  if (attribute.traits().is_context) attribute.size = random.below(kMaxContext + 2);
  const int offset = random.chance(0.5) ? 0 : static_cast<int>(random.below(11)) - 5;
  return {.attribute = attribute, .offset = offset};
}

void edit(Model& model, Random& random) {
  Strings names = {"",      "entity", "proclitics", "enclitic", "name-proclitics", "pos",
                   "chunk", "Gender", "2",          "head",     "relation"};
  for (const Lexicon& lexicon : model.lexicons) names.push_back(lexicon.name);
  for (const Stage& stage : model.stages) {
    names.push_back(stage.name);
    std::ranges::copy(columns_written(stage), std::back_inserter(names));
  }
  Stage& stage = pick(model.stages, random);
  Classifier& classifier = pick(stage.classifiers, random);
  const auto offset = [&] { return static_cast<int>(random.below(6)); };
  const std::vector<std::function<void()>> edits = {
      [&] { stage.unit = stage.unit == Unit::word ? Unit::segment : Unit::word; },
      [&] { stage.merged_column = pick(names, random); },
      [&] { stage.proper_noun_column = pick(names, random); },
      [&] { stage.extends = pick(names, random); },
      [&] { stage.scale = std::ldexp(1.0F, static_cast<int>(random.below(140)) - 12); },
      [&] { stage.weights = extreme_scores(stage.weights.size(), random); },
      [&] { stage.rows = extreme_scores(stage.rows.size(), random); },
      [&] { stage.templates.resize(random.below(stage.templates.size() + 1)); },
      [&] {
        Template pattern{.first = -offset(), .last = offset()};
        if (random.chance(0.5)) pattern = {};
        do pattern.atoms.push_back(random_atom(names, random));
        while (random.chance(0.3));
        stage.templates.push_back(pattern);
      },
      [&] { classifier.column = pick(names, random); },
      [&] { classifier.decoding = static_cast<Decoding>(random.below(kDecodingNames.size())); },
      [&] { classifier.labels = pick(pick(model.stages, random).classifiers, random).labels; },
      [&] {
        Strings types(1 + random.below(20));
        for (std::size_t i = 0; i < types.size(); ++i) types[i] = concat("T", i);
        classifier.labels = span_labels(types);
      },
      [&] { classifier.transitions = {}; },
      [&] {
        stage.classifiers.push_back(pick(pick(model.stages, random).classifiers, random));
        stage.classifiers.back().column = concat("c", random.below(100));
      },
      [&] { std::swap(stage, pick(model.stages, random)); },
      [&] { model.stages.resize(1 + random.below(model.stages.size())); },
      [&] {
        Stage copy = stage;
        copy.name += "'";
        for (Classifier& own : copy.classifiers) own.column += "'";
        model.stages.insert(model.stages.begin(), copy);
      }};
  pick(edits, random)();
}

/// Gives tables the least sizes that the check of meaning asks for.
void fit_tables(Stage& stage, Random& random) {
  const auto fit = [&](Array<Score>& scores, std::size_t size) {
    if (scores.size() != size) scores = extreme_scores(size, random);
  };
  for (Classifier& classifier : stage.classifiers) {
    const std::size_t labels = classifier.labels.size();
    fit(classifier.transitions,
        labels * (classifier.decoding == Decoding::vote ? classifier.outputs() : labels));
  }
  const Layout layout(stage);
  fit(stage.weights, (stage.features.largest_value() + (2 * kMaxReach) + 1) * layout.width);
  fit(stage.rows, (stage.words.largest_value() + 1) * layout.row_size);
}

/// Changed bytes seldom give a model that is strange and yet valid, so this changes its parts.
void mutate(std::string& input, Random& random) {
  for (int attempt = 0; attempt < 8; ++attempt) {
    Model model;
    if (!accepts([&] { model = read_sealed(input).model; })) return;
    do edit(model, random);
    while (random.chance(0.4));
    for (Stage& stage : model.stages) fit_tables(stage, random);
    if (accepts([&] { input = without_header(serialize(model)); })) return;
  }
}

}  // namespace

const FuzzTarget kModelTarget = {.name = "model", .run = run, .seeds = seeds, .mutate = mutate};

}  // namespace arner::testing
