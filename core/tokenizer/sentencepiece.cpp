#include "core/tokenizer/sentencepiece.h"

#include <protozero/pbf_reader.hpp>

#include "core/models/byte_reader.h"

namespace fettle::tokenizing {
namespace {

// Fields are matched by number and wire type, since protozero only asserts that a field has the type it is read as.
// The numbers are those of sentencepiece_model.proto.
using protozero::pbf_reader;
using protozero::tag_and_type;
using Wire = protozero::pbf_wire_type;

void add_piece(pbf_reader piece, SentencePieceModel& model) {
  constexpr int unknown_type = 2;
  const int id = static_cast<int>(model.pieces.size());
  auto& [text, score] = model.pieces.emplace_back();
  while (piece.next()) {
    switch (piece.tag_and_type()) {
      case tag_and_type(1, Wire::length_delimited): text = piece.get_string(); break;
      case tag_and_type(2, Wire::fixed32): score = piece.get_float(); break;
      case tag_and_type(3, Wire::varint):
        if (piece.get_enum() == unknown_type) model.unknown = id;
        break;
      default: piece.skip();
    }
  }
}

void require_unigram(pbf_reader trainer_spec) {
  constexpr int unigram_type = 1;
  while (trainer_spec.next(3, Wire::varint)) {
    if (trainer_spec.get_enum() != unigram_type) throw MalformedFile("its SentencePiece model is not a Unigram model");
  }
}

std::string charsmap_of(pbf_reader normalizer_spec) {
  return normalizer_spec.next(2, Wire::length_delimited) ? normalizer_spec.get_bytes() : "";
}

}  // namespace

SentencePieceModel parse_sentencepiece(std::string_view bytes) {
  SentencePieceModel model;
  try {
    for (pbf_reader file(bytes.data(), bytes.size()); file.next();) {
      switch (file.tag_and_type()) {
        case tag_and_type(1, Wire::length_delimited): add_piece(file.get_message(), model); break;
        case tag_and_type(2, Wire::length_delimited): require_unigram(file.get_message()); break;
        case tag_and_type(3, Wire::length_delimited): model.charsmap = charsmap_of(file.get_message()); break;
        default: file.skip();
      }
    }
  } catch (const protozero::end_of_buffer_exception&) {
    throw MalformedFile(TR("it ends too early"));
  } catch (const protozero::exception&) {
    throw MalformedFile("it is not a SentencePiece model");
  }
  return model;
}

}  // namespace fettle::tokenizing
