#include "online/http/form.hpp"

#include <gmock/gmock.h>

#include "base/http/request.hpp"

namespace judge::http {
namespace {

TEST(HttpForm, Query) {
  const Form form = Form::of_query("a=1+2%2B%zz&b&a=second&%ED%95%9C=x%3Dy");
  EXPECT_EQ(form["a"], "1 2+%zz");
  EXPECT_TRUE(form.has("b"));
  EXPECT_EQ(form["한"], "x=y");
}

TEST(HttpForm, AnUploadKeepsItsBytesAndOneCutShortIsRefused) {
  const char* type = "multipart/form-data; boundary=\"e\"";
  const std::string body =
      "--e\r\ncontent-disposition: form-data; filename=\"a; b.c\"; name=\"f\"\r\n\r\n"
      "\r\nx--e\xff\r\n\r\n--e--\r\n";
  const Form form = Form::of_body(type, body);
  EXPECT_EQ(form["f"], "\r\nx--e\xff\r\n");
  EXPECT_EQ(form.fields().at(0).file_name, "a; b.c");
  EXPECT_THROW(Form::of_body(type, body.substr(0, body.size() - 9)), Refusal);
}

}  // namespace
}  // namespace judge::http
