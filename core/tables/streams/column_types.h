#pragma once

#include "core/tables/streams/table_stream.h"

namespace fettle {

/// Finds for each column the type that holds all its cells without loss. Where no other does, that is text.
class ColumnTypes {
 public:
  /// Takes a table of stored `TypedCell`s.
  void add(const Table& typed);
  std::vector<TypedColumn> of(const std::vector<std::string>& names) const;

 private:
  std::vector<unsigned> kinds_;  ///< For each column, a bit for each kind of cell that it has.
};

}  // namespace fettle
