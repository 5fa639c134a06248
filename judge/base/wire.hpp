// A compact binary encoding for data that judge writes for itself: sandbox messages and cache
// entries. It is not a storage format: it may change in any release.
//
// A struct takes part by listing its members:  void fields(auto& visit) { visit(a, b); }
#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace judge::wire {

class Malformed : public std::runtime_error {
 public:
  Malformed() : std::runtime_error("malformed internal message") {}
};

class Encoder {
 public:
  void operator()(auto&... values) { (put(values), ...); }
  std::string take() { return std::move(bytes_); }

 private:
  template <class T>
  void put(T& value) {
    if constexpr (requires { value.fields(*this); }) {
      value.fields(*this);
    } else {
      static_assert(std::is_trivially_copyable_v<T>);
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  }
  void put(std::string& text) {
    std::uint64_t size = text.size();
    put(size);
    bytes_ += text;
  }
  template <class T>
  void put(std::vector<T>& items) {
    std::uint64_t size = items.size();
    put(size);
    for (T& item : items) put(item);
  }

  std::string bytes_;
};

class Decoder {
 public:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}
  void operator()(auto&... values) { (get(values), ...); }
  bool done() const { return rest_.empty(); }

 private:
  std::string_view take(std::uint64_t size) {
    if (size > rest_.size()) throw Malformed();
    const std::string_view bytes = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return bytes;
  }
  std::uint64_t get_size() {
    std::uint64_t size = 0;
    get(size);
    if (size > rest_.size()) throw Malformed();
    return size;
  }
  template <class T>
  void get(T& value) {
    if constexpr (requires { value.fields(*this); }) {
      value.fields(*this);
    } else {
      std::memcpy(&value, take(sizeof value).data(), sizeof value);
    }
  }
  void get(std::string& text) { text = take(get_size()); }
  template <class T>
  void get(std::vector<T>& items) {
    items.resize(get_size());
    for (T& item : items) get(item);
  }

  std::string_view rest_;
};

template <class T>
std::string encode(T value) {
  Encoder encoder;
  encoder(value);
  return encoder.take();
}

template <class T>
T decode(std::string_view bytes) {
  Decoder decoder(bytes);
  T value{};
  decoder(value);
  if (!decoder.done()) throw Malformed();
  return value;
}

}  // namespace judge::wire
