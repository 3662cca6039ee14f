#include <CLI/CLI.hpp>

#include "arner/arner.h"
#include "cli/commands.hpp"
#include "train/recipe_names.hpp"

namespace arner::cli {
namespace {

template <class Settings>
std::pair<CLI::App&, Settings&> add_command(CLI::App& app, const char* name,
                                            const char* description) {
  auto settings = std::make_shared<Settings>();
  return {*app.add_subcommand(name, description)->callback([settings] { run(*settings); }),
          *settings};
}

template <class Choice>
void add_choice(CLI::App& app, const char* name, Choice& choice, const char* description) {
  app.add_option_function<std::string>(
         name, [&choice](const std::string& text) { choice = parse_choice<Choice>(text); },
         description)
      ->type_name(join(names_of(choice), "|"));
}

/// An option that may be repeated, and leaves the files after it alone.
template <class T>
CLI::Option* add_list(CLI::App& app, const char* name, std::vector<T>& items,
                      const char* description) {
  return app.add_option(name, items, description)->allow_extra_args(false);
}

void add_stream_options(CLI::App& app, StreamSettings& settings) {
  app.add_option("-m,--model", settings.model, "A model file, in place of the built-in one");
  app.add_option("--encoding", settings.encoding, "Of input without a BOM, such as windows-1256");
  app.add_option("--threads", settings.threads, "0 for every core; the output keeps its order")
      ->check(CLI::Range(0, 256));
  app.add_option("FILE", settings.files, "Standard input if none");
}

void add_corpus_options(CLI::App& app, CorpusSettings& settings) {
  CLI::App& group = *app.add_option_group("Reading corpora");
  group.add_option("--encoding", settings.format.encoding,
                   "Of files without a BOM, such as windows-1256");
  group.add_option("--token-column", settings.format.token_column, "Counted from 1")
      ->check(CLI::Range(1, 1000));
  group
      .add_option("--label-column", settings.format.label_column,
                  "Counted from 1; the last by default")
      ->check(CLI::Range(1, 1000));
  group.add_flag("--segmented", settings.format.segmented, "Clitics are tokens of their own");
  add_list(group, "--rename", settings.renames, "Rename a type, or drop it with =O")
      ->type_name("OLD=NEW")
      ->delimiter(',');
  add_list(group, "--types", settings.format.types, "The only types allowed")->delimiter(',');
  group.add_flag("--skip-bad-rows", settings.format.skip_bad_rows,
                 "Report rows that make no sense, and go on");
  group
      .add_option("--sentences", settings.sentences, "A range from 0; negative counts from the end")
      ->type_name("FROM:TO");
}

void add_stage_options(CLI::App& app, TrainSettings& settings) {
  app.add_option("--window", settings.stage.window, "How many tokens each way features look");
  app.add_flag("--on-segments", settings.stage.on_segments, "Label segments, not whole words");
  app.add_option("--base", settings.recipe.base,
                 "The model that lends stages and lexicons, or none");
  app.add_option("--vectors", settings.stage.vectors, "Word vectors, for the feature of that name");
  app.add_option("--vocabulary", settings.stage.vocabulary, "Frequent words, to tag faster");
  CLI::Option* projected =
      add_list(app, "--projected", settings.projected,
               "The output of `arner project`, for the features named projected");
  app.add_flag("--projected-segmented", settings.projected_segmented,
               "Its clitics are tokens of their own")
      ->needs(projected);
  app.add_option("--min-count", settings.stage.min_count, "Drop rarer features")
      ->check(CLI::PositiveNumber);
}

void add_run_options(CLI::App& app, TrainSettings& settings) {
  app.add_option("--threads", settings.threads, "Every core by default; the model is the same")
      ->check(CLI::Range(0, 256));
  app.add_flag("-q,--quiet", settings.quiet, "Show no progress");
}

void add_report_options(CLI::App& app, ReportSettings& settings) {
  app.add_flag("--json", settings.json, "Write JSON");
  app.add_flag("--strict", settings.strict,
               "A span must open with B-; conlleval lets it open with I-");
}

void add_tag(CLI::App& parent) {
  auto [app, settings] = add_command<TagSettings>(parent, "tag", "Find the names in text");
  add_stream_options(app, settings);
  app.add_option("--input", settings.input, "conll is a token a line")
      ->transform(CLI::IsMember({"text", "conll"}, CLI::ignore_case));
  app.add_option("--output", settings.output, "color on a terminal, else jsonl")
      ->transform(CLI::IsMember({"jsonl", "conll", "html", "color"}, CLI::ignore_case));
  app.add_flag("--confidence", settings.confidence, "Add each entity's probability");
  app.add_flag("--skip-invalid", settings.skip_invalid,
               "Read bytes that are not UTF-8 as separators")
      ->excludes("--encoding");
  add_list(app, "--gazetteer", settings.gazetteers, "Also find the names in this list")
      ->type_name("TYPE=FILE");
  app.add_option("--gazetteer-encoding", settings.gazetteer_encoding, "Of lists without a BOM");
}

void add_analyze(CLI::App& parent) {
  auto [app, settings] = add_command<AnalyzeSettings>(
      parent, "analyze", "Write segments, stems, parts of speech and chunks as CoNLL-U");
  add_stream_options(app, settings);
  CLI::Option* segments = app.add_flag("--segments-only", settings.segments_only,
                                       "Write each line's segments between spaces");
  app.add_option("--buckwalter", settings.buckwalter, "Only transliterate")
      ->check(CLI::IsMember({"to", "from"}))
      ->excludes(segments);
}

void add_learner_options(CLI::App& app, Learner& learner) {
  add_choice(app, "--algorithm", learner.algorithm, "crf by default");
  add_choice(app, "--optimizer", learner.optimizer, "adagrad suits millions of words");
  add_choice(app, "--multiclass", learner.multiclass, "For the SVM");
  app.add_option("--l1", learner.l1, "The weight of the L1 penalty");
  app.add_option("--l2", learner.l2, "The weight of the L2 penalty");
  app.add_option("--cost", learner.cost, "The SVM's C");
  app.add_option("--degree", learner.degree, "Of the SVM's kernel: 1 or 2");
  app.add_option("--iterations", learner.iterations, "The most to run");
  app.add_option("--tolerance", learner.tolerance, "Stop when ten iterations gain a smaller share");
  app.add_option("--patience", learner.patience, "Checks on --dev without a gain before stopping");
  app.add_option("--miss-cost", learner.miss_cost, "Trade precision for recall; try 1");
  app.add_option("--rate", learner.rate, "For adagrad");
  app.add_option("--dropout", learner.dropout, "For adagrad: the share of words hidden");
  app.add_option("--seed", learner.seed, "For the SVM and adagrad");
}

void add_train(CLI::App& parent) {
  auto [app, settings] =
      add_command<TrainSettings>(parent, "train", "Learn a model from labelled text");
  CLI::Option* output = app.add_option("-o,--output", settings.output, "The model file to write");
  app.add_option("--folds", settings.folds, "Cross-validate, and write scores in place of a model")
      ->excludes(output)
      ->check(CLI::Range(2, 1000));
  add_run_options(app, settings);

  const std::size_t shared = app.get_options().size();
  ClassifierRecipe& classifier = settings.stage.classifiers[0];
  add_list(app, "--features", classifier.features, "basic, or a list such as basic,gaz,pos")
      ->delimiter(',');
  app.add_option("--column", classifier.column, "What to learn: entity, pos, chunk...");
  add_list(app, "--dev", settings.dev, "Keep the weights that score best on this file");
  app.add_flag("--two-step", settings.stage.two_step, "Find boundaries first, and then classes");
  app.add_flag("--continue", settings.stage.continue_base,
               "Adapt the base model, keeping what it knows");
  add_stage_options(app, settings);
  add_learner_options(app, classifier.learner);
  add_corpus_options(app, settings.corpora);
  app.add_option("TRAIN", settings.corpora.files,
                 "Columns, .conllu or .jsonl; standard input if none");

  const std::vector<CLI::Option*> options = app.get_options();
  CLI::Option* recipe = app.add_option("--recipe", settings.recipe_file,
                                       "A TOML file, in place of TRAIN and its options");
  for (CLI::Option* option : std::span(options).subspan(shared)) recipe->excludes(option);
}

void add_select(CLI::App& parent) {
  auto [app, settings] =
      add_command<SelectSettings>(parent, "select", "Find each class's best learner and features");
  SelectionSettings& selection = settings.selection;
  app.add_option("-o,--output", settings.output,
                 "A folder for the recipe, the model and the report")
      ->required();
  add_list(app, "--features", selection.candidates, "The candidates; the thesis's 16 by default")
      ->delimiter(',');
  add_list(app, "--always", selection.always, "Features that every trial has; word by default")
      ->delimiter(',');
  app.add_option_function<Strings>(
         "--algorithms",
         [&selection](const Strings& names) {
           selection.algorithms.clear();
           for (const std::string& name : names)
             intern(selection.algorithms, parse_choice<Algorithm>(name));
         },
         "crf,svm by default")
      ->allow_extra_args(false)
      ->delimiter(',');
  app.add_option_function<std::string>(
         "--voting",
         [&selection](const std::string& name) {
           selection.voting = name == "classic" ? Voting::classic : Voting::fuzzy;
         },
         "Borda voting; fuzzy by default")
      ->check(CLI::IsMember({"classic", "fuzzy"}));
  CLI::Option* folds =
      app.add_option("--folds", selection.folds, "3 by default")->check(CLI::Range(2, 100));
  app.add_flag("--by-genre", selection.by_genre,
               "Each file is a genre, and votes in place of a fold")
      ->excludes(folds);
  app.add_flag("--joint", selection.joint, "One ranking and one classifier for all classes");
  app.add_flag("--three-way{false}", selection.four_way,
               "Classifiers label other classes O, not NE");
  add_run_options(app, settings);
  add_stage_options(app, settings);
  add_corpus_options(app, settings.corpora);
  app.add_option("TRAIN", settings.corpora.files, "Columns, .conllu or .jsonl")->required();
}

void add_project(CLI::App& parent) {
  auto [app, settings] =
      add_command<ProjectionSettings>(parent, "project", "Carry labels across a parallel corpus");
  app.add_option("--source", settings.source, "A token a line, with its label and any confidence")
      ->required();
  app.add_option("--target", settings.target,
                 "A sentence a line with spaces between tokens, or .conllu")
      ->required();
  app.add_option("--alignments", settings.alignments,
                 "A line of links such as 0-1 for each sentence, source first")
      ->required();
  app.add_option("--reverse", settings.reverse,
                 "The other direction's links, also source first; only those in both count");
  app.add_option("--threshold", settings.threshold,
                 "Drop a sentence with a less confident token; 0.94 by default");
  app.add_option("--bridge", settings.bridge,
                 "How many unaligned tokens a mention may take in; 0 by default")
      ->check(CLI::Range(0, 100));
  app.add_flag("--complete", settings.complete, "Drop a sentence that loses a name");
  app.add_option("--encoding", settings.encoding, "Of files without a BOM, such as windows-1256");
}

void add_eval(CLI::App& parent) {
  auto [app, settings] =
      add_command<EvalSettings>(parent, "eval", "Score a model or a file of predictions");
  CLI::Option* model =
      app.add_option("-m,--model", settings.model, "A model file, in place of the built-in one");
  CLI::Option* predicted =
      app.add_option("--predicted", settings.predicted, "GOLD's tokens, with labels last")
          ->excludes(model);
  add_list(app, "--baseline", settings.baseline,
           "Score each word's most frequent label in this file")
      ->excludes(model, predicted);
  app.add_option("--column", settings.column, "What to score: entity, pos, chunk, Gender...");
  app.add_flag("--labels", settings.labels, "Write the predicted labels in place of scores");
  app.add_flag("--confusion", settings.confusion,
               "Add a table of tokens by gold and predicted type");
  app.add_flag("--errors", settings.errors, "Add each error in its context");
  add_report_options(app, settings);
  add_corpus_options(app, settings.gold);
  app.add_option("GOLD", settings.gold.files, "Standard input if none")->expected(0, 1);
}

void add_compare(CLI::App& parent) {
  auto [app, settings] = add_command<CompareSettings>(
      parent, "compare", "Test whether two systems' F1 differ by more than chance");
  app.add_option("--samples", settings.samples, "Of the bootstrap")
      ->check(CLI::Range(100, 1000000));
  app.add_option("--seed", settings.seed, "Of the bootstrap");
  add_report_options(app, settings);
  add_corpus_options(app, settings.gold);
  app.add_option("FIRST", settings.first, "default, a model file or a file of predictions")
      ->required();
  app.add_option("SECOND", settings.second, "The same")->required();
  app.add_option("GOLD", settings.gold.files, "Standard input if none")->expected(0, 1);
}

void add_stats(CLI::App& parent) {
  auto [app, settings] = add_command<StatsSettings>(
      parent, "stats", "Describe a corpus, before and after segmentation");
  app.add_option("-m,--model", settings.model, "The segmenter's model");
  app.add_flag("--text", settings.text, "The files are plain text");
  app.add_flag("--json", settings.json, "Write JSON");
  add_corpus_options(app, settings.corpora);
  app.add_option("FILE", settings.corpora.files, "Standard input if none");
}

void add_info(CLI::App& parent) {
  auto model = std::make_shared<std::string>("default");
  CLI::App& app =
      *parent.add_subcommand("info", "Describe a model")->callback([model] { print_info(*model); });
  app.add_option("-m,--model,MODEL", *model, "A model file, in place of the built-in one");
}

}  // namespace
}  // namespace arner::cli

int main(int argc, char** argv) try {
  using namespace arner::cli;
  CLI::App app("Finds people, places and organisations in Arabic text.", "arner");
  app.set_version_flag("--version", std::string("arner ") + arner_version());
  app.require_subcommand(1);
  for (auto* add : {add_tag, add_analyze, add_train, add_select, add_project, add_eval, add_compare,
                    add_stats, add_info})
    add(app);
  CLI11_PARSE(app, argc, argv);
  return 0;
} catch (const std::bad_alloc&) {
  std::fputs("arner: out of memory\n", stderr);
  return 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "arner: %s\n", error.what());
  return 1;
}
