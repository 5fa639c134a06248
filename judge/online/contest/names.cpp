#include "online/contest/names.hpp"

#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <memory>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr int kMaxUsernameLength = 64;
constexpr int kMaxNameLength = 100;

icu::UnicodeString decoded(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

void check(UErrorCode status) {
  if (U_FAILURE(status) != 0)
    throw SystemError("ICU", Message::verbatim(u_errorName(status)), msg("install it again"));
}

}  // namespace

std::string folded(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status);
  check(status);
  std::string text;
  normalizer->normalize(decoded(name), status).toUTF8String(text);
  check(status);
  return text;
}

std::string look_of(std::string_view name) {
  static const icu::LocalUSpoofCheckerPointer checker = [] {
    UErrorCode status = U_ZERO_ERROR;
    icu::LocalUSpoofCheckerPointer made(uspoof_open(&status));
    check(status);
    return made;
  }();
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString skeleton;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0,
                                  decoded(join(split_words(folded(name)), " ")), skeleton, &status);
  check(status);
  std::string text;
  return skeleton.toUTF8String(text);
}

std::string collation_key(std::string_view name) {
  static const std::unique_ptr<const icu::Collator> collator = [] {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Collator> made(
        icu::Collator::createInstance(icu::Locale::getUS(), status));
    check(status);
    return made;
  }();
  const icu::UnicodeString text = decoded(name);
  std::string key(collator->getSortKey(text, nullptr, 0), '\0');
  collator->getSortKey(text, reinterpret_cast<std::uint8_t*>(key.data()), key.size());
  return key;
}

Message username_error(std::string_view username) {
  const icu::UnicodeString text = decoded(username);
  bool is_valid = !folded(username).empty() && text.countChar32() <= kMaxUsernameLength;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 c = text.char32At(at);
    is_valid &= (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0 ||
                std::u32string_view(U"._-@+").find(c) != std::u32string_view::npos;
  }
  return is_valid ? Message()
                  : msg("A username has 1 to 64 letters, digits or . _ - @ +, and no spaces.");
}

Message display_name_error(std::string_view name) {
  const bool is_valid = decoded(name).countChar32() <= kMaxNameLength && printable(name) == name &&
                        name.find_first_of("\n\t") == std::string_view::npos;
  return is_valid ? Message() : msg("A name has at most 100 characters, on one line.");
}

}  // namespace judge
