// The classes of nvtx3.hpp that describe an event.
#pragma once

#include <nvtx3/nvToolsExt.h>

#include <string>
#include <type_traits>

namespace nvtx3 {
inline namespace v1 {

// roctx has no domains.
class domain {
 public:
  struct global {};

  domain(const domain&) = delete;
  domain& operator=(const domain&) = delete;

  template <class Domain = global>
  static const domain& get() noexcept {
    static const domain instance;
    return instance;
  }

  operator nvtxDomainHandle_t() const noexcept { return nullptr; }

 private:
  domain() = default;
};

struct rgb {
  using component_type = uint8_t;

  constexpr rgb(uint8_t r, uint8_t g, uint8_t b) noexcept : red(r), green(g), blue(b) {}

  uint8_t red;
  uint8_t green;
  uint8_t blue;
};

struct argb final : rgb {
  constexpr argb(uint8_t a, uint8_t r, uint8_t g, uint8_t b) noexcept : rgb(r, g, b), alpha(a) {}

  uint8_t alpha;
};

class color {
 public:
  using value_type = uint32_t;

  constexpr explicit color(uint32_t code) noexcept : code_(code) {}
  constexpr color(argb parts) noexcept
      : code_(uint32_t{parts.alpha} << 24 | parts.red << 16 | parts.green << 8 | parts.blue) {}
  constexpr color(rgb parts) noexcept : color(argb(0xff, parts.red, parts.green, parts.blue)) {}

  constexpr uint32_t get_value() const noexcept { return code_; }
  constexpr nvtxColorType_t get_type() const noexcept { return NVTX_COLOR_ARGB; }

 private:
  uint32_t code_;
};

class category {
 public:
  using id_type = uint32_t;

  constexpr explicit category(uint32_t id) noexcept : id_(id) {}
  constexpr uint32_t get_id() const noexcept { return id_; }

 private:
  uint32_t id_;
};

template <class Domain = domain::global>
class named_category_in final : public category {
 public:
  template <class Character>
  named_category_in(uint32_t id, const Character* /*name*/) noexcept : category(id) {}

  template <class Category>
  static const named_category_in& get() noexcept {
    static const named_category_in instance(Category::id, Category::name);
    return instance;
  }
};
using named_category = named_category_in<>;

template <class Domain = domain::global>
class registered_string_in {
 public:
  explicit registered_string_in(const char* text) noexcept : handle_(nvtxDomainRegisterStringA(nullptr, text)) {}
  explicit registered_string_in(const wchar_t* text) noexcept : handle_(nvtxDomainRegisterStringW(nullptr, text)) {}
  template <class Character>
  explicit registered_string_in(const std::basic_string<Character>& text) noexcept
      : registered_string_in(text.c_str()) {}

  template <class Message>
  static const registered_string_in& get() noexcept {
    static const registered_string_in instance(Message::message);
    return instance;
  }

  nvtxStringHandle_t get_handle() const noexcept { return handle_; }

 private:
  nvtxStringHandle_t handle_;
};
using registered_string = registered_string_in<>;

// It does not own its text.
class message {
 public:
  using value_type = nvtxMessageValue_t;

  message(const char* text) noexcept : type_(NVTX_MESSAGE_TYPE_ASCII) { value_.ascii = text; }
  message(const wchar_t* text) noexcept : type_(NVTX_MESSAGE_TYPE_UNICODE) { value_.unicode = text; }
  message(nvtxStringHandle_t text) noexcept : type_(NVTX_MESSAGE_TYPE_REGISTERED) { value_.registered = text; }
  message(nvtxMessageType_t type, value_type value) noexcept : type_(type), value_(value) {}
  template <class Domain>
  message(const registered_string_in<Domain>& text) noexcept : message(text.get_handle()) {}
  template <class Character>
  message(const std::basic_string<Character>& text) noexcept : message(text.c_str()) {}
  template <class Character>
  message(std::basic_string<Character>&&) = delete;

  value_type get_value() const noexcept { return value_; }
  nvtxMessageType_t get_type() const noexcept { return type_; }

 private:
  nvtxMessageType_t type_;
  value_type value_{};
};

class payload {
 public:
  using value_type = nvtxEventAttributes_t::payload_t;

  explicit payload(int64_t number) noexcept : type_(NVTX_PAYLOAD_TYPE_INT64) { value_.llValue = number; }
  explicit payload(int32_t number) noexcept : type_(NVTX_PAYLOAD_TYPE_INT32) { value_.iValue = number; }
  explicit payload(uint64_t number) noexcept : type_(NVTX_PAYLOAD_TYPE_UNSIGNED_INT64) { value_.ullValue = number; }
  explicit payload(uint32_t number) noexcept : type_(NVTX_PAYLOAD_TYPE_UNSIGNED_INT32) { value_.uiValue = number; }
  explicit payload(float number) noexcept : type_(NVTX_PAYLOAD_TYPE_FLOAT) { value_.fValue = number; }
  explicit payload(double number) noexcept : type_(NVTX_PAYLOAD_TYPE_DOUBLE) { value_.dValue = number; }
  payload(nvtxPayloadType_t type, value_type value) noexcept : type_(type), value_(value) {}

  value_type get_value() const noexcept { return value_; }
  nvtxPayloadType_t get_type() const noexcept { return type_; }

 private:
  nvtxPayloadType_t type_;
  value_type value_{};
};

// Takes the classes above in any order. The first of a kind counts.
class event_attributes {
 public:
  using value_type = nvtxEventAttributes_t;

  event_attributes() noexcept {
    event_.version = NVTX_VERSION;
    event_.size = sizeof event_;
  }
  template <class... Rest>
  explicit event_attributes(const category& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    event_.category = first.get_id();
  }
  template <class... Rest>
  explicit event_attributes(const color& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    event_.colorType = first.get_type();
    event_.color = first.get_value();
  }
  template <class... Rest>
  explicit event_attributes(const payload& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    event_.payloadType = first.get_type();
    event_.payload = first.get_value();
  }
  template <class... Rest>
  explicit event_attributes(const message& first, const Rest&... rest) noexcept : event_attributes(rest...) {
    event_.messageType = first.get_type();
    event_.message = first.get_value();
  }

  const value_type* get() const noexcept { return &event_; }

 private:
  value_type event_{};
};

}  // namespace v1
}  // namespace nvtx3
