// All that the C API says about a text, as a string to compare. It needs only libarner.so.
#pragma once

#include <string>
#include <string_view>

#include "arner/arner.h"

namespace arner::testing {

/// Makes every call that takes a text, and throws if a result breaks a promise of the header. A
/// refusal is part of the transcript, unless it is for want of memory or an internal failure.
std::string transcript(arner_session* session, std::string_view text);

}  // namespace arner::testing
