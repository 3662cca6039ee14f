#include "cli/stream.hpp"

#include <condition_variable>
#include <optional>

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "cli/output.hpp"
#include "corpus/readers.hpp"
#include "text/text_reader.hpp"

namespace arner::cli {
namespace {

class BatchSource {
 public:
  BatchSource(const StreamSettings& settings, bool whole_sentences)
      : files_(settings.files.empty() ? Strings{"-"} : settings.files),
        encoding_(settings.encoding),
        whole_sentences_(whole_sentences) {}

  bool next(Batch& batch) {
    while (reader_ || opened_ < files_.size()) {
      if (!reader_) {
        reader_.emplace(open_input(files_[opened_++]), encoding_);
        held_.first_line = 1;
      }
      batch.path = reader_->path();
      batch.first_line = reader_->read_lines(batch.lines);
      if (batch.first_line == 0) reader_.reset();
      if (whole_sentences_) cut_at_sentence_end(batch);
      if (!batch.lines.empty()) return true;
    }
    return false;
  }

 private:
  /// Puts the rows held back before the batch, and holds back its own unfinished sentence.
  void cut_at_sentence_end(Batch& batch) {
    std::size_t cut = reader_ ? 0 : held_.lines.size();
    for (std::string_view rest = batch.lines; !rest.empty();) {
      if (trim(take_line(rest)).empty())
        cut = held_.lines.size() + batch.lines.size() - rest.size();
    }
    held_.lines += batch.lines;
    if (held_.lines.size() - cut > kMaxTextBytes) {
      fail(Fault::limit, batch.path, ":", held_.first_line,
           ": no blank line ends this sentence within ", kMaxTextBytes >> 20U, " MiB");
    }
    batch.lines.assign(held_.lines, 0, cut);
    held_.lines.erase(0, cut);
    batch.first_line =
        std::exchange(held_.first_line, held_.first_line + std::ranges::count(batch.lines, '\n'));
  }

  Strings files_;
  std::string encoding_;
  bool whole_sentences_;
  std::size_t opened_ = 0;
  std::optional<TextReader> reader_;
  Batch held_;
};

/// Threads take numbered turns at reading, and print in the same order.
class Relay {
 public:
  explicit Relay(BatchSource& source) : source_(source) {}

  /// Returns whether there may be more to do.
  bool serve(const BatchWorker& worker, Batch& batch, std::string& out) {
    std::size_t turn = 0;
    std::exception_ptr failure;
    out.clear();
    try {
      if (take(batch, turn)) worker(batch, out);
    } catch (...) {
      failure = std::current_exception();
      ended_ = true;
    }
    std::unique_lock lock(printing_);
    printed_changed_.wait(lock, [&] { return printed_ == turn; });
    ++printed_;
    printed_changed_.notify_all();
    if (failed_) return false;
    const bool was_ended = ended_;
    failed_ = true;  // Until the output is out
    print(out);
    if (failure) std::rethrow_exception(failure);
    failed_ = false;
    return !was_ended;
  }

 private:
  bool take(Batch& batch, std::size_t& turn) {
    const std::scoped_lock lock(reading_);
    turn = taken_++;
    if (!ended_ && source_.next(batch)) return true;
    ended_ = true;
    return false;
  }

  BatchSource& source_;
  std::mutex reading_;
  std::size_t taken_ = 0;
  std::atomic<bool> ended_ = false;
  std::mutex printing_;
  std::condition_variable printed_changed_;
  std::size_t printed_ = 0;
  bool failed_ = false;
};

}  // namespace

void stream(const StreamSettings& settings, bool whole_sentences,
            const std::function<BatchWorker()>& make_worker) {
  BatchSource source(settings, whole_sentences);
  Relay relay(source);
  const unsigned threads = thread_count(settings.threads);
  parallel_for(threads, threads, [&](std::size_t) {
    const BatchWorker worker = make_worker();
    Batch batch;
    std::string out;
    while (relay.serve(worker, batch, out)) {
    }
  });
}

}  // namespace arner::cli
