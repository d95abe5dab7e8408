#pragma once

#include <string>
#include <string_view>

namespace fettle {

/// A cell with the type that its file gives it. The text is the file's own spelling, so no digit is ever lost.
struct TypedCell {
  enum class Type : char {
    absent = '-',  ///< A JSON row lacks the key.
    null = '0',
    text = 's',
    number = 'n',  ///< As JSON spells one.
    flag = 'b',    ///< `true` or `false`.
    date = 'd',    ///< ISO 8601, with or without a time.
    json = 'j',    ///< A list or an object.
  };

  /// In a table, the type is the first byte of the cell.
  static std::string stored(Type type, std::string_view text) {
    return std::string(1, static_cast<char>(type)).append(text);
  }
  static TypedCell from_stored(std::string_view cell) {
    return cell.empty() ? TypedCell{} : TypedCell{static_cast<Type>(cell[0]), cell.substr(1)};
  }

  bool has_value() const { return type != Type::absent && type != Type::null; }

  Type type = Type::absent;
  std::string_view text = {};
};

}  // namespace fettle
