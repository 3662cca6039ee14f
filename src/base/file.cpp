#include "base/file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/error.hpp"

namespace arner {
namespace {

[[noreturn]] void fail_system(std::string_view action, const std::string& path, int code = errno) {
  fail(Fault::io, "cannot ", action, " ", path, ": ", std::generic_category().message(code));
}

/// A new file beside its target, removed unless it has been renamed.
class TemporaryFile {
 public:
  explicit TemporaryFile(const std::string& target) : file_(create(target)) {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { ::unlink(file_.path().c_str()); }

  File* operator->() { return &file_; }

 private:
  static File create(const std::string& target) {
    struct stat status{};
    if (target.empty()) fail(Fault::io, "the output path is empty");
    if (::stat(target.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) {
      fail(Fault::io, "cannot write ", target, ": it is not a regular file");
    }
    // A process that was killed may have left such a file, and in a container it had our number.
    static std::atomic<unsigned> serial;
    std::string path;
    do path = concat(target, ".", ::getpid(), ".", serial++, ".tmp");
    while (::lstat(path.c_str(), &status) == 0);
    try {
      return {std::move(path), O_WRONLY | O_CREAT | O_EXCL};
    } catch (const Error& error) {
      fail(Fault::io, "cannot write ", target, " (", error.what(), ")");
    }
  }

  File file_;
};

}  // namespace

File::File(std::string path, int flags)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) fail_system("open", path_);
}

File File::standard_input() {
  File file;
  file.path_ = "standard input";
  file.descriptor_ = ::dup(STDIN_FILENO);
  if (file.descriptor_ < 0) fail_system("open", file.path_);
  return file;
}

File::File(File&& other) noexcept
    : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}

File::~File() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::size_t File::read(std::span<char> buffer) {
  while (true) {
    const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR) fail_system("read", path_);
  }
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno != EINTR) {
      fail_system("write", path_);
    }
  }
}

void File::sync() {
  if (::fsync(descriptor_) != 0) fail_system("write", path_);
}

std::size_t File::size() const {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0) fail_system("read", path_);
  if (!S_ISREG(status.st_mode)) fail(Fault::io, "cannot read ", path_, ": not a regular file");
  return status.st_size;
}

Bytes File::map() const {
  const std::size_t length = size();
  if (length == 0) return {};
  void* pages = ::mmap(nullptr, length, PROT_READ, MAP_SHARED, descriptor_, 0);
  if (pages == MAP_FAILED) fail_system("map", path_);
  prefer_huge_pages({static_cast<const char*>(pages), length});
  // The checksum is about to touch every page, and one call maps them faster than faults do.
  ::madvise(pages, length, MADV_POPULATE_READ);
  return {{static_cast<const char*>(pages), length},
          std::shared_ptr<void>(pages, [length](void* start) { ::munmap(start, length); })};
}

Bytes File::copy() {
  const std::size_t length = size();
  std::vector<char> bytes;
  bytes.reserve(length);
  prefer_huge_pages({bytes.data(), length});
  bytes.resize(length);
  std::size_t filled = 0;
  while (const std::size_t count = read(std::span(bytes).subspan(filled))) filled += count;
  bytes.resize(filled);
  return Bytes(std::move(bytes));
}

void prefer_huge_pages(std::span<const char> bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20U;
  void* start = const_cast<char*>(bytes.data());
  std::size_t size = bytes.size();
  if (std::align(kHugePage, kHugePage, start, size) != nullptr) {
    ::madvise(start, size / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
}

File open_for_reading(const std::string& path) { return {path, O_RDONLY}; }

void write_atomically(const std::string& path, std::string_view bytes) {
  TemporaryFile temporary(path);
  temporary->write(bytes);
  temporary->sync();
  if (std::rename(temporary->path().c_str(), path.c_str()) != 0) fail_system("write", path);
}

void require_writable(const std::string& path) { const TemporaryFile probe(path); }

}  // namespace arner
