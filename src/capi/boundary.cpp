#include "capi/boundary.hpp"

#include <new>

#include "text/unicode.hpp"

namespace arner {
namespace {

static_assert(static_cast<int>(Fault::argument) == ARNER_ERROR_ARGUMENT &&
              static_cast<int>(Fault::unsupported) == ARNER_ERROR_UNSUPPORTED);

arner_status describe(arner_error* error, arner_status status, std::string_view message,
                      std::size_t offset = 0) noexcept {
  if (error == nullptr) return status;
  error->status = status;
  error->offset = offset;
  const std::span<char> text(error->message);
  const std::string_view copy(text.data(), message.copy(text.data(), text.size() - 1));
  text[copy.size()] = '\0';
  // A path may be in any encoding, and the cut may have split a character.
  for (std::size_t bad = find_invalid_utf8(copy); bad != std::string_view::npos;
       bad = find_invalid_utf8(copy)) {
    text[bad] = '?';
  }
  return status;
}

}  // namespace

arner_status report_exception(arner_error* error) noexcept {
  try {
    throw;
  } catch (const Error& failure) {
    return describe(error, static_cast<arner_status>(failure.fault()), failure.what(),
                    failure.offset());
  } catch (const std::bad_alloc&) {
    return describe(error, ARNER_ERROR_MEMORY, "out of memory");
  } catch (const std::exception& failure) {
    return describe(error, ARNER_ERROR_INTERNAL, failure.what());
  } catch (...) {
    return describe(error, ARNER_ERROR_INTERNAL, "unknown failure");
  }
}

}  // namespace arner

const char* arner_version() { return ARNER_VERSION; }
