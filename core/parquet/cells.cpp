// Arrow's values as text.

#include <arrow/array.h>
#include <arrow/type_traits.h>
#include <arrow/util/base64.h>
#include <arrow/util/utf8.h>

#include "core/parquet/parts.h"
#include "core/parquet/typed_cell.h"

namespace fettle::parquet_module {
namespace {

std::string quoted(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string out = "\"";
  for (const char c : text) {
    if (const size_t escape = std::string_view("\"\\\n\r\t").find(c); escape != std::string_view::npos) {
      out += {'\\', "\"\\nrt"[escape]};
    } else if (const auto byte = static_cast<unsigned char>(c); byte < ' ') {
      out += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
    } else {
      out += c;
    }
  }
  return out + '"';
}

/// Null unless the value is a number that stands for another.
std::shared_ptr<arrow::Scalar> decoded(const arrow::Scalar& value) {
  const auto* coded = dynamic_cast<const arrow::DictionaryScalar*>(&value);
  return coded != nullptr && value.is_valid ? coded->GetEncodedValue().ValueOrDie() : nullptr;
}

bool is_json_number(const arrow::Scalar& value, const std::string& text) {
  const arrow::Type::type type = value.type->id();
  return (arrow::is_numeric(type) || arrow::is_decimal(type)) && text.find('n') == std::string::npos;  // nan, inf
}

/// Bytes that are no text come in Base64.
std::string as_text(const arrow::BaseBinaryScalar& bytes) {
  arrow::util::InitializeUTF8();
  return arrow::util::ValidateUTF8(bytes.view()) ? std::string(bytes.view()) : arrow::util::base64_encode(bytes.view());
}

std::string json_of(const arrow::Scalar& value) {
  if (!value.is_valid) return "null";
  if (const auto meant = decoded(value)) return json_of(*meant);
  if (const auto* list = dynamic_cast<const arrow::BaseListScalar*>(&value)) {
    std::string text = "[";
    for (int64_t i = 0; i < list->value->length(); ++i)
      text += (i > 0 ? "," : "") + json_of(*list->value->GetScalar(i).ValueOrDie());
    return text + ']';
  }
  if (const auto* fields = dynamic_cast<const arrow::StructScalar*>(&value)) {
    std::string text = "{";
    for (int i = 0; i < value.type->num_fields(); ++i) {
      text += (i > 0 ? "," : "") + quoted(std::string_view(value.type->field(i)->name())) + ':' +
              json_of(*fields->value.at(i));
    }
    return text + '}';
  }
  const auto* bytes = dynamic_cast<const arrow::BaseBinaryScalar*>(&value);
  const std::string text = bytes != nullptr ? as_text(*bytes) : value.ToString();
  return is_json_number(value, text) || value.type->id() == arrow::Type::BOOL ? text : quoted(std::string_view(text));
}

}  // namespace

std::string text_of(const arrow::Scalar& value) {
  if (!value.is_valid) return "";
  if (const auto meant = decoded(value)) return text_of(*meant);
  if (dynamic_cast<const arrow::BaseListScalar*>(&value) != nullptr) return json_of(value);
  if (const auto* bytes = dynamic_cast<const arrow::BaseBinaryScalar*>(&value)) return std::string(bytes->view());
  const std::string text = value.ToString();
  return text == "nan" ? "" : text;
}

std::string typed_text_of(const arrow::Scalar& value) {
  using enum TypedCell::Type;
  if (!value.is_valid) return TypedCell::stored(null, "");
  if (const auto meant = decoded(value)) return typed_text_of(*meant);
  const arrow::Type::type type = value.type->id();
  if (arrow::is_nested(type)) return TypedCell::stored(json, json_of(value));
  if (const auto* bytes = dynamic_cast<const arrow::BaseBinaryScalar*>(&value))
    return TypedCell::stored(text, as_text(*bytes));
  const std::string spelled = value.ToString();
  if (is_json_number(value, spelled)) {
    const bool looks_whole = arrow::is_floating(type) && spelled.find_first_of(".e") == std::string::npos;
    return TypedCell::stored(number, looks_whole ? spelled + ".0" : spelled);
  }
  const bool has_day = type == arrow::Type::DATE32 || type == arrow::Type::DATE64 || type == arrow::Type::TIMESTAMP;
  return TypedCell::stored(type == arrow::Type::BOOL ? flag : (has_day ? date : text), spelled);
}

}  // namespace fettle::parquet_module
