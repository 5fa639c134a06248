// The objects of the CLICS Contest API, version 2023-06, as one viewer may see them.
#pragma once

#include <map>
#include <optional>

#include "online/web/request_context.hpp"

namespace judge::web {

http::Response json_response(const Json& json, int status = 200);

// An object, and the values of its ID-typed fields, by which a collection can be filtered.
struct ApiObject {
  std::string id;
  Json json;
  std::map<std::string, std::string> references;
  bool is_deleted = false;  // it belongs to a submission that the jury ignores
};
using ApiObjects = std::vector<ApiObject>;

// Each function that returns ApiObjects gives none for what is absent or hidden.
class ApiView {
 public:
  ApiView(Site& site, Viewer viewer) : site_(site), viewer_(std::move(viewer)) {}

  Json contest() const;
  Json state() const;
  Json access() const;
  Json scoreboard() const;

  ApiObjects judgement_types() const;
  ApiObjects languages() const;
  ApiObjects problems() const;

  ApiObjects organizations() const;
  ApiObjects awards() const;
  ApiObject team(const Account& account) const;
  static ApiObjects organization_of(const Account& account);
  ApiObjects submission(const Submission& submission) const;
  ApiObjects judgement(const JudgementRecord& judgement) const;
  ApiObjects runs(const JudgementRecord& judgement) const;
  ApiObjects clarification(const Clarification& clarification) const;

  // By the collection's name and the stored id; for "runs", that of their judgement.
  ApiObjects stored_object(std::string_view type, Id id) const;

 private:
  void add_time(Json& object, const std::string& prefix, std::optional<Instant> time) const;
  bool is_served(const std::string& problem) const;
  // Nothing unless the viewer sees its verdict.
  std::optional<Submission> judged_submission(const JudgementRecord& judgement) const;

  Site& site_;
  Viewer viewer_;
};

}  // namespace judge::web
