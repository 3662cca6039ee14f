// From a corpus of segments back to words as they are written.
#pragma once

#include "corpus/corpus.hpp"

namespace arner {

/// Which tokens are written onto the one before, judged by their forms alone.
std::vector<bool> guess_attachment(const Strings& segments);

/// The words that the segments make. Spans cover the words that they touch, other columns keep
/// their hosts' values, and the segmenter's columns are added.
Sentence join_segments(const Sentence& segmented);

/// Whether any mention may be a pronoun that is written onto an Arabic word, so that whole words
/// are too coarse for the corpus.
bool has_attached_mentions(const Corpus& corpus);

/// Gives each segment its word's values of the segmenter's columns.
void add_clitic_columns(Sentence& segmented);

/// A sentence of one word for each name that starts with a letter that could be a proclitic, with
/// the column name-proclitics. Names are entities, or failing those proper nouns.
std::vector<Sentence> name_starts(const Sentence& segmented);

}  // namespace arner
