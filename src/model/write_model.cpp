#include "base/error.hpp"
#include "base/hash.hpp"
#include "model/format.hpp"
#include "model/model_file.hpp"
#include "model/validate.hpp"

namespace arner {
namespace {

using flatbuffers::Offset;

std::uint32_t oldest_format(const Model& model) {
  for (const Stage& stage : model.stages) {
    if (stage.parses()) return 2;
    for (const Template& pattern : stage.templates) {
      for (const Atom& atom : pattern.atoms) {
        if (atom.attribute.kind > Kind::column) return 2;
      }
    }
  }
  return 1;
}

/// Children are packed in statements of their own: the order in which arguments are evaluated is
/// the compiler's choice, and would decide the file's bytes.
class Packer {
 public:
  std::string finish(const Model& model) {
    const auto name = pack(model.name);
    const auto description = pack(model.description);
    const auto lexicons = each<schema::Lexicon>(model.lexicons);
    const auto stages = each<schema::Stage>(model.stages);
    builder_.Finish(schema::CreateModel(builder_, name, description, lexicons, stages));
    return seal({reinterpret_cast<const char*>(builder_.GetBufferPointer()), builder_.GetSize()},
                oldest_format(model));
  }

 private:
  template <class Table, class Item>
  Offset<flatbuffers::Vector<Offset<Table>>> each(const std::vector<Item>& items) {
    std::vector<Offset<Table>> tables;
    tables.reserve(items.size());
    for (const Item& item : items) tables.push_back(pack(item));
    return builder_.CreateVector(tables);
  }

  template <class T>
  Offset<flatbuffers::Vector<T>> pack(const Array<T>& items) {
    if (builder_.GetSize() + items.size_bytes() > kMaxModelBytes) {
      fail(Fault::limit, "the model would be larger than the limit of 2 GiB; give it fewer rows");
    }
    builder_.ForceVectorAlignment(items.size(), sizeof(T), sizeof(schema::Header));
    return builder_.CreateVector(items.data(), items.size());
  }

  Offset<flatbuffers::String> pack(std::string_view text) {
    return builder_.CreateString(text.data(), text.size());
  }

  Offset<schema::HashIndex> pack(const HashIndex& index) {
    const auto slots = pack(index.slots());
    return schema::CreateHashIndex(builder_, index.buckets(), slots, pack(index.filter()));
  }

  Offset<schema::Lexicon> pack(const Lexicon& lexicon) {
    const auto name = pack(lexicon.name);
    return schema::CreateLexicon(builder_, name, pack(lexicon.index));
  }

  Offset<schema::Atom> pack(const Atom& atom) {
    const auto kind = pack(atom.attribute.traits().name);
    const auto source = pack(atom.attribute.source);
    const auto part = pack(atom.attribute.part);
    return schema::CreateAtom(builder_, kind, atom.attribute.size, source, part,
                              static_cast<std::int8_t>(atom.offset));
  }

  Offset<schema::Template> pack(const Template& pattern) {
    return schema::CreateTemplate(builder_, each<schema::Atom>(pattern.atoms),
                                  static_cast<std::int8_t>(pattern.first),
                                  static_cast<std::int8_t>(pattern.last));
  }

  Offset<schema::Classifier> pack(const Classifier& classifier) {
    const auto column = pack(classifier.column);
    const auto labels = each<flatbuffers::String>(classifier.labels);
    const auto decoding = pack(kDecodingNames.at(static_cast<std::size_t>(classifier.decoding)));
    return schema::CreateClassifier(builder_, column, labels, decoding,
                                    pack(classifier.transitions));
  }

  Offset<schema::Stage> pack(const Stage& stage) {
    const auto features = pack(stage.features);
    const auto weights = pack(stage.weights);
    const auto words = pack(stage.words);
    const auto rows = pack(stage.rows);
    const auto name = pack(stage.name);
    const auto templates = each<schema::Template>(stage.templates);
    const auto classifiers = each<schema::Classifier>(stage.classifiers);
    const auto merged = pack(stage.merged_column);
    const auto proper_nouns = pack(stage.proper_noun_column);
    const auto extends = pack(stage.extends);
    return schema::CreateStage(builder_, name, stage.unit == Unit::segment, templates, classifiers,
                               merged, proper_nouns, extends, stage.scale, features, weights, words,
                               rows);
  }

  flatbuffers::FlatBufferBuilder builder_;
};

}  // namespace

std::string seal(std::string_view flatbuffer, std::uint32_t format_version) {
  const schema::Header header(kMagic, format_version, flatbuffer.size(),
                              checksum(flatbuffer.data(), flatbuffer.size()));
  return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(flatbuffer);
}

std::string serialize(const Model& model) {
  validate(model);
  return Packer().finish(model);
}

}  // namespace arner
