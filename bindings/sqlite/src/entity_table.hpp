#pragma once

#include "connection.hpp"

namespace arner::sqlite {

/// Adds the table-valued function arner_entities(document). CREATE VIRTUAL TABLE makes another
/// with the tokenizer's arguments.
void register_entity_table(sqlite3* database);

}  // namespace arner::sqlite
