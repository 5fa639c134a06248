#include "online/queue/job_stream.hpp"

#include <nats/nats.h>

#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

constexpr const char* kConsumer = "workers";
constexpr std::int64_t kReplyMilliseconds = 2000;
constexpr std::int64_t kReconnectMilliseconds = 250;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// The library would print these itself. Each also shows as a call that fails.
void ignore_error(natsConnection*, natsSubscription*, natsStatus, void*) {}

}  // namespace

struct JobStream::State {
  // The URL may hold a password, so no message quotes it.
  static void check(natsStatus status, const Message& failure) {
    if (status == NATS_OK) return;
    throw SystemError("NATS", msg("{}: {}", failure, to_lower(natsStatus_GetText(status))),
                      status == NATS_SSL_ERROR
                          ? msg("to trust a private certificate, set SSL_CERT_FILE to its file")
                          : msg("check that nats-server is running at that address, with -js"));
  }

  void connect(const std::string& url) {
    natsOptions* made = nullptr;
    check(natsOptions_Create(&made), msg("cannot start its client"));
    const Owned<natsOptions> options(made, natsOptions_Destroy);
    const std::vector<std::string> urls = split(url, ',');
    std::vector<const char*> servers;
    servers.reserve(urls.size());
    for (const std::string& one : urls) servers.push_back(one.c_str());
    natsOptions_SetServers(made, servers.data(), static_cast<int>(servers.size()));
    natsOptions_SetSecure(made, url.starts_with("tls://"));
    if (url.starts_with("tls://"))
      natsOptions_LoadCATrustedCertificates(made, trusted_certificates().c_str());
    natsOptions_SetMaxReconnect(made, -1);
    natsOptions_SetReconnectWait(made, kReconnectMilliseconds);
    natsOptions_SetPingInterval(made, 5 * kReplyMilliseconds);
    natsOptions_SetSendAsap(made, true);
    natsOptions_SetErrorHandler(made, ignore_error, nullptr);

    natsConnection* opened = nullptr;
    const natsStatus status = natsConnection_Connect(&opened, made);
    connection.reset(opened);
    if (status == NATS_CONNECTION_AUTH_FAILED || status == NATS_INVALID_ARG) {
      throw UserError("--nats",
                      status == NATS_INVALID_ARG ? msg("is not a broker's address")
                                                 : msg("the broker refuses the credentials"),
                      msg("give it as nats://USER:PASSWORD@HOST:4222"));
    }
    check(status, msg("cannot connect"));
  }

  static std::string trusted_certificates() {
    const std::string named = environment("SSL_CERT_FILE");
    return named.empty() ? "/etc/ssl/certs/ca-certificates.crt" : named;
  }

  std::string stream, subject;
  Owned<natsConnection> connection{nullptr, natsConnection_Destroy};
  Owned<jsCtx> context{nullptr, jsCtx_Destroy};
  Owned<natsSubscription> subscription{nullptr, natsSubscription_Destroy};
};

JobStream::Delivery::Delivery(std::shared_ptr<State> state, natsMsg* message)
    : state_(std::move(state)), message_(message, natsMsg_Destroy) {}

std::optional<Job> JobStream::Delivery::job() const {
  const int size = natsMsg_GetDataLength(message_.get());
  return size == 0 ? std::nullopt
                   : Job::named(std::string_view(natsMsg_GetData(message_.get()), size));
}

void JobStream::Delivery::keep() const {
  natsMsg_InProgress(message_.get(), nullptr);
}

void JobStream::Delivery::acknowledge() const {
  natsMsg_Ack(message_.get(), nullptr);
}

JobStream::JobStream(const std::string& url, const std::string& queue)
    : url_(url), queue_(queue), state_(open()) {}

JobStream::~JobStream() = default;

std::shared_ptr<JobStream::State> JobStream::open() const {
  auto state = std::make_shared<State>(State{"JUDGE_" + queue_, "judge." + queue_ + ".jobs"});
  state->connect(url_);
  jsOptions options;
  jsOptions_Init(&options);
  options.Wait = kReplyMilliseconds;
  jsCtx* context = nullptr;
  State::check(natsConnection_JetStream(&context, state->connection.get(), &options),
               msg("cannot use JetStream"));
  state->context.reset(context);
  return state;
}

