#include <unistd.h>

#include "base/error.hpp"
#include "cli/entity_writer.hpp"
#include "cli/library.hpp"
#include "cli/stream.hpp"
#include "corpus/readers.hpp"
#include "text/unicode.hpp"

namespace arner::cli {
namespace {

GazetteerHandle load_gazetteers(const TagSettings& settings) {
  Strings types;
  types.reserve(settings.gazetteers.size());
  std::vector<arner_name_list> lists;
  for (const std::string& argument : settings.gazetteers) {
    const std::size_t equals = argument.find('=');
    if (equals == std::string::npos)
      fail(Fault::argument, "--gazetteer takes TYPE=FILE, not '", argument, "'");
    arner_name_list list = ARNER_NAME_LIST_INIT;
    list.type = types.emplace_back(argument, 0, equals).c_str();
    list.path = &argument[equals + 1];
    list.encoding = settings.gazetteer_encoding.c_str();
    lists.push_back(list);
  }
  arner_gazetteer* gazetteer = nullptr;
  arner_error error;
  const arner_status status =
      lists.empty() ? ARNER_OK
                    : arner_gazetteer_create(lists.data(), lists.size(), &gazetteer, &error);
  if (status == ARNER_ERROR_ENCODING)
    fail(Fault::encoding, error.message,
         " (for a list of names, the option is --gazetteer-encoding)");
  check(status, error);
  return {gazetteer, arner_gazetteer_destroy};
}

/// One thread's tagging.
class Tagger {
 public:
  Tagger(const TagSettings& settings, const std::string& format, SessionHandle session)
      : repeats_rows_(format == "conll"),
        skip_invalid_(settings.skip_invalid),
        session_(std::move(session)),
        writer_(format, settings.confidence) {}

  void tag_text(const Batch& batch, std::string& out) {
    std::size_t line = batch.first_line;
    for (std::string_view rest = batch.lines; !rest.empty(); ++line) {
      const std::string_view text = cleaned(take_line(rest), text_);
      check_line(
          arner_tag(session_.get(), text.data(), text.size(), writer_.flags(), &result_, &error_),
          error_, batch.path, line);
      writer_.write(out, line, text, result_);
    }
  }

  void tag_rows(const Batch& batch, std::string& out) {
    std::string lines;
    std::size_t line = batch.first_line;
    for (std::string_view rest = cleaned(batch.lines, lines); !rest.empty(); ++line) {
      const std::string_view row = take_line(rest);
      require_utf8(row, batch.path, line);
      // Batches are cut and numbered at line feeds, so this cannot end a row as it does in a
      // corpus.
      if (row.find('\r') != std::string_view::npos) {
        fail(Fault::argument, batch.path, ":", line,
             ": a carriage return stands inside the row; end rows with line feeds");
      }
      if (is_comment(row)) continue;
      std::vector<std::string_view> cells = split_row(row);
      if (cells.empty()) {
        finish_sentence(out);
        continue;
      }
      if (rows_.empty()) first_line_ = line;
      if (!rows_.empty() && cells.size() != rows_[0].size()) {
        fail(Fault::argument, batch.path, ":", line, ": found ", cells.size(),
             " columns, where the row before has ", rows_[0].size());
      }
      rows_.push_back(std::move(cells));
    }
    finish_sentence(out);
  }

 private:
  /// Blanks the bytes that are not UTF-8, if so asked, which keeps offsets and the output valid.
  std::string_view cleaned(std::string_view text, std::string& storage) const {
    if (!skip_invalid_) return text;
    storage = text;
    for (std::size_t position = 0; position < text.size();) {
      const std::size_t start = position;
      if (next_character(text, position) == kInvalidCharacter)
        std::fill(&storage[start], &storage[position], ' ');
    }
    return storage;
  }

  void finish_sentence(std::string& out) {
    if (rows_.empty()) return;
    const std::size_t count = rows_.size();
    const std::size_t width = rows_[0].size();
    cells_.clear();
    for (std::size_t column = 0; column < width; ++column) {
      for (const auto& row : rows_)
        cells_.push_back({.data = row[column].data(), .length = row[column].size()});
    }
    while (column_names_.size() < width)
      column_names_.push_back(std::to_string(column_names_.size() + 1));
    columns_.clear();
    for (std::size_t column = 1; column < width; ++column) {
      columns_.push_back(
          {.name = column_names_[column].c_str(), .values = &cells_[column * count]});
    }
    check(arner_tag_tokens(session_.get(), cells_.data(), count, columns_.data(), columns_.size(),
                           writer_.flags(), &result_, &error_),
          error_);

    text_.clear();
    for (std::size_t t = 0; t < count; ++t) {
      if (repeats_rows_) {
        writer_.write_label(out.append(join(rows_[t], "\t")), result_, t);
      } else {
        text_.append(t == 0 ? "" : " ").append(rows_[t][0]);
      }
    }
    if (repeats_rows_) {
      out += '\n';
    } else {
      writer_.write(out, first_line_, text_, result_);
    }
    rows_.clear();
  }

  bool repeats_rows_;
  bool skip_invalid_;
  SessionHandle session_;
  EntityWriter writer_;
  arner_result result_ = ARNER_RESULT_INIT;
  arner_error error_{};
  std::string text_;
  std::size_t first_line_ = 0;
  std::vector<std::vector<std::string_view>> rows_;
  std::vector<arner_string> cells_;
  Strings column_names_;
  std::vector<arner_column> columns_;
};

}  // namespace

void run(const TagSettings& settings) {
  std::string format = settings.output;
  if (format.empty()) format = ::isatty(STDOUT_FILENO) != 0 ? "color" : "jsonl";
  const ModelHandle model = open_handle(settings.model);
  const GazetteerHandle gazetteer = load_gazetteers(settings);
  const bool rows = settings.input == "conll";
  const EntityWriter frame(format, false);

  print(frame.head());
  stream(settings, rows, [&]() -> BatchWorker {
    return std::bind_front(
        rows ? &Tagger::tag_rows : &Tagger::tag_text,
        std::make_shared<Tagger>(settings, format, create_session(model.get(), gazetteer.get())));
  });
  print(frame.foot());
}

}  // namespace arner::cli
