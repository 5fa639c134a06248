#include "online/http/client.hpp"

#include <curl/curl.h>

#include <exception>

#include "base/files.hpp"
#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge::http {
namespace {

constexpr long kTimeoutSeconds = 20;
constexpr std::size_t kMaxReplyBytes = 64 * kMiB;

struct Transfer {
  CURL* curl;
  const std::function<void(std::string_view)>& sink;
  Reply reply;
  std::exception_ptr failure;
};

std::size_t take_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* state) {
  Transfer& transfer = *static_cast<Transfer*>(state);
  try {
    curl_easy_getinfo(transfer.curl, CURLINFO_RESPONSE_CODE, &transfer.reply.status);
    if (transfer.sink && transfer.reply.succeeded()) {
      throw_if_interrupted();
      transfer.sink({bytes, count});
    } else {
      transfer.reply.body.append(bytes, count);
    }
    return transfer.reply.body.size() > kMaxReplyBytes ? 0 : count;
  } catch (...) {
    transfer.failure = std::current_exception();
    return 0;
  }
}

CURL* new_handle() {
  static const CURLcode status = curl_global_init(CURL_GLOBAL_DEFAULT);
  CURL* curl = status == CURLE_OK ? curl_easy_init() : nullptr;
  if (curl == nullptr) throw SystemError("libcurl", msg("cannot be started"));
  return curl;
}

std::string part_of(CURLU* url, CURLUPart part, unsigned flags = 0) {
  char* text = nullptr;
  curl_url_get(url, part, &text, flags);
  const std::unique_ptr<char, void (*)(void*)> owned(text, curl_free);
  return text == nullptr ? "" : text;
}

}  // namespace

Message Reply::error() const {
  try {
    return Message::verbatim(printable_line(Json::parse(body)["message"].text(), 1000));
  } catch (const JsonError&) {
    return msg("it replied with status {}", status);
  }
}

Client::Client(const std::string& url) : curl_(new_handle(), curl_easy_cleanup) {
  const std::unique_ptr<CURLU, void (*)(CURLU*)> parts(curl_url(), curl_url_cleanup);
  const std::string whole = contains(url, "://") ? url : "http://" + url;
  if (curl_url_set(parts.get(), CURLUPART_URL, whole.c_str(), 0) != CURLUE_OK ||
      !is_one_of(part_of(parts.get(), CURLUPART_SCHEME), {"http", "https"})) {
    throw UserError("--server", msg("is not a web address"),
                    msg("give one such as http://127.0.0.1:8080"));
  }
  CURL* curl = curl_.get();
  curl_easy_setopt(curl, CURLOPT_NETRC, CURL_NETRC_OPTIONAL);
  curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "judge");
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, kTimeoutSeconds / 2);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, kTimeoutSeconds);
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_bytes);
  if (const std::string trusted = environment("SSL_CERT_FILE"); !trusted.empty())
    curl_easy_setopt(curl, CURLOPT_CAINFO, trusted.c_str());
  if (is_one_of(part_of(parts.get(), CURLUPART_HOST), {"localhost", "127.0.0.1", "[::1]"})) {
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
  }
  const std::string password = part_of(parts.get(), CURLUPART_PASSWORD, CURLU_URLDECODE);
  if (!password.empty())
    use_password(part_of(parts.get(), CURLUPART_USER, CURLU_URLDECODE), password);
  for (const CURLUPart part :
       {CURLUPART_USER, CURLUPART_PASSWORD, CURLUPART_QUERY, CURLUPART_FRAGMENT}) {
    curl_url_set(parts.get(), part, nullptr, 0);
  }
  url_ = part_of(parts.get(), CURLUPART_URL);
  while (url_.ends_with('/')) url_.pop_back();
  if (url_.ends_with("/api")) url_.resize(url_.rfind('/'));
}

void Client::use_token(const std::string& token) {
  curl_easy_setopt(curl_.get(), CURLOPT_NETRC, CURL_NETRC_IGNORED);
  authorization_ = "Authorization: Bearer " + token;
}

void Client::use_password(const std::string& user, const std::string& password) {
  curl_easy_setopt(curl_.get(), CURLOPT_NETRC, CURL_NETRC_IGNORED);
  curl_easy_setopt(curl_.get(), CURLOPT_USERNAME, user.c_str());
  curl_easy_setopt(curl_.get(), CURLOPT_PASSWORD, password.c_str());
}

Reply Client::get(const std::string& path) {
  return download(path, {});
}

Reply Client::download(const std::string& path, const std::function<void(std::string_view)>& sink) {
  curl_easy_setopt(curl_.get(), CURLOPT_HTTPGET, 1L);
  return perform(path, {}, sink);
}

Reply Client::post_json(const std::string& path, const std::string& json) {
  curl_easy_setopt(curl_.get(), CURLOPT_POSTFIELDSIZE, static_cast<long>(json.size()));
  curl_easy_setopt(curl_.get(), CURLOPT_POSTFIELDS, json.c_str());
  return perform(path, {"Content-Type: application/json"});
}

Reply Client::post_form(const std::string& path, const std::vector<Part>& parts) {
  const std::unique_ptr<curl_mime, void (*)(curl_mime*)> form(curl_mime_init(curl_.get()),
                                                              curl_mime_free);
  for (const Part& part : parts) {
    curl_mimepart* added = curl_mime_addpart(form.get());
    curl_mime_name(added, part.name.c_str());
    curl_mime_data(added, part.value.data(), part.value.size());
    if (!part.file_name.empty()) curl_mime_filename(added, part.file_name.c_str());
  }
  curl_easy_setopt(curl_.get(), CURLOPT_MIMEPOST, form.get());
  // On a kept connection that has died, libcurl would send the form a second time.
  curl_easy_setopt(curl_.get(), CURLOPT_FRESH_CONNECT, 1L);
  Reply reply = perform(path, {});
  curl_easy_setopt(curl_.get(), CURLOPT_FRESH_CONNECT, 0L);
  return reply;
}

Reply Client::perform(const std::string& path, const std::vector<std::string>& headers,
                      const std::function<void(std::string_view)>& sink) {
  curl_slist* list = curl_slist_append(nullptr, "Expect:");
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> owned(list, curl_slist_free_all);
  for (const std::string& header : headers) curl_slist_append(list, header.c_str());
  if (!authorization_.empty()) curl_slist_append(list, authorization_.c_str());

  Transfer transfer{curl_.get(), sink};
  curl_easy_setopt(curl_.get(), CURLOPT_URL, (url_ + path).c_str());
  curl_easy_setopt(curl_.get(), CURLOPT_HTTPHEADER, list);
  curl_easy_setopt(curl_.get(), CURLOPT_WRITEDATA, &transfer);
  const CURLcode code = curl_easy_perform(curl_.get());
  if (transfer.failure) std::rethrow_exception(transfer.failure);
  if (code != CURLE_OK) {
    throw Unreachable(url_, msg("no reply: {}", to_lower(curl_easy_strerror(code))),
                      code == CURLE_PEER_FAILED_VERIFICATION
                          ? msg("to trust a private certificate, set SSL_CERT_FILE to its file")
                          : msg("check the address, and that judge serve is running there"));
  }
  curl_easy_getinfo(curl_.get(), CURLINFO_RESPONSE_CODE, &transfer.reply.status);
  return std::move(transfer.reply);
}

}  // namespace judge::http
