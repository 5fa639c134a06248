#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace judge::http {

// No reply came. The request may or may not have been carried out.
class Unreachable : public SystemError {
 public:
  using SystemError::SystemError;
};

struct Reply {
  long status = 0;
  std::string body;

  bool succeeded() const { return status >= 200 && status < 300; }
  // The message of a JSON error, else the status; safe for a terminal.
  Message error() const;
};

// Talks to one server, over a connection that it keeps. For one thread at a time.
class Client {
 public:
  struct Part {
    std::string name, value;
    std::string file_name;  // for an upload
  };

  // Without a token or a password, ~/.netrc is consulted. Throws UserError for a bad URL.
  explicit Client(const std::string& url);

  // Without its credentials and its last slash.
  const std::string& url() const { return url_; }
  void use_token(const std::string& token);
  void use_password(const std::string& user, const std::string& password);

  // `path` starts with a slash. All of these throw Unreachable.
  Reply get(const std::string& path);
  // A successful reply's body goes to `sink` instead.
  Reply download(const std::string& path, const std::function<void(std::string_view)>& sink);
  Reply post_json(const std::string& path, const std::string& json);
  Reply post_form(const std::string& path, const std::vector<Part>& parts);

 private:
  Reply perform(const std::string& path, const std::vector<std::string>& headers,
                const std::function<void(std::string_view)>& sink = {});

  std::unique_ptr<void, void (*)(void*)> curl_;
  std::string url_;
  std::string authorization_;
};

}  // namespace judge::http
