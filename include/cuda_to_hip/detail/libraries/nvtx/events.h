// NVTX's C functions over roctx, which keeps an event's text and nothing else. All domains share one stack of ranges.
#pragma once

#include <stdlib.h>

#include "roctx.h"
#include "types.h"

#define CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES 1024

// Encodes as UTF-8, whatever the locale, as much as fits.
static inline const char* cuda_to_hip_detail_utf8(char* text, const wchar_t* wide) {
  char* end = text;
  for (; wide && *wide && end + 4 < text + CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES; ++wide) {
    const uint32_t code = (uint32_t)*wide;  // NOLINT(bugprone-signed-char-misuse): no character is negative
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *end++ = (char)((more ? 0xff80 >> more : 0) | code >> 6 * more);
    while (more-- > 0) *end++ = (char)(0x80 | (code >> 6 * more & 0x3f));
  }
  *end = 0;
  return text;
}

static inline const char* cuda_to_hip_detail_text_of(char* text, const nvtxEventAttributes_t* event) {
  if (!event) return "";
  if (event->messageType == NVTX_MESSAGE_TYPE_ASCII) return event->message.ascii;
  if (event->messageType == NVTX_MESSAGE_TYPE_REGISTERED) return (const char*)event->message.registered;
  return event->messageType == NVTX_MESSAGE_TYPE_UNICODE ? cuda_to_hip_detail_utf8(text, event->message.unicode) : "";
}

static inline void nvtxMarkA(const char* message) {
  static void* cache;
  void (*mark)(const char*);
  if (cuda_to_hip_detail_roctx(&mark, &cache, "roctxMarkA")) mark(message ? message : "");
}

static inline int nvtxRangePushA(const char* message) {
  static void* cache;
  int (*push)(const char*);
  return cuda_to_hip_detail_roctx(&push, &cache, "roctxRangePushA") ? push(message ? message : "")
                                                                    : NVTX_NO_PUSH_POP_TRACKING;
}

static inline int nvtxRangePop(void) {
  static void* cache;
  int (*pop)(void);
  return cuda_to_hip_detail_roctx(&pop, &cache, "roctxRangePop") ? pop() : NVTX_NO_PUSH_POP_TRACKING;
}

static inline nvtxRangeId_t nvtxRangeStartA(const char* message) {
  static void* cache;
  uint64_t (*start)(const char*);
  return cuda_to_hip_detail_roctx(&start, &cache, "roctxRangeStartA") ? start(message ? message : "") : 0;
}

static inline void nvtxRangeEnd(nvtxRangeId_t range) {
  static void* cache;
  void (*stop)(uint64_t);
  if (cuda_to_hip_detail_roctx(&stop, &cache, "roctxRangeStop")) stop(range);
}

// The handle is a copy of the text, which lives as long as the process.
static inline nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* string) {
  void* const copy = string ? malloc(strlen(string) + 1) : NULL;
  (void)domain;
  return (nvtxStringHandle_t)(copy ? memcpy(copy, string, strlen(string) + 1) : NULL);
}

static inline nvtxStringHandle_t nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t* string) {
  char text[CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES];
  return nvtxDomainRegisterStringA(domain, cuda_to_hip_detail_utf8(text, string));
}

static inline void nvtxMarkW(const wchar_t* message) {
  char text[CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES];
  nvtxMarkA(cuda_to_hip_detail_utf8(text, message));
}

static inline void nvtxMarkEx(const nvtxEventAttributes_t* event) {
  char text[CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES];
  nvtxMarkA(cuda_to_hip_detail_text_of(text, event));
}

static inline void nvtxDomainMarkEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  (void)domain;
  nvtxMarkEx(event);
}

static inline int nvtxRangePushW(const wchar_t* message) {
  char text[CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES];
  return nvtxRangePushA(cuda_to_hip_detail_utf8(text, message));
}

static inline int nvtxRangePushEx(const nvtxEventAttributes_t* event) {
  char text[CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES];
  return nvtxRangePushA(cuda_to_hip_detail_text_of(text, event));
}

static inline int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  (void)domain;
  return nvtxRangePushEx(event);
}

static inline nvtxRangeId_t nvtxRangeStartW(const wchar_t* message) {
  char text[CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES];
  return nvtxRangeStartA(cuda_to_hip_detail_utf8(text, message));
}

static inline nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* event) {
  char text[CUDA_TO_HIP_DETAIL_NVTX_TEXT_BYTES];
  return nvtxRangeStartA(cuda_to_hip_detail_text_of(text, event));
}

static inline nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
  (void)domain;
  return nvtxRangeStartEx(event);
}

static inline int nvtxDomainRangePop(nvtxDomainHandle_t domain) {
  (void)domain;
  return nvtxRangePop();
}

static inline void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range) {
  (void)domain;
  nvtxRangeEnd(range);
}

#ifdef UNICODE
#define nvtxMark nvtxMarkW
#define nvtxRangeStart nvtxRangeStartW
#define nvtxRangePush nvtxRangePushW
#define nvtxNameCategory nvtxNameCategoryW
#define nvtxNameOsThread nvtxNameOsThreadW
#define nvtxDomainCreate nvtxDomainCreateW
#define nvtxDomainRegisterString nvtxDomainRegisterStringW
#define nvtxDomainNameCategory nvtxDomainNameCategoryW
#else
#define nvtxMark nvtxMarkA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxRangePush nvtxRangePushA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainRegisterString nvtxDomainRegisterStringA
#define nvtxDomainNameCategory nvtxDomainNameCategoryA
#endif
