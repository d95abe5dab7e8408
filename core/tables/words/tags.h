#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

/// The tags that mark entities word by word.
namespace fettle {

struct Tag {
  enum class Mark { outside, begin, inside, end, single };

  Mark mark = Mark::outside;
  std::string_view type = {};
};

/// O, and what people write in its place.
bool is_outside_tag(std::string_view tag);
/// B, I, E or S, with the L and U of BILOU and the M of BMES.
std::optional<Tag::Mark> bare_mark(std::string_view tag);
/// B-PER, b_per or PER-B.
std::optional<Tag> marked_tag(std::string_view tag);

/// How a column writes its tags, from the least to the most telling.
enum class TagStyle {
  plain,     ///< Hardly any O, as with parts of speech. Each word stands alone.
  numbered,  ///< 0, 3, 4
  types,     ///< O, PER, PER
  marks,     ///< O, B, I
  marked,    ///< O, B-PER, I-PER
};

class TagSurvey {
 public:
  void add(std::string_view tag, size_t times = 1);

  TagStyle style() const;
  /// Whether nothing but entities would be written so.
  bool marks_entities() const;
  /// B-NP and B-VP, which stand beside the entities in CoNLL-2003.
  bool marks_phrases() const { return 2 * phrases_ > marked_; }
  bool has_letter_o() const { return letter_o_ > 0; }
  bool is_blank() const { return outside_ == all_ && letter_o_ == 0 && numbers_ == 0; }

 private:
  size_t all_ = 0;
  size_t outside_ = 0;
  size_t letter_o_ = 0;
  size_t empty_ = 0;
  size_t numbers_ = 0;
  size_t marks_ = 0;
  size_t marked_ = 0;
  size_t phrases_ = 0;
  bool begins_ = false;
  bool goes_on_ = false;
};

}  // namespace fettle
