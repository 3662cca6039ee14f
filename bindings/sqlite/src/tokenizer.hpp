#pragma once

#include "connection.hpp"

namespace arner::sqlite {

/// Adds the FTS5 tokenizer `arner`.
void register_tokenizer(sqlite3* database);

}  // namespace arner::sqlite
