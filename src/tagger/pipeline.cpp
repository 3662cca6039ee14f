#include "tagger/pipeline.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "text/trees.hpp"

namespace arner {

Pipeline::Worker::Worker(const Stage& stage, const Model& model, const simd::Kernels& kernels)
    : scorer(stage, model, kernels),
      decoder(stage, kernels),
      proper_nouns(model.find_column(stage.proper_noun_column)),
      base(model.find_stage(stage.extends)) {
  if (proper_nouns) proper = static_cast<Label>(index_of(proper_nouns->labels, "PROPN"));
  if (stage.parses()) parser.emplace(stage, kernels);
  const std::vector<Attribute>& attributes = scorer.context().attributes();
  for (std::size_t index = 0; index < attributes.size(); ++index) {
    if (attributes[index].kind != Kind::column) continue;
    Input input{.attribute = index, .column = model.find_column(attributes[index].source)};
    if (input.column) {
      for (const std::string& label : input.column->labels) {
        input.values.push_back(column_value(attributes[index], label));
      }
    }
    inputs.push_back(std::move(input));
  }
}

Pipeline::Pipeline(const Model& model, const simd::Kernels& kernels)
    : model_(model),
      kernels_(kernels),
      proclitics_(model.find_column(column::kProclitics)),
      enclitic_(model.find_column(column::kEnclitic)),
      tree_(model.find_column(column::kHead)),
      workers_(model.stages.size()) {}

void Pipeline::start(std::span<const Token> words, std::span<const SuppliedColumn> supplied) {
  words_ = words;
  supplied_ = supplied;
  presegmented_ = false;
  segmentation_.clear();
}

void Pipeline::start_segmented(std::span<const Token> segments,
                               std::span<const SuppliedColumn> supplied) {
  start(segments, supplied);
  presegmented_ = true;
}

Pipeline::Worker& Pipeline::worker(std::size_t stage) {
  if (!workers_[stage]) [[unlikely]] {
    workers_[stage] = std::make_unique<Worker>(model_.stages[stage], model_, kernels_);
  }
  return *workers_[stage];
}

const Segmentation& Pipeline::segmentation() {
  if (!segmentation_.hosts.empty()) return segmentation_;
  splitter_.reset();
  for (std::size_t t = 0; t < words_.size(); ++t) {
    Reading reading;
    if (!presegmented_ && proclitics_ && enclitic_) {
      reading = {.proclitics = static_cast<std::uint8_t>(labels(*proclitics_)[t]),
                 .enclitic = static_cast<std::uint8_t>(labels(*enclitic_)[t])};
    }
    segmentation_.add(words_[t], reading, splitter_);
  }
  return segmentation_;
}

std::size_t Pipeline::counterpart(std::size_t t, Unit from, Unit to) const {
  if (from == to) return t;
  return from == Unit::word ? segmentation_.hosts[t] : segmentation_.words[t];
}

std::span<const std::string_view> Pipeline::supplied(std::string_view name) const {
  const auto column = std::ranges::find(supplied_, name, &SuppliedColumn::name);
  if (column == supplied_.end()) {
    fail(Fault::argument, "this model needs the column '", name,
         "', so it tags only tokens that come with it");
  }
  return column->values;
}

void Pipeline::write_heads(Unit unit, std::uint32_t* heads) {
  std::span<const std::uint32_t> known;
  if (tree_) {
    known = workers_[tree_->stage]->parser.value().heads();
  } else {
    supplied_heads_.clear();
    for (const std::string_view head : supplied(column::kHead))
      supplied_heads_.push_back(parse_head(head, words_.size()));
    known = supplied_heads_;
  }
  if (unit == (tree_ ? model_.stages[tree_->stage].unit : Unit::word)) {
    std::ranges::copy(known, heads);
  } else {
    (unit == Unit::word ? heads_of_words : heads_of_segments)(known, segmentation_.words,
                                                              segmentation_.hosts, heads);
  }
}

void Pipeline::fill(const Input& input, Unit unit, ContextFeatures& context, std::size_t tokens) {
  std::uint32_t* values = context.values(input.attribute);
  if (input.column) {
    const std::span column = labels(*input.column);
    const Unit column_unit = model_.stages[input.column->stage].unit;
    for (std::size_t t = 0; t < tokens; ++t) {
      values[t] = input.values[column[counterpart(t, unit, column_unit)]];
    }
    return;
  }
  const Attribute& attribute = context.attributes()[input.attribute];
  const std::span column = supplied(attribute.source);
  for (std::size_t t = 0; t < tokens; ++t) {
    values[t] = column_value(attribute, column[counterpart(t, unit, Unit::word)]);
  }
}

void Pipeline::run_stage(std::size_t index) {
  const Unit unit = model_.stages[index].unit;
  const std::span<const Token> tokens = unit == Unit::word ? words_ : segmentation().segments;
  auto& [scorer, decoder, inputs, proper_nouns, proper, base, parser] = worker(index);

  scorer.start(tokens);
  for (const Input& input : inputs) fill(input, unit, scorer.context(), tokens.size());
  if (std::uint32_t* heads = scorer.context().heads()) write_heads(unit, heads);
  if (parser) return parser->parse(scorer);
  decoder.decode(scorer.finish(base < index ? &workers_[base]->scorer.scores() : nullptr));
  if (proper_nouns) {
    const std::span tags(at_least(tags_, tokens.size()), tokens.size());
    for (std::size_t t = 0; t < tags.size(); ++t) {
      tags[t] =
          labels(*proper_nouns)[counterpart(t, unit, model_.stages[proper_nouns->stage].unit)];
    }
    decoder.add_proper_nouns(tags, proper);
  }
  decoder.merge();
}

void Pipeline::run(std::span<const std::size_t> plan) {
  for (const std::size_t stage : plan) run_stage(stage);
}

Label Pipeline::classify_alone(const Column& column, const Token& word) {
  Worker& stage = worker(column.stage);
  stage.scorer.start({&word, 1});
  stage.decoder.decode(stage.scorer.finish());
  return labels(column)[0];
}

}  // namespace arner
