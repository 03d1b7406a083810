// What an action writes to stdout or stderr.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <string>

template <class Action>
std::string printed_to(std::FILE* stream, Action action) {
  std::FILE* const file = std::tmpfile();
  const int saved = dup(fileno(stream));
  std::fflush(stream);
  dup2(fileno(file), fileno(stream));
  action();
  std::fflush(stream);
  dup2(saved, fileno(stream));
  close(saved);
  std::string text(4096, '\0');
  text.resize(std::fseek(file, 0, SEEK_SET) == 0 ? std::fread(text.data(), 1, text.size(), file) : 0);
  std::fclose(file);
  return text;
}
