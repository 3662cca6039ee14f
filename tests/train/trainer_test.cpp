#include "train/trainer.hpp"

#include "model/model_file.hpp"
#include "support/tagger.hpp"
#include "train/cross_validation.hpp"
#include "train/recipe_file.hpp"

namespace arner::testing {
namespace {

double f1_of(const Recipe& recipe, std::string_view rows = toy_corpus(40, 7)) {
  const std::string bytes = serialize(train_model(recipe));
  const Corpus gold = read_gold({.path = write_file("gold.conll", rows)}, "entity");
  return evaluate(gold, "entity",
                  predict(read_model(Bytes(bytes, nullptr), "bytes").model, gold, "entity"))
      .mentions()
      .f1();
}

Recipe per_class_recipe() {
  Recipe recipe = toy_recipe();
  recipe.stages[0].classifiers = {
      {.type = "PER", .features = {"word"}},
      {.type = "LOC",
       .four_way = false,
       .learner = {.algorithm = Algorithm::svm, .multiclass = Multiclass::pairwise}},
      {.type = "ORG", .features = {"stem", "lex3"}, .learner = {.algorithm = Algorithm::memm}}};
  return recipe;
}

TEST(Trainer, EveryLearnerLearns) {
  for (const Learner& learner : std::vector<Learner>{
           {},
           {.optimizer = Optimizer::adagrad, .dropout = 0.2},
           {.algorithm = Algorithm::maxent},
           {.algorithm = Algorithm::memm, .optimizer = Optimizer::gis},
           {.algorithm = Algorithm::svm},
           {.algorithm = Algorithm::svm, .multiclass = Multiclass::one_against_all},
           {.algorithm = Algorithm::svm, .multiclass = Multiclass::pairwise},
           {.algorithm = Algorithm::svm, .degree = 2}}) {
    EXPECT_EQ(f1_of(toy_recipe({"basic"}, learner)), 100)
        << format_recipe(toy_recipe({"basic"}, learner));
  }
}

TEST(Trainer, OnlyTheKernelOfDegree2LearnsExclusiveOr) {
  const std::string rows = repeat("a O\na B-X\n\na O\nb O\n\nb O\na O\n\nb O\nb B-X\n\n", 20);
  Recipe recipe = toy_recipe({"word"}, {.algorithm = Algorithm::svm, .cost = 1});
  recipe.stages[0].train = {{.path = write_file("xor.conll", rows)}};
  EXPECT_LT(f1_of(recipe, rows), 90);
  recipe.stages[0].classifiers[0].learner.degree = 2;
  EXPECT_EQ(f1_of(recipe, rows), 100);
}

TEST(Trainer, EveryFeatureFamilyCarriesInformationToTheTagger) {
  // Without the family, nothing tells one token from another, and no entity is found.
  const auto score = [](const std::string& family) {
    Recipe recipe = toy_recipe({family, "no-labels"});
    recipe.base = "default";
    recipe.stages[0].vectors =
        write_file("vectors.txt", "سمير 1 0\nهدى 1 0.1\nحلب 0 1\nطنجة 0.1 1\n");
    return f1_of(recipe);
  };
  const double nothing = score("bias@0");
  for (const char* family :
       {"word",     "LEX1",     "LEX2",        "LEX3",        "LEX4",        "LEX5",
        "LEX6",     "POS",      "BPC",         "morphology",  "CAP",         "GAZ",
        "mfc",      "triggers", "word-ngrams", "stem-ngrams", "char-ngrams", "shape+length",
        "clusters", "vectors",  "column:2"}) {
    EXPECT_GT(score(family), nothing + 10) << family;
  }
}

TEST(Trainer, ReadsLexiconsInTheirUsualFormats) {
  const std::string rows =
      repeat("سمير B-PER\n\nحلب B-LOC\n\nدار B-ORG\nالندى I-ORG\n\nدار O\nكبيرة O\n\n", 5);
  Recipe recipe = toy_recipe({"clusters", "gaz", "no-labels"});
  recipe.stages[0].train = {{.path = write_file("few.conll", rows)}};
  for (const char* clusters :
       {"سمير 7\nهدى 7\nحلب 9\nطنجة 9\n", "010\tسمير\t5\n010\tهدى\t4\n11\tحلب\t9\n11\tطنجة\t2\n"}) {
    recipe.lexicons = {{.lexicon = "clusters",
                        .path = write_file("clusters.txt", clusters),
                        .format = LexiconSource::Format::classes},
                       {.lexicon = "gaz",
                        .path = write_file("firms.txt", "دار الندى\nبيت الحكمة\n"),
                        .word_class = "ORG"}};
    EXPECT_THAT(Tagger(train_model(recipe)).names("هدى\nطنجة\nوبيت الحكمة\nبيت كبير"),
                ElementsAre("PER هدى", "LOC طنجة", "ORG وبيت الحكمة"));
  }
}

TEST(Trainer, AModelThatNeedsAColumnSaysSo) {
  Tagger tagger(train_model(toy_recipe({"column:2"})));
  EXPECT_THAT(failure_of([&] { tagger.tag("زار سمير"); }), HasSubstr("needs the column '2'"));
}

TEST(Trainer, CorporaOfEitherUnitTrainModelsOfEither) {
  const CorpusSource words{
      .path = write_file("words.conll",
                         repeat("أقام O\nوبالقاهرة B-LOC\nعمله O\n\nسافر O\nللعراق B-LOC\n\n", 9))};
  const CorpusSource segments{
      .path = write_file(
          "segments.conll",
          repeat("أقام O\nو O\nب O\nالقاهرة B-LOC\nعمل O\nه O\n\nسافر O\nل O\nالعراق B-LOC\n\n",
                 9)),
      .segmented = true};
  for (const CorpusSource& corpus : {words, segments}) {
    for (const bool on_segments : {false, true}) {
      Tagger tagger(train_model({.stages = {{.on_segments = on_segments, .train = {corpus}}}}));
      EXPECT_THAT(tagger.names("أقام وبالقاهرة عمله"), ElementsAre("LOC القاهرة"));
      EXPECT_THAT(tagger.keys("سافر للعراق"), ElementsAre("LOC العراق"));
    }
  }
}

TEST(Trainer, TheTwoStepSystemFindsBoundariesAndThenClasses) {
  Recipe recipe = toy_recipe();
  recipe.stages[0].two_step = true;
  recipe.stages[0].proper_nouns = false;
  EXPECT_EQ(f1_of(recipe), 100);

  const char* text = "الطقس جميل في باريس هذا الصباح";
  EXPECT_THAT(Tagger(train_model(recipe)).names("الطقس جميل هذا الصباح"), IsEmpty());
  recipe.base = "default";
  recipe.stages[0].proper_nouns = true;
  EXPECT_THAT(Tagger(train_model(recipe)).names(text), ElementsAre("LOC باريس"));
}

TEST(Trainer, EachClassHasItsOwnLearnerAndFeatures) { EXPECT_EQ(f1_of(per_class_recipe()), 100); }

TEST(Trainer, TheMorePreciseClassifierComesFirst) {
  Recipe recipe = per_class_recipe();
  recipe.stages[0].dev = {
      {.path = write_file("dev.conll", toy_corpus(30, 2) +
                                           repeat("زار x O\nسمير x O\nمدينة x O\n\n", 3) +
                                           "مدينة x O\nحلب x O\nأمس x O\n")}};
  const Model model = train_model(recipe);
  EXPECT_THAT(columns_written(model.stages[0]),
              ElementsAre("entity.ORG", "entity.LOC", "entity.PER", "entity"));
}

TEST(Trainer, GivesTheSameBytesOnAnyNumberOfThreads) {
  const Recipe recipe = per_class_recipe();
  EXPECT_TRUE(serialize(train_model(recipe, {.threads = 1})) ==
              serialize(train_model(recipe, {.threads = 3})));
}

TEST(Trainer, HandlesOverAHundredLabels) {
  std::string rows;
  for (int type = 0; type < 60; ++type)
    rows += repeat(concat("of O\nw", type, " B-T", type, "\nv", type, " I-T", type, "\n\n"), 4);
  Recipe recipe = toy_recipe({"word"});
  recipe.stages[0].train = {{.path = write_file("many.conll", rows)}};
  EXPECT_EQ(f1_of(recipe, rows), 100);
}

TEST(Trainer, ContinuingAddsANewTypeAndKeepsTheOldKnowledge) {
  const char* text = "تناول نجيب محفوظ دواء زرنقول في باريس";
  for (const Algorithm algorithm : {Algorithm::crf, Algorithm::svm}) {
    const Recipe recipe{
        .stages = {{.classifiers = {{.learner = {.algorithm = algorithm}}},
                    .train = {{.path = write_file(
                                   "drugs.conll",
                                   repeat("وصف O\nالطبيب O\nدواء O\nزرنقول B-DRUG\nأمس O\n\nدواء "
                                          "O\nزرنقول B-DRUG\nفي O\nالصيدلية O\n\n",
                                          5))}},
                    .continue_base = true}}};
    const Model adapted = train_model(recipe);
    EXPECT_THAT(Tagger(adapted).names(text),
                ElementsAre("PER نجيب محفوظ", "DRUG زرنقول", "LOC باريس"));

    Recipe again = recipe;
    again.base = write_file("adapted.arner", serialize(adapted));
    EXPECT_EQ(Tagger(train_model(again)).names(text), Tagger(adapted).names(text));
  }
}

TEST(Trainer, CrossValidationLabelsEachSentenceOnceWithoutHavingSeenIt) {
  Recipe recipe = toy_recipe({"word@0"});
  recipe.stages[0].train[0].path =
      write_file("folds.conll", "unique B-LOC\nx O\n\n" + repeat("x O\ncommon B-PER\n\n", 8));
  const auto [gold, prediction] = cross_validate(recipe, 3, {});
  const Tally tally = evaluate(gold, "entity", prediction).mentions();
  EXPECT_EQ(tally.gold, 9);
  EXPECT_EQ(tally.correct, 8);
}

TEST(Trainer, RefusesBeforeItWorks) {
  const auto refusal = [](const Recipe& recipe,
                          const std::string& path = scratch_path("never.arner")) {
    return failure_of([&] { train(recipe, path); });
  };
  EXPECT_THAT(refusal({.stages = {{.train = {{.path = "missing.conll"}}}}}, "/no/such/model"),
              HasSubstr("cannot write /no/such/model"));
  EXPECT_THAT(refusal(toy_recipe({"lex9"})), AllOf(HasSubstr("'lex9'"), HasSubstr("lex6")));
  EXPECT_THAT(refusal(toy_recipe({"word@-9..9"})), HasSubstr("at most 4"));
  EXPECT_THAT(refusal({.stages = {{.train = {{.path = write_file("pers.conll", "a B-PERS\n")}},
                                   .continue_base = true}}}),
              HasSubstr("--rename PERS=PER"));
  EXPECT_THAT(refusal(toy_recipe({"gaz"})), HasSubstr("lexicon 'gaz'"));
  EXPECT_THAT(refusal(toy_recipe({"pos"})), HasSubstr("column 'pos'"));
  EXPECT_THAT(refusal({.stages = {{.train = {{.path = write_file("plain.conll", "a O\nb O\n")}}}}}),
              HasSubstr("no labels but O"));
}

TEST(Recipe, IsReadAndWrittenAsToml) {
  ::setenv("TOY_FOLDER", "/data", 1);
  const Recipe recipe =
      load_recipe(write_file("recipe.toml",
                             "\uFEFFname = 'mine'\r\nbase = 'none'\n[[stage]]\ntrain = ['a.conll', "
                             "{ path = '${TOY_FOLDER}/b', to = -5, rename = { PERS = 'PER' } }]\n"
                             "algorithm = 'SVM'\ncost = 1\nclassifier = [{ type = 'PER' }, { type "
                             "= 'LOC', cost = 0.5, features = ['gaz'] }]\n"));
  const StageRecipe& stage = recipe.stages.at(0);
  EXPECT_EQ(stage.train.at(0).path, scratch_path("a.conll"));
  EXPECT_EQ(stage.train.at(1).path, "/data/b");
  EXPECT_EQ(stage.train.at(1).to, -5);
  EXPECT_EQ(stage.classifiers.at(0).learner.cost, 1);
  EXPECT_EQ(stage.classifiers.at(1).learner.cost, 0.5);
  EXPECT_EQ(stage.classifiers.at(1).learner.algorithm, Algorithm::svm);
  const std::string written = format_recipe(recipe);
  EXPECT_THAT(written, AllOf(HasSubstr("PERS"), HasSubstr("gaz"), HasSubstr("none")));
  EXPECT_EQ(format_recipe(load_recipe(write_file("again.toml", written))), written);
}

TEST(Recipe, FaultsNameTheirLine) {
  const auto fault = [](const char* text) {
    return failure_of([&] { load_recipe(write_file("bad.toml", text)); });
  };
  EXPECT_THAT(fault("[[stage]]\nwindwo = 2"), HasSubstr("bad.toml:2: unknown key 'windwo'"));
  EXPECT_THAT(fault("[[stage]]\n\nrows = -1"), HasSubstr("bad.toml:3: expected a number"));
  EXPECT_THAT(fault("[[stage]]\nalgorithm = 'hmm'"),
              HasSubstr("bad.toml:2: 'hmm' is not one of crf"));
  EXPECT_THAT(fault("[[stage]]\ntrain = '${ARNER_UNSET}/x'"), HasSubstr("ARNER_UNSET is not set"));
  EXPECT_THAT(fault("[[stage]]\nrows = 1e300"), HasSubstr("bad.toml:2: expected a number"));
  EXPECT_THAT(fault(("\n" + repeat("a.", 40) + "a = 1").c_str()),
              HasSubstr("bad.toml:2: a recipe may nest 32"));
  for (const char* opening : {"# ", "name = '", R"(name = "\")", "name = ''''\n"}) {
    EXPECT_THAT(fault((opening + repeat("[.", 40)).c_str()), Not(HasSubstr("nest"))) << opening;
  }
  EXPECT_THAT(fault("name = "), HasSubstr("bad.toml:1"));
}

}  // namespace
}  // namespace arner::testing
