#include "core/tasks/usual_training.h"

#include <cmath>

#include "core/config/options.h"

namespace fettle {
namespace {

double decoder_classifier_rate(const BackboneSpec& decoder, bool lora) {
  if (decoder.hidden <= 768) return lora ? 1e-3 : 5e-5;
  if (decoder.hidden <= 1024) return lora ? 3e-4 : 5e-5;
  return lora ? 1e-4 : 1e-5;
}

double usual_rate(const BackboneSpec& encoder, bool lora) {
  if (encoder.is_decoder()) return decoder_classifier_rate(encoder, lora);
  if (encoder.hidden <= 512) return lora ? 2e-3 : 2e-4;
  if (encoder.hidden <= 768) return lora ? 1e-3 : 5e-5;
  return lora ? 3e-4 : 1.5e-5;
}

/// A new head needs a couple of hundred steps, however few the rows.
double usual_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::ceil(200 / static_cast<double>(steps_per_epoch)), 3.0, 20.0);
}

double usual_writing_rate(const BackboneSpec& decoder, bool lora) {
  if (decoder.hidden <= 768) return lora ? 1e-3 : 1e-4;
  if (decoder.hidden <= 1536) return lora ? 5e-4 : 5e-5;
  if (decoder.hidden <= 3072) return lora ? 3e-4 : 3e-5;
  if (decoder.hidden <= 5120) return lora ? 2e-4 : 2e-5;
  return lora ? 1e-4 : 1e-5;
}

/// A decoder has no new head to learn, and it soon knows repeated rows by heart.
double usual_writing_epochs(int64_t steps_per_epoch) {
  return std::clamp(std::round(100 / static_cast<double>(steps_per_epoch)), 1.0, 20.0);
}

/// Such a run is often a single epoch, whose end alone would show nothing of how the model changes.
int64_t usual_writing_interval(const Job& job) {
  return std::min(job.steps_per_epoch(), std::max<int64_t>((job.total_steps() + 3) / 4, 25));
}

}  // namespace

UsualTraining usual_for_new_head() { return {options::classifier_batch_size, usual_rate, usual_epochs}; }

UsualTraining usual_for_writing() { return {8, usual_writing_rate, usual_writing_epochs, usual_writing_interval}; }

}  // namespace fettle
