// The library's structs as the named tuples of arner/_records.py.
#pragma once

#include <span>
#include <unordered_map>

#include "text.hpp"

namespace arner::python {

/// Makes the records of one session's results.
class Records {
 public:
  nb::list entities(std::span<const arner_entity> found, Text& text, std::uint32_t flags) {
    nb::list entities;
    for (const arner_entity& one : found) entities.append(entity(one, text, flags));
    return entities;
  }

  nb::object tagging(const arner_result& result, Text& text, std::uint32_t flags) {
    const nb::list names = entities({result.entities, result.entity_count}, text, flags);
    nb::list tokens;
    for (const arner_token& token : std::span(result.tokens, result.token_count)) {
      const std::size_t start = text.index_of(token.start);
      const std::size_t end = text.index_of(token.end);
      const bool weighed = (flags & ARNER_WITH_CONFIDENCE) != 0;
      const nb::object record =
          make(weighed ? weighed_token_type_ : token_type_, label(token.label),
               text.slice(start, end), start, end, token.sentence);
      if (weighed) record.attr("confidence") = token.confidence;
      tokens.append(record);
    }
    return tagging_type_(names, tokens);
  }

  nb::list segments(const arner_analysis& analysis, Text& text) const {
    nb::list segments;
    for (const arner_segment& segment : std::span(analysis.segments, analysis.segment_count)) {
      segments.append(make(segment_type_, text.index_of(segment.start), text.index_of(segment.end),
                           segment.word, segment.sentence, segment.form, segment.stem,
                           segment.part_of_speech, segment.chunk, segment.features));
    }
    return segments;
  }

  nb::list terms(const arner_terms& found, Text& text) const {
    nb::list terms;
    for (const arner_term& term : std::span(found.terms, found.term_count)) {
      const std::size_t start = text.index_of(term.start);
      const std::size_t end = text.index_of(term.end);
      terms.append(make(term_type_, decode(term.text, term.length), start, end, term.position,
                        term_kinds_[static_cast<std::size_t>(term.kind)]));
    }
    return terms;
  }

 private:
  nb::object entity(const arner_entity& entity, Text& text, std::uint32_t flags) {
    const std::size_t word_start = text.index_of(entity.word_start);
    const std::size_t start = text.index_of(entity.start);
    const std::size_t end = text.index_of(entity.end);
    const std::size_t word_end = text.index_of(entity.word_end);
    const nb::int_ first(start);
    const nb::int_ last(end);
    return make(*entity.level == 0 ? entity_type_ : nb::object(mention_types_[label(entity.level)]),
                label(entity.type), text.slice(start, end), first, last,
                word_start == start ? first : nb::int_(word_start),
                word_end == end ? last : nb::int_(word_end),
                (flags & ARNER_WITH_KEYS) != 0 ? decode(entity.key, entity.key_length) : nb::none(),
                (flags & ARNER_WITH_CONFIDENCE) != 0 ? nb::cast(entity.confidence) : nb::none());
  }

  static nb::object find_type(const char* name) {
    return nb::module_::import_("arner._records").attr(name);
  }

  /// `tuple.__new__(type, fields)`, which skips the named tuple's own constructor in Python. The
  /// fields are strings and numbers, so the cycle collector need never visit the record.
  static nb::object make(nb::handle type, const auto&... fields) {
    const nb::tuple arguments = nb::make_tuple(nb::make_tuple(fields...));
    nb::object record = owned(
        PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(type.ptr()), arguments.ptr(), nullptr));
    PyObject_GC_UnTrack(record.ptr());
    return record;
  }

  /// Types, levels and labels live as long as their session, so their addresses identify them.
  const nb::str& label(const char* address) {
    return labels_.try_emplace(address, address).first->second;
  }

  nb::object entity_type_ = find_type("Entity");
  nb::object mention_types_ = find_type("MENTION_CLASSES");  // By level
  nb::object token_type_ = find_type("Token");
  nb::object weighed_token_type_ = find_type("WeighedToken");
  nb::object tagging_type_ = find_type("Tagging");
  nb::object segment_type_ = find_type("Segment");
  nb::object term_type_ = find_type("Term");
  nb::tuple term_kinds_{find_type("TermKind")};
  std::unordered_map<const char*, nb::str> labels_;
};

}  // namespace arner::python
