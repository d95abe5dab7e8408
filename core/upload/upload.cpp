#include "core/upload/upload.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/hub/repository.h"
#include "core/upload/commit.h"
#include "core/upload/findings.h"

namespace fettle {
namespace {

/// The Hub's rules for a new repository are stricter than those for a name to download.
bool may_name_repository(const std::string& name) {
  const auto has_bad_end = [](std::string_view part) {
    return part.starts_with('-') || part.ends_with('-') || part.ends_with('.');
  };
  return is_hub_name(name) && std::ranges::none_of(split(name, '/'), has_bad_end) && !name.ends_with(".git") &&
         name.find("--") == std::string::npos && name.find("..") == std::string::npos;
}

}  // namespace

Upload::Upload(const fs::path& model_or_run, const std::string& repository, bool may_be_public,
               const OnProgress& on_progress)
    : model_(choose_model_files(model_or_run, found_)),
      repository_(repository),
      may_be_public_(may_be_public),
      is_private_(!may_be_public) {
  if (!may_name_repository(repository)) fail(findings::upload_name_invalid({{"name", excerpt(repository, 200)}}));
  collect(found_, [&] {
    if (settings_.offline) fail(findings::upload_offline({{"variable", *settings_.offline}}));
    if (settings_.token.empty()) fail(findings::upload_no_token());
    talk_to_hub(on_progress, [&] {
      find_owner(on_progress);
      look_at_repository(on_progress);
    });
    if (!*exists_) return;
    found_.push_back(findings::upload_repository_exists({{"name", repository_}}));
    if (is_private_ && may_be_public_) found_.push_back(findings::upload_stays_private({{"name", repository_}}));
  });
}

void Upload::send(const OnProgress& on_progress) {
  throw_if_errors(found_);
  talk_to_hub(on_progress, [&] {
    if (!*exists_) create_repository(on_progress);
    // Someone may have made it public since it was shown, and a mirror may not know how to make a private one.
    may_be_public_ = !is_private_;
    look_at_repository(on_progress);
    const HubSession hub(settings_, repository_, on_progress);
    if (!*exists_) hub.fail_with_nonsense(TR("it does not show the repository"));
    if (const auto commit = commit_files(hub, model_.files, on_progress, found_)) commit_ = *commit;
  });
  is_sent_ = true;
}

void Upload::talk_to_hub(const OnProgress& on_progress, const std::function<void()>& work) const {
  try {
    work();
  } catch (const Json::exception&) {
    HubSession(settings_, repository_, on_progress).fail_with_nonsense(TR("its answer is not one that the Hub gives"));
  } catch (const Failure& failure) {
    if (failure.findings().front().code != findings::cancelled.code) throw;
    fail(findings::upload_stopped({{"name", repository_}}));
  }
}

/// This also finds a bad token, for which a private repository would only seem absent.
void Upload::find_owner(const OnProgress& on_progress) {
  const HubSession hub(settings_, repository_, on_progress);
  const Json account = hub.object_in(hub.get(hub.url("/api/whoami-v2")));
  if (repository_.find('/') == std::string::npos)
    repository_ = account.at("name").get<std::string>() + '/' + repository_;
}

void Upload::look_at_repository(const OnProgress& on_progress) {
  const HubSession hub(settings_, repository_, on_progress);
  const HttpResponse response = hub.get(hub.url("/api/models/" + repository_));
  if (response.status == 404 || response.header("x-error-code") == "RepoNotFound") {
    exists_ = false;
    return;
  }
  const Json known = hub.object_in(response);
  // The Hub redirects from a repository's former name, and from another case.
  if (const std::string name = value_or(known, "id", repository_); is_hub_name(name)) repository_ = name;
  exists_ = true;
  is_private_ = value_or(known, "private", false);
  commit_ = value_or(known, "sha", Json());
  if (!is_private_ && !may_be_public_) fail(findings::upload_repository_public({{"name", repository_}}));
}

void Upload::create_repository(const OnProgress& on_progress) const {
  const HubSession hub(settings_, repository_, on_progress);
  const size_t slash = repository_.find('/');
  const Json request = {{"name", repository_.substr(slash + 1)},
                        {"organization", repository_.substr(0, slash)},
                        {"visibility", is_private_ ? "private" : "public"},
                        {"type", "model"}};
  const HttpResponse response = hub.post(hub.url("/api/repos/create"), to_text(request), "application/json");
  if (response.status != 409) hub.require_success(response);  // A retry finds what the first attempt made.
}

Json Upload::describe() const {
  Json files = Json::array();
  for (const UploadFile& file : model_.files) files.push_back({{"path", file.path}, {"bytes", file.bytes().size()}});
  Json left_out = Json::array();
  for (const std::string& path : model_.left_out) left_out.push_back({{"path", path}});
  return {{"repository", repository_},
          {"url", settings_.endpoint + '/' + repository_},
          {"folder", model_.folder.string()},
          {"exists", exists_ ? Json(*exists_) : Json()},
          {"private", is_private_},
          {"files", files},
          {"bytes", model_.bytes()},
          {"left_out", left_out},
          {"uploaded", is_sent_},
          {"commit", is_sent_ ? commit_ : Json()},
          {"findings", found_}};
}

}  // namespace fettle
