#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/array.hpp"

namespace arner {

using Bytes = Array<char>;

/// An open file. Every failure is a Fault::io that names the path and the system's reason.
class File {
 public:
  File(std::string path, int flags);
  static File standard_input();
  File(File&& other) noexcept;
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  File& operator=(File&&) = delete;
  ~File();

  [[nodiscard]] const std::string& path() const { return path_; }
  /// Reads what is ready, waiting for at least one byte. Returns 0 at the end.
  std::size_t read(std::span<char> buffer);
  void write(std::string_view bytes);
  void sync();
  /// The size of a regular file. Anything else is refused.
  [[nodiscard]] std::size_t size() const;
  /// The whole file, in pages that are shared with every other process that maps it.
  [[nodiscard]] Bytes map() const;
  /// The whole file, in private memory.
  Bytes copy();

 private:
  File() = default;

  std::string path_;
  int descriptor_ = -1;
};

/// A hint to the kernel, ahead of the first touch, for memory that will be read at random.
void prefer_huge_pages(std::span<const char> bytes);

File open_for_reading(const std::string& path);

/// Writes a temporary file beside `path`, syncs it and renames it, so that readers of `path` see
/// the old file or the new one, whole, whatever happens.
void write_atomically(const std::string& path, std::string_view bytes);

/// Fails as write_atomically() would for want of a folder or a permission, ahead of long work.
void require_writable(const std::string& path);

}  // namespace arner
