#include "ui/models/catalogue_marks.h"

#include "ui/models/format.h"

namespace fettle::ui {

void CatalogueMarks::update(const Config& config, const QString& cards) {
  QStringList arguments = {"models"};
  if (!cards.isEmpty()) arguments << "--cards=" + cards;
  for (const OptionSpec* option : all_options()) {
    const bool counts = std::string_view(option->key).starts_with("hardware.") || option == &options::max_length;
    if (counts && config.is_given(*option))
      arguments << "--set" << qt(std::string(option->key) + '=' + to_text(config.value(*option)));
  }
  if (std::exchange(asked_, arguments) == arguments) return;
  delete command_;
  command_ = host_.run({arguments, std::nullopt, Network::forbidden}, this);
  connect(command_, &FettleCommand::answered, this, [this](const Json& answer) {
    std::exchange(command_, nullptr)->deleteLater();
    models_ = answer.value("models", Json());
    if (models_.is_null()) asked_.clear();  // The host may be back next time.
    Q_EMIT changed();
  });
}

void CatalogueMarks::forget() {
  delete command_;
  asked_.clear();
  models_ = nullptr;
  Q_EMIT changed();
}

Json CatalogueMarks::of(const std::string& name) const {
  for (const Json& model : models_) {
    if (model.at("name") == name) return model;
  }
  return {};
}

}  // namespace fettle::ui
