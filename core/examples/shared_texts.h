#pragma once

/// Arrays of a job's targets, where examples have texts in common, as queries have passages. Each text is then a row of
/// tokens, and a training example is the row that names the others.
namespace fettle {

/// int32: the rows of tokens that join a step with the example.
inline constexpr const char* companions_array = "companions";
/// int32: a number for each text that no other example of the step may have. A row's own text comes first.
inline constexpr const char* text_numbers_array = "text_numbers";

}  // namespace fettle
