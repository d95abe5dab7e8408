#pragma once

#include "core/tables/streams/table_stream.h"
#include "core/tables/streams/text_pieces.h"

/// Each gives null for a text that can only be read whole.
namespace fettle {

/// A quote or a bracket that is still open after this many bytes is taken never to close.
inline constexpr size_t longest_streamed_row = 32 << 20;

std::unique_ptr<TableStream> stream_delimited(std::unique_ptr<TextPieces> text, const StreamOptions& options);
std::unique_ptr<TableStream> stream_json(std::unique_ptr<TextPieces> text, const StreamOptions& options);

}  // namespace fettle