std::shared_ptr<JobStream::State> JobStream::current() const {
  const std::lock_guard lock(mutex_);
  return state_;
}

std::shared_ptr<JobStream::State> JobStream::connected() {
  // The library reconnects by itself, but gives up for good after two refused logins.
  if (natsConnection_IsClosed(current()->connection.get())) {
    try {
      std::shared_ptr<State> fresh = open();
      const std::lock_guard lock(mutex_);
      state_.swap(fresh);
    } catch (const UserError& error) {
      throw SystemError("NATS", error.cause());
    }
  }
  if (!is_connected()) State::check(NATS_CONNECTION_DISCONNECTED, msg("cannot reach the broker"));
  return current();
}

bool JobStream::is_connected() const {
  return natsConnection_Status(current()->connection.get()) == NATS_CONN_STATUS_CONNECTED;
}

void JobStream::create() {
  const std::shared_ptr<State> state = connected();
  jsCtx* context = state->context.get();
  const char* subject = state->subject.c_str();
  jsStreamConfig stream;
  jsStreamConfig_Init(&stream);
  stream.Name = state->stream.c_str();
  stream.Subjects = &subject;
  stream.SubjectsLen = 1;
  stream.Retention = js_WorkQueuePolicy;
  jsErrCode code{};
  const natsStatus status = js_AddStream(nullptr, context, &stream, nullptr, &code);
  // An operator may have given it replicas.
  if (code != JSStreamNameExistErr) State::check(status, msg("cannot create the stream"));

  // MaxDeliver is unlimited, because JetStream keeps a message that exhausts it. The dispatcher
  // counts the deliveries.
  jsConsumerConfig consumer;
  jsConsumerConfig_Init(&consumer);
  consumer.Durable = kConsumer;
  consumer.AckPolicy = js_AckExplicit;
  consumer.AckWait = std::chrono::nanoseconds(kAckWait).count();
  consumer.MaxDeliver = -1;
  consumer.MaxAckPending = consumer.MaxWaiting = 100'000;
  State::check(js_AddConsumer(nullptr, context, stream.Name, &consumer, nullptr, nullptr),
               msg("cannot create the consumer"));
}

void JobStream::renew_consumer() {
  const std::shared_ptr<State> state = connected();
  js_DeleteConsumer(state->context.get(), state->stream.c_str(), kConsumer, nullptr, nullptr);
  create();
}

void JobStream::publish(const Job& job) {
  const std::shared_ptr<State> state = connected();
  const std::string name = job.name();
  jsPubOptions options;
  jsPubOptions_Init(&options);
  options.MsgId = name.c_str();
  State::check(js_Publish(nullptr, state->context.get(), state->subject.c_str(), name.data(),
                          static_cast<int>(name.size()), &options, nullptr),
               msg("cannot send a job"));
}

std::optional<JobStream::Delivery> JobStream::fetch(Duration timeout) {
  const std::shared_ptr<State> state = connected();
  if (!state->subscription) {
    jsSubOptions options;
    jsSubOptions_Init(&options);
    options.Stream = state->stream.c_str();
    options.Consumer = kConsumer;
    natsSubscription* made = nullptr;
    State::check(js_PullSubscribe(&made, state->context.get(), state->subject.c_str(), kConsumer,
                                  nullptr, &options, nullptr),
                 msg("cannot join the queue"));
    state->subscription.reset(made);
  }
  natsMsgList list{};
  const auto milliseconds = static_cast<std::int64_t>(to_milliseconds(timeout));
  const natsStatus status =
      natsSubscription_Fetch(&list, state->subscription.get(), 1, milliseconds, nullptr);
  std::optional<Delivery> delivery;
  if (list.Count > 0) delivery.emplace(state, std::exchange(list.Msgs[0], nullptr));
  natsMsgList_Destroy(&list);
  if (status != NATS_TIMEOUT && !delivery) State::check(status, msg("cannot fetch a job"));
  return delivery;
}

}  // namespace judge
